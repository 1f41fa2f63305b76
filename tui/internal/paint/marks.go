package paint

import (
	"image"
	"math"

	"github.com/gdamore/tcell/v2"

	"lifeline/engine"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/ink"
	"lifeline/tui/internal/viewport"
)

// A Mark is a small sign in the middle of a cell, which leaves it plain whether the cell lives.
// The marks that are shown together differ in shape as well as in colour.
type Mark int

// The marks.
const (
	Coming  Mark = iota // on a dead cell that is about to be born
	Dying               // on a live cell that is about to die
	Guessed             // on a cell that is expected to be alive next
	Right               // on a live cell that was expected
	Wrong               // on a dead cell that was expected to live
	Missed              // on a live cell that was not expected
	markCount
)

// Marks holds the cells that have each mark.
type Marks [markCount]*engine.Cells

// A markLook is a mark as one character, and as a shape for cells that have room for more.
type markLook struct {
	glyph string
	ink   ink.Ink
	// distance is from the mark's line, with the middle of the cell at 0,0 and the mark about 2 high.
	distance func(x, y float64) float64
}

func (m Mark) look() markLook {
	cross := func(x, y float64) float64 { return min(toSegment(x, y, -1, -1, 1, 1), toSegment(x, y, -1, 1, 1, -1)) }
	switch m {
	case Coming:
		return markLook{"+", ink.Newborn, func(x, y float64) float64 {
			return min(toSegment(x, y, -1, 0, 1, 0), toSegment(x, y, 0, -1, 0, 1))
		}}
	case Guessed:
		return markLook{"●", guessed, func(x, y float64) float64 { return math.Hypot(x, y) - 1 }}
	case Right:
		return markLook{"✓", right, func(x, y float64) float64 {
			return min(toSegment(x, y, -1.7, 0, -0.7, 1), toSegment(x, y, -0.7, 1, 1.3, -1))
		}}
	case Missed:
		return markLook{"○", dying, func(x, y float64) float64 { return math.Abs(math.Hypot(x, y) - 1) }}
	default:
		return markLook{"×", dying, cross}
	}
}

// toSegment returns the distance from x,y to the line between two points.
func toSegment(x, y, x0, y0, x1, y1 float64) float64 {
	dx, dy := x1-x0, y1-y0
	along := min(max(((x-x0)*dx+(y-y0)*dy)/(dx*dx+dy*dy), 0), 1)
	return math.Hypot(x-x0-along*dx, y-y0-along*dy)
}

// dots returns a mark's shape in the middle of a square of some dots a side, of which it takes about half.
func (l markLook) dots(side int) (dots []image.Point) {
	middle := float64((side - 1) / 2) // a whole dot, or a thin line would fall between two
	radius := max(math.Round(float64(side)/5), 1)
	halfWidth := max(float64(side)/18, 0.49)
	for y := range side {
		for x := range side {
			if l.distance((float64(x)-middle)/radius, (float64(y)-middle)/radius)*radius <= halfWidth {
				dots = append(dots, image.Pt(x, y))
			}
		}
	}
	return dots
}

// leastMarked is the pixels of the smallest cell that has room for a mark.
const leastMarked = 4

// ShowsMarks reports whether a view's cells are large enough for marks.
func ShowsMarks(view viewport.Viewport) bool {
	side, _ := view.Dot()
	return view.Zoom <= viewport.Squares || view.InPixels() && side >= leastMarked
}

// MarkGlyph returns a mark as one character, and its style.
func (p *Palette) MarkGlyph(mark Mark) (string, display.Style) {
	look := mark.look()
	return look.glyph, display.Style{Fg: p.inks(ink.Plain).text[look.ink], Bg: p.background, Attrs: tcell.AttrBold}
}

