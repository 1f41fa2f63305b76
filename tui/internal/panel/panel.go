// Package panel holds what stands beside and below the board. Each panel is a
// tview primitive that reads a frame, and nothing else.
package panel

import (
	"image"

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

// drawn is what the panels that draw for themselves have in common.
type drawn struct {
	*tview.Box
	title   string
	frame   *runner.Frame
	palette *paint.Palette
}

func newDrawn() drawn {
	return drawn{Box: unfocusable(tview.NewBox()).SetBorder(true), frame: new(runner.Frame)}
}

// unfocusable keeps a click from taking the keys away from the board.
func unfocusable(box *tview.Box) *tview.Box {
	return box.SetBorderPadding(0, 0, 1, 1).SetMouseCapture(func(action tview.MouseAction, _ *tcell.EventMouse) (tview.MouseAction, *tcell.EventMouse) {
		return action, nil
	})
}

func (d *drawn) show(title string, frame *runner.Frame, p *paint.Palette) {
	d.title, d.frame, d.palette = title, frame, p
}

// open draws the box, and returns its inside. Box.Draw would take a tenth of a frame.
func (d *drawn) open(screen tcell.Screen) display.Canvas {
	c := widget.Canvas(screen, widget.Area(d))
	c.Fill(" ", d.palette.Text)
	c.Box(c.Area, display.Thin(), d.palette.Border)
	paint.Label(c, 0, d.title, d.palette.Title)
	return widget.Canvas(screen, widget.Inside(d.Box))
}

// A paragraph is text in one style.
type paragraph struct {
	text  string
	style display.Style
}

// prose is what the panels of text have in common.
type prose struct {
	*tview.TextView
	paragraphs []paragraph
	text       string
	size       image.Point // that Rows found last
}

func newProse() prose {
	view := tview.NewTextView().SetDynamicColors(true)
	unfocusable(view.Box).SetBorderPadding(0, 0, 1, 0) // a wrapped line keeps its last space
	return prose{TextView: view}
}

func (t *prose) show(title string, paragraphs []paragraph, p *paint.Palette) {
	widget.Frame(t.Box, title, p.Border, p.Title)
	var text string
	for i, paragraph := range paragraphs {
		if i > 0 {
			text += "\n"
		}
		text += widget.Styled(paragraph.text, paragraph.style)
	}
	if text != t.text { // which spares the view from wrapping it again
		t.paragraphs, t.text, t.size = paragraphs, text, image.Point{}
		t.SetTextStyle(p.Text.Tcell()).SetText(text)
	}
}

// Rows returns the rows that the panel needs at a width.
func (t *prose) Rows(width int) int {
	if t.size.X == width {
		return t.size.Y
	}
	rows := 2
	for _, paragraph := range t.paragraphs {
		rows += max(len(tview.WordWrap(widget.Plain(paragraph.text), width-margin+1)), 1)
	}
	t.size = image.Pt(width, rows)
	return rows
}
