package engine_test

import (
	"context"
	"errors"
	"image"
	"math"
	"math/big"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

// mustTree returns a universe that is a tree, and stays one.
func mustTree(t testing.TB, state engine.State, centre image.Point, options engine.Options) engine.Universe {
	t.Helper()
	state.Cells = engine.AsTree(state.Cells, centre)
	u := mustNew(t, state, options)
	engine.KeepTree(u)
	return u
}

func mustLeap(t testing.TB, u engine.Universe, generations int64) {
	t.Helper()
	if err := engine.Advance(context.Background(), u, generations); err != nil {
		t.Fatal(err)
	}
}

// leapInFits leaps with a stop after every few polls.
func leapInFits(t testing.TB, u engine.Universe, generations int64, random *rand.Rand) {
	t.Helper()
	for end := u.Generation() + generations; u.Generation() < end; {
		polls := 2 + random.IntN(12)
		if err := u.Leap(end-u.Generation(), func() bool { polls--; return polls < 0 }); err != nil {
			t.Fatal(err)
		}
	}
}

// repeated returns a square of 2^level cells a side that is tiled with a block.
func repeated(t testing.TB, unit engine.Block, level int) *engine.Cells {
	t.Helper()
	tree := engine.NewQuadtree()
	node := tree.Block(&unit)
	for range level - 6 {
		node = tree.Join(node, node, node, node)
	}
	cells, err := tree.Cells(node, level, image.Point{})
	if err != nil {
		t.Fatal(err)
	}
	return cells
}

func TestATreeStepsEveryRuleAsTheModelDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(14, 1))
	for round := range rounds(3) {
		for i, spelling := range lifetest.RuleSpellings(random) {
			state := engine.State{Rule: ruleNamed(t, spelling), Generation: random.Int64N(4), Cells: engine.Soup(random.Uint64(), image.Pt(50, 40), 0.4)}
			options := engine.Options{Kernel: engine.Kernels()[(round+i)%len(engine.Kernels())]}
			m, u := newModel(state, image.Rect(-110, -110, 110, 110)), mustTree(t, state, randomPoint(random, nearOrigin), options)
			generations := 1 + random.IntN(75)
			m.step(generations)
			mustLeap(t, u, int64(generations))
			if !slices.Equal(mustStep(t, u, 3), m.step(3)) || !u.State().Cells.Equal(m.live()) || u.Bounds() != m.live().Bounds() {
				t.Fatalf("%s differs after %d generations from %d, with %+v", spelling, generations, state.Generation, options)
			}
		}
	}
}

func TestLeapsWithEditsAndLittleMemoryEqualSteps(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(3))
	collections := 0
	for seed := range uint64(rounds(24)) {
		random := rand.New(rand.NewPCG(seed, 14))
		state := engine.State{Cells: engine.Soup(seed, image.Pt(20+random.IntN(150), 60), 0.35)}
		state.Cells.Add(lifetest.Cells(gosperGun).Translate(image.Pt(300, 300)))
		options := engine.Options{MaxMemory: 200 << 10 << random.IntN(5), Threads: 1 + random.IntN(3)}
		stepped, chosen := mustNew(t, state, engine.Options{}), mustNew(t, state, options)
		tree := mustTree(t, state, randomPoint(random, nearOrigin), options)
		for range 5 {
			generations := random.Int64N(2 << random.IntN(12))
			mustStep(t, stepped, int(generations))
			edit := scrap(random, nearOrigin, image.Point{})
			for _, u := range []engine.Universe{tree, chosen} {
				leapInFits(t, u, generations, random)
				if !u.State().Cells.Equal(stepped.State().Cells) || u.Population() != stepped.Population() || u.Memory() > options.MaxMemory {
					t.Fatalf("seed %d: generation %d differs, or takes %d bytes with %+v", seed, u.Generation(), u.Memory(), options)
				}
			}
			for _, u := range []engine.Universe{tree, chosen, stepped} {
				if err := u.Toggle(edit); err != nil {
					t.Fatal(err)
				}
			}
		}
		collections += engine.Collections(tree)
	}
	if collections == 0 {
		t.Error("no store was ever full")
	}
}

