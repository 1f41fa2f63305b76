package display

import (
	"image"
	"maps"

	"github.com/gdamore/tcell/v2"
)

// The methods here are tcell's ways to draw. They all work on the canvas.

// SetStyle says what tcell.StyleDefault stands for from now on.
func (s *Screen) SetStyle(style tcell.Style) {
	s.plain.Fg, s.plain.Bg, s.plain.Attrs = style.Decompose()
}

// styleAt converts a style, in which tcell.ColorNone keeps the colour of the place.
func (s *Screen) styleAt(x, y int, from tcell.Style) (style Style) {
	style.Fg, style.Bg, style.Attrs = from.Decompose()
	if style == (Style{}) {
		return s.plain
	}
	if style.Fg == tcell.ColorNone {
		_, old := s.Canvas().At(x, y)
		style.Fg = old.Fg
	}
	if style.Bg == tcell.ColorNone {
		_, old := s.Canvas().At(x, y)
		style.Bg = old.Bg
	}
	return style
}

// Clear blanks the screen.
func (s *Screen) Clear() {
	if s.plain != (Style{}) {
		s.Canvas().Fill(" ", s.plain)
		return
	}
	clear(s.drawing.cells)
}

// Fill draws one character everywhere.
func (s *Screen) Fill(r rune, style tcell.Style) {
	for y := range s.drawing.size.Y {
		for x := range s.drawing.size.X {
			s.SetContent(x, y, r, nil, style)
		}
	}
}

// SetContent draws a character.
func (s *Screen) SetContent(x, y int, primary rune, combining []rune, style tcell.Style) {
	if len(combining) > 0 || !simple(primary) {
		s.Put(x, y, string(primary)+string(combining), style)
	} else if size := s.drawing.size; x >= 0 && y >= 0 && x < size.X && y < size.Y {
		s.drawing.set(x, y, simpleGlyph(primary), s.styleAt(x, y, style))
	}
}

// SetCell draws a character with its accents, or else a space.
func (s *Screen) SetCell(x, y int, style tcell.Style, runes ...rune) {
	if len(runes) == 0 {
		runes = []rune{' '}
	}
	s.SetContent(x, y, runes[0], runes[1:], style)
}

// Put draws the first character of a text that shows, and returns the rest and its width.
func (s *Screen) Put(x, y int, text string, style tcell.Style) (rest string, width int) {
	c := s.Canvas()
	if !image.Pt(x, y).In(c.Area) {
		return text, 0
	}
	var glyph string
	for width == 0 && text != "" {
		glyph, text, width = firstGlyph(text)
	}
	if width == 0 || x+width > c.Area.Max.X {
		c.Set(x, y, " ", s.styleAt(x, y, style))
	} else {
		c.glyph(x, y, glyph, width, s.styleAt(x, y, style))
	}
	return text, width
}

// PutStr draws a line of text in the default style.
func (s *Screen) PutStr(x, y int, text string) { s.PutStrStyled(x, y, text, tcell.StyleDefault) }

// PutStrStyled draws a line of text.
func (s *Screen) PutStrStyled(x, y int, text string, style tcell.Style) {
	for width := 1; text != "" && width > 0; x += width {
		text, width = s.Put(x, y, text, style)
	}
}

// Get returns what has been drawn at a place. Off the screen, that has no width.
func (s *Screen) Get(x, y int) (glyph string, style tcell.Style, width int) {
	if !image.Pt(x, y).In(s.Canvas().Area) {
		return "", tcell.StyleDefault, 0
	}
	switch content := &s.drawing.cells[y*s.drawing.size.X+x]; {
	case content.text == "" || content.text == pixelMark:
		return " ", content.style.Tcell(), 1
	case content.wide:
		return content.text, content.style.Tcell(), 2
	default:
		return content.text, content.style.Tcell(), 1
	}
}

// GetContent is Get in runes.
func (s *Screen) GetContent(x, y int) (primary rune, combining []rune, style tcell.Style, width int) {
	glyph, style, width := s.Get(x, y)
	for i, r := range glyph {
		if i == 0 {
			primary = r
		} else {
			combining = append(combining, r)
		}
	}
	return primary, combining, style, width
}

// LockRegion keeps what is drawn in an area from the terminal, until it is unlocked.
func (s *Screen) LockRegion(x, y, width, height int, lock bool) {
	locked := map[int]bool{}
	maps.Copy(locked, s.drawing.locked)
	area := image.Rect(x, y, x+width, y+height).Intersect(s.Canvas().Area)
	for i := range area.Dx() * area.Dy() {
		locked[(area.Min.Y+i/area.Dx())*s.drawing.size.X+area.Min.X+i%area.Dx()] = lock
	}
	s.drawing.locked = locked
}

// ShowCursor places the terminal's own cursor.
func (s *Screen) ShowCursor(x, y int) { s.drawing.caret = image.Pt(x, y) }

// HideCursor hides the terminal's own cursor.
func (s *Screen) HideCursor() { s.ShowCursor(-1, -1) }
