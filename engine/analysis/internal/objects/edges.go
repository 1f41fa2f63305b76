package objects

import (
	"image"
	"slices"

	"lifeline/engine"
	"lifeline/engine/analysis/internal/arith"
	"lifeline/engine/analysis/internal/geometry"
)

// pad surrounds the cells of a grid with copies of those across its edges. The result is valid until the next.
func (s *stepper) pad(cells []Cell) []Cell {
	if s.ring == nil {
		s.ring = geometry.CopiesAround(s.topology, image.Pt(1, 1))
	}
	inner := s.topology.Rect().Inset(1)
	var added []Cell
	for _, c := range cells {
		if c.In(inner) {
			continue
		}
		for _, patch := range s.ring {
			if p := patch.Point(c.Point); p.In(patch.Area) {
				added = append(added, Cell{p, c.Set})
			}
		}
	}
	SortCells(added)
	s.padded = Merge(s.padded[:0], cells, added)
	return s.padded
}

// wrapped returns cells moved by offset, and back onto the grid.
func (s *stepper) wrapped(cells []Cell, offset image.Point) []Cell {
	moved := Translated(cells, offset)
	if geometry.JoinsEdges(s.topology) {
		for i := range moved {
			moved[i].Point = geometry.Wrap(s.topology, moved[i].Point)
		}
		SortCells(moved)
	}
	return moved
}

// unwrapped puts together cells that lie across joined edges.
func (s *stepper) unwrapped(cells []Cell) []Cell {
	if !geometry.JoinsEdges(s.topology) {
		return cells
	}
	size, span := s.topology.Rect().Size(), BoundsOf(cells).Size()
	if span.X <= size.X/2 && span.Y <= size.Y/2 && s.topology.Edges != engine.EdgesSphere {
		return cells
	}
	whole := slices.Clone(cells)
	if geometry.WrapsStraight(s.topology) {
		gatherPastGaps(whole, size)
	} else {
		gatherRoundFirst(whole, geometry.CopiesAround(s.topology, size))
	}
	SortCells(whole)
	return whole
}

// gatherPastGaps cuts a torus where it is emptiest, and moves cells past its right and bottom.
func gatherPastGaps(cells []Cell, size image.Point) {
	xs, ys := make([]int, len(cells)), make([]int, len(cells))
	for i, c := range cells {
		xs[i], ys[i] = c.X, c.Y
	}
	corner := image.Pt(afterWidestGap(xs, size.X), afterWidestGap(ys, size.Y))
	for i := range cells {
		cells[i].Point = cells[i].Mod(image.Rectangle{Min: corner, Max: corner.Add(size)})
	}
}

// afterWidestGap returns the value that follows the widest gap among values on a circle.
func afterWidestGap(values []int, circumference int) int {
	slices.Sort(values)
	after := values[0]
	widest := values[0] + circumference - values[len(values)-1]
	for i, value := range values[1:] {
		if gap := value - values[i]; gap > widest {
			after = value
			widest = gap
		}
	}
	return after
}

// gatherRoundFirst moves each cell to the copy of the grid in which it is nearest to the first.
func gatherRoundFirst(cells []Cell, around []engine.Patch) {
	distance := func(p image.Point) int { return arith.Abs(p.X-cells[0].X) + arith.Abs(p.Y-cells[0].Y) }
	for i, c := range cells {
		for _, patch := range around {
			if p := patch.Point(c.Point); distance(p) < distance(cells[i].Point) {
				cells[i].Point = p
			}
		}
	}
}

// behavesAsOnPlane reports whether a body behaves on the grid, for a period, as it does on the plane.
func (s *stepper) behavesAsOnPlane(b Body) bool {
	box := b.Box.Add(b.At)
	if !geometry.JoinsEdges(s.topology) {
		return box.In(s.topology.Rect())
	}
	// No cell may stand for two of those that the body can affect.
	var covered []image.Rectangle
	for patch := range s.topology.Patches(box.Inset(-1)) {
		if slices.ContainsFunc(covered, patch.Cells().Overlaps) || !slices.Contains(s.symmetries, patch.Turn) {
			return false
		}
		covered = append(covered, patch.Cells())
	}
	return true
}

// sameOnGrid reports whether an orbit on the grid does just what one on the plane does.
func (s *stepper) sameOnGrid(confined, free *Orbit) bool {
	for age := range confined.Period() + 1 {
		then, at := Body{Orbit: free}.After(age)
		actual, offset := Body{Orbit: confined}.After(age)
		if !samePlaces(s.wrapped(then.Cells, at), Translated(actual.Cells, offset)) {
			return false
		}
	}
	return confined.Period()%free.Period() == 0
}
