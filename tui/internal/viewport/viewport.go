// Package viewport maps between the cells of a board, the dots that show them
// and the characters of a terminal.
//
// A character is about twice as tall as it is wide, so cells look square when
// it holds half of one, two, or eight:
//
//	zoom 0   2:1   two columns for a cell
//	zoom 1   1:1   half blocks
//	zoom 2   1:2   braille
//	zoom 3…  1:4…  braille, with 2x2, 4x4… cells in a dot
package viewport

import (
	"image"
	"strconv"

	"lifeline/engine"
)

// The zooms that have a name.
const (
	Closest    = 0 // the only one at which a character holds a single cell
	HalfBlocks = 1
	Braille    = 2
	Farthest   = 40
)

// A Viewport is a window on a board. Its characters count from its top left.
type Viewport struct {
	Size      image.Point // in characters
	Center    image.Point // a cell
	Zoom      int
	NoBraille bool // go on with half blocks, at the same scales
}

// Scale names the zoom as columns to cells, such as "1:4".
func (v Viewport) Scale() string {
	if v.Zoom == Closest {
		return "2:1"
	}
	if v.Zoom > 14 {
		return "1:2^" + strconv.Itoa(v.Zoom-1)
	}
	return "1:" + strconv.Itoa(1<<(v.Zoom-1))
}

// DotsPerGlyph returns how many dots a character holds. At the closest zoom a
// glyph is two characters wide.
func (v Viewport) DotsPerGlyph() image.Point {
	switch {
	case v.Zoom == Closest:
		return image.Pt(1, 1)
	case v.Zoom == HalfBlocks || v.NoBraille:
		return image.Pt(1, 2)
	}
	return image.Pt(2, 4)
}

func (v Viewport) glyphWidth() int {
	if v.Zoom == Closest {
		return 2
	}
	return 1
}

// View returns the dots to render.
func (v Viewport) View() engine.View {
	per := v.DotsPerGlyph()
	shift := max(0, v.Zoom-per.X)
	size := image.Pt(v.Size.X/v.glyphWidth()*per.X, v.Size.Y*per.Y)
	return engine.View{Dots: engine.Centered(size).Add(Shrink(v.Center, shift)), Shift: shift}
}

// Shrink returns the dot that holds a cell.
func Shrink(cell image.Point, shift int) image.Point { return image.Pt(cell.X>>shift, cell.Y>>shift) }

// Cells returns the cells in view.
func (v Viewport) Cells() image.Rectangle {
	view := v.View()
	return image.Rectangle{Min: view.Dots.Min.Mul(1 << view.Shift), Max: view.Dots.Max.Mul(1 << view.Shift)}
}

// CellsPerGlyph returns how many cells a glyph covers.
func (v Viewport) CellsPerGlyph() image.Point { return v.DotsPerGlyph().Mul(1 << v.View().Shift) }

// CellsAt returns the cells that a character shows.
func (v Viewport) CellsAt(char image.Point) image.Rectangle {
	per := v.CellsPerGlyph()
	first := v.Cells().Min.Add(image.Pt(floorDiv(char.X, v.glyphWidth())*per.X, char.Y*per.Y))
	return image.Rectangle{Min: first, Max: first.Add(per)}
}

// CharOf returns the first character that shows a cell. It may lie outside the viewport.
func (v Viewport) CharOf(cell image.Point) image.Point {
	offset, per := cell.Sub(v.Cells().Min), v.CellsPerGlyph()
	return image.Pt(floorDiv(offset.X, per.X)*v.glyphWidth(), floorDiv(offset.Y, per.Y))
}

// CharsOf returns the characters that show an area.
func (v Viewport) CharsOf(cells image.Rectangle) image.Rectangle {
	if cells.Empty() {
		return image.Rectangle{}
	}
	last := v.CharOf(cells.Max.Sub(image.Pt(1, 1)))
	return image.Rectangle{Min: v.CharOf(cells.Min), Max: last.Add(image.Pt(v.glyphWidth(), 1))}
}

// Pan moves the window by some glyphs.
func (v *Viewport) Pan(glyphs image.Point) {
	per := v.CellsPerGlyph()
	v.Center = v.Center.Add(image.Pt(glyphs.X*per.X, glyphs.Y*per.Y))
}

// ZoomAt changes the zoom, and keeps a cell under the character that shows it.
func (v *Viewport) ZoomAt(zoom int, cell image.Point) {
	char := v.CharOf(cell)
	v.Zoom = min(max(zoom, Closest), Farthest)
	v.Center = cell
	offset := v.CharOf(cell).Sub(char)
	v.Pan(image.Pt(offset.X/v.glyphWidth(), offset.Y))
}

// Fit centres an area at the closest zoom that shows all of it.
func (v *Viewport) Fit(area image.Rectangle) {
	v.Center = Middle(area)
	for v.Zoom = Closest; v.Zoom < Farthest && !area.In(v.Cells()); {
		v.Zoom++
	}
}

// Reveal moves the window just far enough to show an area.
func (v *Viewport) Reveal(area image.Rectangle) { v.push(area, v.Cells()) }

// Follow keeps an area near the middle, and zooms out when it no longer fits.
// A pattern that only wobbles leaves the window still.
func (v *Viewport) Follow(area image.Rectangle) {
	if area.Empty() {
		return
	}
	window := v.Cells()
	margin := window.Size().Sub(area.Size()).Div(3)
	v.push(area, image.Rectangle{Min: window.Min.Add(margin), Max: window.Max.Sub(margin)})
	if !area.In(v.Cells()) {
		v.Fit(area)
	}
}

// push moves the window by whole dots until a part of it holds area.
func (v *Viewport) push(area, part image.Rectangle) {
	dot := 1 << v.View().Shift
	along := func(low, high, from, to int) int {
		if low < from {
			return floorDiv(low-from, dot) * dot
		}
		return -floorDiv(-max(high-to, 0), dot) * dot
	}
	v.Center.X += along(area.Min.X, area.Max.X, part.Min.X, part.Max.X)
	v.Center.Y += along(area.Min.Y, area.Max.Y, part.Min.Y, part.Max.Y)
}

// Middle returns the cell that [engine.Centered] would put at the origin.
func Middle(area image.Rectangle) image.Point { return area.Min.Add(area.Size().Div(2)) }

// Clamp returns the point of an area that is nearest to p.
func Clamp(p image.Point, area image.Rectangle) image.Point {
	return image.Pt(max(min(p.X, area.Max.X-1), area.Min.X), max(min(p.Y, area.Max.Y-1), area.Min.Y))
}

// Cell returns the area of one cell.
func Cell(p image.Point) image.Rectangle { return image.Rectangle{Min: p, Max: p.Add(image.Pt(1, 1))} }

func floorDiv(a, b int) int {
	if a < 0 {
		a -= b - 1
	}
	return a / b
}
