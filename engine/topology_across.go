package engine

import (
	"image"
	"iter"
	"math/bits"
)

// Joined edges cover the plane with copies of the grid, each perhaps mirrored,
// turned or shifted, so that every point stands for one cell.

// A Patch is a rectangle of the plane that lies in one copy of a grid.
type Patch struct {
	Area   image.Rectangle
	Turn   Transform // from the copy to the grid
	offset image.Point
}

// Cell returns the cell of the grid that a point of the patch stands for.
func (p Patch) Cell(point image.Point) image.Point { return p.Turn.Apply(point).Add(p.offset) }

// Point is the reverse of Cell: it returns where the patch's copy has a cell of the grid.
func (p Patch) Point(cell image.Point) image.Point {
	back := p.Turn
	if back == RotateLeft || back == RotateRight {
		back ^= Rotate180
	}
	return back.Apply(cell.Sub(p.offset))
}

// Cells returns the part of the grid that the patch stands for.
func (p Patch) Cells() image.Rectangle { return mapRect(p.Area, p.Cell) }

// mapRect returns where a rigid motion of cells takes a rectangle that is not empty.
func mapRect(r image.Rectangle, move func(image.Point) image.Point) image.Rectangle {
	one := image.Pt(1, 1)
	r = image.Rectangle{Min: move(r.Min), Max: move(r.Max.Sub(one))}.Canon()
	r.Max = r.Max.Add(one)
	return r
}

// Across returns the cell that a point stands for: itself if it is inside, and
// otherwise the one that joined edges put there. There is none beyond a dead
// edge or the limit of the coordinates.
func (t Topology) Across(p image.Point) (cell image.Point, ok bool) {
	if !p.In(t.covered()) {
		return image.Point{}, false
	}
	return t.copyAt(p).Cell(p), true
}

// Patches cuts an area along the seams, and yields the parts that stand for cells.
func (t Topology) Patches(area image.Rectangle) iter.Seq[Patch] {
	return func(yield func(Patch) bool) { t.cut(area.Intersect(t.covered()), yield) }
}

func (t Topology) cut(area image.Rectangle, yield func(Patch) bool) bool {
	for !area.Empty() {
		patch := t.copyAt(area.Min)
		patch.Area = patch.Area.Intersect(area)
		right := image.Rect(patch.Area.Max.X, area.Min.Y, area.Max.X, patch.Area.Max.Y)
		if !yield(patch) || !t.cut(right, yield) {
			return false
		}
		area.Min.Y = right.Max.Y
	}
	return true
}

// covered returns the points that stand for a cell.
func (t Topology) covered() image.Rectangle {
	const far = 1 << 61 // beyond any point of use, and safe from overflow
	r := t.Rect()
	if t.Edges >= EdgesWrap && t.Size.X > 0 {
		r.Min.X, r.Max.X = -far, far
	}
	if t.Edges >= EdgesWrap && t.Size.Y > 0 {
		r.Min.Y, r.Max.Y = -far, far
	}
	return r
}

// straightJoins reports whether the left side joins the right, and whether the
// top joins the bottom, each cell to the one straight across.
func (t Topology) straightJoins() (sides, ends bool) {
	switch t.Edges {
	case EdgesWrap:
		return t.Shift.Y == 0, t.Shift.X == 0
	case EdgesKlein:
		return !t.TwistedSides, t.TwistedSides
	}
	return false, false
}

// copyAt returns the whole copy of the grid that holds a covered point.
func (t Topology) copyAt(p image.Point) Patch {
	grid := t.Rect()
	if p.In(grid) {
		return Patch{Area: grid}
	}
	cell, turn := t.fold(p.Sub(grid.Min), grid.Size())
	patch := Patch{Turn: turn, offset: cell.Add(grid.Min).Sub(turn.Apply(p))}
	patch.Area = mapRect(grid, patch.Point)
	return patch
}

// fold brings a point onto a grid of a size, both counted from its top left
// cell, and says how the point's surroundings turn on the way.
func (t Topology) fold(p, size image.Point) (cell image.Point, turn Transform) {
	if t.Edges == EdgesSphere {
		// Four copies, each a quarter turn from the last, surround the top left corner, and that square repeats.
		p = p.Mod(image.Rectangle{Min: size.Mul(-1), Max: size})
		quarters := 0
		for ; p.X < 0 || p.Y < 0; quarters++ {
			p = image.Pt(-1-p.Y, p.X)
		}
		return p, [...]Transform{Identity, RotateRight, Rotate180, RotateLeft}[quarters]
	}
	grid := image.Rectangle{Max: size}
	cell = p.Mod(grid)
	across, down := (p.X-cell.X)/size.X, (p.Y-cell.Y)/size.Y
	if t.Edges == EdgesWrap {
		slide := image.Pt(productMod(down, t.Shift.X, size.X), productMod(across, t.Shift.Y, size.Y))
		return cell.Add(slide).Mod(grid), Identity
	}
	sides, ends := t.straightJoins()
	if !ends && down&1 != 0 {
		cell.X, turn = size.X-1-t.Shift.X-cell.X, turn|MirrorX
	}
	if !sides && across&1 != 0 {
		cell.Y, turn = size.Y-1-t.Shift.Y-cell.Y, turn|MirrorY
	}
	return cell.Mod(grid), turn
}

// productMod returns a times b modulo a positive m, with no overflow.
func productMod(a, b, m int) int {
	if a == 0 || b == 0 {
		return 0
	}
	high, low := bits.Mul64(uint64(a%m+m), uint64(b%m+m))
	return int(bits.Rem64(high, low, uint64(m)))
}
