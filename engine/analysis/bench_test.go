package analysis_test

import (
	"fmt"
	"image"
	"testing"
	"time"

	"lifeline/engine"
	"lifeline/engine/analysis"
)

func BenchmarkIdentifyInALargeSoup(b *testing.B) {
	state := advance(plane(engine.Soup(1, image.Pt(4096, 4096), 0.5)), 1500)
	for b.Loop() {
		if _, _, err := analysis.Identify(b.Context(), state, image.Point{}); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkCensus takes soups that are still boiling, and their ash.
func BenchmarkCensus(b *testing.B) {
	for _, side := range []int{1024, 4096} {
		for _, generation := range []int{100, 5000, 40_000} {
			b.Run(fmt.Sprintf("%d/generation=%d", side, generation), func(b *testing.B) {
				size := image.Pt(side, side)
				state := advance(engine.State{Topology: engine.Topology{Edges: engine.EdgesWrap, Size: size}, Cells: engine.Soup(1, size, 0.5)}, generation)
				b.ReportAllocs()
				for b.Loop() {
					must(analysis.Census(b.Context(), state))
				}
				b.ReportMetric(float64(state.Cells.Population()), "cells")
			})
		}
	}
}

// BenchmarkSoups takes 16x16 soups to their verdicts and censuses, as a survey does.
func BenchmarkSoups(b *testing.B) {
	b.ReportAllocs()
	for seed := uint64(1); b.Loop(); seed++ {
		outcome := must(analysis.Run(b.Context(), plane(engine.Soup(seed, image.Pt(16, 16), 0.5)), 100_000, engine.Options{Threads: 1}))
		must(outcome.Census(b.Context()))
	}
}

// BenchmarkWatching gives the time of a watched run over that of a bare one. The
// glider loop is the hard case: its population is periodic between ever rarer collisions.
func BenchmarkWatching(b *testing.B) {
	const generations = 500_000
	state := corpusPattern(b, "gliderloop.rle").State
	var bare, watched time.Duration
	for b.Loop() {
		start := time.Now()
		advance(state, generations)
		bare += time.Since(start)
		start = time.Now()
		watch(b, state, generations)
		watched += time.Since(start)
	}
	b.ReportMetric(watched.Seconds()/bare.Seconds(), "times")
}
