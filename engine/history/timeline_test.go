package history

import (
	"errors"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/engine/lifetest"
)

const (
	block     = "2o$2o!"
	diehard   = "6bo$2o$bo3b3o!"
	glider    = "bo$2bo$3o!"
	gliderGun = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"
)

func start(t testing.TB, rle string, options Options) *Timeline {
	t.Helper()
	timeline, err := New(engine.State{Cells: lifetest.Cells(rle)}, options)
	must(t, err)
	return timeline
}

// steadyClock makes each generation of a timeline seem to take the same time.
func steadyClock(timeline *Timeline, each time.Duration) {
	timeline.player.pace.now = func() time.Time {
		return time.Time{}.Add(time.Duration(timeline.generation()) * each)
	}
}

func TestStopAtVerdictEndsAtTheFirstEmptyGeneration(t *testing.T) {
	timeline := start(t, diehard, Options{StopAtVerdict: true})
	var all []int64
	for {
		populations, err := timeline.Step(t.Context(), 1000)
		must(t, err)
		if len(populations) == 0 {
			break
		}
		all = append(all, populations...)
	}
	if len(all) != 130 || timeline.Universe().Generation() != 130 || timeline.Last() != 130 {
		t.Errorf("stopped after %d generations, at %d", len(all), timeline.Universe().Generation())
	}
	if got := timeline.Verdict(); got.Kind != analysis.Extinct || got.Since != 130 {
		t.Errorf("the verdict is %v", got)
	}
	if got := timeline.Series().Peak(); got != (Sample{94, 40}) {
		t.Errorf("the peak is %v", got)
	}
}

func TestTheRPentominoPeaksAt319AndStopsAtTheSameGenerationAtAnyPace(t *testing.T) {
	var stops []int64
	for seed := range uint64(6) {
		timeline := start(t, "b2o$2o$bo!", Options{Engine: engine.Options{MaxMemory: 1 << (20 + 2*seed)}, StopAtVerdict: true})
		timeline.player.pace.now = erraticClock(seed)
		for !timeline.Verdict().Final() {
			_, err := timeline.Step(t.Context(), 1000)
			must(t, err)
		}
		if verdict, peak := timeline.Verdict(), timeline.Series().Peak(); verdict.Kind != analysis.Settled || verdict.Since != 1103 || peak != (Sample{821, 319}) {
			t.Errorf("%v, with a peak of %v", verdict, peak)
		}
		stops = append(stops, timeline.Last())
	}
	if len(slices.Compact(slices.Clone(stops))) != 1 {
		t.Errorf("stopped at %v", stops)
	}
}

func TestAnEditRestartsTheVerdictAndUndoRestoresIt(t *testing.T) {
	timeline := start(t, diehard, Options{Rewind: true, Watch: true})
	must(t, timeline.Seek(t.Context(), 200, nil))
	must(t, timeline.Seek(t.Context(), 150, nil))
	extinct := timeline.Verdict()

	change, err := timeline.Edit(engine.CellsAt(image.Pt(0, 0)))
	must(t, err)
	if got := timeline.Verdict(); got.Final() {
		t.Errorf("just after the edit the verdict is %v", got)
	}
	must(t, timeline.Seek(t.Context(), 160, nil))
	if got := timeline.Examine(t.Context()); got.Kind != analysis.Extinct || got.Since != 151 {
		t.Errorf("a lone cell added at 150 gives %v", got)
	}
	must(t, timeline.Undo(t.Context(), change))
	if got := timeline.Verdict(); got != extinct || got.Since != 130 || timeline.Last() != 200 {
		t.Errorf("after undo: %v, and the run ends at %d", got, timeline.Last())
	}
}

func TestGoingBackShowsWhichCellsAreNewborn(t *testing.T) {
	timeline := start(t, "3o!", Options{Rewind: true})
	steadyClock(timeline, time.Second) // a checkpoint at every generation
	must(t, timeline.Seek(t.Context(), 10, nil))
	must(t, timeline.Seek(t.Context(), 8, nil))
	dots := make([]engine.Dot, 3)
	timeline.Universe().Render(engine.View{Dots: image.Rect(0, 0, 3, 1)}, dots)
	if want := []engine.Dot{engine.Newborn, engine.Survivor, engine.Newborn}; !slices.Equal(dots, want) {
		t.Errorf("the blinker is %v, want %v", dots, want)
	}
}

func TestCheckpointsAreCloseNearThePresentAndNeverFarApart(t *testing.T) {
	const each, last = time.Millisecond, 20_000
	timeline := start(t, block, Options{Rewind: true})
	steadyClock(timeline, each)
	timeline.search.abandon() // so that it is stepped all the way
	must(t, timeline.Seek(t.Context(), last, nil))
	replay := func(generation int64) time.Duration {
		return time.Duration(generation-timeline.checkpoints.startFor(generation).State.Generation) * each
	}
	if got := replay(last - 1); got > 2*nearGap {
		t.Errorf("a step back replays for %v", got)
	}
	for generation := range int64(last) {
		if got := replay(generation); got > farGap {
			t.Fatalf("going to %d replays for %v", generation, got)
		}
	}
	if got, needed := timeline.checkpoints.Len(), int(last*each/farGap); got > 2*needed+10 {
		t.Errorf("%d checkpoints where about %d would do", got, needed)
	}
}

