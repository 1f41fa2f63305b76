package term

import (
	"cmp"
	"errors"
	"image"
)

// A graphicsChoice is what the user wants of the graphics.
type graphicsChoice struct {
	named  Protocol // or None, to go by the terminal
	off    bool     // until they are switched on
	forced bool     // in a terminal that is not known, and however slow they are
}

// ConfigureGraphics names the protocol, or with None leaves that to the
// terminal, and says whether pixels are wanted. Until it is called, they are not.
func (t *Terminal) ConfigureGraphics(named Protocol, on bool) {
	t.graphics = graphicsChoice{named: named, off: !on}
	t.askForGraphics()
}

// ForceGraphics switches pixels off, or on wherever the terminal claims to have them.
func (t *Terminal) ForceGraphics(on bool) {
	t.graphics.off = !on
	t.graphics.forced = true
	t.askForGraphics()
}

// askForGraphics has the next frame ask what choosing a protocol needs to know.
func (t *Terminal) askForGraphics() {
	if !t.graphics.off && t.whyNoPixels() == nil {
		t.conn.ask(aboutIdentity | aboutSizes)
	}
}

// whyNoPixels returns why the terminal is not even asked, or nil if it is.
func (t *Terminal) whyNoPixels() error {
	switch {
	case t.conn == nil:
		return errNoGraphics
	case t.graphics.named != None:
		return nil
	case t.charset == ASCII:
		return errors.New("this terminal is set to ASCII only")
	case t.colors < 8:
		return errors.New("this terminal is set to no colours")
	case t.conn.env.console():
		return errNoGraphics
	}
	return nil
}

// The board's frame, and the rows below it, keep a sixel from scrolling the screen.
var smallestScreen = image.Pt(34, 9)

// ChooseGraphics returns the protocol for a screen of some columns and rows, and the pixels
// of a character. With None it returns why, unless pixels are not wanted or may yet come.
func (t *Terminal) ChooseGraphics(size image.Point) (Protocol, image.Point, error) {
	const mostPixels = 1 << 26
	usualChar := image.Pt(8, 16) // kitty scales to the real one, and a sixel that is too small does no harm
	if t.graphics.off {
		return None, image.Point{}, nil
	}
	if err := t.whyNoPixels(); err != nil {
		return None, image.Point{}, err
	}
	char := cmp.Or(t.conn.charSize(), usualChar)
	if size.X < smallestScreen.X || size.Y < smallestScreen.Y || size.X*size.Y*char.X*char.Y > mostPixels {
		return None, image.Point{}, errors.New("a window of this size has no pixels")
	}
	protocol, err := t.conn.chooseProtocol(t.graphics.named, t.graphics.forced)
	if protocol == None {
		return None, image.Point{}, err
	}
	return protocol, char, nil
}
