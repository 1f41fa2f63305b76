package analysis

import (
	"image"
	"slices"

	"lifeline/engine"
)

// joined reports whether what leaves by an edge comes in by another.
func joined(t engine.Topology) bool { return t.Bounded() && t.Edges != engine.EdgesDead }

// straight reports whether the edges join with no twist or shift, as on a torus or a tube.
func straight(t engine.Topology) bool { return t.Edges == engine.EdgesWrap && t.Shift == image.Point{} }

// alongOpenAxes returns the part of a shift that is on infinite axes. Only there is a pattern the same wherever it lies.
func alongOpenAxes(t engine.Topology, shift image.Point) image.Point {
	if t.Bounded() && t.Size.X != 0 {
		shift.X = 0
	}
	if t.Bounded() && t.Size.Y != 0 {
		shift.Y = 0
	}
	return shift
}

// copies returns the copies of a grid that joined edges lay round it, as far as a margin.
func copies(t engine.Topology, margin image.Point) (patches []engine.Patch) {
	grid := t.Rect()
	for patch := range t.Patches(image.Rectangle{Min: grid.Min.Sub(margin), Max: grid.Max.Add(margin)}) {
		if !patch.Area.In(grid) {
			patches = append(patches, patch)
		}
	}
	return patches
}

// pad surrounds the cells of a grid with copies of those across its edges.
func (s *space) pad(cells []cell) []cell {
	if s.ring == nil {
		s.ring = copies(s.topology, image.Pt(1, 1))
	}
	inner := s.topology.Rect().Inset(1)
	var added []cell
	for _, c := range cells {
		if c.In(inner) {
			continue
		}
		for _, patch := range s.ring {
			if p := patch.Point(c.Point); p.In(patch.Area) {
				added = append(added, cell{p, c.set})
			}
		}
	}
	sortCells(added)
	s.padded = merge(s.padded[:0], cells, added)
	return s.padded
}

// wrap returns the cell of the grid that p stands for, or else p.
func wrap(t engine.Topology, p image.Point) image.Point {
	if joined(t) {
		if on, ok := t.Across(p); ok {
			return on
		}
	}
	return p
}

// wrapped returns cells moved by offset, and back onto the grid.
func (s *space) wrapped(cells []cell, offset image.Point) []cell {
	moved := translated(cells, offset)
	if joined(s.topology) {
		for i := range moved {
			moved[i].Point = wrap(s.topology, moved[i].Point)
		}
		sortCells(moved)
	}
	return moved
}

// unwrapped puts together cells that lie across joined edges.
func (s *space) unwrapped(cells []cell) []cell {
	if !joined(s.topology) {
		return cells
	}
	size, span := s.topology.Rect().Size(), boundsOf(cells).Size()
	if span.X <= size.X/2 && span.Y <= size.Y/2 && s.topology.Edges != engine.EdgesSphere {
		return cells
	}
	whole := slices.Clone(cells)
	if straight(s.topology) {
		gatherPastGaps(whole, size)
	} else {
		gatherRoundFirst(whole, copies(s.topology, size))
	}
	sortCells(whole)
	return whole
}

// gatherPastGaps cuts a torus where it is emptiest, and moves cells past its right and bottom.
func gatherPastGaps(cells []cell, size image.Point) {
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
	after, widest := values[0], values[0]+circumference-values[len(values)-1]
	for i, value := range values[1:] {
		if gap := value - values[i]; gap > widest {
			after, widest = value, gap
		}
	}
	return after
}

// gatherRoundFirst moves each cell to the copy of the grid in which it is nearest to the first.
func gatherRoundFirst(cells []cell, around []engine.Patch) {
	distance := func(p image.Point) int { return abs(p.X-cells[0].X) + abs(p.Y-cells[0].Y) }
	for i, c := range cells {
		for _, patch := range around {
			if p := patch.Point(c.Point); distance(p) < distance(cells[i].Point) {
				cells[i].Point = p
			}
		}
	}
}

// fits reports whether a body behaves on the grid, for a period, as it does on the plane.
func (s *space) fits(b body) bool {
	box := b.box.Add(b.at)
	if !joined(s.topology) {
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

// place moves a box across edges that do not turn it, until its top left cell is on the grid.
func place(box image.Rectangle, t engine.Topology) image.Rectangle {
	if joined(t) {
		for patch := range t.Patches(cellRect(box.Min)) {
			if patch.Turn == engine.Identity {
				return box.Add(patch.Cell(box.Min).Sub(box.Min))
			}
		}
	}
	return box
}

// excerpt keeps the cells in an area, which may reach across joined edges.
func excerpt(state engine.State, area image.Rectangle) engine.State {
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
