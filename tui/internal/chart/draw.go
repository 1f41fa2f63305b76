package chart

import (
	"image"
	"image/color"
	"strconv"

	"github.com/gdamore/tcell/v2"

	"lifeline/tui/internal/display"
	boardink "lifeline/tui/internal/ink"
	"lifeline/tui/internal/paint"
	"lifeline/tui/picture"
)

// MaxLines is the most that are drawn together.
const MaxLines = 16

// A Pen is how one line is drawn.
type Pen struct {
	Mark        string     // one narrow character, written on a line of text among others
	Color       color.RGBA // in pixels
	Text, Quiet display.Style
}

// RunPen returns the pen for the population of the present run, which is 0, or of a pinned one.
func RunPen(p *paint.Palette, run int) Pen {
	return Pen{strconv.Itoa(run + 1), picture.CurveColors(p.Pixels)[run], p.Curves[run], p.QuietCurves[run]}
}

// NewPen returns one of a colour, which has a style in text.
func NewPen(mark string, pixels color.RGBA, text display.Style) Pen {
	return Pen{mark, pixels, text, text.With(tcell.AttrDim)}
}

// An ink is the colour of a dot, and its place in a palette of pixels. Where
// dots share a character, the higher ink colours them all.
type ink uint8

const (
	blank ink = iota
	rangeInk
	cursorInk
	lowestQuiet
	lowestLine = lowestQuiet + MaxLines
)

func quietInk(run int) ink { return lowestLine - 1 - ink(run) }
func lineInk(run int) ink  { return lowestLine + MaxLines - 1 - ink(run) }

// ColumnsPerChar returns how many columns of a run suit a character of a screen, by the pixels of one.
func ColumnsPerChar(char image.Point) int { return max(char.X/2, 2) }

// Draw draws the lines in pixels if the screen has them, and else in text.
func (l Lines) Draw(c display.Canvas, p *paint.Palette) {
	for run := len(l.Pens); run < len(l.Runs); run++ {
		l.Pens = append(l.Pens, RunPen(p, run))
	}
	switch {
	case c.Area.Empty():
	case c.CharSize() != image.Point{}:
		l.drawPixels(c, p)
	default:
		l.drawText(c, p)
	}
}

func (l Lines) drawPixels(c display.Canvas, p *paint.Palette) {
	colors := display.PixelPalette{blank: p.Pixels.Background, rangeInk: p.Pixels.Selection, cursorInk: p.Pixels.Cursor}
	for run, pen := range l.Pens {
		colors[lineInk(run)] = pen.Color
		colors[quietInk(run)] = paint.Quiet(p.Pixels, pen.Color)
	}
	chars, char := c.Area.Size(), c.CharSize()
	width := max(char.X/4, 2) // of a line
	c.Pixels(colors, p.Text, func(img *image.Paletted) {
		fill := func(area image.Rectangle, color ink) { boardink.Fill(img, area, boardink.Ink(color)) }
		if l.showsCursor() {
			column := func(generation int64) int {
				return int(l.Across.position(min(max(generation, l.Across.Low), l.Across.High)) * float64(char.X))
			}
			x := column(l.Cursor.At)
			fill(image.Rect(column(l.Cursor.Anchor), 0, x, img.Rect.Dy()), rangeInk)
			fill(image.Rect(x, 0, x+width/2, img.Rect.Dy()), cursorInk)
		}
		l.trace(chars, char, func(dot image.Point, color ink) {
			side := width
			if color < lowestLine {
				side /= 2
			}
			fill(image.Rect(0, 0, side, side).Add(dot).Sub(image.Pt(side/2, side/2)), color)
		})
	})
}

func (l Lines) showsCursor() bool {
	return l.Cursor != nil && l.Across.Low <= l.Cursor.At && l.Cursor.At <= l.Across.High
}

// A glyph is the dots of one character that have its highest ink, with bit 2y+x for each.
type glyph struct {
	dots  uint8
	color ink
}

