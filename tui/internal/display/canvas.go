package display

import (
	"image"

	"lifeline/tui/internal/term"
)

// A Style is how a character looks.
type Style = term.Style

type cell struct {
	text  string
	style Style
	wide  bool // it covers the next cell too
}

// A buffer is the content of the whole screen.
type buffer struct {
	size   image.Point
	cells  []cell
	caret  image.Point // off the screen when hidden
	pixels pixels

	locked map[int]bool // cells that the terminal is not to be sent; replaced, never changed
}

func (p *buffer) resize(size image.Point) {
	if p.size != size {
		p.size = size
		p.cells = make([]cell, size.X*size.Y)
		p.locked = nil
	}
}

func (p *buffer) copyFrom(other *buffer) {
	p.resize(other.size)
	copy(p.cells, other.cells)
	p.caret = other.caret
	p.locked = other.locked
	p.pixels = other.pixels
}

// A Canvas draws on a part of the screen. Positions count from the top left
// of the screen, and whatever falls outside the canvas is dropped.
//
// tview's ways to draw go through tcell.Screen a character at a time, and read
// text as style tags, which text from files must never be.
type Canvas struct {
	Area   image.Rectangle
	buffer *buffer
}

// NewCanvas returns a blank canvas that belongs to no screen.
func NewCanvas(size image.Point) Canvas {
	p := new(buffer)
	p.resize(size)
	return p.canvas()
}

func (p *buffer) canvas() Canvas { return Canvas{image.Rectangle{Max: p.size}, p} }

// Clip returns the part of the canvas inside area.
func (c Canvas) Clip(area image.Rectangle) Canvas {
	c.Area = c.Area.Intersect(area)
	return c
}

// Inset returns the canvas without x columns at each side and y rows at each end.
func (c Canvas) Inset(x, y int) Canvas {
	margin := image.Pt(x, y)
	return c.Clip(image.Rectangle{Min: c.Area.Min.Add(margin), Max: c.Area.Max.Sub(margin)})
}

// Rows returns n rows of the canvas, from its row first.
func (c Canvas) Rows(first, n int) Canvas {
	area := c.Area
	area.Min.Y += first
	area.Max.Y = area.Min.Y + n
	return c.Clip(area)
}

// Columns returns n columns of the canvas, from its column first.
func (c Canvas) Columns(first, n int) Canvas {
	area := c.Area
	area.Min.X += first
	area.Max.X = area.Min.X + n
	return c.Clip(area)
}

// Set draws one narrow character.
func (c Canvas) Set(x, y int, glyph string, style Style) {
	if image.Pt(x, y).In(c.Area) {
		c.buffer.set(x, y, glyph, style)
	}
}

// set writes field by field: copying a cell that was just built stalls the CPU.
func (p *buffer) set(x, y int, glyph string, style Style) {
	i := y*p.size.X + x
	if x > 0 && p.cells[i-1].wide {
		p.cells[i-1].text = " "
		p.cells[i-1].wide = false
	}
	to := &p.cells[i]
	to.text = glyph
	to.wide = false
	to.style.Fg = style.Fg
	to.style.Bg = style.Bg
	to.style.Attrs = style.Attrs
}

// At returns the character at a place, which is empty outside the canvas.
func (c Canvas) At(x, y int) (string, Style) {
	if !image.Pt(x, y).In(c.Area) {
		return "", Style{}
	}
	content := &c.buffer.cells[y*c.buffer.size.X+x]
	return content.text, content.style
}

// Restyle gives the character at a place another style, unless it shows pixels.
func (c Canvas) Restyle(x, y int, style Style) {
	if glyph, _ := c.At(x, y); glyph != pixelMark && image.Pt(x, y).In(c.Area) {
		c.buffer.cells[y*c.buffer.size.X+x].style = style
	}
}

