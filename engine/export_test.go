package engine

import (
	"image"
	"time"

	"lifeline/engine/internal/cellset"
	"lifeline/engine/internal/tiles"
)

// AsTree returns cells as a tree about a centre, however few they are.
func AsTree(cells *Cells, centre image.Point) *Cells {
	if cells.Empty() {
		return cells
	}
	set, planes := cellset.Split(cells.withStates())
	return cellsOf(cellset.WithPlanes(cellset.NewTree(set.Quadtree().Recentre(centre).Freeze()), planes))
}

// KeepTree makes a universe that is a tree stay one, as if tiles had no room.
func KeepTree(u Universe) { u.(*universe).hybrid().tooManyCells = 1 }

// SetClock gives a universe on the plane the clock by which it times tiles and tree.
func SetClock(u Universe, clock func() time.Time) { u.(*universe).hybrid().clock = clock }

// Collections returns how often the store of a universe that is a tree has been full.
func Collections(u Universe) int { return u.(*universe).hybrid().tree.Collections() }

// ShipsInFlight returns how many ships of a universe on the plane have left its tiles.
func ShipsInFlight(u Universe) int {
	if plane, ok := u.(*universe).hybrid().plane.(*tiles.Plane); ok {
		return plane.ShipsInFlight()
	}
	return 0
}
