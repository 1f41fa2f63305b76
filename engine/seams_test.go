package engine_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

func gridNamed(t testing.TB, suffix string) engine.Topology {
	t.Helper()
	topology, err := engine.ParseTopology(suffix)
	if err != nil {
		t.Fatal(err)
	}
	return topology
}

// soupOn fills a finite grid, and so much of an infinite one.
func soupOn(random *rand.Rand, topology engine.Topology, size image.Point, density float64) *engine.Cells {
	return engine.Soup(random.Uint64(), size.Add(image.Pt(2, 2)), density).Crop(topology.Rect())
}

// anyRule returns a rule of a random family.
func anyRule(t testing.TB, random *rand.Rand) engine.Rule {
	t.Helper()
	spellings := lifetest.RuleSpellings(random)
	return ruleNamed(t, spellings[random.IntN(len(spellings))])
}

// awkwardSize returns sides that are tiny, or just either side of a whole number of tiles.
func awkwardSize(random *rand.Rand) image.Point {
	widths := []int{1, 2, 3, 4, 7, 8, 9, 30, 63, 64, 65, 66, 71, 73, 127, 128, 129, 192, 193}
	heights := []int{1, 2, 3, 4, 7, 8, 9, 20, 31, 32, 33, 34, 63, 64, 65, 71, 97, 128, 129, 193}
	return image.Pt(widths[random.IntN(len(widths))], heights[random.IntN(len(heights))])
}

func TestTheModelEqualsTheReferenceOnEveryGrid(t *testing.T) {
	random := rand.New(rand.NewPCG(10, 1))
	for range rounds(15) {
		size := image.Pt(1+random.IntN(9), 1+random.IntN(9))
		for _, topology := range lifetest.Topologies(random, size) {
			state := engine.State{Rule: anyRule(t, random), Topology: topology, Cells: soupOn(random, topology, size, 0.4)}
			m, want := newModel(state, image.Rect(-20, -20, 20, 20)), lifetest.Run(state, 6)
			m.step(6)
			if !m.live().Equal(want.Cells) || m.state.EdgeContact != want.EdgeContact {
				t.Fatalf("%v%s differs", state.Rule, topology.Suffix())
			}
		}
	}
}

func TestSoupsOnEveryGridOfAwkwardSize(t *testing.T) {
	random := rand.New(rand.NewPCG(10, 2))
	for range rounds(60) {
		size := awkwardSize(random)
		for _, topology := range lifetest.Topologies(random, size) {
			state := engine.State{Topology: topology, Cells: soupOn(random, topology, size, 0.4)}
			if random.IntN(2) == 0 {
				state.Rule, state.Generation = anyRule(t, random), random.Int64N(2)
			}
			r := newTrial(t, state, engine.Centered(size).Inset(-16), 1)
			r.step(1)
			r.step(11)
			r.compare()
		}
	}
}

// nearEdge returns a scrap by a side or a corner of an area.
func nearEdge(random *rand.Rand, area image.Rectangle) *engine.Cells {
	at, sides := randomPoint(random, area), 1+random.IntN(3)
	if sides&1 != 0 {
		at.X = []int{area.Min.X, area.Max.X}[random.IntN(2)]
	}
	if sides&2 != 0 {
		at.Y = []int{area.Min.Y, area.Max.Y}[random.IntN(2)]
	}
	near := image.Rect(-14, -14, 14, 14).Add(at).Intersect(area)
	return scrap(random, near, near.Min)
}

func TestSleepingTilesWakeAcrossEverySeam(t *testing.T) {
	// In the last five rules a change travels at the speed of light.
	rules := []string{"life", "life", "B3/S2-i34q", "B2/S34H", "B2/S", "B1/S1", "B1/S012345678", "B2-c/S12", "B03/S23"}
	for seed := range uint64(rounds(25)) {
		random := rand.New(rand.NewPCG(seed, 11))
		size := awkwardSize(random).Add(image.Pt(64, 64).Mul(random.IntN(2)))
		for _, topology := range lifetest.Topologies(random, size) {
			const length = 80
			area := engine.Centered(size).Intersect(topology.Rect())
			state := engine.State{Rule: ruleNamed(t, rules[random.IntN(len(rules))]), Topology: topology}
			r := newTrial(t, state, area.Inset(-length-30), 1)
			for r.model.state.Generation < length {
				if random.IntN(4) == 0 || r.universes[0].Population() == 0 {
					r.toggle(nearEdge(random, area))
				}
				r.step([]int{1, 2, 8, 8, 9, 23}[random.IntN(6)])
			}
			r.compare()
		}
	}
}

