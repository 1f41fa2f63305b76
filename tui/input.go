package tui

import (
	"image"
	"path/filepath"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"lifeline/tui/internal/dialog"
	"lifeline/tui/internal/keys"
	"lifeline/tui/internal/paths"
	"lifeline/tui/internal/term"
	"lifeline/tui/internal/widget"
)

// root stands between tview and the layout, so that input can wait for a job.
type root struct {
	*layout
	app *app
}

func (r root) PasteHandler() widget.PasteHandler {
	return func(text string, _ widget.SetFocus) { r.app.handle("", func() { r.app.paste(text) }) }
}

func (r root) MouseHandler() widget.MouseHandler {
	return func(action tview.MouseAction, event *tcell.EventMouse, _ widget.SetFocus) (bool, tview.Primitive) {
		r.app.handle("", func() { r.app.mouse(action, event) })
		return true, nil
	}
}

// onKey takes every key from tview, and the events that travel as keys.
func (a *app) onKey(event *tcell.EventKey) *tcell.EventKey {
	switch event.Key() {
	case term.KeyWake:
		a.receiveFrame()
		a.update()
		return nil
	case term.KeyPointer:
		at := a.screen.Pointer(event)
		a.handle("", func() { a.board.Point(at) })
		return nil
	case term.KeySuspend: // which waits for no job
		a.stopProcess(a.keeper.Flush())
		a.update()
		return nil
	default:
	}
	// Nothing is bound to Alt, and on some terminals that is how a key arrives just after Esc.
	if event.Modifiers()&tcell.ModAlt != 0 {
		a.onKey(keys.Event("esc"))
		event = tcell.NewEventKey(event.Key(), event.Rune(), event.Modifiers()&^tcell.ModAlt)
	}
	if !a.keyDuringLeap(keys.Name(event)) {
		a.handle(keys.Name(event), func() { a.key(event) })
	}
	return nil
}

// keyDuringLeap performs the action of a key at once, if a leap is on show and the
// action is one that answers then. It reports whether it did.
func (a *app) keyDuringLeap(key string) bool {
	action, bound := a.actions.boundTo(key)
	if !bound || !action.duringLeap || !a.jobs.ShowingFrames() || a.dialogs.Open() || a.board.Tools.Anchored() {
		return false
	}
	action.perform(key)
	a.update()
	return true
}

// handle deals with a key or other input now, or else after the job and the input before it.
func (a *app) handle(key string, input func()) {
	a.jobs.Input(key, func() {
		input()
		if a.jobs.Waiting() > 0 && !a.jobs.Busy() {
			a.arrange()
		}
	})
	a.update()
}

func (a *app) setFocus(p tview.Primitive) { a.tview.SetFocus(p) }

// key gives a key to the primitive that has the focus.
func (a *app) key(event *tcell.EventKey) {
	dismisses := event.Key() == tcell.KeyEsc && a.notice.Text != "" && !a.dialogs.Open() && a.board.Idle()
	a.notice.Clear()
	if !a.dialogs.Open() {
		a.board.Marked = image.Rectangle{}
	}
	if !dismisses {
		a.layout.InputHandler()(event, a.setFocus)
	}
}

func (a *app) boardKey(event *tcell.EventKey) *tcell.EventKey {
	if action, bound := a.actions.boundTo(keys.Name(event)); bound {
		action.perform(keys.Name(event))
	}
	return nil
}

// globalKey performs the action of a key, if it is one that works in dialogs too.
func (a *app) globalKey(key string) bool {
	action, bound := a.actions.boundTo(key)
	bound = bound && action.group == globalGroup
	if bound {
		action.perform(key)
	}
	return bound
}

func (a *app) paste(text string) {
	a.notice.Clear()
	if a.dialogs.Open() {
		a.layout.PasteHandler()(text, a.setFocus)
	} else if path, dropped := paths.Dropped(text); dropped {
		a.browsing.opening().Do(dialog.Chosen{Path: path, Folder: filepath.Dir(path)})
	} else {
		a.clipboard.takeText(text)
	}
}

// mouse gives an action to the primitive under the pointer, or the one that is
// being dragged. tview would choose between them before the action has waited.
func (a *app) mouse(action tview.MouseAction, event *tcell.EventMouse) {
	switch action {
	case tview.MouseLeftDown, tview.MouseMiddleDown, tview.MouseRightDown, tview.MouseScrollUp, tview.MouseScrollDown:
		a.notice.Clear()
		if !a.dialogs.Open() {
			a.board.Marked = image.Rectangle{}
		}
	default:
	}
	target := a.dragged
	if target == nil {
		target = a.layout
	}
	_, a.dragged = target.MouseHandler()(action, event, a.setFocus)
}
