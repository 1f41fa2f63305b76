package display

import (
	"cmp"
	"errors"
	"image"

	"lifeline/tui/internal/term"
)

// Graphics says how pixels are drawn.
type Graphics int

// The choices.
const (
	Auto Graphics = iota // in a terminal that is known to draw them rightly
	Kitty
	Sixel
	Text // not at all
)

// Why pixels have given way to text.
var (
	ErrSlowLink    = term.ErrSlowLink
	ErrMultiplexer = term.ErrMultiplexer
)

// A graphicsChoice is what the user wants of the graphics.
type graphicsChoice struct {
	named   term.Protocol
	off     bool // for now
	insists bool // in a terminal that is not known, and however slow they are
}

// UseGraphics says how pixels are to be drawn. Until it is called, they are not.
func (s *Screen) UseGraphics(graphics Graphics) {
	s.graphics = graphicsChoice{named: map[Graphics]term.Protocol{Kitty: term.Kitty, Sixel: term.Sixel}[graphics], off: graphics == Text}
	s.askForGraphics()
}

// SwitchGraphics goes from pixels to text, or back.
func (s *Screen) SwitchGraphics() {
	s.graphics.off, s.graphics.insists = s.drawing.pixels.protocol != term.None, true
	s.askForGraphics()
}

// askForGraphics has the next frame ask what choosing a protocol needs to know.
func (s *Screen) askForGraphics() {
	if !s.graphics.off && s.whyNoPixels() == nil {
		s.conn.Ask(term.Identity | term.Sizes)
	}
}

// GraphicsErr returns why there are no pixels, unless they are not wanted or may yet come.
func (s *Screen) GraphicsErr() error {
	_, _, err := s.chooseGraphics()
	return err
}

// whyNoPixels returns why the terminal is not even asked.
func (s *Screen) whyNoPixels() error {
	switch {
	case s.conn == nil:
		return term.ErrNoGraphics
	case s.graphics.named != term.None:
		return nil
	case s.charset == ASCII:
		return errors.New("this terminal is set to ASCII only")
	case s.colors < 8:
		return errors.New("this terminal is set to no colours")
	case s.conn.Env.Console():
		return term.ErrNoGraphics
	}
	return nil
}

// The board's frame, and the rows below it, keep a sixel from scrolling the screen.
var smallestScreen = image.Pt(34, 9)

// chooseGraphics returns the protocol and the size of a character, or else None and perhaps why.
func (s *Screen) chooseGraphics() (term.Protocol, image.Point, error) {
	const mostPixels = 1 << 26
	usualChar := image.Pt(8, 16) // kitty scales to the real one, and a sixel that is too small does no harm
	if s.graphics.off {
		return term.None, image.Point{}, nil
	}
	if err := s.whyNoPixels(); err != nil {
		return term.None, image.Point{}, err
	}
	size, char := s.drawing.size, cmp.Or(s.conn.CharSize(), usualChar)
	if size.X < smallestScreen.X || size.Y < smallestScreen.Y || size.X*size.Y*char.X*char.Y > mostPixels {
		return term.None, image.Point{}, errors.New("a window of this size has no pixels")
	}
	protocol, err := s.conn.ChooseProtocol(s.graphics.named, s.graphics.insists)
	if protocol == term.None {
		return term.None, image.Point{}, err
	}
	return protocol, char, nil
}