func TestThreadsAndSweepsOnEveryGrid(t *testing.T) {
	random := rand.New(rand.NewPCG(10, 3))
	size := image.Pt(1090, 1155)
	for i, topology := range lifetest.Topologies(random, size)[2:] {
		if testing.Short() && i%5 != 0 {
			continue
		}
		t.Run(topology.Suffix(), func(t *testing.T) {
			state := engine.State{Topology: topology, Cells: soupOn(random, topology, size, 0.3)}
			if i%2 == 1 {
				state.Rule = anyRule(t, random)
			}
			state.Cells.Remove(state.Cells.Crop(image.Rect(-600, -600, -300, -300)))
			r := newTrial(t, state, engine.Centered(size).Inset(-25), 1, 3)
			r.step(21)
			r.compare()
		})
	}
}

func TestEveryGridEqualsGolly(t *testing.T) {
	random := rand.New(rand.NewPCG(10, 4))
	for range rounds(15) {
		size := awkwardSize(random)
		for _, topology := range lifetest.Topologies(random, size) {
			state := engine.State{Topology: topology, Cells: soupOn(random, topology, size, 0.4)}
			if random.IntN(3) > 0 {
				state.Rule = anyRule(t, random)
			}
			if len(state.Rule.String()) == len("MAP")+22 {
				continue // bgolly 3.3 reads a hexagonal MAP otherwise
			}
			generations := 1 + random.IntN(30)
			want := lifetest.GollyRun(t, state, generations)
			for _, kernel := range engine.Kernels() {
				u := mustNew(t, state, engine.Options{Kernel: kernel})
				mustStep(t, u, generations)
				if got := u.State().Cells; !got.Translate(got.Bounds().Min.Mul(-1)).Equal(want) {
					t.Fatalf("%s, %v%s: generation %d has %d cells, and in Golly %d", kernel, state.Rule, topology.Suffix(), generations, got.Population(), want.Population())
				}
			}
		}
	}
}

func TestAnAcornOnAKleinBottle(t *testing.T) {
	cells := lifetest.Cells(acorn).Translate(image.Pt(-3, -1)) // where Golly centres it
	u := mustNew(t, engine.State{Topology: gridNamed(t, ":K30*,20"), Cells: cells}, engine.Options{})
	mustStep(t, u, 101)
	if u.Population() != 143 {
		t.Errorf("generation 101 has %d cells, and in Golly 143", u.Population())
	}
}

func TestAShipInATubeKeepsItsMemoryAndStopsAtTheLimit(t *testing.T) {
	for _, suffix := range []string{":T0,70", ":T70,0", ":T0,7"} {
		state := engine.State{Topology: gridNamed(t, suffix), Cells: lifetest.Cells(glider)}
		u := mustNew(t, state, engine.Options{})
		mustStep(t, u, 1000)
		young := u.Memory()
		mustStep(t, u, 100_000)
		if u.Memory() > young || u.Population() != 5 {
			t.Errorf("%s: %d cells in %d bytes, after 5 in %d", suffix, u.Population(), u.Memory(), young)
		}

		corner := state.Topology.Rect().Max
		along := image.Pt(corner.X/engine.MaxCoordinate, corner.Y/engine.MaxCoordinate)
		state.Cells = state.Cells.Translate(along.Mul(engine.MaxCoordinate - 102))
		u = mustNew(t, state, engine.Options{})
		if done, err := u.Step(make([]int64, 1000)); err == nil || done/4 != 100 || u.Population() != 5 {
			t.Errorf("%s: stopped after %d generations with %d cells and %v; want the limit in 100 periods", suffix, done, u.Population(), err)
		}
	}
}

// BenchmarkGrids steps a soup that stays active on each kind of grid.
func BenchmarkGrids(b *testing.B) {
	for _, form := range []string{"T%d,%d", "K%d*,%d", "K%d,%d*", "K%d*+1,%d", "T%d+5,%d", "T%d,%d+5", "C%d,%d", "S%d,%d"} {
		topology := gridNamed(b, fmt.Sprintf(form, 1024, 1024))
		b.Run(topology.Suffix()[1:], func(b *testing.B) {
			benchmarkRun(b, engine.State{Topology: topology, Cells: engine.Soup(1, topology.Size, 0.5)}, 1, 1000)
		})
	}
}
