package search_test

import (
	"image"
	"math/bits"
	"math/rand/v2"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/engine/search"
	"lifeline/patterns"
)

// ancestor searches, and steps what it finds cell by cell.
func ancestor(t *testing.T, state engine.State, generations int) search.Result {
	t.Helper()
	result, err := search.Ancestor(t.Context(), state, generations, search.Options{})
	if err != nil {
		t.Fatalf("%v%s: %v", state.Rule, state.Topology.Suffix(), err)
	}
	if result.Outcome == search.Found && !lifetest.Run(with(state, result.Cells), generations).Cells.Equal(state.Cells) {
		t.Fatalf("%v%s: the ancestor becomes something else", state.Rule, state.Topology.Suffix())
	}
	return result
}

var smallGrids = []engine.Topology{
	{Edges: engine.EdgesWrap, Size: image.Pt(3, 3)},
	{Edges: engine.EdgesDead, Size: image.Pt(3, 3)},
	{Edges: engine.EdgesWrap, Size: image.Pt(5, 2)},
	{Edges: engine.EdgesDead, Size: image.Pt(2, 5)},
	{Edges: engine.EdgesWrap, Size: image.Pt(1, 9)},
	{Edges: engine.EdgesWrap, Size: image.Pt(3, 3), Shift: image.Pt(1, 0)},
	{Edges: engine.EdgesDead, Size: image.Pt(4, 3)},
}

// successors steps every board of a small grid.
func successors(state engine.State) []int {
	grid := state.Topology.Rect()
	next := make([]int, 1<<(grid.Dx()*grid.Dy()))
	for board := range next {
		next[board] = bitsOf(lifetest.Next(with(state, cellsOf(board, grid))).Cells, grid)
	}
	return next
}

func TestAncestorsEqualThoseOfTryingEveryBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 27))
	seen := tally{}
	for i, rule := range randomRules(t, random, 13) {
		state := engine.State{Rule: rule, Topology: smallGrids[i%len(smallGrids)]}
		next := successors(state)
		for range 12 {
			child, generations := random.IntN(len(next)), 1+random.IntN(3)
			for range random.IntN(3) {
				child = next[child]
			}
			want, fewest := search.Orphan, len(next)
			for board, later := range next {
				if later == child && want == search.Orphan {
					want = search.None
				}
				for range generations - 1 {
					later = next[later]
				}
				if later == child {
					want, fewest = search.Found, min(fewest, bits.OnesCount(uint(board)))
				}
			}
			got := ancestor(t, with(state, cellsOf(child, state.Topology.Rect())), generations)
			seen[got.Outcome]++
			if got.Outcome != want {
				t.Errorf("%v%s, board %b, %d back: %s, want %s", rule, state.Topology.Suffix(), child, generations, got.Outcome, want)
			}
			if want == search.Found && generations == 1 && state.Topology.Size.Y < 5 && state.Topology.Size.X < 4 && got.Cells.Population() != int64(fewest) {
				t.Errorf("%v%s, board %b: a parent of %d cells, and one has %d", rule, state.Topology.Suffix(), child, got.Cells.Population(), fewest)
			}
		}
	}
	seen.require(t, search.Found, search.Orphan, search.None)
}

func TestAncestorsEqualCadicals(t *testing.T) {
	lifetest.Tool(t, "cadical")
	random := rand.New(rand.NewPCG(2, 27))
	seen := tally{}
	for i, rule := range randomRules(t, random, 11) {
		for _, edges := range []engine.Edges{engine.EdgesWrap, engine.EdgesDead} {
			size := image.Pt(4+random.IntN(2), 4)
			state := engine.State{Rule: rule, Topology: engine.Topology{Edges: edges, Size: size}, Cells: engine.Soup(random.Uint64(), size, 0.4)}
			state = lifetest.Run(state, random.IntN(2))
			generations := 1 + i%2
			got := ancestor(t, state, generations)
			seen[got.Outcome]++
			if got.Outcome == search.Orphan {
				generations = 1
			}
			if status, _ := ancestorFormula(state, generations, state.Topology.Rect()).solve(t); (status == satisfiable) != (got.Outcome == search.Found) {
				t.Errorf("%v%s, %d back: %s, and cadical's status is %d", rule, state.Topology.Suffix(), generations, got.Outcome, status)
			}
		}
	}
	seen.require(t, search.Found, search.Orphan, search.None)
}

