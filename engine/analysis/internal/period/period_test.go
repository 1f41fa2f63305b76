package period

import (
	"image"
	"testing"

	"lifeline/engine"
	"lifeline/engine/internal/replay"
	"lifeline/engine/lifetest"
)

func TestATrendStartsAfterTheLastIrregularPopulation(t *testing.T) {
	const period, gain, from, last = 3, 5, 10, 200
	p := NewPopulations(0, 1)
	for generation := int64(1); generation <= last; generation++ {
		population := int64(1)
		if generation >= from {
			population = []int64{40, 70, 50}[generation%period] + gain*(generation/period)
		}
		p.Add([]int64{population}, generation)
	}
	want := Trend{Period: period, Gain: gain, From: from, To: last}
	if got := p.Follow(Trend{}, Short); got != want || !got.Growing() {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// A glider crosses a cell in four generations, so it is back on a 9x11 torus after 4*9*11.
func TestASearchFindsAGliderRoundATorus(t *testing.T) {
	start := engine.State{
		Topology: engine.Topology{Edges: engine.EdgesWrap, Size: image.Pt(9, 11)},
		Cells:    lifetest.Cells("bo$2bo$3o!"),
	}
	u, err := engine.New(start, engine.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for search := NewSearch(start, 1, 2); search.Next() < 10_000; {
		if err := engine.Advance(t.Context(), u, search.Next()-u.Generation()); err != nil {
			t.Fatal(err)
		}
		if cycle, found := search.Look(t.Context(), u, engine.Options{}); found {
			if cycle, err := cycle.Shortest(t.Context(), engine.Options{}); err != nil || cycle.Period != 4*9*11 {
				t.Errorf("period %d (%v)", cycle.Period, err)
			}
			return
		}
	}
	t.Error("no cycle was found")
}

// Three cells of a block become all four in one generation.
func TestACycleIsDatedAndShortened(t *testing.T) {
	start := engine.State{Cells: lifetest.Cells("2o$o!")}
	cycle := Cycle{State: engine.State{Generation: 100, Cells: lifetest.Cells("2o$2o!")}, Period: 12}
	cycle, err := cycle.Shortest(t.Context(), engine.Options{})
	if err != nil || cycle.Period != 1 {
		t.Fatalf("period %d (%v)", cycle.Period, err)
	}
	since, err := FirstMatch(t.Context(), replay.NewCursor(start, engine.Options{}), cycle.ExtendedBack(0, engine.Options{}), 0, 100)
	if err != nil || since != 1 {
		t.Errorf("since %d (%v)", since, err)
	}
}
