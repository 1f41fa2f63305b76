package display

import (
	"image"

	"github.com/gdamore/tcell/v2"
)

// An output takes the characters that have changed to the terminal.
type output interface {
	put(at image.Point, content cell)
	putPixels(next *picture, afresh bool)
	show(caret image.Point, changed bool)
	awaitRoom(stop <-chan struct{}) // for another frame on the link
	ask() (repaint bool)
	blocksOverhang() bool
	track(Tracking)
	clear()
	size() image.Point // asks the terminal
	leave()            // comes before the terminal is restored
	hasClipboard() bool
	copy(text []byte)
}

// tcellOutput works for any screen that tcell knows.
type tcellOutput struct {
	terminal  tcell.Screen
	clipboard bool
}

func (o tcellOutput) put(at image.Point, content cell) {
	o.terminal.Put(at.X, at.Y, content.text, content.style.Tcell())
}

func (o tcellOutput) show(caret image.Point, changed bool) {
	if changed {
		o.terminal.ShowCursor(caret.X, caret.Y)
		o.terminal.Show()
	}
}

func (tcellOutput) putPixels(*picture, bool) {}

func (tcellOutput) awaitRoom(<-chan struct{}) {}

func (tcellOutput) ask() bool { return false }

func (tcellOutput) blocksOverhang() bool { return false }

func (o tcellOutput) track(tracking Tracking) { o.terminal.EnableMouse(tcell.MouseFlags(tracking)) }

func (o tcellOutput) clear() { o.terminal.Sync() }

func (o tcellOutput) leave() {}

func (o tcellOutput) hasClipboard() bool { return o.clipboard }

func (o tcellOutput) copy(text []byte) { o.terminal.SetClipboard(text) }

func (o tcellOutput) size() image.Point {
	o.terminal.Show()
	return image.Pt(o.terminal.Size())
}
