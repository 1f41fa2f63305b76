package display

import (
	"cmp"
	"errors"
	"image"
)

// Graphics says how pixels are drawn.
type Graphics int

// The choices.
const (
	Auto Graphics = iota // by a protocol that the terminal says it has
	Kitty
	Sixel
	Text // not at all
)

// ErrSlowLink is why pixels have given way to text.
var ErrSlowLink = errors.New("the link to this terminal is too slow for pixels")

// A wish is what the user wants of the graphics.
type wish struct {
	graphics Graphics
	off      bool // for now
	insists  bool // however slow they are
}

// UseGraphics says how pixels are to be drawn. Until it is called, they are not.
func (s *Screen) UseGraphics(graphics Graphics) {
	if s.wish = (wish{graphics: graphics}); graphics == Text {
		s.wish = wish{off: true}
		return
	}
	s.inquire()
}

// SwitchGraphics goes from pixels to text, or back.
func (s *Screen) SwitchGraphics() {
	s.wish.off, s.wish.insists = s.drawing.pixels.protocol != Text, true
	s.inquire()
}

// inquire has the next frame ask what the wish needs to know.
func (s *Screen) inquire() {
	if s.line != nil && (s.wish.graphics != Auto || s.barred() == nil) {
		protocols := s.wish.graphics == Auto
		s.send(func() { s.painter.output.inquire(protocols) })
	}
}

// GraphicsErr returns why there are no pixels, unless they are not wanted or may yet come.
func (s *Screen) GraphicsErr() error {
	_, _, err := s.chooseGraphics()
	return err
}

// barred returns why the terminal is not even asked.
func (s *Screen) barred() error {
	switch h := s.line.host; {
	case h.tmux || h.screen:
		return errors.New("pixels do not pass through tmux or screen")
	case s.charset == ASCII:
		return errors.New("this terminal is set to ASCII only")
	case s.colors < 8:
		return errors.New("this terminal is set to no colours")
	case h.console():
		return errNoGraphics
	}
	return nil
}

var errNoGraphics = errors.New("this terminal has neither kitty's graphics nor sixel")

// The board's frame, and the rows below it, keep a sixel from scrolling the screen.
var smallestScreen = image.Pt(34, 9)

// chooseGraphics returns the protocol and the size of a character, or else Text and perhaps why.
func (s *Screen) chooseGraphics() (Graphics, image.Point, error) {
	const mostPixels = 1 << 26
	usualChar := image.Pt(8, 16) // kitty scales to the real one, and a sixel that is too small does no harm
	none := func(why error) (Graphics, image.Point, error) { return Text, image.Point{}, why }
	switch {
	case s.wish.off:
		return none(nil)
	case s.line == nil:
		return none(errNoGraphics)
	}
	said, size := s.line.answers(), s.drawing.size
	protocol, char := s.wish.graphics, cmp.Or(said.charSize(), usualChar)
	switch {
	case size.X < smallestScreen.X || size.Y < smallestScreen.Y || size.X*size.Y*char.X*char.Y > mostPixels:
		return none(errors.New("a window of this size has no pixels"))
	case protocol != Auto:
		return protocol, char, nil
	case s.barred() != nil || !said.all:
		return none(s.barred())
	case !said.kitty && !said.sixel:
		return none(errNoGraphics)
	case s.line.receipts.slow() && !s.wish.insists:
		return none(ErrSlowLink)
	case said.kitty:
		return Kitty, char, nil
	case said.charSize() == image.Point{}:
		return none(errors.New("this terminal does not tell the size of its characters, which --graphics sixel would guess"))
	}
	return Sixel, char, nil
}
