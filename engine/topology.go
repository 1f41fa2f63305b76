package engine

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"

	"lifeline/engine/internal/surface"
)

// Edges says what lies beyond the border of a universe.
type Edges int

// The kinds of edge.
const (
	EdgesNone   = Edges(surface.None)   // there is no border: the infinite plane
	EdgesDead   = Edges(surface.Dead)   // cells that are always dead
	EdgesWrap   = Edges(surface.Wrap)   // the opposite border: a torus or a tube
	EdgesKlein  = Edges(surface.Klein)  // the opposite border, mirrored for one pair of sides: a Klein bottle
	EdgesCross  = Edges(surface.Cross)  // the opposite border, mirrored for both pairs: a cross-surface
	EdgesSphere = Edges(surface.Sphere) // the left border for the top one, and the right for the bottom
)

// edgeKinds has each kind's word, the letter of its suffix in Golly, and its grid.
var edgeKinds = [...]struct{ word, letter, grid string }{
	EdgesNone:   {"none", "", "plane"},
	EdgesDead:   {"dead", "P", "grid"},
	EdgesWrap:   {"wrap", "T", "torus"},
	EdgesKlein:  {"klein", "K", "Klein bottle"},
	EdgesCross:  {"cross", "C", "cross-surface"},
	EdgesSphere: {"sphere", "S", "sphere"},
}

// EdgeKinds lists every kind of edge, in order.
func EdgeKinds() []Edges {
	kinds := make([]Edges, len(edgeKinds))
	for i := range kinds {
		kinds[i] = Edges(i)
	}
	return kinds
}

func (e Edges) known() bool { return e >= 0 && int(e) < len(edgeKinds) }

// String returns "none", "dead", "wrap", "klein", "cross" or "sphere".
func (e Edges) String() string {
	if !e.known() {
		return "Edges(" + strconv.Itoa(int(e)) + ")"
	}
	return edgeKinds[e].word
}

// ParseEdges reads what [Edges.String] writes.
func ParseEdges(text string) (Edges, error) {
	for _, edges := range EdgeKinds() {
		if strings.EqualFold(strings.TrimSpace(text), edges.String()) {
			return edges, nil
		}
	}
	return 0, fmt.Errorf("%q is not a kind of edge: use dead, wrap, klein, cross, sphere or none", text)
}

// A Topology is the shape of a universe. The zero Topology is the infinite plane.
type Topology struct {
	Edges Edges

	// Size is that of a grid; the plane has none. With dead or wrapped edges one
	// side may be 0, for a strip or a tube that is infinite on that axis.
	Size image.Point

	// Shift slides one pair of a torus's sides past each other: what leaves by
	// the bottom comes in X further right, or what leaves by the right comes in
	// Y lower. A Klein bottle's mirrored pair can have a shift of 1, if its length is even.
	Shift image.Point

	// TwistedSides makes a Klein bottle's mirrored pair the left and right, not the top and bottom.
	TwistedSides bool
}

// Bounded reports whether the topology has edges, as all but the plane have.
func (t Topology) Bounded() bool { return t.Edges != EdgesNone }

// Finite reports whether the topology is bounded on both axes.
func (t Topology) Finite() bool { return t.surface().Finite() }

// Rect returns where cells can lie: the grid, and on an infinite axis all that is within MaxCoordinate.
func (t Topology) Rect() image.Rectangle { return t.surface().Rect() }

// surface returns the topology as the steppers know it.
func (t Topology) surface() surface.Surface {
	return surface.Surface{Edges: surface.Edges(t.Edges), Size: t.Size, Shift: t.Shift, TwistedSides: t.TwistedSides}
}

// Kind returns what a topology of this shape is called, such as "torus", "shifted Klein bottle" or "tube".
func (t Topology) Kind() string {
	switch {
	case !t.Edges.known():
		return t.Edges.String()
	case t.Edges == EdgesDead && !t.Finite():
		return "strip"
	case t.Edges == EdgesWrap && !t.Finite():
		return "tube"
	case t.Shift != image.Point{}:
		return "shifted " + edgeKinds[t.Edges].grid
	}
	return edgeKinds[t.Edges].grid
}

