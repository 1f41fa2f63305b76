package tree_test

import (
	"errors"
	"image"
	"math/rand/v2"
	"testing"

	"lifeline/engine/internal/automaton"
	"lifeline/engine/internal/bytetiles"
	"lifeline/engine/internal/cellset"
	"lifeline/engine/internal/hashlife"
	"lifeline/engine/internal/kernel"
	"lifeline/engine/internal/larger"
	"lifeline/engine/internal/marks"
	"lifeline/engine/internal/rulefile"
	"lifeline/engine/internal/stepper"
	"lifeline/engine/internal/surface"
	"lifeline/engine/internal/tree"
)

func TestInterruptedStepsOfBytesInAFullStoreEqualTiles(t *testing.T) {
	for name, parse := range map[string]func(string) (*automaton.Rule, error){
		"WireWorld": rulefile.ParseBuiltIn, "LifeHistory": marks.Parse, "R1,C3,S2-3,B3-4": larger.Parse,
	} {
		rule, err := parse(name)
		if err != nil {
			t.Fatal(err)
		}
		random := rand.New(rand.NewPCG(1, 25))
		var cells, even, high cellset.Builder
		for i := range 60 * 60 {
			p := image.Pt(i%60-21, i/60)
			state := random.IntN(min(len(rule.States), 4))
			for builder, has := range map[*cellset.Builder]bool{&cells: state > 0, &even: state == 2, &high: state >= 2} {
				if has {
					builder.AddRun(p, 1)
				}
			}
		}
		soup := cellset.WithPlanes(cells.Blocks(), []cellset.Set{even.Blocks(), high.Blocks()})
		config := stepper.Config{Automaton: rule, Kernel: kernel.Available()[0], Threads: 1, MaxMemory: 1 << 30}
		tiles, tilesErr := bytetiles.New(config, soup)
		config.MaxMemory = 512 << 10
		s, treeErr := tree.New(config, soup)
		if err := errors.Join(tilesErr, treeErr); err != nil {
			t.Fatal(err)
		}
		const exponent, steps = 4, 8
		interruptions := 0
		for s.Generation() < steps<<exponent {
			err := s.Advance(s.Generation(), exponent, func() bool { return random.IntN(3) == 0 })
			if errors.Is(err, hashlife.ErrInterrupted) {
				interruptions++
			} else if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
		}
		if _, err := tiles.Step(make([]int64, steps<<exponent)); err != nil {
			t.Fatal(err)
		}
		if !cellset.Equal(s.Snapshot(surface.Limits()), tiles.Snapshot(surface.Limits())) || s.Population() != tiles.Population() {
			t.Errorf("%s differs", name)
		}
		if s.Memory() > config.MaxMemory/2 || s.Collections() == 0 || interruptions == 0 {
			t.Errorf("%s took %d bytes, with %d collections and %d interruptions", name, s.Memory(), s.Collections(), interruptions)
		}
	}
}
