package search_test

import (
	"image"
	"math/rand/v2"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/engine/search"
	"lifeline/patterns"
	"lifeline/patterns/setup"
)

// stillLife searches, and checks cell by cell that what it finds is still and holds the cells.
func stillLife(t *testing.T, state engine.State, completion search.Completion) search.Result {
	t.Helper()
	result, err := search.StillLife(t.Context(), state, completion, search.Options{})
	if err != nil {
		t.Fatalf("%v%s: %v", state.Rule, state.Topology.Suffix(), err)
	}
	if result.Outcome == search.Found {
		if !lifetest.Next(with(state, result.Cells)).Cells.Equal(result.Cells) || !result.Cells.Intersect(state.Cells).Equal(state.Cells) {
			t.Fatalf("%v%s: the answer is not a still life that holds the cells", state.Rule, state.Topology.Suffix())
		}
	}
	return result
}

func TestStillLifesEqualThoseOfTryingEveryBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 27))
	seen := tally{}
	for i, rule := range randomRules(t, random, 12) {
		state := engine.State{Rule: rule, Topology: smallGrids[i%len(smallGrids)]}
		next := successors(state)
		for range 8 {
			held := random.IntN(len(next))&random.IntN(len(next)) | 16
			want := search.None
			for board := range next {
				if next[board] == board && board&held == held {
					want = search.Found
				}
			}
			got := stillLife(t, with(state, cellsOf(held, state.Topology.Rect())), search.Completion{})
			seen[got.Outcome]++
			if got.Outcome != want {
				t.Errorf("%v%s, cells %b: %s, want %s", rule, state.Topology.Suffix(), held, got.Outcome, want)
			}
		}
	}
	seen.require(t, search.Found, search.None)
}

func TestStillLifesInABoxEqualCadicals(t *testing.T) {
	lifetest.Tool(t, "cadical")
	random := rand.New(rand.NewPCG(4, 27))
	seen := tally{}
	for _, rule := range append(randomRules(t, random, 8), make([]engine.Rule, 8)...) {
		state := engine.State{Rule: rule, Cells: engine.Soup(random.Uint64(), image.Pt(5, 5), 0.3)}
		box := engine.Centered(image.Pt(8, 7))
		got := stillLife(t, state, search.Completion{Box: box})
		seen[got.Outcome]++
		if status, _ := stillLifeFormula(state, box).solve(t); (status == satisfiable) != (got.Outcome == search.Found) || !got.Cells.Bounds().In(box) {
			t.Errorf("%v: %s in %v, and cadical's status is %d", rule, got.Outcome, got.Cells.Bounds(), status)
		}
	}
	seen.require(t, search.Found, search.None)
}

func TestWordsCanBeMadeStill(t *testing.T) {
	for _, words := range []string{"Hello", "Life", "Conway", "still\nlife"} {
		pattern, err := setup.Resolve(t.Context(), setup.TextPrefix+words, nil, patterns.ReadOptions{})
		if err != nil {
			t.Fatal(err)
		}
		if got := stillLife(t, pattern.State, search.Completion{}); got.Outcome != search.Found {
			t.Errorf("%q: %s", words, got.Outcome)
		}
	}
}

func TestAStillLifeHasItsSymmetry(t *testing.T) {
	state := engine.State{Cells: lifetest.Cells("5o!").Translate(image.Pt(8, 3))}
	got := stillLife(t, state, search.Completion{Symmetry: parseSymmetry(t, "C2_1")})
	centred := got.Cells.Translate(image.Pt(-10, -3))
	if got.Outcome != search.Found || !centred.Transform(engine.Rotate180).Equal(centred) {
		t.Errorf("%s in %v", got.Outcome, got.Cells.Bounds())
	}
}

func TestCompletionLeavesTheRestAsItIs(t *testing.T) {
	held := lifetest.Cells("4o!")
	seen := tally{}
	for _, topology := range []engine.Topology{{}, {Edges: engine.EdgesWrap, Size: image.Pt(14, 14)}} {
		for _, neighbour := range []string{"2o$2o!", "3o!"} { // a block and a blinker
			for y := 2; y < 6; y++ {
				rest := lifetest.Cells(neighbour).Translate(image.Pt(1, y))
				rest.Add(lifetest.Cells("3o!").Translate(image.Pt(-7, -6)))
				state := engine.State{Topology: topology, Cells: held}
				got, err := search.StillLife(t.Context(), state, search.Completion{Rest: rest}, search.Options{})
				if err != nil {
					t.Fatal(err)
				}
				seen[got.Outcome]++
				if got.Outcome != search.Found {
					continue
				}
				board, want := got.Cells.Clone(), got.Cells.Clone()
				board.Add(rest)
				want.Add(lifetest.Run(with(state, rest), 3).Cells)
				if !got.Cells.Intersect(rest).Empty() || !lifetest.Run(with(state, board), 3).Cells.Equal(want) {
					t.Errorf("%s: %s at row %d does not go on as it did", topology.Name(), neighbour, y)
				}
			}
		}
	}
	seen.require(t, search.Found, search.None)
}
