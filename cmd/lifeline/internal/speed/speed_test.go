package speed

import (
	"image"
	"slices"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

func TestEveryKernelIsMeasuredOnTheSameRun(t *testing.T) {
	size := image.Pt(70, 40)
	results, err := Measure(t.Context(), engine.Rule{}, engine.Topology{Edges: engine.EdgesDead, Size: size}, engine.Options{Threads: 1})
	if err != nil {
		t.Fatal(err)
	}
	start := engine.State{Topology: engine.Topology{Edges: engine.EdgesDead, Size: size}, Cells: engine.Soup(1, size, 0.5)}
	want := lifetest.Run(start, Generations).Cells.Population()
	var kernels []string
	for _, result := range results {
		kernels = append(kernels, result.Kernel)
		if result.Population != want || result.Threads != 1 || result.CellUpdatesPerSecond <= 0 {
			t.Errorf("%+v, want %d cells", result, want)
		}
	}
	if !slices.Equal(kernels, engine.Kernels()) {
		t.Errorf("measured %v of %v", kernels, engine.Kernels())
	}
}

func TestThreadCountsEndAtAllTheCores(t *testing.T) {
	for cores, want := range map[int][]int{1: {1}, 2: {1, 2}, 12: {1, 2, 4, 8, 12}} {
		if got := threadCounts(cores); !slices.Equal(got, want) {
			t.Errorf("%d cores: %v, want %v", cores, got, want)
		}
	}
}
