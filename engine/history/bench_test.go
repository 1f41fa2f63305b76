package history

import (
	"image"
	"math/rand/v2"
	"testing"
	"time"

	"lifeline/engine"
)

const longRun = 100_000

func soup(edges engine.Edges, side int) engine.State {
	size := image.Pt(side, side)
	state := engine.State{Cells: engine.Soup(1, size, 0.5)}
	if edges != engine.EdgesNone {
		state.Topology = engine.Topology{Edges: edges, Size: size}
	}
	return state
}

func onEachTopology(b *testing.B, run func(*testing.B, engine.State)) {
	for _, edges := range []engine.Edges{engine.EdgesDead, engine.EdgesWrap, engine.EdgesNone} {
		b.Run(edges.String(), func(b *testing.B) { run(b, soup(edges, 1024)) })
	}
}

func record(b *testing.B, start engine.State, generations int64) *Timeline {
	timeline, err := New(start, Options{Rewind: true, Watch: true})
	must(b, err)
	must(b, timeline.Seek(b.Context(), generations, nil))
	return timeline
}

// benchmarkSeek reports the slowest seek beside the mean.
func benchmarkSeek(b *testing.B, target func(present int64) int64) {
	onEachTopology(b, func(b *testing.B, start engine.State) {
		timeline := record(b, start, longRun)
		var slowest time.Duration
		for b.Loop() {
			began := time.Now()
			must(b, timeline.Seek(b.Context(), target(timeline.generation()), nil))
			slowest = max(slowest, time.Since(began))
		}
		b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
	})
}

func BenchmarkStepBack(b *testing.B) {
	benchmarkSeek(b, func(present int64) int64 { return (present + longRun - 1) % longRun })
}

func BenchmarkJump(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 1))
	benchmarkSeek(b, func(int64) int64 { return random.Int64N(longRun) })
}

// BenchmarkRecording reports the part of the bare engine's speed that is lost
// to recording and watching a run.
func BenchmarkRecording(b *testing.B) {
	onEachTopology(b, func(b *testing.B, start engine.State) {
		var bare, recorded time.Duration
		populations := make([]int64, longRun)
		for b.Loop() {
			began := time.Now()
			universe, err := engine.New(start, engine.Options{})
			must(b, err)
			_, err = universe.Step(populations)
			must(b, err)
			bare += time.Since(began)

			began = time.Now()
			record(b, start, longRun)
			recorded += time.Since(began)
		}
		b.ReportMetric(100*(1-bare.Seconds()/recorded.Seconds()), "%lost")
	})
}

func BenchmarkNew(b *testing.B) {
	start := soup(engine.EdgesNone, 16)
	b.ReportAllocs()
	for b.Loop() {
		_, err := New(start, Options{StopAtVerdict: true})
		must(b, err)
	}
}

func seriesOf(generations int64) *Series {
	batch := make([]int64, maxBatch)
	for i := range batch {
		batch[i] = rand.Int64N(1000)
	}
	series := emptySeries(0, limitsFor(engine.DefaultMaxMemory, true))
	for series.end < generations {
		series.add(batch)
	}
	return series
}

func BenchmarkSeriesOfABillion(b *testing.B) {
	for b.Loop() {
		b.ReportMetric(float64(seriesOf(1e9).memory())/(1<<20), "MiB")
	}
}

func BenchmarkColumns(b *testing.B) {
	series := seriesOf(2e6)
	for b.Loop() {
		series.Columns(series.First(), series.Last(), 400)
	}
}
