package surface

import (
	"image"
	"iter"
	"math/bits"

	"lifeline/engine/internal/bitmap"
)

// Joined edges cover the plane with copies of the grid, each perhaps mirrored,
// turned or shifted, so that every point stands for one cell.

// A Patch is a rectangle of the plane that lies in one copy of a grid.
type Patch struct {
	Area   image.Rectangle
	Turn   bitmap.Transform // from the copy to the grid
	Offset image.Point      // added after the turn
}

// Cell returns the cell of the grid that a point of the patch stands for.
func (p Patch) Cell(point image.Point) image.Point { return p.Turn.Apply(point).Add(p.Offset) }

// Point is the reverse of Cell: it returns where the patch's copy has a cell of the grid.
func (p Patch) Point(cell image.Point) image.Point { return p.Turn.Inverse().Apply(cell.Sub(p.Offset)) }

// Cells returns the part of the grid that the patch stands for.
func (p Patch) Cells() image.Rectangle { return bitmap.MapRect(p.Area, p.Cell) }

// Across returns the cell that a point stands for: itself if it is inside, and
// otherwise the one that joined edges put there. There is none beyond a dead
// edge or the limit of the coordinates.
func (s Surface) Across(p image.Point) (cell image.Point, ok bool) {
	if !p.In(s.covered()) {
		return image.Point{}, false
	}
	return s.copyAt(p).Cell(p), true
}

// Patches cuts an area along the seams, and yields the parts that stand for cells.
func (s Surface) Patches(area image.Rectangle) iter.Seq[Patch] {
	return func(yield func(Patch) bool) { s.cut(area.Intersect(s.covered()), yield) }
}

// cut yields the patches of a covered area, and reports whether yield wants more.
func (s Surface) cut(area image.Rectangle, yield func(Patch) bool) bool {
	for !area.Empty() {
		patch := s.copyAt(area.Min)
		patch.Area = patch.Area.Intersect(area)
		right := image.Rect(patch.Area.Max.X, area.Min.Y, area.Max.X, patch.Area.Max.Y)
		if !yield(patch) || !s.cut(right, yield) {
			return false
		}
		area.Min.Y = right.Max.Y
	}
	return true
}

// covered returns the points that stand for a cell.
func (s Surface) covered() image.Rectangle {
	const far = 1 << 61 // beyond any point of use, and safe from overflow
	r := s.Rect()
	if s.Edges >= Wrap && s.Size.X > 0 {
		r.Min.X, r.Max.X = -far, far
	}
	if s.Edges >= Wrap && s.Size.Y > 0 {
		r.Min.Y, r.Max.Y = -far, far
	}
	return r
}

// StraightJoins reports whether the left side joins the right, and whether the
// top joins the bottom, each cell to the one straight across.
func (s Surface) StraightJoins() (sides, ends bool) {
	switch s.Edges {
	case Wrap:
		return s.Shift.Y == 0, s.Shift.X == 0
	case Klein:
		return !s.TwistedSides, s.TwistedSides
	}
	return false, false
}

// copyAt returns the whole copy of the grid that holds a covered point.
func (s Surface) copyAt(p image.Point) Patch {
	grid := s.Rect()
	if p.In(grid) {
		return Patch{Area: grid}
	}
	cell, turn := s.fold(p.Sub(grid.Min), grid.Size())
	patch := Patch{Turn: turn, Offset: cell.Add(grid.Min).Sub(turn.Apply(p))}
	patch.Area = bitmap.MapRect(grid, patch.Point)
	return patch
}

// quarterTurns holds the transforms of 0 to 3 quarter turns clockwise.
var quarterTurns = [...]bitmap.Transform{
	0,
	bitmap.SwapAxes | bitmap.NegateX,
	bitmap.NegateX | bitmap.NegateY,
	bitmap.SwapAxes | bitmap.NegateY,
}

// fold brings a point onto a grid of a size, both counted from its top left
// cell, and says how the point's surroundings turn on the way.
func (s Surface) fold(p, size image.Point) (cell image.Point, turn bitmap.Transform) {
	if s.Edges == Sphere {
		// Four copies, each a quarter turn from the last, surround the top left corner, and that square repeats.
		p = p.Mod(image.Rectangle{Min: size.Mul(-1), Max: size})
		quarters := 0
		for ; p.X < 0 || p.Y < 0; quarters++ {
			p = image.Pt(-1-p.Y, p.X)
		}
		return p, quarterTurns[quarters]
	}
	grid := image.Rectangle{Max: size}
	cell = p.Mod(grid)
	across, down := (p.X-cell.X)/size.X, (p.Y-cell.Y)/size.Y
	if s.Edges == Wrap {
		slide := image.Pt(productMod(down, s.Shift.X, size.X), productMod(across, s.Shift.Y, size.Y))
		return cell.Add(slide).Mod(grid), 0
	}
	sides, ends := s.StraightJoins()
	if !ends && down&1 != 0 {
		cell.X = size.X - 1 - s.Shift.X - cell.X
		turn |= bitmap.NegateX
	}
	if !sides && across&1 != 0 {
		cell.Y = size.Y - 1 - s.Shift.Y - cell.Y
		turn |= bitmap.NegateY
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
