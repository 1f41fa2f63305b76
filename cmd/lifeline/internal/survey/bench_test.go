package survey

import (
	"io"
	"testing"

	"lifeline/engine"
)

// BenchmarkCensus is a survey of Catagolue's soups on one thread, for the profiler.
func BenchmarkCensus(b *testing.B) {
	job := Job{Seeds: Seeds{{1, uint64(b.N)}}, Root: "k_test", Generations: 100_000, Census: true, Engine: engine.Options{Threads: 1}}
	b.ReportAllocs()
	if _, err := job.Run(b.Context(), io.Discard); err != nil {
		b.Fatal(err)
	}
}