func TestProofsOnThePlaneEqualCadicals(t *testing.T) {
	lifetest.Tool(t, "cadical")
	for _, c := range []struct {
		rule, cells string
		want        search.Outcome
	}{
		{"B3/S23", "3o$obo$3o!", search.Found},
		{"B1/S012345678", "o!", search.Orphan}, // nothing dies, so the parent is empty or is this cell, which grows
		{"B1/S", "o!", search.None},            // only an infinite parent has no corners to grow from
		{"B/S8", "3o$obo$3o!", search.Orphan},  // each survivor needs a full neighbourhood, which makes the middle survive
	} {
		state := engine.State{Rule: parseRule(t, c.rule), Cells: lifetest.Cells(c.cells)}
		got := ancestor(t, state, 1)
		box := state.Cells.Bounds().Inset(-8)
		boxed, _ := ancestorFormula(state, 1, box).solve(t)
		free, _ := orphanFormula(state, box).solve(t)
		if got.Outcome != c.want || (boxed == satisfiable) != (c.want == search.Found) || (free == unsatisfiable) != (c.want == search.Orphan) {
			t.Errorf("%s: %s, want %s; cadical's status is %d in the box and %d with free surroundings", c.rule, got.Outcome, c.want, boxed, free)
		}
		if got.Outcome == search.None && got.Box != box {
			t.Errorf("%s: none within %v, want %v", c.rule, got.Box, box)
		}
	}
}

func TestAGardenOfEdenIsAnOrphanAloneAndOnALargeBoard(t *testing.T) {
	garden, err := patterns.ReadFile(t.Context(), lifetest.Shared(t, "corpus", "lifewiki", "gardenofeden5.rle"), patterns.ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	large := garden.Cells.Clone()
	large.Add(lifetest.Cells("2o$2o!").Translate(image.Pt(-30, -30)))
	for _, cells := range []*engine.Cells{garden.Cells, large} {
		if got := ancestor(t, engine.State{Cells: cells}, 1); got.Outcome != search.Orphan {
			t.Errorf("in %v: %s", cells.Bounds(), got.Outcome)
		}
	}
}

func TestLargeBoardsHaveParentsByTiles(t *testing.T) {
	apart := lifetest.Cells("bo$2bo$3o!")
	apart.Add(apart.Translate(image.Pt(1<<35, -1<<30)))
	soup := torusSoup(1, 40)
	walled, tube := soup, soup
	walled.Topology.Edges = engine.EdgesDead
	tube.Topology.Size.X = 0
	for _, state := range []engine.State{soup, lifetest.Run(walled, 5), lifetest.Run(tube, 5), {Cells: apart}, {}} {
		if got := ancestor(t, state, 1); got.Outcome != search.Found {
			t.Errorf("%s, %v: %s", state.Topology.Name(), state.Cells.Bounds(), got.Outcome)
		}
	}
}

func TestAnAncestorOfAGliderIsSmallAndClose(t *testing.T) {
	glider := engine.State{Cells: lifetest.Cells("bo$2bo$3o!")}
	// A glider's own past has 5 cells in every generation.
	if got := ancestor(t, glider, 1); got.Cells.Population() > 5 || !got.Cells.Bounds().In(glider.Cells.Bounds().Inset(-1)) {
		t.Errorf("a parent of %d cells in %v", got.Cells.Population(), got.Cells.Bounds())
	}
	if got := ancestor(t, glider, 4); got.Outcome != search.Found || got.Back != 4 {
		t.Errorf("4 back: %+v", got)
	}
}
