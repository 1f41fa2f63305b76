package dialog

import (
	"image"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"lifeline/tui/internal/keys"
	"lifeline/tui/internal/widget"
)

// A window is the page of one dialog. It frames it, holds the notice while it
// is on top, and keeps keys and the mouse from what lies below.
type window struct {
	*tview.Box
	stack  *Stack
	dialog dialog
	traits traits

	frame  *tview.Box // apart from the dialog, as tview doubles the border of what has the focus
	notice image.Rectangle
}

func newWindow(s *Stack, d dialog, t traits) *window {
	return &window{Box: widget.Clear(), stack: s, dialog: d, traits: t, frame: tview.NewBox()}
}

func (w *window) arrange(room image.Rectangle) {
	p := w.stack.Palette
	margin := image.Pt(4, 2) // the frame, and a column of padding at each side
	if room.Dx() < 30 {
		margin.X = 2
	}
	within := room.Size().Sub(margin)
	size := atMost(w.dialog.fit(image.Pt(max(within.X, 1), max(within.Y, 1))).Add(margin), room.Size())
	border := p.Border
	noticeRows := 0
	if w == w.stack.top() {
		border = p.Accent
		noticeRows = w.stack.Notice.Rows(size.X - 2)
	}
	area := widget.Centered(room, size)
	area.Max.Y += noticeRows
	area = area.Sub(image.Pt(0, max(area.Max.Y-room.Max.Y, 0))).Intersect(room)
	if w.traits&docked != 0 {
		area = area.Add(image.Pt(room.Max.X-area.Max.X, 0))
	}
	widget.Place(w.frame, area)
	widget.Frame(w.frame, w.dialog.title(), border, p.Title)

	content := widget.Inside(w.frame)
	w.notice = content
	content.Max.Y = max(content.Max.Y-noticeRows, content.Min.Y)
	w.notice.Min.Y = content.Max.Y
	padding := margin.X/2 - 1
	if w.traits&bare != 0 {
		padding = -1
	}
	content.Min.X += padding
	content.Max.X -= padding
	widget.Place(w.dialog, content.Intersect(room))
}

// Draw draws the dialog in its frame, and fades what is left in sight of the pages below.
func (w *window) Draw(screen tcell.Screen) {
	if room := widget.Area(w); w.traits&docked == 0 && widget.Area(w.frame) != room {
		w.stack.Palette.Fade(widget.Canvas(screen, room))
	}
	screen.HideCursor()
	w.frame.Draw(screen)
	if content := widget.Area(w.dialog); !content.Empty() {
		widget.Canvas(screen, content).Fill(" ", w.stack.Palette.Text)
		w.dialog.Draw(screen)
	}
	w.stack.Notice.Draw(widget.Canvas(screen, w.notice), w.stack.Palette)
}

// Focus passes the focus on.
func (w *window) Focus(delegate widget.SetFocus) { delegate(w.dialog) }

// HasFocus reports whether the dialog has it.
func (w *window) HasFocus() bool { return w.dialog.HasFocus() }

// InputHandler tries the dialog's bindings, then the keys that always work, then its widgets.
func (w *window) InputHandler() widget.KeyHandler {
	return func(event *tcell.EventKey, setFocus widget.SetFocus) {
		key := keys.Name(event)
		types := w.traits&typing != 0
		for _, b := range w.dialog.bindings() {
			if b.Do != nil && b.Keys.Has(key) {
				b.Do()
				return
			}
		}
		switch letter := types && event.Key() == tcell.KeyRune; {
		case key == "esc":
			w.stack.close(w.dialog)
		case !letter && w.stack.GlobalKey(key):
		case types:
			w.dialog.InputHandler()(event, setFocus)
		}
	}
}

// PasteHandler passes text to a dialog that takes it.
func (w *window) PasteHandler() widget.PasteHandler {
	return func(text string, setFocus widget.SetFocus) {
		if w.traits&typing != 0 {
			w.dialog.PasteHandler()(text, setFocus)
		}
	}
}

// MouseHandler gives every action to the dialog.
func (w *window) MouseHandler() widget.MouseHandler {
	return func(action tview.MouseAction, event *tcell.EventMouse, setFocus widget.SetFocus) (bool, tview.Primitive) {
		_, capture := w.dialog.MouseHandler()(action, event, setFocus)
		return true, capture
	}
}
