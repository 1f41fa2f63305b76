// Package viewport maps between the cells of a board, the dots that show them
// and the characters of a terminal.
//
// A character is about twice as tall as it is wide, so cells look square when
// it holds a part of one, two, or eight:
//
//	zoom …-1  …4:1  several rows for a cell
//	zoom 0    2:1   two columns for a cell
//	zoom 1    1:1   half blocks
//	zoom 2    1:2   braille
//	zoom 3…   1:4…  braille or half blocks, with 2x2, 4x4… cells in a dot
//
// Dots are squares of units. A unit is a pixel or, in text, a dot of braille.
// Each zoom shows about the same cells either way.
package viewport

import (
	"image"
	"strconv"

	"lifeline/engine"
	"lifeline/tui/internal/ink"
)

// The zooms that have a name.
const (
	Nearest    = -7
	Squares    = 0 // from here on in, a character holds a single cell
	HalfBlocks = 1
	Braille    = 2
	Farthest   = 40
)

// A Viewport is a window on a board. Its characters and units count from its top left.
type Viewport struct {
	Size   image.Point // in characters
	Center image.Point // a cell
	Zoom   int

	Char      image.Point // the pixels of a character; zero for text
	NoBraille bool        // go on with half blocks, at the same scales
	Shaded    bool        // return to half blocks, which have a shade each, where shapes are lost anyway
}

// InPixels reports whether the view is not drawn in text.
func (v Viewport) InPixels() bool { return v.Char != image.Point{} }

// CharUnits returns the units of a character.
func (v Viewport) CharUnits() image.Point {
	if v.InPixels() {
		return v.Char
	}
	return image.Pt(2, 4)
}

// Dot returns the units along a dot, which covers 2^shift cells a side. Zooming out
// halves the dot while the screen can show a smaller one, and then doubles its cells.
func (v Viewport) Dot() (side, shift int) {
	char := v.CharUnits()
	side, least := min(char.X, char.Y/2), 1
	if v.Zoom <= Squares {
		return 2 * side * [1 - Nearest]int{1, 2, 3, 4, 6, 8, 12, 16}[-max(v.Zoom, Nearest)], 0
	}
	if !v.InPixels() && (v.NoBraille || v.Shaded && v.Zoom > Braille+1) {
		least = 2
	}
	for shift = v.Zoom - HalfBlocks; shift > 0 && side > least; shift-- {
		side = max(side/2, min(side-1, 2))
	}
	return side, shift
}

// Scale names the zoom: as columns to cells, such as "1:4", or as the pixels of a cell.
func (v Viewport) Scale() string {
	power := func(exponent int) string {
		if exponent > 13 {
			return "2^" + strconv.Itoa(exponent)
		}
		return strconv.Itoa(1 << exponent)
	}
	switch side, shift := v.Dot(); {
	case v.InPixels() && shift == 0:
		return strconv.Itoa(side) + " px"
	case v.InPixels():
		return "1/" + power(shift) + " px"
	case v.Zoom <= Squares:
		return strconv.Itoa(side/2) + ":1"
	}
	return "1:" + power(v.Zoom-1)
}

func (v Viewport) units() image.Point { return mulPoints(v.Size, v.CharUnits()) }

// whole returns the dots that are wholly in view.
func (v Viewport) whole() image.Rectangle {
	side, shift := v.Dot()
	return engine.Centered(v.units().Div(side)).Add(Shrink(v.Center, shift))
}

// Scaling places the dots on the units.
func (v Viewport) Scaling() ink.Scaling {
	side, _ := v.Dot()
	whole := v.whole()
	margin := v.units().Sub(whole.Size().Mul(side)).Div(2)
	if !v.InPixels() {
		margin = mulPoints(divPoints(margin, v.CharUnits()), v.CharUnits())
	}
	return ink.Scaling{Origin: margin.Sub(whole.Min.Mul(side)), Side: side}
}

// View returns the dots to render: all that show, even in part.
func (v Viewport) View() engine.View {
	_, shift := v.Dot()
	return engine.View{Dots: v.dotsUnder(image.Rectangle{Max: v.units()}), Shift: shift}
}

func (v Viewport) dotsUnder(units image.Rectangle) image.Rectangle {
	scaling := v.Scaling()
	return covering(units.Sub(scaling.Origin), image.Pt(scaling.Side, scaling.Side))
}

