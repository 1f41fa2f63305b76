package picture

import (
	"image/color"
	"io"
	"math"
)

// A canvas is what a chart is drawn on: chartWidth points by its own height.
type canvas interface {
	line(points []point, width float64, ink color.RGBA)
	area(points []point, ink color.RGBA)
	text(label)
	encode(io.Writer) error
}

type point struct{ x, y float64 }

type label struct {
	text     string
	at       point // on the baseline
	anchor   anchor
	size     float64
	ink      color.RGBA
	vertical bool // reads upward
}

// box returns the corners of the room that a horizontal label takes.
func (l label) box() []point {
	const margin = 2
	face := newTypeface(l.size * pixelsPerPoint)
	width := 0.0
	for _, r := range l.text {
		width += float64(face.roomFor(r)) / pixelsPerPoint
	}
	left := l.at.x - width*float64(l.anchor)/2 - margin
	right := left + width + 2*margin
	top := l.at.y - l.size
	bottom := l.at.y + l.size/3
	return []point{{left, top}, {right, top}, {right, bottom}, {left, bottom}}
}

// disc returns a polygon that passes for a small circle.
func disc(centre point, radius float64) []point { return star(centre, 16, 0, radius) }

// star returns a polygon whose corners lie at each of the radii in turn. The
// first lies the given part of a turn from straight up.
func star(centre point, corners int, turn float64, radii ...float64) []point {
	points := make([]point, corners)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * (turn + float64(i)/float64(corners)))
		radius := radii[i%len(radii)]
		points[i] = point{centre.x + radius*sin, centre.y - radius*cos}
	}
	return points
}
