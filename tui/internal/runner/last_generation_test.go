package runner

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"lifeline/engine"
	"lifeline/tui/theme"
)

func TestEverySpeedStopsAtTheLastGeneration(t *testing.T) {
	for _, speed := range []int{30, Unlimited, Leaping(8), Leaping(32), Doubling} {
		for _, left := range []int64{0, 1, 20} {
			for _, colors := range []theme.CellColors{theme.Newborn, theme.Age, theme.Trail} {
				synctest.Test(t, func(t *testing.T) {
					state := cells("3o!")
					state.Generation = engine.MaxGeneration - left
					b := start(t, state, Session{Running: true, Speed: speed}, 0)
					b.SetRequest(Request{Serial: 1, Colors: colors})
					frame := b.after(5 * time.Second)
					if frame.Running || frame.Coloring || frame.Generation != engine.MaxGeneration || frame.Population != 3 || !errors.Is(b.stopped, engine.ErrLastGeneration) {
						t.Errorf("at speed %d: %d cells at generation %d, %v", speed, frame.Population, frame.Generation, b.stopped)
					}
				})
			}
		}
	}
}
