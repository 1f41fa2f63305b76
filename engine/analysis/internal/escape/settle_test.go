package escape

import (
	"image"
	"testing"

	"lifeline/engine"
	"lifeline/engine/analysis/internal/objects"
	"lifeline/engine/lifetest"
)

func TestOnlyAGliderThatMissesTheBlockIsAsh(t *testing.T) {
	for block, settles := range map[image.Point]bool{{1000, 1000}: false, {1000, 1020}: true, {-20, -20}: true} {
		cells := lifetest.Cells("bo$2bo$3o!") // flies down and to the right
		cells.Add(lifetest.Cells("2o$2o!").Translate(block))
		board := objects.Board{Rule: objects.TableOf(engine.Rule{}, 0)}
		s := objects.Separate(objects.Unlimited(t.Context()), board, cells, objects.ShortHorizon)
		ash := Settle(t.Context(), s, 0)
		if (ash != nil) != settles {
			t.Errorf("with the block at %v, settled is %v", block, ash != nil)
		}
		if ash == nil {
			continue
		}
		_, cyclic := ash.Cycle(engine.State{})
		ships, gliders := ash.CountShips(&s.Tracer)
		if cyclic || ships != 1 || gliders != 1 || ash.PopulationAt(1e12) != 9 {
			t.Errorf("with the block at %v: cyclic %v, %d ships, %d gliders", block, cyclic, ships, gliders)
		}
	}
}
