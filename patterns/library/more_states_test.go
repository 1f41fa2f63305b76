package library_test

import (
	"image"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns/library"
)

func stateNamed(t *testing.T, name string) engine.State {
	t.Helper()
	entry, ok := library.Lookup(name)
	if !ok {
		t.Fatalf("there is no %s", name)
	}
	return entry.Pattern().State
}

// TestWireWorldsCircuitsWork counts the electrons that pass some cells in 36 generations.
func TestWireWorldsCircuitsWork(t *testing.T) {
	for name, probes := range map[string]map[image.Point]int{
		"wireworld-diodes": {{0, 1}: 0, {7, 1}: 6, {24, 1}: 6},
		"wireworld-xor":    {{13, 1}: 3, {13, 7}: 2, {22, 4}: 3}, // once in 36, both clocks fire
	} {
		state := stateNamed(t, name)
		heads := map[image.Point]int{}
		for range 36 {
			state, _ = run(t, state, 1)
			for cell := range state.Cells.InState(1).Points() {
				heads[cell]++
			}
		}
		for cell, want := range probes {
			if heads[cell] != want || !state.Cells.Alive(cell) {
				t.Errorf("%s: %d electrons pass %v, want %d", name, heads[cell], cell, want)
			}
		}
	}
}

func TestStarWarsCrossStandsStill(t *testing.T) {
	state := stateNamed(t, "star-wars-p12")
	cross := lifetest.Cells("bo$3o$bo")
	for range 12 {
		state, _ = run(t, state, 1)
		if !state.Cells.Intersect(cross).Equal(cross) {
			t.Fatalf("the cross is broken in generation %d", state.Generation)
		}
	}
}

// proveRoad follows Langton's ant, which builds its road from between 9,000 and 10,000 steps.
func proveRoad(t *testing.T, entry library.Entry) {
	ant := func(state engine.State) image.Point {
		cells := state.Cells.Clone()
		cells.Remove(cells.InState(1))
		return cells.Bounds().Min
	}
	state := entry.Pattern().State
	for _, generation := range []int{9000, 10_000, 10_500, 12_000} {
		state, _ = run(t, state, generation-int(state.Generation))
		later, populations := run(t, state, entry.Period)
		builds := ant(later).Sub(ant(state)) == step(entry) && populations[entry.Period]-populations[0] == int64(entry.Growth)
		if builds != (generation >= 10_000) {
			t.Errorf("in generation %d, that it builds the road is %v", generation, builds)
		}
	}
}

func TestTheTrailIsWhereLifeHasBeen(t *testing.T) {
	const generations = 100
	marked, _ := run(t, stateNamed(t, "history-r-pentomino"), generations)
	plain := stateNamed(t, "r-pentomino")
	first, lived := plain.Cells, plain.Cells.Clone()
	for range generations {
		plain = lifetest.Next(plain)
		lived.Add(plain.Cells)
	}
	marks := marked.Cells.Clone()
	marks.Remove(marks.InState(1))
	marks.Remove(marks.InState(2))
	if !marked.Cells.WithState(1).Equal(lived) || !marks.WithState(1).Equal(first) {
		t.Errorf("the states are %v, and %d cells have lived", marked.Cells.Populations(), lived.Population())
	}
}
