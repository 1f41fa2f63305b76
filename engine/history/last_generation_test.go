package history

import (
	"errors"
	"image"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/engine/lifetest"
)

// goPastTheEnd repeats a move until it fails, which a move that makes no way never does.
func goPastTheEnd(t rapid.TB, timeline *Timeline, move func() error) {
	t.Helper()
	for range 1 << 16 {
		if err := move(); err != nil {
			if !errors.Is(err, engine.ErrLastGeneration) || timeline.generation() != engine.MaxGeneration {
				t.Fatalf("stopped at %d: %v", timeline.generation(), err)
			}
			return
		}
	}
	t.Fatalf("stuck at %d", timeline.generation())
}

func TestARunStopsWholeAtTheLastGeneration(t *testing.T) {
	ctx := t.Context()
	rapid.Check(t, func(t *rapid.T) {
		left := rapid.SampledFrom([]int64{0, 1, 2, 31, 32, 33, 130, 300, 1100}).Draw(t, "left")
		start := engine.State{Generation: engine.MaxGeneration - left, Cells: engine.Soup(rapid.Uint64().Draw(t, "soup"), image.Pt(4, 4), 0.5)}
		if edges := rapid.SampledFrom([]engine.Edges{engine.EdgesNone, engine.EdgesDead, engine.EdgesWrap}).Draw(t, "edges"); edges != engine.EdgesNone {
			start.Topology = engine.Topology{Edges: edges, Size: image.Pt(13, 11)}
		}
		timeline, err := New(start, Options{Rewind: true, Watch: rapid.Bool().Draw(t, "watch")})
		must(t, err)
		timeline.player.pace.now = erraticClock(rapid.Uint64().Draw(t, "clock"))
		if rapid.Bool().Draw(t, "tiny series") {
			timeline.series = newSeries(timeline.Universe(), seriesLimits{buckets: 3, exact: 10, period: 4})
		}
		m := &model{timeline: timeline, run: referenceRun{states: []engine.State{start}}}
		limit := rapid.SampledFrom([]int64{1, 100, engine.MaxGeneration}).Draw(t, "limit")
		move := []func() error{
			func() error { _, err := timeline.Step(ctx, limit); return err },
			func() error { return timeline.Advance(ctx, limit) },
			func() error { return timeline.Leap(ctx, limit, nil) },
		}[rapid.IntRange(0, 2).Draw(t, "move")]
		check := func() {
			t.Helper()
			goPastTheEnd(t, timeline, move)
			checkState(t, timeline.Universe(), m.state(engine.MaxGeneration))
			checkSamples(t, timeline.Series(), start.Generation, m.populations())
			if columns := timeline.Series().Clone().Columns(0, engine.MaxGeneration, 7); len(columns) == 0 || columns[len(columns)-1].To != engine.MaxGeneration {
				t.Fatalf("the chart is %+v", columns)
			}
		}
		check()

		// A verdict may lack the generations for its proof, but is never another.
		early := start
		early.Generation = 0
		outcome, err := analysis.Run(ctx, early, 5000, engine.Options{})
		must(t, err)
		want := outcome.Verdict
		if got := timeline.Examine(ctx); got.Final() && !got.AtLatest && (got.Kind != want.Kind || got.Period != want.Period || got.Since-start.Generation != want.Since) {
			t.Fatalf("the verdict is %+v, and from generation 0 it is %+v", got, want)
		}

		must(t, timeline.Seek(ctx, engine.MaxGeneration-rapid.SampledFrom([]int64{0, min(left, 1), left / 2}).Draw(t, "back"), nil))
		change, err := timeline.Edit(lifetest.Cells("3o!"))
		must(t, err)
		goPastTheEnd(t, timeline, move)
		must(t, timeline.Undo(ctx, change))
		check()
	})
}

func TestASeekGoesFromTheFirstGenerationToTheLast(t *testing.T) {
	timeline := start(t, "3o!", Options{Rewind: true, Watch: true, Leap: true})
	must(t, timeline.Seek(t.Context(), engine.MaxGeneration, nil))
	checkState(t, timeline.Universe(), engine.State{Generation: engine.MaxGeneration, Cells: lifetest.Cells("o$o$o!").Translate(image.Pt(1, -1))})
	if columns := timeline.Series().Columns(0, engine.MaxGeneration, 80); len(columns) != 80 || timeline.Series().Mean() != 3 {
		t.Errorf("%d columns, and a mean of %v", len(columns), timeline.Series().Mean())
	}
}

// The place of a ship at the speed of light overflows along with the generation.
func TestAShipNeverWrapsRoundTheCoordinates(t *testing.T) {
	seeds, err := engine.ParseRule("B2/S")
	must(t, err)
	for _, moon := range []string{"bo$o$o$bo!", "o$bo$bo$o!", "b2o$o2bo!", "o2bo$b2o!"} {
		for _, at := range []int{-70, -3, 0, 70} {
			timeline, err := New(engine.State{Rule: seeds, Cells: lifetest.Cells(moon).Translate(image.Pt(at, at))}, Options{Watch: true})
			must(t, err)
			err = timeline.Seek(t.Context(), engine.MaxGeneration, nil)
			if u := timeline.Universe(); err == nil || !strings.Contains(err.Error(), "2^40") || u.Population() != 4 {
				t.Errorf("%s from %d: %d cells at generation %d, %v", moon, at, u.Population(), u.Generation(), err)
			}
		}
	}
}

func TestAFleetGoesRoundATorusUntilTheLastGeneration(t *testing.T) {
	const side, lap = 300, 2 * 300 // of a ship at c/2
	ship := engine.State{Topology: engine.Topology{Edges: engine.EdgesWrap, Size: image.Pt(side, side)}, Cells: lifetest.Cells("bo2bo$o$o3bo$4o!")}
	for _, goal := range []int64{5e18, engine.MaxGeneration} {
		timeline, err := New(ship, Options{Watch: true})
		must(t, err)
		must(t, timeline.Seek(t.Context(), goal, nil))
		want := lifetest.Run(ship, int(goal%lap))
		want.Generation = goal
		checkState(t, timeline.Universe(), want)
	}
}
