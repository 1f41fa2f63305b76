package history

import (
	"context"
	"errors"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/engine/lifetest"
)

// checkSamples is checkSeries for a series that may have skipped generations.
func checkSamples(t rapid.TB, series *Series, first int64, populations []int64) {
	t.Helper()
	for i, want := range populations {
		if got, known := series.At(first + int64(i)); known && got != want {
			t.Fatalf("At(%d) = %d, want %d", first+int64(i), got, want)
		}
	}
	for _, column := range series.Columns(first, series.Last(), 50) {
		if !column.Sampled {
			checkSummary(t, column, first, populations)
		}
		for _, sample := range []Sample{column.Peak, column.Trough} {
			if sample.Generation > column.To || sample.Population != populations[sample.Generation-first] && sample.Generation != first {
				t.Fatalf("%+v has a sample that is not of the run", column)
			}
		}
	}
}

// A leaper is a model whose timeline leaps too.
type leaper struct{ *model }

func (m leaper) Leap(t *rapid.T) {
	for target := m.present + rapid.Int64Range(1, 300).Draw(t, "generations"); m.present < target; m.goTo(m.timeline.generation()) {
		must(t, m.timeline.Leap(t.Context(), target-m.present, nil))
	}
}

func (m leaper) Judge(t *rapid.T) { m.timeline.Examine(t.Context()) }

func (m leaper) Check(t *rapid.T) {
	checkState(t, m.timeline.Universe(), m.state(m.present))
	if m.timeline.Last() != m.last() {
		t.Fatalf("the run ends at %d, want %d", m.timeline.Last(), m.last())
	}
	checkSamples(t, m.timeline.Series(), m.first(), m.populations())
}

func TestAnyMixOfLeapsAndEditsEqualsAFreshReplay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start := engine.State{Cells: engine.Soup(rapid.Uint64().Draw(t, "soup"), image.Pt(5, 5), 0.5)}
		timeline, err := New(start, Options{Rewind: true, Watch: rapid.Bool().Draw(t, "watch")})
		must(t, err)
		timeline.player.pace.now = erraticClock(rapid.Uint64().Draw(t, "clock"))
		if rapid.Bool().Draw(t, "tiny series") {
			timeline.series = newSeries(timeline.Universe(), seriesLimits{buckets: 3, exact: 10, period: 4})
		}
		m := &model{timeline: timeline, budget: engine.DefaultMaxMemory}
		m.run = referenceRun{states: []engine.State{start}, edited: map[int64]bool{}}
		t.Repeat(rapid.StateMachineActions(leaper{m}))
	})
}

func TestAProvedRunGoesAnywhereAndStaysExact(t *testing.T) {
	const far = 1_000_000_000_001
	torus := engine.Topology{Edges: engine.EdgesWrap, Size: image.Pt(50, 30)}
	for name, c := range map[string]struct {
		start engine.State
		peak  Sample
		like  int // a generation with the same population, and on a grid the same cells
	}{
		"acorn":               {engine.State{Cells: lifetest.Cells("bo$3bo$2o2b3o!")}, Sample{4408, 1057}, 5301},
		"a glider on a torus": {engine.State{Cells: lifetest.Cells("bo$2bo$3o!"), Topology: torus}, Sample{0, 5}, far % 600},
		"pentadecathlon":      {engine.State{Cells: lifetest.Cells("10o!"), Topology: torus}, Sample{3, 40}, 15 + far%15},
	} {
		timeline, err := New(c.start, Options{Rewind: true})
		must(t, err)
		must(t, timeline.Seek(t.Context(), far, nil))
		stepped, err := engine.New(c.start, engine.Options{})
		must(t, err)
		_, err = stepped.Step(make([]int64, c.like))
		must(t, err)
		want := stepped.State().Cells
		whole, u := timeline.Series().Summary(0, far), timeline.Universe()
		if last, known := timeline.Series().At(far); whole.Sampled || whole.Peak != c.peak || !known || last != want.Population() || u.Population() != last {
			t.Errorf("%s: %+v, and %d cells at the end", name, whole, u.Population())
		}
		if c.start.Topology.Bounded() && !u.State().Cells.Equal(want) {
			t.Errorf("%s: the cells differ", name)
		}

		// An edit far out, and the way back across the arithmetic.
		change, err := timeline.Edit(lifetest.Cells(block).Translate(image.Pt(-24, -14)))
		must(t, err)
		must(t, timeline.Seek(t.Context(), far+100, nil))
		must(t, timeline.Seek(t.Context(), far-600_000_000, nil))
		if got := timeline.Universe().Population(); got != want.Population() {
			t.Errorf("%s: %d cells on the way back", name, got)
		}
		must(t, timeline.Undo(t.Context(), change))
		if whole := timeline.Series().Summary(0, far); whole.Sampled || whole.Peak != c.peak || timeline.Universe().Population() != want.Population() {
			t.Errorf("%s after an undo: %+v", name, whole)
		}
	}
}

