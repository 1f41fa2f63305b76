package tui

import (
	"image"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"lifeline/tui/internal/display"
	"lifeline/tui/internal/widget"
)

// A reader is a dialog that shows plain text.
type reader struct {
	app     *app
	heading string
	lines   []string
	view    *tview.TextView // with its colour tags off
}

func newReader(a *app, heading, text string) *reader {
	text = strings.TrimSuffix(text, "\n")
	return &reader{a, heading, strings.Split(text, "\n"), tview.NewTextView().SetText(text)}
}

func (r *reader) title() string { return r.heading }

func (r *reader) size(room image.Point) image.Point {
	size := image.Pt(min(room.X, 76), 0)
	for _, line := range r.lines[:min(len(r.lines), max(room.Y, 0))] {
		size.Y += max(len(display.Wrap(line, size.X-1)), 1)
	}
	return size
}

func (r *reader) draw(c display.Canvas) {
	if c.Area.Dx() >= 4 {
		widget.Place(r.view.Box, c, r.app.palette.Text)
		r.view.SetTextStyle(r.app.palette.Text.Tcell()).Draw(r.app.screen)
	}
}

func (r *reader) scroll(key tcell.Key) func() {
	return func() { r.view.InputHandler()(tcell.NewEventKey(key, 0, tcell.ModNone), func(tview.Primitive) {}) }
}

func (r *reader) bindings() []binding {
	return []binding{
		{keys: "down j", shown: "↑/↓", label: "scroll", do: r.scroll(tcell.KeyDown)},
		{keys: "up k", do: r.scroll(tcell.KeyUp)},
		{keys: "pgdn space", do: r.scroll(tcell.KeyPgDn)},
		{keys: "pgup", do: r.scroll(tcell.KeyPgUp)},
		{keys: "enter I Y", do: func() { r.app.close(r.app.topDialog()) }},
	}
}

func (r *reader) mouse(action tview.MouseAction, _ image.Point) {
	if key, ok := map[tview.MouseAction]tcell.Key{tview.MouseScrollUp: tcell.KeyUp, tview.MouseScrollDown: tcell.KeyDown}[action]; ok {
		r.scroll(key)()
	}
}

// bareText is a reader with no frame beside its lines, so that the terminal's
// own selection picks up the text and nothing else.
type bareText struct{ *reader }

func (*bareText) title() string { return "The copy, as RLE: select it with the mouse" }

func (*bareText) size(room image.Point) image.Point { return room }

func (b *bareText) draw(c display.Canvas) {
	rows := b.app.screen.Canvas().Rows(c.Area.Min.Y, c.Area.Dy())
	b.reader.draw(rows)
}
