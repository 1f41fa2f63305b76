package term

import "github.com/gdamore/tcell/v2"

// A Style is how a character looks. It is a third the size of a tcell.Style,
// which counts when ten thousand are copied and compared for every frame.
type Style struct {
	Fg, Bg tcell.Color
	Attrs  tcell.AttrMask
}

// Tcell returns the style as tcell and tview want it.
func (s Style) Tcell() tcell.Style {
	style := tcell.StyleDefault.Foreground(s.Fg).Background(s.Bg).Attributes(s.Attrs)
	if s.Attrs&tcell.AttrUnderline != 0 {
		style = style.Underline(true)
	}
	return style
}

// With returns the style with more attributes.
func (s Style) With(attrs tcell.AttrMask) Style {
	s.Attrs |= attrs
	return s
}

// Nearest returns the colour that a terminal with a palette of so many is sent in place of another.
func Nearest(color tcell.Color, colors int) tcell.Color {
	first, end := 0, 8
	if colors == 256 {
		first, end = 16, 256 // users change the first sixteen
	}
	palette := make([]tcell.Color, end-first)
	for i := range palette {
		palette[i] = tcell.PaletteColor(first + i)
	}
	return tcell.FindColor(color, palette)
}