// HashLife cannot run a rule of range 2, so a proof is the only way to get far.
func TestALeapWithoutHashLifeLooksForAProof(t *testing.T) {
	const far = 1_000_000_000
	rule, err := engine.ParseRule("R2,C0,S2-3,B3,N@0399c0") // Conway's, with the outer ring ignored
	must(t, err)
	timeline, err := New(engine.State{Rule: rule, Cells: lifetest.Cells("bo$2bo$3o!")}, Options{})
	must(t, err)
	for timeline.generation() < far {
		must(t, timeline.Leap(t.Context(), far-timeline.generation(), nil))
	}
	if got, want := timeline.Universe().Bounds().Min, image.Pt(far/4, far/4); got != want {
		t.Errorf("the glider is at %v, want %v", got, want)
	}
}

func TestAShipIsNotSentPastTheCoordinateLimit(t *testing.T) {
	timeline := start(t, "bo$2bo$3o!", Options{})
	if err := timeline.Seek(t.Context(), math.MaxInt64-1, nil); err == nil || !strings.Contains(err.Error(), "2^40") || timeline.Universe().Population() != 5 {
		t.Errorf("at generation %d: %v", timeline.Last(), err)
	}
}

func TestAFarSeekLeavesSamplesThatAReplayFillsIn(t *testing.T) {
	const far = 1 << 40
	first30 := []int64{36}
	for state := (engine.State{Cells: lifetest.Cells(gliderGun)}); len(first30) < 30; first30 = append(first30, state.Cells.Population()) {
		state = lifetest.Next(state)
	}
	population := func(generation int64) int64 { return first30[generation%30] + generation/30*5 }

	timeline := start(t, gliderGun, Options{Rewind: true, Watch: true, Leap: true})
	must(t, timeline.Seek(t.Context(), far, nil))
	columns := slices.Compact(timeline.Series().Columns(0, far, 1000))
	if len(columns) < evenSamples/2 {
		t.Errorf("only %d samples", len(columns))
	}
	for _, column := range columns {
		if !column.Sampled || column.Peak.Population != population(column.Peak.Generation) {
			t.Fatalf("%+v", column)
		}
	}
	for _, generation := range []int64{far - 1, far / 3, 12345} {
		must(t, timeline.Seek(t.Context(), generation, nil))
		if timeline.Universe().Population() != population(generation) {
			t.Errorf("%d cells in generation %d", timeline.Universe().Population(), generation)
		}
	}
	near, err := timeline.Recording(far/5).Sampled(t.Context(), far/5+100)
	must(t, err)
	for generation := near.First(); generation <= far/5+100; generation++ {
		if got, known := near.At(generation); !known || got != population(generation) {
			t.Fatalf("generation %d has %d cells in the replay", generation, got)
		}
	}

	// A seek back that is cancelled leaves the present alone, though the tree was reused.
	must(t, timeline.Seek(t.Context(), far, nil))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := timeline.Seek(ctx, far/7, nil); !errors.Is(err, context.Canceled) || timeline.Universe().Population() != population(far) {
		t.Errorf("at generation %d: %v", timeline.generation(), err)
	}
}

func TestAVerdictAfterALeapSaysThatItMayBeOlder(t *testing.T) {
	timeline := start(t, "6bo$2o$bo3b3o!", Options{Watch: true})
	must(t, timeline.Leap(t.Context(), 1000, nil))
	if got, want := timeline.Examine(t.Context()), (analysis.Verdict{Kind: analysis.Extinct, Since: 1000, AtLatest: true}); got != want {
		t.Errorf("diehard: %+v", got)
	}
}
