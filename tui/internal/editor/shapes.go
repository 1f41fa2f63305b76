package editor

import (
	"image"

	"lifeline/engine"
)

// LongestStroke is the most cells along one side of a line or a box.
const LongestStroke = 1 << 16

// span returns the rectangle that has two cells as opposite corners.
func span(a, b image.Point) image.Rectangle {
	box := image.Rectangle{Min: a, Max: b}.Canon()
	box.Max = box.Max.Add(image.Pt(1, 1))
	return box
}

// Drawable reports whether two cells are near enough for a shape between them.
func Drawable(from, to image.Point) bool {
	size := span(from, to).Size()
	return max(size.X, size.Y) <= LongestStroke
}

// Line returns the cells from one to another, each touching the next.
func Line(from, to image.Point) *engine.Cells {
	cells := engine.CellsAt(from)
	delta := to.Sub(from)
	steps := max(delta.X, -delta.X, delta.Y, -delta.Y)
	along := func(distance, i int) int {
		if distance < 0 {
			return (2*distance*i - steps) / (2 * steps)
		}
		return (2*distance*i + steps) / (2 * steps)
	}
	for i := 1; i <= steps; i++ {
		cells.Set(from.Add(image.Pt(along(delta.X, i), along(delta.Y, i))), true)
	}
	return cells
}

// box returns the outline that has two cells as opposite corners.
func box(from, to image.Point) *engine.Cells {
	cells := new(engine.Cells)
	for _, corner := range []image.Point{{from.X, to.Y}, {to.X, from.Y}} {
		cells.Add(Line(from, corner))
		cells.Add(Line(corner, to))
	}
	return cells
}

// A Symmetry repeats what is drawn about a centre. The zero Symmetry does not.
type Symmetry struct {
	Name   string
	others []engine.Transform
	twice  image.Point // the centre, doubled so that it can lie between cells
}

// Symmetries returns the kinds there are, each about the middle of an area.
func Symmetries(about image.Rectangle) []Symmetry {
	const x, y, half, right, left = engine.MirrorX, engine.MirrorY, engine.Rotate180, engine.RotateRight, engine.RotateLeft
	twice := about.Min.Add(about.Max).Sub(image.Pt(1, 1))
	square := image.Pt(twice.X, twice.Y+(twice.X^twice.Y)&1) // or a quarter turn would not take cells to cells
	return []Symmetry{
		{Name: "none"},
		{"left and right", []engine.Transform{x}, twice},
		{"top and bottom", []engine.Transform{y}, twice},
		{"both mirrors", []engine.Transform{x, y, half}, twice},
		{"diagonal", []engine.Transform{engine.Transpose}, square},
		{"half turn", []engine.Transform{half}, twice},
		{"quarter turns", []engine.Transform{right, half, left}, square},
		{"all eight ways", []engine.Transform{x, y, right, half, left, engine.Transpose, engine.AntiTranspose}, square},
	}
}

// On reports whether the symmetry repeats anything.
func (s Symmetry) On() bool { return len(s.others) > 0 }

// Of returns some cells with their repeats.
func (s Symmetry) Of(cells *engine.Cells) *engine.Cells {
	all := cells.Clone()
	for _, t := range s.others {
		all.Add(cells.Transform(t).Translate(s.twice.Sub(t.Apply(s.twice)).Div(2)))
	}
	return all
}
