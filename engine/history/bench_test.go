package history

import (
	"image"
	"math/rand/v2"
	"testing"
	"time"

	"lifeline/engine"
	"lifeline/engine/analysis"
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

// BenchmarkRecordingOnceSettled is the same for a board whose steps are nearly free.
func BenchmarkRecordingOnceSettled(b *testing.B) {
	const stretch = 1 << 20
	timeline := record(b, soup(engine.EdgesDead, 256), longRun)
	universe, err := engine.New(timeline.Universe().State(), engine.Options{})
	must(b, err)
	var bare, recorded time.Duration
	populations := make([]int64, maxBatch)
	for b.Loop() {
		began := time.Now()
		for range stretch / maxBatch {
			_, err = universe.Step(populations)
			must(b, err)
		}
		bare += time.Since(began)

		began = time.Now()
		must(b, timeline.Seek(b.Context(), timeline.Last()+stretch, nil))
		recorded += time.Since(began)
	}
	b.ReportMetric(100*(1-bare.Seconds()/recorded.Seconds()), "%lost")
	b.ReportMetric(float64(bare)/float64(b.N*stretch), "bare-ns/generation")
}

// BenchmarkSurvey runs 16x16 soups to their verdicts and takes their censuses,
// on one thread. It reports how much of that time the engine alone needs.
func BenchmarkSurvey(b *testing.B) {
	options := Options{Engine: engine.Options{Threads: 1}, StopAtVerdict: true}
	soupOf := func(seed int) engine.State {
		return engine.State{Cells: engine.Soup(uint64(seed), image.Pt(16, 16), 0.5)}
	}
	var lasts []int64
	b.ReportAllocs()
	for b.Loop() {
		timeline, err := New(soupOf(len(lasts)), options)
		must(b, err)
		for timeline.Last() < longRun && !timeline.Verdict().Final() {
			_, err = timeline.Step(b.Context(), longRun-timeline.Last())
			must(b, err)
		}
		if timeline.Verdict().Final() {
			_, err = analysis.Census(b.Context(), timeline.Universe().State())
			must(b, err)
		}
		lasts = append(lasts, timeline.Last())
	}
	began, populations := time.Now(), make([]int64, longRun)
	for seed, last := range lasts {
		universe, err := engine.New(soupOf(seed), options.Engine)
		must(b, err)
		_, err = universe.Step(populations[:last])
		must(b, err)
	}
	b.ReportMetric(100*time.Since(began).Seconds()/b.Elapsed().Seconds(), "%engine")
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "soups/s")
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
		b.ReportMetric(float64(seriesOf(1e9).Memory())/(1<<20), "MiB")
	}
}

func BenchmarkColumns(b *testing.B) {
	series := seriesOf(2e6)
	for b.Loop() {
		series.Columns(series.First(), series.Last(), 400)
	}
}