func TestAGunLeapsATrillionGenerations(t *testing.T) {
	u := mustNew(t, engine.State{Cells: lifetest.Cells(gosperGun)}, engine.Options{})
	const periods = 1e12 / 32
	mustLeap(t, u, 30*periods)
	if u.Population() != 36+5*periods {
		t.Errorf("population %d", u.Population())
	}
	if done, err := u.Step(make([]int64, 30)); done != 30 || err != nil || u.Population() != 36+5*(periods+1) {
		t.Errorf("%d steps on, population %d: %v", done, u.Population(), err)
	}
}

// withTickingClock returns a universe that starts as a tree, and whose clock
// moves only when it is read. A tree reads it once in so many results, so its
// time is its work, whatever the machine is doing.
func withTickingClock(t *testing.T, state engine.State) engine.Universe {
	t.Helper()
	state.Cells = engine.AsTree(state.Cells, image.Pt(0, 1))
	u := mustNew(t, state, engine.Options{Threads: 1})
	var now time.Time
	engine.SetClock(u, func() time.Time {
		now = now.Add(50 * time.Microsecond)
		return now
	})
	if !u.IsTree() {
		t.Fatal("it did not start as a tree")
	}
	return u
}

func TestChaosGoesBackToTiles(t *testing.T) {
	state := engine.State{Rule: ruleNamed(t, "B34/S34"), Cells: engine.Soup(1, image.Pt(600, 600), 0.4)}
	stepped := mustNew(t, state, engine.Options{})
	want := mustStep(t, stepped, 1000)

	u := withTickingClock(t, state)
	if got := mustStep(t, u, 1000); !slices.Equal(got, want) || !u.State().Cells.Equal(stepped.State().Cells) {
		t.Error("the run differs")
	}
	if u.IsTree() {
		t.Error("it is still a tree after steps")
	}

	u = withTickingClock(t, state)
	mustLeap(t, u, 1000)
	if !u.State().Cells.Equal(stepped.State().Cells) {
		t.Error("the leap differs")
	}
	if u.IsTree() {
		t.Error("it is still a tree after a leap")
	}
}

func TestAGunStaysATree(t *testing.T) {
	u := withTickingClock(t, engine.State{Cells: lifetest.Cells(gosperGun)})
	mustLeap(t, u, 1e6)
	if !u.IsTree() {
		t.Error("it went back to tiles")
	}
}

func TestALeapStopsWhereAStepWould(t *testing.T) {
	u := mustNew(t, engine.State{Cells: lifetest.Cells(glider)}, engine.Options{})
	if err := engine.Advance(context.Background(), u, 1e13); err == nil || !strings.Contains(err.Error(), "2^40") {
		t.Fatalf("at generation %d: %v", u.Generation(), err)
	}
	if last := u.State(); last.Cells.Population() != 5 || lifetest.Next(last).EdgeContact == 0 {
		t.Errorf("stopped in %v", u.Bounds())
	}

	u = mustNew(t, engine.State{Generation: 5, Cells: lifetest.Cells("3o!")}, engine.Options{})
	if err := engine.Advance(context.Background(), u, math.MaxInt64); err == nil || u.Generation() != math.MaxInt64 || u.Bounds() != image.Rect(0, 0, 3, 1) {
		t.Errorf("generation %d in %v: %v", u.Generation(), u.Bounds(), err)
	}
}

func TestALeapThatOutgrowsBothFormsStopsWhole(t *testing.T) {
	state := engine.State{Rule: ruleNamed(t, "seeds"), Cells: engine.Soup(1, image.Pt(16, 16), 0.4)}
	u, stepped := mustNew(t, state, engine.Options{MaxMemory: 256 << 10}), mustNew(t, state, engine.Options{})
	if err := engine.Advance(context.Background(), u, 1e6); !errors.As(err, new(*engine.MemoryError)) {
		t.Fatalf("at generation %d: %v", u.Generation(), err)
	}
	mustStep(t, stepped, int(u.Generation()))
	if !u.State().Cells.Equal(stepped.State().Cells) {
		t.Errorf("the board is not that of generation %d", u.Generation())
	}
}