// Fill draws one character everywhere.
func (c Canvas) Fill(glyph string, style Style) {
	for y := c.Area.Min.Y; y < c.Area.Max.Y; y++ {
		c.Set(c.Area.Min.X, y, glyph, style)
		row := c.buffer.cells[y*c.buffer.size.X:][c.Area.Min.X:c.Area.Max.X]
		for filled := 1; filled < len(row); filled *= 2 {
			copy(row[filled:], row[:filled])
		}
	}
}

// Text draws a line of text and returns the column after it. The text is never
// read as markup, and control characters in it are dropped.
func (c Canvas) Text(x, y int, text string, style Style) int {
	for text != "" && x < c.Area.Max.X {
		var glyph string
		var width int
		glyph, text, width = firstGlyph(text)
		c.glyph(x, y, glyph, width, style)
		x += width
	}
	return x
}

// glyph draws a character that is 0, 1 or 2 columns wide.
func (c Canvas) glyph(x, y int, glyph string, width int, style Style) {
	switch {
	case width == 1:
		c.Set(x, y, glyph, style)
	case width == 2 && x+1 < c.Area.Max.X:
		c.Set(x+1, y, " ", style)
		c.Set(x, y, glyph, style)
		if image.Pt(x, y).In(c.Area) {
			c.buffer.cells[y*c.buffer.size.X+x].wide = true
		}
	}
}

// Line draws text at the start of one of the canvas's rows, shortened to fit,
// and returns the columns that it took.
func (c Canvas) Line(row int, text string, style Style) int {
	return c.Text(c.Area.Min.X, c.Area.Min.Y+row, Shorten(text, c.Area.Dx()), style) - c.Area.Min.X
}

// Right draws text at the end of one of the canvas's rows.
func (c Canvas) Right(row int, text string, style Style) {
	text = Shorten(text, c.Area.Dx())
	c.Text(c.Area.Max.X-Width(text), c.Area.Min.Y+row, text, style)
}

// Paragraph draws wrapped text from one of the canvas's rows on, and returns
// the row after it. Text that does not fit ends in an ellipsis.
func (c Canvas) Paragraph(row int, text string, style Style) int {
	lines := Wrap(text, c.Area.Dx())
	for i, line := range lines {
		if row >= c.Area.Dy() {
			break
		}
		if row == c.Area.Dy()-1 && i+1 < len(lines) {
			line += " " + lines[i+1]
		}
		c.Line(row, line, style)
		row++
	}
	return row
}

// A Border is the characters of a box.
type Border struct{ Across, Down, TopLeft, TopRight, BottomLeft, BottomRight string }

// Thin returns the border that tview draws.
func Thin() Border {
	return Border{Across: "─", Down: "│", TopLeft: "┌", TopRight: "┐", BottomLeft: "└", BottomRight: "┘"}
}

// Box draws the outline of an area, which may reach far outside the canvas.
func (c Canvas) Box(area image.Rectangle, border Border, style Style) {
	first, last := area.Min, area.Max.Sub(image.Pt(1, 1))
	seen := area.Intersect(c.Area)
	for x := seen.Min.X; x < seen.Max.X; x++ {
		c.Set(x, first.Y, border.Across, style)
		c.Set(x, last.Y, border.Across, style)
	}
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		c.Set(first.X, y, border.Down, style)
		c.Set(last.X, y, border.Down, style)
	}
	c.Set(first.X, first.Y, border.TopLeft, style)
	c.Set(last.X, first.Y, border.TopRight, style)
	c.Set(first.X, last.Y, border.BottomLeft, style)
	c.Set(last.X, last.Y, border.BottomRight, style)
}

// String returns the canvas's characters, a line for each row.
func (c Canvas) String() string {
	var text []byte
	for y := c.Area.Min.Y; y < c.Area.Max.Y; y++ {
		for x := c.Area.Min.X; x < c.Area.Max.X; x++ {
			glyph, _ := c.At(x, y)
			if glyph == "" || glyph == pixelMark {
				glyph = " "
			}
			text = append(text, glyph...)
		}
		text = append(text, '\n')
	}
	return string(text)
}
