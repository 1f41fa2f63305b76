package term

import (
	"image"

	"github.com/gdamore/tcell/v2"
)

// An output is a way to write to the terminal: an ansiOutput or a tcellOutput.
// But for hasClipboard, its methods need Terminal.writing to be held.
type output interface {
	// These make up a frame: see [Frame].
	askQuestions() (repaint bool)
	blocksOverhang() bool
	put(at image.Point, text string, style Style, wide bool)
	resetPictures(Protocol)
	putPictures([]Picture)
	removePicture(number int)
	end(cursor image.Point, changed bool)

	track(Tracking)
	clear()
	size() image.Point // asks the terminal
	leave()            // comes before the terminal is restored
	hasClipboard() bool
	copyText(text []byte)
}

// tcellOutput works for any screen that tcell knows. It has no pictures, and asks no questions.
type tcellOutput struct {
	screen    tcell.Screen
	clipboard bool
}

func (tcellOutput) askQuestions() bool     { return false }
func (tcellOutput) blocksOverhang() bool   { return false }
func (tcellOutput) resetPictures(Protocol) {}
func (tcellOutput) putPictures([]Picture)  {}
func (tcellOutput) removePicture(int)      {}
func (tcellOutput) leave()                 {}

func (o tcellOutput) put(at image.Point, text string, style Style, _ bool) {
	o.screen.Put(at.X, at.Y, text, style.Tcell())
}

func (o tcellOutput) end(cursor image.Point, changed bool) {
	if changed {
		o.screen.ShowCursor(cursor.X, cursor.Y)
		o.screen.Show()
	}
}

func (o tcellOutput) track(tracking Tracking) { o.screen.EnableMouse(tcell.MouseFlags(tracking)) }
func (o tcellOutput) clear()                  { o.screen.Sync() }
func (o tcellOutput) hasClipboard() bool      { return o.clipboard }
func (o tcellOutput) copyText(text []byte)    { o.screen.SetClipboard(text) }

func (o tcellOutput) size() image.Point {
	o.screen.Show() // which is when tcell measures
	return image.Pt(o.screen.Size())
}
