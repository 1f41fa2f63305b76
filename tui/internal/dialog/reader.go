package dialog

import (
	"image"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"lifeline/tui/internal/display"
	"lifeline/tui/internal/widget"
)

// A reader scrolls through plain text.
type reader struct {
	*tview.TextView // with its style tags off
	stack           *Stack
	heading         string
	lines           []string
	fills           bool
}

func newReader(s *Stack, heading, text string) *reader {
	text = strings.TrimSuffix(text, "\n")
	r := &reader{TextView: tview.NewTextView().SetText(text), stack: s, heading: heading, lines: strings.Split(text, "\n")}
	r.SetTextStyle(s.Palette.Text.Tcell()).SetBackgroundColor(s.Palette.Text.Bg)
	return r
}

// Text shows some printable text.
func Text(s *Stack, heading, text string) { s.open(newReader(s, heading, text), 0) }

// BareText is Text for the terminal's own selection, which is to pick up nothing else.
func BareText(s *Stack, heading, text string) {
	r := newReader(s, heading, text)
	r.fills = true
	s.open(r, bare|untracked)
}

func (r *reader) title() string { return r.heading }

func (r *reader) fit(room image.Point) image.Point {
	if r.fills {
		return room
	}
	size := image.Pt(min(room.X, 76), 0)
	for _, line := range r.lines[:min(len(r.lines), room.Y)] {
		size.Y += max(len(display.Wrap(line, size.X-1)), 1)
	}
	return size
}

func (r *reader) scroll(key tcell.Key) func() {
	return func() { r.InputHandler()(tcell.NewEventKey(key, 0, tcell.ModNone), func(tview.Primitive) {}) }
}

func (r *reader) bindings() []Binding {
	return []Binding{
		{Keys: "down j", Shown: "↑/↓", Label: "scroll", Do: r.scroll(tcell.KeyDown)},
		{Keys: "up k", Do: r.scroll(tcell.KeyUp)},
		{Keys: "pgdn space", Do: r.scroll(tcell.KeyPgDn)},
		{Keys: "pgup", Do: r.scroll(tcell.KeyPgUp)},
		{Keys: "enter I Y", Do: func() { r.stack.close(r) }},
	}
}

// MouseHandler scrolls by the wheel.
func (r *reader) MouseHandler() widget.MouseHandler {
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
