package history

import (
	"errors"
	"runtime"
	"testing"
	"time"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

func liveHeap() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestTheHeapStaysInsideTheBudget(t *testing.T) {
	const budget = 4 << 20
	seeds, err := engine.ParseRule("B2/S")
	must(t, err)
	for name, test := range map[string]struct {
		start func() engine.State
		last  int64
	}{
		"a grid":  {func() engine.State { return soup(engine.EdgesWrap, 1024) }, 3000},
		"a plane": {func() engine.State { return soup(engine.EdgesNone, 512) }, 3000},
		"a pattern that fills the plane": {func() engine.State {
			return engine.State{Rule: seeds, Cells: lifetest.Cells(gliderGun)}
		}, 1 << 20},
	} {
		// One thread, as a worker of the last case could keep its board in the first measure.
		t.Run(name, func(t *testing.T) {
			runtime.GC() // what earlier tests left in pools outlasts one collection
			before := liveHeap()
			timeline, err := New(test.start(), Options{Engine: engine.Options{MaxMemory: budget, Threads: 1}, Rewind: true, Watch: true})
			must(t, err)
			steadyClock(timeline, 200*time.Microsecond)
			most, batches := int64(0), 0
			measure := func(int64) {
				batches++
				if batches%24 == 0 {
					most = max(most, liveHeap()-before)
				}
			}
			err = timeline.Seek(t.Context(), test.last, measure)
			if _, full := errors.AsType[*engine.MemoryError](err); !full {
				must(t, err)
			}
			must(t, timeline.Seek(t.Context(), timeline.Last()*9/10, measure))
			if most > budget || most < budget/4 {
				t.Errorf("the heap grew by %d bytes under a budget of %d", most, budget)
			}
		})
	}
}

func TestARunOfABillionGenerationsKeepsItsPeakInBoundedMemory(t *testing.T) {
	const budget, last = 1 << 20, 1_000_000_000
	timeline := start(t, "2o$o3$9b3o!", Options{Engine: engine.Options{MaxMemory: budget}, Rewind: true, Watch: true})
	must(t, timeline.Seek(t.Context(), last, nil))
	series := timeline.Series()
	if got, known := series.At(last - 12345); !known || got != 7 || series.Trough() != (Sample{0, 6}) || series.Peak() != (Sample{1, 7}) {
		t.Errorf("%d cells late on; trough %v, peak %v", got, series.Trough(), series.Peak())
	}
	if timeline.Memory() > budget {
		t.Errorf("the timeline holds %d bytes", timeline.Memory())
	}
}