// paintMarks draws the marks in pixels, clear of the grid line at each cell's top and left.
func paintMarks(img *image.Paletted, scene Scene) {
	const leastShaped = 8 // pixels of a cell; a smaller one gets a square of four
	side, _ := scene.View.Dot()
	for mark, cells := range scene.Marks {
		if cells.Empty() {
			continue
		}
		look := Mark(mark).look()
		dots := look.dots(side - 1)
		if side < leastShaped {
			at := side/2 - 2
			dots = []image.Point{{at, at}, {at + 1, at}, {at, at + 1}, {at + 1, at + 1}}
		}
		for cell := range cells.Crop(scene.View.View().Dots).Points() {
			corner := scene.View.UnitsOf(viewport.Cell(cell)).Min.Add(image.Pt(1, 1))
			for _, dot := range dots {
				img.SetColorIndex(corner.X+dot.X, corner.Y+dot.Y, uint8(look.ink))
			}
		}
	}
}

// drawMarks draws the marks on squares of characters: in half blocks where those are large, and else as one character.
func (b *bitmap) drawMarks(c display.Canvas, p *Palette, scene Scene) {
	const leastShaped = 8 // columns of a cell
	for mark, cells := range scene.Marks {
		if cells.Empty() {
			continue
		}
		glyph, style := p.MarkGlyph(Mark(mark))
		width := scene.View.CharsOf(viewport.Cell(b.area.Min)).Dx()
		var shape *engine.Cells
		if width >= leastShaped && p.Braille {
			shape = engine.CellsAt(Mark(mark).look().dots(width - 1)...)
		}
		for cell := range cells.Crop(b.area).Points() {
			style := style
			if under := *b.at(cell); scene.Scheme.Alive(under) || under >= ink.FirstLook {
				style = p.onCell(style, Mark(mark), scene.Scheme, under)
				if scene.ShowCursor && cell == scene.Cursor && style.Bg != p.background {
					style.Bg = p.Cursor.Fg
				}
			}
			if shape != nil {
				drawShape(c, scene.View.CharsOf(viewport.Cell(cell)).Min.Add(c.Area.Min), shape, style)
			} else {
				at := scene.View.CharOf(cell).Add(c.Area.Min)
				c.Set(at.X, at.Y, glyph, style)
			}
		}
	}
}

// onCell returns the style of a mark's character that is part of a cell in some ink.
func (p *Palette) onCell(style display.Style, mark Mark, scheme ink.Scheme, under ink.Ink) display.Style {
	switch {
	case p.ASCII: // whose cells are not solid
	case p.Mono:
		style.Attrs |= tcell.AttrReverse
	case under >= ink.FirstLook:
		style.Fg = p.inks(scheme).text[mark.look().ink]
		style.Bg = p.inks(scheme).text[under]
	default:
		style.Bg = p.Survivor.Fg
	}
	return style
}

// drawShape draws dots as half blocks, from a character on.
func drawShape(c display.Canvas, corner image.Point, dots *engine.Cells, style display.Style) {
	for dot := range dots.Points() {
		glyph := [...]string{"▀", "▄"}[dot.Y%2]
		if dots.Alive(image.Pt(dot.X, dot.Y^1)) {
			glyph = "█"
		}
		c.Set(corner.X+dot.X, corner.Y+dot.Y/2, glyph, style)
	}
}

// MarkLegend names some marks at the right of a row, if there is room, and returns the columns that it took.
func MarkLegend(c display.Canvas, p *Palette, marks ...Mark) int {
	names := [markCount]string{"born next", "dies next", "alive next", "right", "wrong", "missed"}
	width := 0
	for _, mark := range marks {
		width += len(names[mark]) + len(" x  ")
	}
	if width > c.Area.Dx() {
		return 0
	}
	x, y := c.Area.Max.X-width, c.Area.Min.Y
	for _, mark := range marks {
		glyph, style := p.MarkGlyph(mark)
		x = c.Text(x, y, " "+glyph, style)
		x = c.Text(x, y, " "+names[mark]+" ", p.Muted)
	}
	return width
}
