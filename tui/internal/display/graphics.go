package display

import "lifeline/tui/internal/term"

// Graphics says whether the screen has pixels, and how they are sent.
type Graphics int

// The choices.
const (
	Auto Graphics = iota // in a terminal that is known to draw them rightly
	Kitty
	Sixel
	Text // not at all
)

// UseGraphics says how pixels are to be drawn. Until it is called, they are not.
func (s *Screen) UseGraphics(graphics Graphics) {
	named := map[Graphics]term.Protocol{Kitty: term.Kitty, Sixel: term.Sixel}[graphics]
	s.ConfigureGraphics(named, graphics != Text)
}

// SwitchGraphics goes from pixels to text, or back.
func (s *Screen) SwitchGraphics() { s.ForceGraphics(s.drawing.pixels.protocol == term.None) }

// GraphicsErr returns why there are no pixels, unless they are not wanted or may yet come.
func (s *Screen) GraphicsErr() error {
	_, _, err := s.ChooseGraphics(s.drawing.size)
	return err
}