// Name describes the topology, as in "80x40 Klein bottle" or "tube 40 high".
func (t Topology) Name() string {
	switch {
	case !t.Bounded():
		return "infinite plane"
	case t.Size.X == 0:
		return fmt.Sprintf("%s %d high", t.Kind(), t.Size.Y)
	case t.Size.Y == 0:
		return fmt.Sprintf("%s %d wide", t.Kind(), t.Size.X)
	case t.Edges == EdgesDead:
		return fmt.Sprintf("%dx%d grid with dead edges", t.Size.X, t.Size.Y)
	case t.Shift != image.Point{}:
		return fmt.Sprintf("%s, shifted by %d", Topology{Edges: t.Edges, Size: t.Size}.Name(), t.Shift.X+t.Shift.Y)
	}
	return fmt.Sprintf("%dx%d %s", t.Size.X, t.Size.Y, t.Kind())
}

// Centered returns the rectangle of the given size whose top left cell is
// (-width/2, -height/2), which is where Golly puts a grid.
func Centered(size image.Point) image.Rectangle {
	return surface.Centered(size)
}

// ParseSize reads "WxH", or "N" for a square. Each side is at least 1.
func ParseSize(text string) (image.Point, error) {
	widthText, heightText, found := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(text), "x")
	if !found {
		heightText = widthText
	}
	var sides [2]int
	for i, sideText := range []string{widthText, heightText} {
		side, err := strconv.Atoi(strings.TrimSpace(sideText))
		if errors.Is(err, strconv.ErrSyntax) {
			return image.Point{}, fmt.Errorf("%q is not a size: write it as 64 or 80x40", text)
		}
		if err := checkSide(side); err != nil {
			return image.Point{}, fmt.Errorf("size %q: %w", text, err)
		}
		sides[i] = side
	}
	return image.Pt(sides[0], sides[1]), nil
}

func checkSide(side int) error {
	switch {
	case side < 1:
		return errors.New("each side must be at least 1")
	case side > maxSide:
		return errors.New("a side passes the coordinate limit of ±2^40")
	}
	return nil
}

// check reports what is wrong with a topology, if anything.
func (t Topology) check() error {
	switch {
	case !t.Edges.known():
		return fmt.Errorf("%v is not a kind of edge", t.Edges)
	case !t.Bounded():
		return nil
	}
	if err := cmp.Or(t.checkSize(), t.checkJoins()); err != nil {
		return fmt.Errorf("a %dx%d %s: %w", t.Size.X, t.Size.Y, edgeKinds[t.Edges].grid, err)
	}
	return nil
}

func (t Topology) checkSize() error {
	switch {
	case t.Edges == EdgesSphere && t.Size.X != t.Size.Y:
		return errors.New("it must be square, as its top joins its left side")
	case !t.Finite() && t.Edges <= EdgesWrap:
		return checkSide(t.Size.X + t.Size.Y)
	}
	return cmp.Or(checkSide(t.Size.X), checkSide(t.Size.Y))
}

func (t Topology) checkJoins() error {
	shift := t.Shift.X
	side := t.Size.X
	if t.Shift.Y != 0 {
		shift = t.Shift.Y
		side = t.Size.Y
	}
	switch {
	case t.TwistedSides && t.Edges != EdgesKlein:
		return errors.New("only a Klein bottle has one twisted pair of sides")
	case shift == 0:
		return nil
	case t.Edges != EdgesWrap && t.Edges != EdgesKlein || !t.Finite():
		return errors.New("only a finite torus or a Klein bottle can be shifted")
	case t.Shift.X != 0 && t.Shift.Y != 0:
		return errors.New("only one pair of sides can be shifted")
	case shift <= -side || shift >= side:
		return errors.New("a shift must be less than its side")
	case t.Edges == EdgesKlein && (t.TwistedSides != (t.Shift.Y != 0) || shift != 1 || side%2 != 0):
		return errors.New("only its twisted sides can be shifted, by 1, and their length must be even")
	}
	return nil
}

// checkHolds reports an error unless every cell lies inside the topology.
func (t Topology) checkHolds(cells *Cells) error {
	bounds := cells.Bounds()
	if bounds.In(t.Rect()) {
		return nil
	}
	grid := t.Name()
	switch {
	case t.Finite():
		grid = fmt.Sprintf("%dx%d grid", t.Size.X, t.Size.Y)
	case !bounds.In(Topology{}.Rect()):
		return errPastLimit
	}
	return fmt.Errorf("cells that span %dx%d from (%d, %d) do not fit the %s",
		bounds.Dx(), bounds.Dy(), bounds.Min.X, bounds.Min.Y, grid)
}
