// Package geometry moves points, boxes and cells about on the plane and across the edges of a grid.
package geometry

import (
	"cmp"
	"image"

	"lifeline/engine"
)

// ReadingOrder compares points by row from the top, and within a row from the left.
func ReadingOrder(a, b image.Point) int {
	if a.Y != b.Y {
		return cmp.Compare(a.Y, b.Y)
	}
	return cmp.Compare(a.X, b.X)
}

// CellRect returns the box of one cell.
func CellRect(p image.Point) image.Rectangle { return image.Rect(p.X, p.Y, p.X+1, p.Y+1) }

// Shifted returns cells moved by a shift. If nothing moves it returns the same cells, not a copy.
func Shifted(cells *engine.Cells, shift image.Point) *engine.Cells {
	if shift == (image.Point{}) {
		return cells
	}
	return cells.Translate(shift)
}

// JoinsEdges reports whether what leaves by an edge comes in by another.
func JoinsEdges(t engine.Topology) bool { return t.Bounded() && t.Edges != engine.EdgesDead }

// WrapsStraight reports whether the edges join with no twist or shift, as on a torus or a tube.
func WrapsStraight(t engine.Topology) bool {
	return t.Edges == engine.EdgesWrap && t.Shift == image.Point{}
}

// WrapsTwisted reports whether the edges join with a twist, a turn or a shift.
func WrapsTwisted(t engine.Topology) bool { return JoinsEdges(t) && !WrapsStraight(t) }

// Sides returns the size of a grid, with 1 for an infinite side.
func Sides(t engine.Topology) image.Point { return image.Pt(max(t.Size.X, 1), max(t.Size.Y, 1)) }

// AlongOpenAxes returns the part of a shift that is on infinite axes. Only there
// is a pattern the same wherever it lies.
func AlongOpenAxes(t engine.Topology, shift image.Point) image.Point {
	if t.Bounded() && t.Size.X != 0 {
		shift.X = 0
	}
	if t.Bounded() && t.Size.Y != 0 {
		shift.Y = 0
	}
	return shift
}

// SafeShift returns a shift that can be added to a cell without overflow, as that
// of a fast ship by the last generation cannot. It leads to the same cell, or
// else also past the coordinate limit.
func SafeShift(t engine.Topology, shift image.Point) image.Point {
	const beyond = 4 * engine.MaxCoordinate
	along := func(shift, side int) int {
		if WrapsStraight(t) && side > 0 {
			return shift % side
		}
		return min(max(shift, -beyond), beyond)
	}
	return image.Pt(along(shift.X, t.Size.X), along(shift.Y, t.Size.Y))
}

// Wrap returns the cell of the grid that p stands for, or else p.
func Wrap(t engine.Topology, p image.Point) image.Point {
	if JoinsEdges(t) {
		if on, ok := t.Across(p); ok {
			return on
		}
	}
	return p
}

// WrapBox moves a box across edges that do not turn it, until its top left cell is on the grid.
func WrapBox(t engine.Topology, box image.Rectangle) image.Rectangle {
	if JoinsEdges(t) {
		for patch := range t.Patches(CellRect(box.Min)) {
			if patch.Turn == engine.Identity {
				return box.Add(patch.Cell(box.Min).Sub(box.Min))
			}
		}
	}
	return box
}

// CopiesAround returns the copies of a grid that joined edges lay round it, as far as a margin.
func CopiesAround(t engine.Topology, margin image.Point) (patches []engine.Patch) {
	grid := t.Rect()
	for patch := range t.Patches(image.Rectangle{Min: grid.Min.Sub(margin), Max: grid.Max.Add(margin)}) {
		if !patch.Area.In(grid) {
			patches = append(patches, patch)
		}
	}
	return patches
}

// Excerpt returns a state with only the cells in an area, which may reach across joined edges.
func Excerpt(state engine.State, area image.Rectangle) engine.State {
	if grid := state.Topology.Rect(); state.Topology.Bounded() {
		size := grid.Size()
		area = area.Intersect(image.Rectangle{Min: grid.Min.Sub(size), Max: grid.Max.Add(size)})
	}
	cells := new(engine.Cells)
	for patch := range state.Topology.Patches(area) {
		cells.Add(state.Cells.Crop(patch.Cells()))
	}
	state.Cells = cells
	return state
}
