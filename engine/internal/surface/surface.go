// Package surface is the geometry of a topology: where cells can lie, and which
// cell a point beyond a joined edge stands for. Package engine has its names and its checks.
package surface

import "image"

// MaxCoordinate is the farthest that a cell can lie from the origin, on either axis.
const MaxCoordinate = 1 << 40

// Edges says what lies beyond the border.
type Edges int

// The kinds of edge, as engine.Edges describes them. Those from Wrap on are joined.
const (
	None Edges = iota
	Dead
	Wrap
	Klein
	Cross
	Sphere
)

// A Surface has the fields of a valid engine.Topology. The zero Surface is the infinite plane.
type Surface struct {
	Edges        Edges
	Size         image.Point // 0 on an infinite axis
	Shift        image.Point
	TwistedSides bool
}

// Limits returns all the cells that are within MaxCoordinate.
func Limits() image.Rectangle { return Surface{}.Rect() }

// Bounded reports whether the surface has edges, as all but the plane have.
func (s Surface) Bounded() bool { return s.Edges != None }

// Finite reports whether the surface is bounded on both axes.
func (s Surface) Finite() bool { return s.Bounded() && s.Size.X != 0 && s.Size.Y != 0 }

// Rect returns where cells can lie: the grid, and on an infinite axis all that is within MaxCoordinate.
func (s Surface) Rect() image.Rectangle {
	r := Centered(s.Size)
	if !s.Bounded() || s.Size.X == 0 {
		r.Min.X, r.Max.X = -MaxCoordinate, MaxCoordinate+1
	}
	if !s.Bounded() || s.Size.Y == 0 {
		r.Min.Y, r.Max.Y = -MaxCoordinate, MaxCoordinate+1
	}
	return r
}

// Centered returns the rectangle of the given size whose top left cell is
// (-width/2, -height/2), which is where Golly puts a grid.
func Centered(size image.Point) image.Rectangle {
	return image.Rectangle{Max: size}.Sub(size.Div(2))
}
