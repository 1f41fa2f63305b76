package engine_test

import (
	"errors"
	"image"
	"math/big"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

// treeRules has a rule of each family that a tree of bytes runs.
var treeRules = []string{
	"WireWorld", "Langtons-Ant", "/2/3", "345/2/4H", "23/3/200", "LifeHistory", "B36/S23Super",
	"B0123478/S01234678History", "R1,C5,M1,S2..4,B3..3,NM", "R1,C0,S2-3,B3",
}

// mustTiles returns a universe that cannot become a tree, on a grid that is too large for its edges to matter.
func mustTiles(t testing.TB, state engine.State) engine.Universe {
	t.Helper()
	state.Topology = engine.Topology{Edges: engine.EdgesDead, Size: image.Pt(0, 1<<14)}
	return mustNew(t, state, engine.Options{})
}

// editTowards returns what to toggle so that cells become those of a patch, wherever that has any.
func editTowards(u engine.Universe, patch *engine.Cells) *engine.Cells {
	edit := u.Cells(patch.Bounds()).Intersect(patch)
	edit.Toggle(patch)
	return edit
}

func TestLeapsOfMoreStatesEqualSteps(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(3))
	for seed := range uint64(rounds(3 * len(treeRules))) {
		random := rand.New(rand.NewPCG(seed, 25))
		rule := ruleNamed(t, treeRules[int(seed)%len(treeRules)])
		soup := func(side int) *engine.Cells {
			area := engine.Centered(image.Pt(side, side)).Add(randomPoint(random, image.Rect(-20, -20, 20, 20)))
			return lifetest.StateSoup(random, area, min(rule.States(), 2<<random.IntN(8)))
		}
		state := engine.State{Rule: rule, Cells: soup(24)}
		options := engine.Options{MaxMemory: 2 << 20 << random.IntN(2), Threads: 1 + random.IntN(3)}
		stepped, chosen := mustTiles(t, state), mustNew(t, state, options)
		tree := mustTree(t, state, randomPoint(random, nearOrigin), options)
		for range 3 {
			generations := random.Int64N(40)
			mustStep(t, stepped, int(generations))
			populations := mustStep(t, stepped, 2)
			want := stepped.State().Cells
			edit := editTowards(stepped, soup(6))
			for _, u := range []engine.Universe{tree, chosen} {
				leapInFits(t, u, generations, random)
				if !slices.Equal(mustStep(t, u, 2), populations) || !u.State().Cells.Equal(want) || u.Bounds() != want.Bounds() {
					t.Fatalf("seed %d: generation %d of %v differs", seed, u.Generation(), rule)
				}
				if u.Memory() > options.MaxMemory {
					t.Fatalf("seed %d: it takes %d bytes with %+v", seed, u.Memory(), options)
				}
			}
			for _, u := range []engine.Universe{tree, chosen, stepped} {
				if err := u.Toggle(edit); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
}

func TestRulesThatATreeCannotRunLeapAsTiles(t *testing.T) {
	for _, name := range []string{"R2,C0,S6-9,B7-8", "R1,C0,S2-3,B0,3", "R1,C0,S2-4,B4,NL"} {
		state := engine.State{Rule: ruleNamed(t, name), Cells: engine.Soup(1, image.Pt(30, 30), 0.4)}
		stepped := mustNew(t, state, engine.Options{})
		mustStep(t, stepped, 33)
		state.Cells = engine.AsTree(state.Cells, image.Point{})
		u := mustNew(t, state, engine.Options{})
		startedAsTree := u.IsTree()
		mustLeap(t, u, 33)
		if startedAsTree || !u.State().Cells.Equal(stepped.State().Cells) {
			t.Errorf("%s: the leap differs, or it was a tree: %v", name, startedAsTree)
		}
	}
}

func TestATreeOfBytesRendersWhatIsThere(t *testing.T) {
	random := rand.New(rand.NewPCG(10, 25))
	area := image.Rect(-200, -150, 200, 150)
	for round, name := range []string{"23/3/200", "B36/S23Super", "WireWorld", "LifeHistory"} {
		rule := ruleNamed(t, name)
		state := engine.State{Rule: rule, Cells: new(engine.Cells)}
		patch := lifetest.StateSoup(random, image.Rect(0, 0, 9, 7), rule.States())
		for i := range 40 { // some alike in the tree, and some in one state only
			state.Cells.Add(patch.Translate(randomPoint(random, area).Div(64).Mul(64)))
			state.Cells.Add(patch.WithState(uint8(1 + i%3)).Translate(randomPoint(random, area)))
		}
		u := mustTree(t, state, randomPoint(random, area).Mul(round/2), engine.Options{})
		mustStep(t, u, 1)
		stepped := mustTiles(t, state)
		mustStep(t, stepped, 1)
		now := stepped.State()
		before, _ := state.Unmarked()
		live, _ := now.Unmarked()
		for _, shift := range []int{0, 1, 2, 3, 4, 6, 9, 38, 41, 62} {
			centre := randomPoint(random, area)
			view := engine.View{Shift: shift, Dots: engine.Centered(image.Pt(2+random.IntN(300), 2+random.IntN(200)))}
			view.Dots = view.Dots.Add(image.Pt(centre.X>>shift, centre.Y>>shift))
			size := view.Dots.Dx() * view.Dots.Dy()
			dots, counts, states := make([]engine.Dot, size), make([]float32, size), slices.Repeat([]uint8{9}, size)
			u.Render(view, dots)
			u.Count(view, counts)
			u.RenderStates(view, states)
			if !slices.Equal(dots, dotsOf(view, before.Cells, live.Cells)) || !slices.Equal(counts, countsOf(view, live.Cells)) {
				t.Fatalf("%s: the live cells in %+v differ", name, view)
			}
			if !slices.Equal(states, lowestStates(view, now)) {
				t.Fatalf("%s: the states in %+v differ", name, view)
			}
			if !u.Cells(view.Dots).Equal(now.Cells.Crop(view.Dots)) {
				t.Fatalf("%s: the cells in %v differ", name, view.Dots)
			}
		}
	}
}

// lowestStates draws the states of a view cell by cell.
func lowestStates(view engine.View, state engine.State) []uint8 {
	rank := func(s uint8) int {
		if s == 0 || state.Rule.HasMarks() && s%2 == 0 {
			return 256 + int(s-1)
		}
		return int(s)
	}
	states := make([]uint8, view.Dots.Dx()*view.Dots.Dy())
	for p := range state.Cells.Points() {
		dot := image.Pt(p.X>>view.Shift, p.Y>>view.Shift)
		if at := dot.Sub(view.Dots.Min); dot.In(view.Dots) {
			shown := &states[at.Y*view.Dots.Dx()+at.X]
			if s := state.Cells.State(p); rank(s) < rank(*shown) {
				*shown = s
			}
		}
	}
	return states
}

func TestAGliderLeavesATrailOfABillionGenerations(t *testing.T) {
	const periods = 1 << 28
	start := engine.State{Rule: ruleNamed(t, "LifeHistory"), Cells: lifetest.Cells(glider)}
	// Each period adds as much to the trail as the one before.
	near := mustTiles(t, start)
	mustStep(t, near, 4*10)
	atTen := near.State().Cells.Population()
	mustStep(t, near, 4)
	gain := near.State().Cells.Population() - atTen

	options := engine.Options{MaxMemory: 16 << 20}
	u := mustNew(t, start, options)
	mustLeap(t, u, 4*periods)
	far := u.State()
	if u.BigPopulation().Cmp(big.NewInt(5)) != 0 || far.Cells.Population() != atTen+gain*(periods-10) {
		t.Fatalf("%d live cells among %d", u.Population(), far.Cells.Population())
	}
	if live := far.Cells.InState(1); !live.Equal(start.Cells.Translate(image.Pt(periods, periods))) {
		t.Errorf("the glider is in %v", live.Bounds())
	}

	// With the glider taken away, a trail that tiles cannot hold has no population.
	u = mustNew(t, far, options)
	if err := u.Toggle(far.Cells.InState(1)); err != nil {
		t.Fatal(err)
	}
	mustStep(t, u, 200)
	states := make([]uint8, 1)
	u.RenderStates(engine.View{Dots: image.Rect(0, 0, 1, 1), Shift: 30}, states)
	if u.Population() != 0 || !u.State().Cells.Equal(far.Cells.InState(2).WithState(2)) || states[0] != 2 {
		t.Errorf("the trail alone has %d live cells, and shows as state %d", u.Population(), states[0])
	}

	again, err := engine.Reuse(u, start, options)
	if err != nil || again != u {
		t.Fatalf("the tree was not reused: %v", err)
	}
	mustLeap(t, again, near.Generation())
	if !again.State().Cells.Equal(near.State().Cells) {
		t.Error("the reused tree differs")
	}
}

func TestChaosOfMoreStatesGoesBackToTiles(t *testing.T) {
	state := engine.State{Rule: ruleNamed(t, "345/2/4"), Cells: engine.Soup(1, image.Pt(200, 200), 0.4)}
	u, stepped := withTickingClock(t, state), mustTiles(t, state)
	mustLeap(t, u, 100)
	mustStep(t, stepped, 100)
	if u.IsTree() || !u.State().Cells.Equal(stepped.State().Cells) {
		t.Errorf("the leap differs, or it is still a tree: %v", u.IsTree())
	}
}

func TestStatesThatOutgrowBothFormsStopWhole(t *testing.T) {
	state := engine.State{Rule: ruleNamed(t, "234/23/3"), Cells: engine.Soup(1, image.Pt(16, 16), 0.4)}
	u, stepped := mustNew(t, state, engine.Options{MaxMemory: 256 << 10}), mustTiles(t, state)
	if err := engine.Advance(t.Context(), u, 1e6); !errors.As(err, new(*engine.MemoryError)) {
		t.Fatalf("at generation %d: %v", u.Generation(), err)
	}
	mustStep(t, stepped, int(u.Generation()))
	if !u.State().Cells.Equal(stepped.State().Cells) {
		t.Errorf("the board is not that of generation %d", u.Generation())
	}
}

func TestATreeOfStatesThatFitsOnlyAsTilesIsRun(t *testing.T) {
	cells := lifetest.StateSoup(rand.New(rand.NewPCG(1, 25)), image.Rect(0, 0, 320, 320), 4)
	u := mustNew(t, engine.State{Rule: ruleNamed(t, "WireWorld"), Cells: engine.AsTree(cells, image.Point{})}, engine.Options{MaxMemory: 600 << 10})
	if u.IsTree() || !u.State().Cells.Equal(cells) {
		t.Errorf("the cells differ, or they are a tree: %v", u.IsTree())
	}
}
