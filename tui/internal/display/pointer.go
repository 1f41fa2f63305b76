package display

import (
	"image"

	"github.com/gdamore/tcell/v2"
)

// KeyPointer is the key of an event that comes before each of the mouse's, if
// the terminal tells where in a character that is. tview knows only characters,
// and passes on no move within one.
const KeyPointer = tcell.KeyF61

// PointerSteps is into how many parts [Screen.Pointer] divides a character, each way.
const PointerSteps = 1024

const pointerBits = 15

// Pointer returns the place on the screen that a [KeyPointer] stands for.
func (s *Screen) Pointer(event *tcell.EventKey) image.Point {
	said := s.line.answers()
	middle := func(pixel, char int) int { return (2*pixel + 1) * PointerSteps / 2 / max(char, 1) }
	return image.Pt(middle(int(event.Rune()>>pointerBits), said.charSize().X), middle(int(event.Rune()&(1<<pointerBits-1)), said.charSize().Y))
}

// inCharacters passes an event on, with the mouse's place in characters.
func (l *line) inCharacters(event tcell.Event, events chan<- tcell.Event) {
	a := l.answers()
	char := a.charSize()
	if mouse, ok := event.(*tcell.EventMouse); ok && a.pixelMouse && char != (image.Point{}) {
		x, y := mouse.Position()
		if l.host.term == "xterm-kitty" { // which counts pixels from 0
			x, y = min(x+1, 1<<pointerBits-1), min(y+1, 1<<pointerBits-1)
		}
		events <- tcell.NewEventKey(KeyPointer, rune(x<<pointerBits|y), tcell.ModNone)
		event = tcell.NewEventMouse(x/char.X, y/char.Y, mouse.Buttons(), mouse.Modifiers())
	}
	events <- event
}
