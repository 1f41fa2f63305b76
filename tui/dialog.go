package tui

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"lifeline/tui/internal/display"
	"lifeline/tui/internal/widget"
)

// A dialog lies over the board and has the keyboard. Esc closes it.
type dialog interface {
	title() string
	size(room image.Point) image.Point // of its content, given the most that there is room for
	draw(display.Canvas)
	bindings() []binding
}

// A typing dialog takes the keys that it does not bind, and pasted text.
type typing interface {
	Key(*tcell.EventKey)
	Paste(text string)
}

// A pointing dialog takes presses of the mouse's buttons, and turns of its wheel.
type pointing interface {
	mouse(action tview.MouseAction, at image.Point)
}

// A docked dialog stands at the right, to leave the board in view.
type docked interface{ docked() }

// A closing dialog has work to stop when it is closed.
type closing interface{ closed() }

// A binding is a key of a dialog.
type binding struct {
	keys  string // separated by spaces
	shown string // in the hint, if not the first key
	label string // of the hint; without one there is none
	do    func() // nil for keys that a widget handles
}

func (a *app) open(d dialog) {
	a.drag = drag{}
	a.dialogs = append(a.dialogs, d)
}

func (a *app) close(d dialog) {
	a.drag = drag{}
	a.dialogs = slices.DeleteFunc(a.dialogs, func(open dialog) bool { return open == d })
	if d, ok := d.(closing); ok {
		d.closed()
	}
}

func (a *app) topDialog() dialog {
	if len(a.dialogs) == 0 {
		return nil
	}
	return a.dialogs[len(a.dialogs)-1]
}

// dialogKey gives a key to a dialog, and reports whether that is the end of it.
func (a *app) dialogKey(d dialog, key string, event *tcell.EventKey) bool {
	for _, b := range d.bindings() {
		if b.do != nil && binds(b.keys, key) {
			b.do()
			return true
		}
	}
	typist, types := d.(typing)
	switch {
	case key == "esc":
		a.close(d)
	case types && event.Key() == tcell.KeyRune:
		typist.Key(event)
	case slices.ContainsFunc(a.actions, func(action action) bool { return action.group == alwaysGroup && binds(action.keys, key) }):
		return false
	case types:
		typist.Key(event)
	}
	return true
}

func dialogHints(d dialog) (hints, last []hint) {
	last = []hint{{"esc", "close"}}
	for _, b := range d.bindings() {
		switch h := (hint{cmp.Or(b.shown, strings.Fields(b.keys)[0]), b.label}); {
		case h.key == "esc":
			last[0] = h
		case h.label != "":
			hints = append(hints, h)
		}
	}
	return hints, last
}

// listBindings are the keys that move through a list, and then call moved.
func listBindings(list *widget.List, moved func()) (bindings []binding) {
	for _, key := range []string{"down", "up", "pgdn", "pgup"} {
		bindings = append(bindings, binding{keys: key, do: func() {
			list.Key(key)
			moved()
		}})
	}
	bindings[0].shown, bindings[0].label = "↑/↓", "choose"
	return bindings
}

// listMouse lets the mouse choose from a list, and pick with a double click.
func listMouse(list *widget.List, action tview.MouseAction, at image.Point, moved, pick func()) {
	switch {
	case action == tview.MouseScrollUp:
		list.Move(-1)
	case action == tview.MouseScrollDown:
		list.Move(1)
	case action == tview.MouseLeftDoubleClick && list.Click(at):
		pick()
		return
	case action != tview.MouseLeftDown || !list.Click(at):
		return
	}
	moved()
}

// drawDialogs draws each in a box. The top one holds the notice.
func (a *app) drawDialogs(c display.Canvas) {
	room := c.Area
	room.Max.Y -= a.layout.hints.Dy()
	margin := image.Pt(4, 2) // the frame, and a column of padding at each side
	if room.Dx() < 30 {
		margin.X = 2
	}
	for _, d := range a.dialogs {
		size := d.size(room.Size().Sub(margin)).Add(margin)
		size.X = min(size.X, room.Dx())
		border, noticeRows := a.palette.Border, 0
		if d == a.topDialog() {
			border, noticeRows = a.palette.Accent, len(display.Wrap(a.notice.text, size.X-4))
		}
		area := centered(room, size)
		area.Max.Y += noticeRows
		area = area.Sub(image.Pt(0, max(area.Max.Y-room.Max.Y, 0))).Intersect(room)
		if _, ok := d.(docked); ok {
			area = area.Add(image.Pt(room.Max.X-area.Max.X, 0))
		} else if area != room {
			a.palette.Fade(c)
		}
		inside := a.palette.Frame(c.Clip(area), d.title(), border)
		noticeRows = min(noticeRows, inside.Area.Dy())
		a.screen.HideCursor()
		if content := inside.Rows(0, inside.Area.Dy()-noticeRows).Inset(margin.X/2-1, 0); !content.Area.Empty() {
			d.draw(content)
		}
		a.drawMessage(inside.Rows(inside.Area.Dy()-noticeRows, noticeRows), a.notice)
	}
}
