package term

import (
	"image"

	"github.com/gdamore/tcell/v2"
)

// KeyPointer is the key of an event that comes before each of the mouse's, if
// the terminal tells where in a character that is. tview knows only characters,
// and passes on no move within one.
const KeyPointer = tcell.KeyF61

// PointerSteps is into how many parts [Terminal.Pointer] divides a character, each way.
const PointerSteps = 1024

// The rune of a KeyPointer holds the pixel's x, and then its y, in so many bits each.
const (
	pointerBits = 15
	lastPixel   = 1<<pointerBits - 1
)

// Pointer returns the place on the screen that a [KeyPointer] stands for, in [PointerSteps].
func (t *Terminal) Pointer(event *tcell.EventKey) image.Point { return t.conn.pointer(event) }

func (c *ttyConn) pointer(event *tcell.EventKey) image.Point {
	return c.answers().steps(image.Pt(int(event.Rune()>>pointerBits), int(event.Rune()&lastPixel)), c.env)
}

// mouseScale returns how many pixels some characters take. pixels is zero if that is not known.
func (a answers) mouseScale(env environment) (pixels, chars image.Point) {
	if identify(a, env).roundsCharSize {
		return a.area, a.size
	}
	return a.charSize(), image.Pt(1, 1)
}

// steps returns the middle of a pixel, in PointerSteps.
func (a answers) steps(pixel image.Point, env environment) image.Point {
	pixels, chars := a.mouseScale(env)
	middle := func(pixel, pixels, chars int) int { return (2*pixel + 1) * chars * PointerSteps / 2 / max(pixels, 1) }
	return image.Pt(middle(pixel.X, pixels.X, chars.X), middle(pixel.Y, pixels.Y, chars.Y))
}

// forward passes an event on, with the mouse's place in characters.
func (c *ttyConn) forward(event tcell.Event, events chan<- tcell.Event) {
	said := c.answers()
	if mouse, ok := event.(*tcell.EventMouse); ok && said.pixelMouse {
		x, y := mouse.Position()
		if identify(said, c.env).mouseFromZero { // tcell has taken 1 off
			x, y = min(x+1, lastPixel), min(y+1, lastPixel)
		}
		events <- tcell.NewEventKey(KeyPointer, rune(x<<pointerBits|y), tcell.ModNone)
		char := said.steps(image.Pt(x, y), c.env).Div(PointerSteps)
		event = tcell.NewEventMouse(char.X, char.Y, mouse.Buttons(), mouse.Modifiers())
	}
	events <- event
}

// startPixelMouse returns what has the terminal report the mouse in pixels, or
// nothing if it does so or cannot.
func (c *ttyConn) startPixelMouse() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.pixelMouse || !c.answered.hasPixelMouse {
		return ""
	}
	if pixels, _ := c.answered.mouseScale(c.env); pixels == (image.Point{}) || c.answered.rounds == 0 ||
		identify(c.answered, c.env).multiplexer {
		return ""
	}
	c.pixelMouse = true
	return "\x1b[?1016h" + askForPixelMouse
}

// stopPixelMouse returns what undoes startPixelMouse. tcell's setting the mouse's modes undoes it too.
func (c *ttyConn) stopPixelMouse() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.pixelMouse = false
	if !c.answered.hasPixelMouse {
		return ""
	}
	return "\x1b[?1016l"
}