func (v Viewport) cellsOf(dots image.Rectangle) image.Rectangle {
	_, shift := v.Dot()
	return image.Rectangle{Min: dots.Min.Mul(1 << shift), Max: dots.Max.Mul(1 << shift)}
}

// Cells returns the cells that are wholly in view.
func (v Viewport) Cells() image.Rectangle { return v.cellsOf(v.whole()) }

// CellsUnder returns the cells that some units show.
func (v Viewport) CellsUnder(units image.Rectangle) image.Rectangle {
	return v.cellsOf(v.dotsUnder(units))
}

// CellsAt returns the cells that a character shows.
func (v Viewport) CellsAt(char image.Point) image.Rectangle {
	return v.CellsUnder(image.Rectangle{Max: v.CharUnits()}.Add(mulPoints(char, v.CharUnits())))
}

// UnitsOf returns the units that show an area. They may lie outside the viewport.
func (v Viewport) UnitsOf(cells image.Rectangle) image.Rectangle {
	_, shift := v.Dot()
	return v.Scaling().Pixels(ink.Covering(cells, shift))
}

// CharsOf returns the characters that show an area.
func (v Viewport) CharsOf(cells image.Rectangle) image.Rectangle {
	return covering(v.UnitsOf(cells), v.CharUnits())
}

// CharOf returns the character at the middle of a cell, or just before it.
func (v Viewport) CharOf(cell image.Point) image.Point {
	return divPoints(v.unitOf(cell), v.CharUnits())
}

func (v Viewport) unitOf(cell image.Point) image.Point {
	units := v.UnitsOf(Cell(cell))
	return units.Min.Add(units.Size().Sub(image.Pt(1, 1)).Div(2))
}

// Step returns the cells of the whole dots in a character, or else of one dot.
func (v Viewport) Step() image.Point {
	side, shift := v.Dot()
	dots := v.CharUnits().Div(side)
	return image.Pt(max(dots.X, 1), max(dots.Y, 1)).Mul(1 << shift)
}

// ZoomAt changes the zoom, and keeps a cell in its place. It stops short of cells so large that a glider would not fit.
func (v *Viewport) ZoomAt(zoom int, cell image.Point) {
	const glider = 3
	unit := v.unitOf(cell)
	for v.Zoom = min(max(zoom, Nearest), Farthest); v.Zoom < Squares && min(v.Cells().Dx(), v.Cells().Dy()) < glider; {
		v.Zoom++
	}
	v.Center = cell
	v.Center = cell.Add(v.CellsUnder(Cell(v.unitOf(cell))).Min.Sub(v.CellsUnder(Cell(unit)).Min))
	if v.Zoom < Squares {
		v.Reveal(Cell(cell))
	}
}

// Fit centres an area at the closest zoom that shows all of it. It does not go past Squares, but may stay there.
func (v *Viewport) Fit(area image.Rectangle) {
	v.Center = Middle(area)
	for v.Zoom = min(v.Zoom, Squares); v.Zoom < Farthest && !area.In(v.Cells()); {
		v.Zoom++
	}
}

// Holds reports whether the view could show all of an area, if it were moved there.
func (v Viewport) Holds(area image.Rectangle) bool {
	v.Center = Middle(area)
	v.Reveal(area)
	return area.In(v.Cells())
}

// Reveal moves the window just far enough to show an area.
func (v *Viewport) Reveal(area image.Rectangle) { v.scrollInto(area, v.Cells()) }

// Follow keeps an area near the middle, and zooms out when it no longer fits.
// A pattern that only wobbles leaves the window still.
func (v *Viewport) Follow(area image.Rectangle) {
	if area.Empty() {
		return
	}
	window := v.Cells()
	margin := window.Size().Sub(area.Size()).Div(3)
	v.scrollInto(area, image.Rectangle{Min: window.Min.Add(margin), Max: window.Max.Sub(margin)})
	if !area.In(v.Cells()) {
		v.Fit(area)
	}
}

// scrollInto moves the window by whole dots until a part of it holds area.
func (v *Viewport) scrollInto(area, part image.Rectangle) {
	_, shift := v.Dot()
	dot := 1 << shift
	along := func(low, high, from, to int) int {
		if low < from {
			return floorDiv(low-from, dot) * dot
		}
		return -floorDiv(-max(high-to, 0), dot) * dot
	}
	v.Center.X += along(area.Min.X, area.Max.X, part.Min.X, part.Max.X)
	v.Center.Y += along(area.Min.Y, area.Max.Y, part.Min.Y, part.Max.Y)
}
