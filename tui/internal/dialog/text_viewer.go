package dialog

import (
	"image"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"lifeline/tui/internal/display"
	"lifeline/tui/internal/widget"
)

// A textViewer scrolls through plain text.
type textViewer struct {
	*tview.TextView // with its style tags off
	stack           *Stack
	heading         string
	lines           []string
	fills           bool
}

func newTextViewer(s *Stack, heading, text string) *textViewer {
	text = strings.TrimSuffix(text, "\n")
	r := &textViewer{TextView: tview.NewTextView().SetText(text), stack: s, heading: heading, lines: strings.Split(text, "\n")}
	r.SetTextStyle(s.Palette.Text.Tcell()).SetBackgroundColor(s.Palette.Text.Bg)
	return r
}

// Text shows some printable text.
func Text(s *Stack, heading, text string) { s.open(newTextViewer(s, heading, text), 0) }

// BareText is Text for the terminal's own selection, which is to pick up nothing else.
func BareText(s *Stack, heading, text string) {
	r := newTextViewer(s, heading, text)
	r.fills = true
	s.open(r, bare|untracked)
}

func (r *textViewer) title() string { return r.heading }

func (r *textViewer) fit(room image.Point) image.Point {
	if r.fills {
		return room
	}
	size := image.Pt(min(room.X, 76), 0)
	for _, line := range r.lines[:min(len(r.lines), room.Y)] {
		size.Y += max(len(display.Wrap(line, size.X-1)), 1)
	}
	return size
}

func (r *textViewer) scroll(key tcell.Key) func() {
	return func() { r.InputHandler()(tcell.NewEventKey(key, 0, tcell.ModNone), func(tview.Primitive) {}) }
}

func (r *textViewer) bindings() []Binding {
	return []Binding{
		{Keys: "down j", Shown: "↑/↓", Label: "scroll", Do: r.scroll(tcell.KeyDown)},
		{Keys: "up k", Do: r.scroll(tcell.KeyUp)},
		{Keys: "pgdn space", Do: r.scroll(tcell.KeyPgDn)},
		{Keys: "pgup", Do: r.scroll(tcell.KeyPgUp)},
		{Keys: "enter I Y", Do: func() { r.stack.close(r) }},
	}
}

// MouseHandler scrolls by the wheel.
func (r *textViewer) MouseHandler() widget.MouseHandler {
	return onWheel(r.scroll(tcell.KeyUp), r.scroll(tcell.KeyDown))
}

func onWheel(up, down func()) widget.MouseHandler {
	return func(action tview.MouseAction, _ *tcell.EventMouse, _ widget.SetFocus) (bool, tview.Primitive) {
		switch action {
		case tview.MouseScrollUp:
			up()
		case tview.MouseScrollDown:
			down()
		default:
		}
		return true, nil
	}
}
