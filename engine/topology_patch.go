package engine

import (
	"image"
	"iter"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/surface"
)

// A Patch is a rectangle of the plane that lies in one copy of a grid. Joined
// edges cover the plane with such copies, each perhaps mirrored, turned or shifted.
type Patch struct {
	Area   image.Rectangle
	Turn   Transform // from the copy to the grid
	offset image.Point
}

func (p Patch) geometry() surface.Patch {
	return surface.Patch{Area: p.Area, Turn: bitmap.Transform(p.Turn), Offset: p.offset}
}

// Cell returns the cell of the grid that a point of the patch stands for.
func (p Patch) Cell(point image.Point) image.Point { return p.geometry().Cell(point) }

// Point is the reverse of Cell: it returns where the patch's copy has a cell of the grid.
func (p Patch) Point(cell image.Point) image.Point { return p.geometry().Point(cell) }

// Cells returns the part of the grid that the patch stands for.
func (p Patch) Cells() image.Rectangle { return p.geometry().Cells() }

// Across returns the cell that a point stands for: itself if it is inside, and
// otherwise the one that joined edges put there. There is none beyond a dead
// edge or the limit of the coordinates.
func (t Topology) Across(p image.Point) (cell image.Point, ok bool) { return t.surface().Across(p) }

// Patches cuts an area along the seams, and yields the parts that stand for cells.
func (t Topology) Patches(area image.Rectangle) iter.Seq[Patch] {
	return func(yield func(Patch) bool) {
		for p := range t.surface().Patches(area) {
			if !yield(Patch{Area: p.Area, Turn: Transform(p.Turn), offset: p.Offset}) {
				return
			}
		}
	}
}
