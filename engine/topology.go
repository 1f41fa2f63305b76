package engine

import (
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"
)

// MaxCoordinate is the farthest that a cell can lie from the origin, on either axis.
const MaxCoordinate = 1 << 40

// maxSide is the longest side that a grid centred on the origin can have.
const maxSide = 2 * MaxCoordinate

// Edges says what lies beyond the border of a universe.
type Edges int

// The kinds of edge.
const (
	EdgesNone Edges = iota // there is no border: the infinite plane
	EdgesDead              // cells that are always dead
	EdgesWrap              // the opposite border: a torus
)

// String returns "none", "dead" or "wrap".
func (e Edges) String() string {
	switch e {
	case EdgesNone:
		return "none"
	case EdgesDead:
		return "dead"
	case EdgesWrap:
		return "wrap"
	}
	return "Edges(" + strconv.Itoa(int(e)) + ")"
}

// ParseEdges reads "none", "dead" or "wrap".
func ParseEdges(text string) (Edges, error) {
	for _, edges := range []Edges{EdgesNone, EdgesDead, EdgesWrap} {
		if strings.EqualFold(strings.TrimSpace(text), edges.String()) {
			return edges, nil
		}
	}
	return 0, fmt.Errorf("%q is not a kind of edge: use dead, wrap or none", text)
}

// A Topology is the shape of a universe. The zero Topology is the infinite plane.
type Topology struct {
	Edges Edges
	Size  image.Point // of a bounded grid; the plane has none
}

// Bounded reports whether the topology is a grid rather than the plane.
func (t Topology) Bounded() bool { return t.Edges != EdgesNone }

// Rect returns where cells can lie: the grid, or on the plane all that is within MaxCoordinate.
func (t Topology) Rect() image.Rectangle {
	if !t.Bounded() {
		return image.Rect(-MaxCoordinate, -MaxCoordinate, MaxCoordinate+1, MaxCoordinate+1)
	}
	return Centered(t.Size)
}

// Centered returns the rectangle of the given size whose top left cell is
// (-width/2, -height/2), which is where Golly puts a grid.
func Centered(size image.Point) image.Rectangle {
	return image.Rectangle{Max: size}.Sub(size.Div(2))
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
	switch t.Edges {
	case EdgesNone:
		return nil
	case EdgesDead, EdgesWrap:
		for _, side := range []int{t.Size.X, t.Size.Y} {
			if err := checkSide(side); err != nil {
				return fmt.Errorf("a %dx%d grid: %w", t.Size.X, t.Size.Y, err)
			}
		}
		return nil
	}
	return fmt.Errorf("%v is not a kind of edge", t.Edges)
}

// checkHolds reports an error unless every cell lies inside the topology.
func (t Topology) checkHolds(cells *Cells) error {
	bounds := cells.Bounds()
	switch {
	case bounds.In(t.Rect()):
		return nil
	case !t.Bounded():
		return errors.New("cells lie past the coordinate limit of ±2^40")
	}
	return fmt.Errorf("cells that span %dx%d from (%d, %d) do not fit the %dx%d grid",
		bounds.Dx(), bounds.Dy(), bounds.Min.X, bounds.Min.Y, t.Size.X, t.Size.Y)
}
