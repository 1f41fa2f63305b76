package tree_test

import (
	"errors"
	"image"
	"testing"

	"lifeline/engine"
	"lifeline/engine/internal/cellset"
	"lifeline/engine/internal/kernel"
	"lifeline/engine/internal/stepper"
	"lifeline/engine/internal/tree"
	"lifeline/engine/lifetest"
)

func TestStepEqualsTheReferenceAndStopsAtTheLastGeneration(t *testing.T) {
	const left = 20
	want := engine.State{Cells: engine.Soup(1, image.Pt(30, 30), 0.4)}
	var cells cellset.Builder
	for p := range want.Cells.Points() {
		cells.AddRun(p, 1)
	}
	conway := kernel.Compile(kernel.Conway)
	s, err := tree.New(stepper.Config{
		Rules:      kernel.Rules{Even: conway, Odd: conway},
		Generation: stepper.MaxGeneration - left,
		Kernel:     kernel.Available()[0],
		Threads:    1,
		MaxMemory:  1 << 30,
	}, cells.Blocks())
	if err != nil {
		t.Fatal(err)
	}
	populations := make([]int64, left+1)
	if done, err := s.Step(populations); done != left || !errors.Is(err, stepper.ErrLastGeneration) {
		t.Fatalf("stopped after %d generations with %v", done, err)
	}
	for g, population := range populations[:left] {
		want = lifetest.Next(want)
		if population != want.Cells.Population() {
			t.Fatalf("step %d: population %d, want %d", g+1, population, want.Cells.Population())
		}
	}
}
