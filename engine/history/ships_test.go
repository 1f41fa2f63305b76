package history

import (
	"image"
	"math/rand/v2"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

// No ship flies on a strip, so a wide one shows what plain tiles would do.
func TestRewindsAndEditsAmongShipsEqualPlainTiles(t *testing.T) {
	for seed := range uint64(4) {
		random := rand.New(rand.NewPCG(seed, 1))
		var timelines [2]*Timeline
		for i, topology := range []engine.Topology{{}, {Edges: engine.EdgesDead, Size: image.Pt(1<<20, 0)}} {
			var err error
			timelines[i], err = New(engine.State{Topology: topology, Cells: lifetest.Cells(gliderGun)}, Options{Rewind: true, Watch: true})
			must(t, err)
		}
		for range 25 {
			generation := int64(random.IntN(4000))
			along := 40 + random.IntN(1000)
			block := lifetest.Cells("2o$2o!").Translate(image.Pt(along+random.IntN(30), along)) // in the gun's lane, or near it
			edits := random.IntN(3) == 0
			for _, timeline := range timelines {
				must(t, timeline.Seek(t.Context(), generation, nil))
				if edits {
					_, err := timeline.Edit(block)
					must(t, err)
				}
			}
			flying, plain := timelines[0], timelines[1]
			if !flying.Universe().State().Cells.Equal(plain.Universe().State().Cells) || flying.Series().Peak() != plain.Series().Peak() {
				t.Fatalf("seed %d differs at generation %d", seed, generation)
			}
		}
	}
}
