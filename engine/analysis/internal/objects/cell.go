package objects

import (
	"image"
	"slices"

	"lifeline/engine"
	"lifeline/engine/analysis/internal/geometry"
)

// Cell is a live cell. A list of them is always in reading order.
type Cell struct {
	image.Point
	Set int32 // a label, such as the number of its cluster
}

// SortCells puts cells in reading order.
func SortCells(cells []Cell) {
	slices.SortFunc(cells, func(a, b Cell) int { return geometry.ReadingOrder(a.Point, b.Point) })
}

// Search returns the index of the first cell at or after p, and whether it is at p.
func Search(cells []Cell, p image.Point) (int, bool) {
	return slices.BinarySearchFunc(cells, p, func(c Cell, p image.Point) int { return geometry.ReadingOrder(c.Point, p) })
}

// Merge appends two lists as one. It is quickest if the second is the shorter.
func Merge(into, many, few []Cell) []Cell {
	for _, c := range few {
		before, _ := Search(many, c.Point)
		into = append(into, many[:before]...)
		into = append(into, c)
		many = many[before:]
	}
	return append(into, many...)
}

// List returns the cells as a list, each labelled with its index.
func List(cells *engine.Cells) []Cell { return appendListed(nil, cells) }

// appendListed is List, in the memory of an empty list.
func appendListed(listed []Cell, cells *engine.Cells) []Cell {
	listed = slices.Grow(listed, int(cells.Population()))
	for p := range cells.Points() {
		listed = append(listed, Cell{p, int32(len(listed))})
	}
	return listed
}

// ToCells returns a list in the engine's form, wrapped onto its grid.
func ToCells(cells []Cell, topology engine.Topology) *engine.Cells {
	set := new(engine.Cells)
	for _, c := range cells {
		set.Set(geometry.Wrap(topology, c.Point), true)
	}
	return set
}

// BoundsOf returns the box of at least one cell.
func BoundsOf(cells []Cell) image.Rectangle {
	left, right := cells[0].X, cells[0].X
	for _, c := range cells {
		left, right = min(left, c.X), max(right, c.X)
	}
	return image.Rect(left, cells[0].Y, right+1, cells[len(cells)-1].Y+1)
}

// Translated returns a copy of cells, moved by an offset.
func Translated(cells []Cell, offset image.Point) []Cell {
	moved := make([]Cell, len(cells))
	for i, c := range cells {
		moved[i] = Cell{c.Add(offset), c.Set}
	}
	return moved
}

// appendNumbered appends copies of cells, labelled with consecutive numbers from first on.
func appendNumbered(into, cells []Cell, first int) []Cell {
	for i, c := range cells {
		into = append(into, Cell{c.Point, int32(first + i)})
	}
	return into
}

// samePlaces reports whether two lists are the same but for their labels.
func samePlaces(a, b []Cell) bool {
	return slices.EqualFunc(a, b, func(a, b Cell) bool { return a.Point == b.Point })
}

// sameShape reports whether b is a, which is not empty, moved by some offset.
func sameShape(a, b []Cell) (offset image.Point, ok bool) {
	if len(a) != len(b) {
		return offset, false
	}
	offset = b[0].Sub(a[0].Point)
	for i, c := range a {
		if c.Add(offset) != b[i].Point {
			return offset, false
		}
	}
	return offset, true
}
