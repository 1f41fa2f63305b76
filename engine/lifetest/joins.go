package lifetest

import (
	"image"
	"math/rand/v2"

	"lifeline/engine"
)

// Joined returns the cell that Golly reads at a point of the grid, or of the
// ring just outside it. There is none beyond a dead edge. It crosses one side at
// a time, and shares nothing with [engine.Topology.Across].
func Joined(t engine.Topology, p image.Point) (cell image.Point, ok bool) {
	grid := t.Rect()
	if p.In(grid) || t.Edges == engine.EdgesNone || t.Edges == engine.EdgesDead {
		return p, p.In(grid)
	}
	w := grid.Dx()
	h := grid.Dy()
	x := p.X - grid.Min.X
	y := p.Y - grid.Min.Y
	pastSide, pastEnd := x < 0 || x >= w, y < 0 || y >= h
	switch {
	case pastSide && t.Size.X == 0, pastEnd && t.Size.Y == 0:
		return p, false
	case pastSide && pastEnd && (t.Edges == engine.EdgesCross || t.Edges == engine.EdgesSphere):
		x, y = max(0, min(x, w-1)), max(0, min(y, h-1)) // a corner is its own neighbour
	case t.Edges == engine.EdgesSphere && pastSide:
		x, y = y, max(0, min(x, w-1))
	case t.Edges == engine.EdgesSphere:
		x, y = max(0, min(y, h-1)), x
	}
	klein := t.Edges == engine.EdgesKlein
	for x < 0 || x >= w || y < 0 || y >= h {
		if y < 0 || y >= h {
			y, x = cross(y, h, x, w, t.Shift.X, t.Edges == engine.EdgesCross || klein && !t.TwistedSides)
		} else {
			x, y = cross(x, w, y, h, t.Shift.Y, t.Edges == engine.EdgesCross || klein && t.TwistedSides)
		}
	}
	return grid.Min.Add(image.Pt(x, y)), true
}

// cross takes a point that is out past one of a pair of sides in by the other.
func cross(out, depth, along, length, shift int, twisted bool) (newOut, newAlong int) {
	if out < 0 {
		out += depth
		if !twisted {
			shift = -shift
		}
	} else {
		out -= depth
	}
	if twisted {
		return out, length - 1 - along - shift
	}
	return out, along + shift
}

// Topologies returns one of each of Golly's grids, as near to a size as its
// kind allows, with random shifts. Strips and tubes keep one of the sides.
func Topologies(random *rand.Rand, size image.Point) []engine.Topology {
	const dead, wrap, klein = engine.EdgesDead, engine.EdgesWrap, engine.EdgesKlein
	shift := func(side int) int { return random.IntN(2*side-1) - (side - 1) }
	w, h := size.X, size.Y
	return []engine.Topology{
		{Edges: dead, Size: size},
		{Edges: wrap, Size: size},
		{Edges: wrap, Size: size, Shift: image.Pt(shift(w), 0)},
		{Edges: wrap, Size: size, Shift: image.Pt(0, shift(h))},
		{Edges: klein, Size: size},
		{Edges: klein, Size: size, TwistedSides: true},
		{Edges: klein, Size: image.Pt(w+w%2, h), Shift: image.Pt(1, 0)},
		{Edges: klein, Size: image.Pt(w, h+h%2), Shift: image.Pt(0, 1), TwistedSides: true},
		{Edges: engine.EdgesCross, Size: size},
		{Edges: engine.EdgesSphere, Size: image.Pt(min(w, h), min(w, h))},
		{Edges: dead, Size: image.Pt(w, 0)},
		{Edges: dead, Size: image.Pt(0, h)},
		{Edges: wrap, Size: image.Pt(w, 0)},
		{Edges: wrap, Size: image.Pt(0, h)},
	}
}