func (l Lines) drawText(c display.Canvas, p *paint.Palette) {
	chars, perChar := c.Area.Size(), image.Pt(1, 3)
	if p.Braille {
		perChar = image.Pt(2, 4)
	}
	glyphs := make([]glyph, chars.X*chars.Y)
	l.trace(chars, perChar, func(dot image.Point, color ink) {
		g := &glyphs[dot.Y/perChar.Y*chars.X+dot.X/perChar.X]
		if g.color < lowestLine && color >= lowestLine { // or the quiet dots would thicken the line
			g.dots = 0
		}
		g.dots |= 1 << (dot.Y%perChar.Y*2 + dot.X%perChar.X)
		g.color = max(g.color, color)
	})
	for i, g := range glyphs {
		if g.dots != 0 {
			c.Set(c.Area.Min.X+i%chars.X, c.Area.Min.Y+i/chars.X, g.text(p), g.style(l.Pens))
		}
	}
	if len(l.Runs) > 1 {
		l.markRuns(c)
	}
	if l.showsCursor() {
		l.drawCursor(c, p)
	}
}

func (g glyph) style(pens []Pen) display.Style {
	if g.color < lowestLine {
		return pens[quietInk(0)-g.color].Quiet
	}
	return pens[lineInk(0)-g.color].Text
}

func (g glyph) text(p *paint.Palette) string {
	if p.Braille {
		var pattern uint8
		for i, bit := range [8]uint8{0, 3, 1, 4, 2, 5, 6, 7} { // braille numbers its dots down the columns
			pattern |= g.dots >> i & 1 << bit
		}
		return paint.Braille(pattern)
	}
	strokes := [...]string{" ", `"`, "-", "-", "_", "|", "-", "|"} // by the thirds of a character, from the top
	if g.color < lowestLine {
		strokes = [...]string{" ", "'", ".", "'", ".", ":", ".", ":"}
	}
	return strokes[g.dots&1|g.dots>>1&2|g.dots>>2&4]
}

// markRuns writes each run's mark on its line at intervals, and at its end, so
// that they stay distinct without colours. The runs take turns, so that those
// which lie on each other all show.
func (l Lines) markRuns(c display.Canvas) {
	const turn = 3 // columns
	for run, columns := range l.Runs {
		mark := func(x, y float64) {
			if y < float64(c.Area.Dy()) {
				c.Set(c.Area.Min.X+int(x), c.Area.Max.Y-1-int(y), l.Pens[run].Mark, l.Pens[run].Text.With(tcell.AttrBold))
			}
		}
		vertices := l.vertices(columns)
		next := float64((run+1)*turn) + 0.5
		for i := 1; i < len(vertices); i++ {
			a, b := vertices[i-1], vertices[i]
			for ; next < b.x; next += float64(max(len(l.Runs), 4) * turn) {
				if next >= a.x {
					mark(next, a.mean+(b.mean-a.mean)*(next-a.x)/(b.x-a.x))
				}
			}
		}
		if n := len(vertices); n > 0 {
			mark(vertices[n-1].x, vertices[n-1].mean)
		}
	}
}

// drawCursor draws a line behind the runs, and shades its range.
func (l Lines) drawCursor(c display.Canvas, p *paint.Palette) {
	cursor := l.Across.Place(l.Cursor.At)
	anchor := l.Across.Place(l.Cursor.Anchor)
	if l.Cursor.Anchor != l.Cursor.At {
		paint.Highlight(c.Columns(min(anchor, cursor), max(anchor-cursor, cursor-anchor)+1), p)
	}
	x := c.Area.Min.X + cursor
	for y := c.Area.Min.Y; y < c.Area.Max.Y; y++ {
		text, style := c.At(x, y)
		if text == " " {
			text = "│"
		} else if len(l.Runs) > 1 { // whose colours tell them apart
			continue
		}
		c.Set(x, y, text, display.Style{Fg: p.Cursor.Fg, Bg: style.Bg})
	}
}
