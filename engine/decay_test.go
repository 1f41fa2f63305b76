package engine_test

import (
	"errors"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

// liveSoup returns cells in a box, half of which are in state 1 or 0 and the others in any.
func liveSoup(random *rand.Rand, box image.Rectangle, states int) *engine.Cells {
	cells := new(engine.Cells)
	for i := range box.Dx() * box.Dy() {
		state := random.IntN(2)
		if random.IntN(5) == 0 {
			state = random.IntN(states)
		}
		cells.SetState(box.Min.Add(image.Pt(i%box.Dx(), i/box.Dx())), uint8(state))
	}
	return cells
}

// patchOn returns a small soup in an area, as likely as not at its edge.
func patchOn(random *rand.Rand, area image.Rectangle, side, states int) *engine.Cells {
	centre := randomPoint(random, area)
	if random.IntN(2) == 0 {
		centre.X = []int{area.Min.X, area.Max.X}[random.IntN(2)]
	}
	if random.IntN(2) == 0 {
		centre.Y = []int{area.Min.Y, area.Max.Y}[random.IntN(2)]
	}
	return liveSoup(random, engine.Centered(image.Pt(side, side)).Add(centre).Intersect(area), states)
}

// followReference runs patches of soup with every kernel, in batches of any length with edits between them.
func followReference(t *testing.T, random *rand.Rand, rule reference, topology engine.Topology, generations int) {
	t.Helper()
	want := engine.State{Rule: ruleNamed(t, rule.text), Topology: topology, Generation: random.Int64N(4)}
	area := engine.Centered(image.Pt(40, 30))
	if topology.Finite() {
		area = topology.Rect()
	}
	area = area.Intersect(topology.Rect())
	patch := func() *engine.Cells { return patchOn(random, area, 10+2*want.Rule.Range(), want.Rule.States()) }
	want.Cells = patch()
	want.Cells.Add(patch())
	var universes []engine.Universe
	for _, kernel := range engine.Kernels() {
		universes = append(universes, mustNew(t, want, engine.Options{Kernel: kernel}))
	}
	for generations > 0 {
		populations := make([]int64, min(1+random.IntN(3)*random.IntN(10), generations))
		generations -= len(populations)
		for g := range populations {
			want = rule.next(want)
			populations[g] = want.Cells.Population()
		}
		flips := new(engine.Cells)
		if random.IntN(3) == 0 {
			edited := want.Cells.Clone()
			edited.Add(patch())
			edited.Remove(patch())
			flips = want.Cells
			flips.Toggle(edited)
			want.Cells = edited
		}
		for i, u := range universes {
			got := mustStep(t, u, len(populations))
			if err := u.Toggle(flips); err != nil {
				t.Fatal(err)
			}
			if !slices.Equal(got, populations) || !u.State().Cells.Equal(want.Cells) || u.EdgeContact() != want.EdgeContact ||
				u.Bounds() != want.Cells.Bounds() || u.Population() != want.Cells.Population() {
				t.Fatalf("%s%s with %s, in generation %d: populations %v, bounds %v and edge contact %d; want %v, %v and %d",
					rule.text, topology.Suffix(), engine.Kernels()[i], want.Generation,
					got, u.Bounds(), u.EdgeContact(), populations, want.Cells.Bounds(), want.EdgeContact)
			}
		}
	}
}

func TestGenerationsFollowsTheReferenceOnEveryGrid(t *testing.T) {
	random := rand.New(rand.NewPCG(25, 1))
	for range rounds(5) {
		rules := generationsRules(t, random)
		for _, topology := range append(lifetest.Topologies(random, awkwardSize(random)), engine.Topology{}) {
			followReference(t, random, rules[random.IntN(len(rules))], topology, 14)
		}
	}
}

func TestLargerThanLifeFollowsTheReferenceInEveryNeighbourhood(t *testing.T) {
	random := rand.New(rand.NewPCG(25, 2))
	for round := range rounds(4) {
		for _, letter := range []byte(neighbourhoodLetters) {
			// Golly's B0 holds only where all cells have the same weight.
			blinks := round == 1 && letter != 'G' && letter != 'W'
			rule := randomRangeRule(random, letter, 1+random.IntN(5), random.IntN(2) == 0, blinks)
			topologies := lifetest.Topologies(random, image.Pt(1+random.IntN(100), 1+random.IntN(70)))
			topologies = append(topologies, topologies[0], topologies[1], engine.Topology{}, engine.Topology{})
			followReference(t, random, rule, topologies[random.IntN(len(topologies))], 6)
		}
	}
}

// These have a kernel of their own. A live background gives them their greatest totals.
func TestSmallSquaresFollowTheReference(t *testing.T) {
	random := rand.New(rand.NewPCG(25, 7))
	for radius := 1; radius <= 8; radius++ {
		for _, blinks := range []bool{false, true} {
			followReference(t, random, randomRangeRule(random, 'M', radius, false, blinks), gridNamed(t, "T64,20"), 4)
		}
	}
}

// These take all their running sums, and some have larger tiles or totals of more than 16 bits.
func TestLongRangesFollowTheReference(t *testing.T) {
	random := rand.New(rand.NewPCG(25, 3))
	for _, letter := range []byte(strings.TrimSuffix(neighbourhoodLetters, "W")) {
		followReference(t, random, randomRangeRule(random, letter, 17, false, false), gridNamed(t, "T37,9"), 2)
	}
	followReference(t, random, randomRangeRule(random, 'W', 9, false, false), gridNamed(t, "T37,9"), 2)
	followReference(t, random, randomRangeRule(random, '+', 40, false, false), gridNamed(t, "K300*,20"), 2)
	followReference(t, random, randomRangeRule(random, 'M', 130, false, false), gridNamed(t, "T33,3"), 2)
}

// Debian's Golly has MCell's notation, with squares, diamonds and circles.
func TestDecayingRulesRunAsInGolly(t *testing.T) {
	lifetest.Tool(t, "bgolly")
	random := rand.New(rand.NewPCG(25, 4))
	check := func(text string, topology engine.Topology) {
		state := engine.State{Rule: ruleNamed(t, text), Topology: topology}
		state.Cells = liveSoup(random, engine.Centered(image.Pt(70, 40)).Intersect(topology.Rect()), state.Rule.States())
		u := mustNew(t, state, engine.Options{})
		mustStep(t, u, 20)
		if got, want := atOrigin(u.State().Cells), lifetest.GollyRun(t, state, 20); !got.Equal(want) {
			t.Errorf("%v%s ends with %d cells, and in Golly with %d", state.Rule, topology.Suffix(), got.Population(), want.Population())
		}
	}
	grids := append(lifetest.Topologies(random, image.Pt(70, 40)), engine.Topology{})
	for i, rule := range slices.Concat(generationsRules(t, random), generationsRules(t, random), generationsRules(t, random)) {
		check(rule.text, grids[i%len(grids)])
	}
	for _, letter := range []byte("MNC") {
		for _, topology := range []engine.Topology{{}, grids[0], grids[1]} {
			rule := randomRangeRule(random, letter, 1+random.IntN(9), true, false)
			check(strings.Replace(rule.text, "C256", "C255", 1), topology)
		}
	}
}

// On this grid, the top left cell's coordinates have an odd sum.
func TestExplainForetellsEachTriangle(t *testing.T) {
	state := engine.State{Rule: ruleNamed(t, "R1,C3,S3-6,B4-6,NL"), Topology: gridNamed(t, "T10,8")}
	grid := state.Topology.Rect()
	state.Cells = liveSoup(rand.New(rand.NewPCG(25, 8)), grid, 3)
	u := mustNew(t, state, engine.Options{})
	foretold := new(engine.Cells)
	for i := range grid.Dx() * grid.Dy() {
		cell := grid.Min.Add(image.Pt(i%grid.Dx(), i/grid.Dx()))
		next, _ := engine.Explain(u, cell)
		foretold.SetState(cell, next)
	}
	mustStep(t, u, 1)
	if !foretold.Equal(u.State().Cells) {
		t.Error("the explanations are not of the next generation")
	}
}

func TestThreadsChangeNothingUnderDecayingRules(t *testing.T) {
	for _, name := range []string{"star-wars", "bosco"} {
		state := soupState(engine.EdgesKlein, 600)
		state.Rule = ruleNamed(t, name)
		one, many := mustNew(t, state, engine.Options{Threads: 1}), mustNew(t, state, engine.Options{Threads: 4})
		if !slices.Equal(mustStep(t, one, 40), mustStep(t, many, 40)) || !one.State().Cells.Equal(many.State().Cells) {
			t.Errorf("%s runs differently on several threads", name)
		}
	}
}

func TestABoardOfBytesIsWholeWhenMemoryRunsOut(t *testing.T) {
	const limit = 600 << 10
	for _, text := range []string{"brians-brain", "R3,C4,S2-9,B3-5,NN"} {
		state := engine.State{Rule: ruleNamed(t, text), Topology: gridNamed(t, "T100000,100000"), Cells: engine.Soup(1, image.Pt(30, 30), 0.3)}
		u := mustNew(t, state, engine.Options{MaxMemory: limit})
		done, err := u.Step(make([]int64, 5000))
		if _, full := errors.AsType[*engine.MemoryError](err); !full || done == 0 || u.Generation() != int64(done) || u.Memory() > limit {
			t.Fatalf("%s: %d generations in %d bytes, and then %v", text, done, u.Memory(), err)
		}
		free := mustNew(t, state, engine.Options{})
		mustStep(t, free, done)
		if err := u.Toggle(engine.Soup(2, image.Pt(900, 900), 0.1).Translate(image.Pt(2000, 0))); err == nil {
			t.Errorf("%s: cells were added beyond the limit", text)
		}
		if !u.State().Cells.Equal(free.State().Cells) || u.Population() != free.Population() {
			t.Errorf("%s: the board is not that of generation %d", text, done)
		}
	}
}

// briansShip flies north at a cell a generation under Brian's Brain.
const briansShip = "2A$2B!"

func TestAShipOfBytesLeavesNoTilesBehind(t *testing.T) {
	state := engine.State{Rule: ruleNamed(t, "brians-brain"), Cells: lifetest.Cells(briansShip)}
	u := mustNew(t, state, engine.Options{MaxMemory: 400 << 10})
	mustStep(t, u, 20_000)
	if !u.State().Cells.Equal(state.Cells.Translate(image.Pt(0, -20_000))) {
		t.Errorf("the ship is at %v", u.Bounds())
	}
}

func TestABoardOfBytesStopsAtItsLimits(t *testing.T) {
	for _, suffix := range []string{"", "T50,0", "P50,0"} {
		state := engine.State{Rule: ruleNamed(t, "brians-brain"), Topology: gridNamed(t, suffix)}
		top := state.Topology.Rect().Min.Y
		state.Cells = lifetest.Cells(briansShip).Translate(image.Pt(0, top+70))
		u := mustNew(t, state, engine.Options{})
		if done, err := u.Step(make([]int64, 100)); done != 70 || err == nil || u.Bounds().Min.Y != top || u.Population() != 4 || u.EdgeContact() != 0 {
			t.Errorf("on %q: %d generations, to %v, and then %v", suffix, done, u.Bounds(), err)
		}
		state.Generation = engine.MaxGeneration - 5
		if done, err := mustNew(t, state, engine.Options{}).Step(make([]int64, 100)); done != 5 || !errors.Is(err, engine.ErrLastGeneration) {
			t.Errorf("on %q: %d generations, and then %v", suffix, done, err)
		}
	}
}

// Life's soups settle, so most of these boards sleep, and edits and gliders must wake them.
func TestSleepingBytesWakeAsPlainCellsDo(t *testing.T) {
	random := rand.New(rand.NewPCG(25, 5))
	for i, topology := range append(lifetest.Topologies(random, image.Pt(200, 150)), engine.Topology{}) {
		area := engine.Centered(image.Pt(200, 150)).Intersect(topology.Rect())
		state := engine.State{Topology: topology, Cells: new(engine.Cells)}
		plain := mustNew(t, state, engine.Options{})
		state.Rule = ruleNamed(t, []string{"R1,C0,S2-3,B3", "LifeHistory"}[i%2])
		u := mustNew(t, state, engine.Options{})
		for range rounds(25) {
			flips := patchOn(random, area, 2+random.IntN(12), 2)
			if err := errors.Join(plain.Toggle(flips), u.Toggle(flips)); err != nil {
				t.Fatal(err)
			}
			for range 4 {
				generations := 1 + random.IntN(2)*random.IntN(40)
				if !slices.Equal(mustStep(t, u, generations), mustStep(t, plain, generations)) || u.EdgeContact() != plain.EdgeContact() {
					t.Fatalf("%v%s differs by generation %d", state.Rule, topology.Suffix(), u.Generation())
				}
			}
		}
	}
}

// A block that touches only a blinker's other phase leaves one generation as it was, and changes the next.
func TestAnEditKeepsBytesAwakeForTwoGenerations(t *testing.T) {
	for i := range 100 {
		want := engine.State{Cells: lifetest.Cells("3o!")}
		u := mustNew(t, engine.State{Rule: ruleNamed(t, "R1,C0,S2-3,B3"), Cells: want.Cells}, engine.Options{})
		mustStep(t, u, 4)
		block := lifetest.Cells("2o$2o!").Translate(image.Pt(i%10-4, i/10-5))
		if err := u.Toggle(block); err != nil {
			t.Fatal(err)
		}
		want.Cells.Toggle(block)
		for range 3 {
			mustStep(t, u, 1)
		}
		if !u.State().Cells.Equal(lifetest.Run(want, 3).Cells) {
			t.Errorf("a block at %v is missed", block.Bounds().Min)
		}
	}
}

func TestViewsOfBytesShowWhatIsThere(t *testing.T) {
	random := rand.New(rand.NewPCG(25, 6))
	for round, text := range []string{"star-wars", "LifeHistory", "R20,C200,S10-300,B20-90", "B3/S23Super"} {
		area := engine.Centered(image.Pt(301, 150))
		state := engine.State{Rule: ruleNamed(t, text), Cells: new(engine.Cells)}
		if round < 3 {
			state.Topology = engine.Topology{Edges: engine.EdgesWrap, Size: area.Size()}
		}
		for range 5 {
			state.Cells.Add(patchOn(random, area, 20, state.Rule.States()))
		}
		for _, kernel := range engine.Kernels() {
			u := mustNew(t, state, engine.Options{Kernel: kernel})
			live := func() *engine.Cells {
				unmarked, _ := u.State().Unmarked()
				return unmarked.Cells
			}
			mustStep(t, u, 1)
			before := live()
			mustStep(t, u, 1)
			cells, now := u.State().Cells, live()
			for _, shift := range []int{0, 1, 2, 5, 7, 9, 41} {
				centre := randomPoint(random, area)
				view := engine.View{Shift: shift, Dots: engine.Centered(image.Pt(150, 90)).Add(image.Pt(centre.X>>shift, centre.Y>>shift))}
				dots := slices.Repeat([]engine.Dot{engine.Newborn}, 150*90)
				counts := slices.Repeat([]float32{7}, len(dots))
				states := slices.Repeat([]uint8{7}, len(dots))
				u.Render(view, dots)
				u.Count(view, counts)
				u.RenderStates(view, states)
				if !slices.Equal(dots, dotsOf(view, before, now)) || !slices.Equal(counts, countsOf(view, now)) ||
					!slices.Equal(states, shownStates(view, cells, now)) || !u.Cells(view.Dots).Equal(cells.Crop(view.Dots)) {
					t.Fatalf("%s with %s: %+v differs", text, kernel, view)
				}
			}
		}
	}
}

// shownStates gives each dot the lowest state of its live cells, or else of its marks.
func shownStates(view engine.View, cells, live *engine.Cells) []uint8 {
	states := make([]uint8, view.Dots.Dx()*view.Dots.Dy())
	for _, layer := range []*engine.Cells{cells, live} {
		drawn := map[image.Point]bool{}
		for p := range layer.Points() {
			dot := image.Pt(p.X>>view.Shift, p.Y>>view.Shift)
			if at := dot.Sub(view.Dots.Min); dot.In(view.Dots) && (!drawn[dot] || cells.State(p) < states[at.Y*view.Dots.Dx()+at.X]) {
				states[at.Y*view.Dots.Dx()+at.X] = cells.State(p)
				drawn[dot] = true
			}
		}
	}
	return states
}
