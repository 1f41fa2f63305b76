package kept

import (
	"image"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns"
)

// solidTree returns a full square of 2^level cells a side, about the origin.
func solidTree(t *testing.T, level int) *engine.Cells {
	var block engine.Block
	for y := range block {
		block[y] = 1<<engine.BlockSize - 1
	}
	tree := engine.NewQuadtree()
	node := tree.Block(&block)
	for range level - 6 {
		node = tree.Join(node, node, node, node)
	}
	cells, err := tree.Cells(node, level, image.Point{})
	if err != nil {
		t.Fatal(err)
	}
	return cells
}

func TestABoardAtTheLimitsIsResumed(t *testing.T) {
	const far = engine.MaxCoordinate
	corners := engine.CellsAt(image.Pt(-far, -far), image.Pt(far, -far), image.Pt(-far, far), image.Pt(far, far))
	everywhere := solidTree(t, 41)
	everywhere.Add(corners)
	tube := engine.Topology{Edges: engine.EdgesWrap, Size: image.Pt(2*far, 0)}
	for name, state := range map[string]engine.State{
		"nothing":     {Cells: new(engine.Cells)},
		"a blinker":   {Cells: lifetest.Cells("3o!")},
		"the corners": {Cells: corners},
		"the plane":   {Cells: everywhere},
		"a tube":      {Cells: corners.Crop(tube.Rect()), Topology: tube},
	} {
		for _, state.Generation = range []int64{0, 1<<62 + 1, 5e18, 1<<63 - 2, 1<<63 - 1} {
			store := NewStore(t.TempDir())
			if err := store.write(store.entry(1, 1, Edited), &patterns.Pattern{State: state, Positioned: true}); err != nil {
				t.Fatalf("%s at %d: %v", name, state.Generation, err)
			}
			resumed, err := store.Resume(t.Context(), patterns.ReadOptions{})
			if err != nil {
				t.Fatalf("%s at %d: %v", name, state.Generation, err)
			}
			u, err := engine.New(resumed.Pattern.State, engine.Options{})
			if err != nil || u.Generation() != state.Generation || u.Topology() != state.Topology || !u.State().Cells.Equal(state.Cells) {
				t.Errorf("%s at %d is resumed as %+v, %v", name, state.Generation, resumed.Pattern.State, err)
			}
		}
	}
}
