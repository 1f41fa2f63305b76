package widget

import (
	"image"

	"lifeline/tui/internal/display"
	"lifeline/tui/internal/paint"
)

// A List is rows to choose from. It asks only for the rows that it shows.
type List struct {
	Chosen int // -1 for none
	length int
	top    int
	area   image.Rectangle
}

// Reset gives the list other rows, and chooses one.
func (l *List) Reset(length, chosen int) {
	l.length, l.Chosen, l.top = length, min(chosen, length-1), 0
}

// Key moves the choice for the keys up, down, pgup and pgdn.
func (l *List) Key(name string) {
	page := max(l.area.Dy()-1, 1)
	l.Move(map[string]int{"up": -1, "down": 1, "pgup": -page, "pgdn": page}[name])
}

// Move moves the choice by some rows.
func (l *List) Move(rows int) { l.Chosen = min(max(l.Chosen+rows, 0), l.length-1) }

// Click chooses the row at a place on the screen, and reports whether there is one.
func (l *List) Click(at image.Point) bool {
	row := l.top + at.Y - l.area.Min.Y
	if !at.In(l.area) || row >= l.length {
		return false
	}
	l.Chosen = row
	return true
}

// Draw draws each row's text, with its detail at the right where there is room.
func (l *List) Draw(c display.Canvas, p *paint.Palette, row func(i int) (text, detail string)) {
	l.area = c.Area
	height := c.Area.Dy()
	l.top = max(min(l.top, l.Chosen, l.length-height), l.Chosen-height+1, 0)
	if l.length > height && height > 0 {
		bar := c.Columns(c.Area.Dx()-1, 1)
		bar.Fill("│", p.Border)
		bar.Rows(l.top*(height-1)/(l.length-height), 1).Fill("█", p.Muted)
		c = c.Columns(0, c.Area.Dx()-1)
	}
	for i := l.top; i < min(l.length, l.top+height); i++ {
		line, style, faint := c.Rows(i-l.top, 1), p.Text, p.Muted
		if i == l.Chosen {
			style, faint = p.Chosen.With(p.Strong.Attrs), p.Chosen
		}
		line.Fill(" ", style)
		line = line.Inset(1, 0)
		text, detail := row(i)
		used := line.Line(0, text, style) + 2
		if rest := line.Columns(used, line.Area.Dx()); rest.Area.Dx() >= min(display.Width(detail), 8) {
			rest.Right(0, detail, faint)
		}
	}
}