func TestPopulationsPast64Bits(t *testing.T) {
	var blinkers engine.Block
	for y := 2; y < engine.BlockSize; y += 8 {
		blinkers[y] = 0x1c1c1c1c1c1c1c1c
	}
	cells, want := repeated(t, blinkers, 40), new(big.Int).Lsh(big.NewInt(3), 2*(40-3))
	u := mustNew(t, engine.State{Cells: cells}, engine.Options{MaxMemory: 1 << 20})
	mustLeap(t, u, 1<<50+1)
	if u.BigPopulation().Cmp(want) != 0 || u.Population() != math.MaxInt64 || !u.State().Cells.Equal(cells.Next(engine.Rule{})) || u.State().Cells.Equal(cells) {
		t.Errorf("population %v, want %v", u.BigPopulation(), want)
	}
	if err := u.Toggle(engine.CellsAt(image.Pt(6, 6))); err != nil || u.BigPopulation().Cmp(want.Add(want, big.NewInt(1))) != 0 {
		t.Errorf("population %v after an edit: %v", u.BigPopulation(), err)
	}
	if _, err := cells.Flat(engine.DefaultMaxMemory); !errors.As(err, new(*engine.MemoryError)) {
		t.Errorf("laid flat: %v", err)
	}
	tube := engine.State{Topology: engine.Topology{Edges: engine.EdgesWrap, Size: image.Pt(0, 1<<40)}, Cells: cells}
	if _, err := engine.New(tube, engine.Options{}); !errors.As(err, new(*engine.MemoryError)) {
		t.Errorf("in a tube: %v", err)
	}
}

func TestATreeRendersWhatIsThere(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 9))
	area := image.Rect(-700, -500, 700, 500)
	for round := range rounds(30) {
		state := engine.State{Cells: lifetest.Cells(glider)}
		for range 30 {
			state.Cells.Add(scrap(random, area, image.Point{}))
		}
		u, before := mustTree(t, state, randomPoint(random, area).Mul(round%3), engine.Options{}), state.Cells
		if round%2 == 0 {
			mustStep(t, u, 1)
			state = lifetest.Next(state)
		}
		for _, shift := range []int{0, 1, 2, 4, 5, 6, 7, 9, 38, 41} {
			centre := randomPoint(random, area)
			view := engine.View{Shift: shift, Dots: engine.Centered(image.Pt(1+random.IntN(300), 1+random.IntN(200)))}
			view.Dots = view.Dots.Add(image.Pt(centre.X>>shift, centre.Y>>shift))
			dots := slices.Repeat([]engine.Dot{engine.Newborn}, view.Dots.Dx()*view.Dots.Dy())
			u.Render(view, dots)
			if !slices.Equal(dots, dotsOf(view, before, state.Cells)) {
				t.Fatalf("round %d: %+v differs", round, view)
			}
			counts, want := make([]float32, len(dots)), make([]float32, len(dots))
			for p := range state.Cells.Points() {
				if dot := image.Pt(p.X>>shift, p.Y>>shift); dot.In(view.Dots) {
					want[(dot.Y-view.Dots.Min.Y)*view.Dots.Dx()+dot.X-view.Dots.Min.X]++
				}
			}
			u.Count(view, counts)
			if !slices.Equal(counts, want) {
				t.Fatalf("round %d: the counts of %+v differ", round, view)
			}
			if !u.Cells(view.Dots).Equal(state.Cells.Crop(view.Dots)) {
				t.Fatalf("round %d: the cells in %v differ", round, view.Dots)
			}
		}
	}
}

func TestReuseGoesBackToAState(t *testing.T) {
	start := engine.State{Cells: lifetest.Cells(gosperGun)}
	u := mustTree(t, start, image.Point{}, engine.Options{})
	mustLeap(t, u, 1e6)
	again, err := engine.Reuse(u, start, engine.Options{})
	if err != nil || again != u {
		t.Fatalf("the tree was not reused: %v", err)
	}
	mustLeap(t, again, 100)
	if again.Generation() != 100 || !again.State().Cells.Equal(lifetest.Run(start, 100).Cells) {
		t.Errorf("generation %d differs", again.Generation())
	}
}
