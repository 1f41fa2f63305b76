// Package panel holds what stands beside and below the board. Each panel is a
// tview primitive that reads a frame, and nothing else.
package panel

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"lifeline/tui/internal/display"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/widget"
)

// margin is the columns that a panel's border and padding take.
const margin = 4

// A Panel shows one side of a frame.
type Panel interface {
	tview.Primitive
	Show(*runner.Frame, *paint.Palette)
}

// frameBox is what the panels that draw for themselves have in common.
type frameBox struct {
	*tview.Box
	title   string
	frame   *runner.Frame
	palette *paint.Palette
}

func newFrameBox() frameBox {
	return frameBox{Box: unfocusable(tview.NewBox()).SetBorder(true), frame: new(runner.Frame)}
}

// unfocusable keeps a click from taking the keys away from the board.
func unfocusable(box *tview.Box) *tview.Box {
	return box.SetBorderPadding(0, 0, 1, 1).SetMouseCapture(widget.DropMouse)
}

func (d *frameBox) show(title string, frame *runner.Frame, p *paint.Palette) {
	d.title = title
	d.frame = frame
	d.palette = p
}

// drawBox draws the box, and returns its inside. Box.Draw would take a tenth of a frame.
func (d *frameBox) drawBox(screen tcell.Screen) display.Canvas {
	c := widget.Canvas(screen, widget.Area(d))
	c.Fill(" ", d.palette.Text)
	c.Box(c.Area, display.Thin(), d.palette.Border)
	paint.Label(c, 0, d.title, d.palette.Title)
	return widget.Canvas(screen, widget.Inside(d.Box))
}
