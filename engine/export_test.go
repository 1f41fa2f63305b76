package engine

import (
	"image"
	"sync"
)

// AsTree returns cells as a tree about a centre, however few they are.
func AsTree(cells *Cells, centre image.Point) *Cells {
	if cells.Empty() {
		return cells
	}
	tree := cells.asTree().Recentre(centre).Freeze()
	return &Cells{tree: &frozen{tree, tree.Blocks(), sync.OnceValue(tree.Bounds)}}
}

// KeepTree makes a universe that is a tree stay one, as if tiles had no room.
func KeepTree(u Universe) { u.(*world).crowd = 1 }

// Collections returns how often the store of a universe that is a tree has been full.
func Collections(u Universe) int { return u.(*world).tree.engine.Collections }