func TestCheckpointsMakeWayForAGrowingPattern(t *testing.T) {
	const budget = 256 << 10
	timeline := start(t, gliderGun, Options{Engine: engine.Options{MaxMemory: budget}, Rewind: true})
	steadyClock(timeline, time.Millisecond)
	most := 0
	err := timeline.Seek(t.Context(), 1<<30, func(at int64) {
		most = max(most, timeline.checkpoints.Len())
		if timeline.Memory() > budget {
			t.Fatalf("%d bytes at generation %d", timeline.Memory(), at)
		}
	})
	if full, ok := errors.AsType[*engine.MemoryError](err); !ok || full.Limit != budget || full.Need <= budget {
		t.Fatalf("the run ended with %v", err)
	}
	if cells := timeline.Universe().Memory(); cells < budget/3 || timeline.checkpoints.Len() >= most {
		t.Errorf("stopped with %d bytes of cells, and %d of %d checkpoints", cells, timeline.checkpoints.Len(), most)
	}
	must(t, timeline.Seek(t.Context(), 300, nil))
	if got := timeline.Universe().Population(); got != 86 {
		t.Errorf("the gun has %d cells at 300", got)
	}
}

func TestReservedMemoryCountsAgainstTheBudget(t *testing.T) {
	const budget = 1 << 20
	timeline := start(t, glider, Options{Engine: engine.Options{MaxMemory: budget}, Rewind: true})
	timeline.Reserve(budget)
	_, stepErr := timeline.Step(t.Context(), 1)
	_, editErr := timeline.Edit(lifetest.Cells(block))
	for _, err := range []error{stepErr, editErr} {
		if err == nil || !strings.Contains(err.Error(), "1MiB") {
			t.Errorf("got %v, want an error that names the limit", err)
		}
	}
	timeline.Reserve(0)
	must(t, timeline.Seek(t.Context(), 4, nil))
	checkState(t, timeline.Universe(), engine.State{Generation: 4, Cells: lifetest.Cells(glider).Translate(image.Pt(1, 1))})
}

func TestAChangeCostsItsOwnSizeNotTheBoards(t *testing.T) {
	timeline, err := New(engine.State{Cells: engine.Soup(1, image.Pt(2048, 2048), 0.5)}, Options{Rewind: true})
	must(t, err)
	must(t, timeline.Seek(t.Context(), 2, nil))
	before := timeline.Memory()
	change, err := timeline.Edit(engine.CellsAt(image.Pt(3, 3)))
	must(t, err)
	if cost := timeline.Memory() - before + change.Memory(); cost > 4096 {
		t.Errorf("flipping one cell costs %d bytes", cost)
	}
}

func TestRefusalsChangeNothing(t *testing.T) {
	first := engine.State{Topology: engine.Topology{Edges: engine.EdgesDead, Size: image.Pt(16, 16)}, Generation: 5, Cells: lifetest.Cells(glider)}
	timeline, err := New(first, Options{Rewind: true})
	must(t, err)
	older, err := timeline.Edit(nil)
	must(t, err)
	newer, err := timeline.Edit(engine.CellsAt())
	must(t, err)
	must(t, timeline.Seek(t.Context(), 20, nil))
	must(t, timeline.Seek(t.Context(), 5, nil))

	_, outside := timeline.Edit(engine.CellsAt(image.Pt(99, 99)))
	for name, err := range map[string]error{
		"an edit outside the grid": outside,
		"a seek before the start":  timeline.Seek(t.Context(), 4, nil),
		"an undo out of order":     timeline.Undo(t.Context(), older),
		"a redo of what is done":   timeline.Redo(t.Context(), newer),
	} {
		if err == nil {
			t.Errorf("%s was accepted", name)
		}
	}
	checkState(t, timeline.Universe(), first)
	if timeline.Last() != 20 {
		t.Errorf("the run ends at %d", timeline.Last())
	}
}

func TestWithoutRewindThereIsNoWayBack(t *testing.T) {
	timeline := start(t, glider, Options{})
	must(t, timeline.Seek(t.Context(), 8, nil))
	_, editErr := timeline.Edit(lifetest.Cells(block))
	_, playErr := timeline.Recording(0).Play(t.Context())
	for _, err := range []error{editErr, playErr, timeline.Seek(t.Context(), 7, nil)} {
		if !errors.Is(err, errNoRewind) {
			t.Errorf("got %v", err)
		}
	}
}

func TestBatchesAdaptToTheBoard(t *testing.T) {
	for each, want := range map[time.Duration]int64{
		time.Nanosecond:        maxBatch,
		5 * time.Microsecond:   400,
		time.Millisecond:       8, // over the target, for the sake of the cache
		5 * time.Millisecond:   4,
		100 * time.Millisecond: 1,
	} {
		p := pace{target: interactiveBatch}
		p.restart()
		for range 10 {
			p.measured(int(p.size), time.Duration(p.size)*each)
		}
		if p.size != want {
			t.Errorf("at %v a generation, batches of %d, want %d", each, p.size, want)
		}
	}
}
