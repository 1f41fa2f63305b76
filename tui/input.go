package tui

import (
	"image"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"lifeline/tui/internal/display"
	"lifeline/tui/internal/widget"
)

// root is the primitive through which tview reaches the simulator.
type root struct {
	*tview.Box
	app *app
}

func (r root) Draw(tcell.Screen) { r.app.draw() }

func (r root) PasteHandler() func(string, func(tview.Primitive)) {
	return func(text string, _ func(tview.Primitive)) { r.app.handle(func() { r.app.paste(text) }) }
}

func (r root) MouseHandler() func(tview.MouseAction, *tcell.EventMouse, func(tview.Primitive)) (bool, tview.Primitive) {
	return func(action tview.MouseAction, event *tcell.EventMouse, _ func(tview.Primitive)) (bool, tview.Primitive) {
		r.app.handle(func() { r.app.mouse(action, image.Pt(event.Position())) })
		return true, nil
	}
}

func (a *app) onKey(event *tcell.EventKey) *tcell.EventKey {
	if event.Key() == display.KeyWake {
		a.receive()
		a.settle()
		return nil
	}
	if event.Key() == display.KeySuspend {
		a.suspend()
		return nil
	}
	// Nothing is bound to Alt, and on some terminals that is how a key arrives just after Esc.
	if event.Modifiers()&tcell.ModAlt != 0 {
		a.onKey(tcell.NewEventKey(tcell.KeyEsc, 0, tcell.ModNone))
		event = tcell.NewEventKey(event.Key(), event.Rune(), event.Modifiers()&^tcell.ModAlt)
	}
	if !a.interruptJob(widget.KeyName(event)) {
		a.handle(func() { a.key(event) })
	}
	return nil
}

func (a *app) handle(input func()) {
	a.whenFree(input)
	a.settle()
}

// settle follows every event.
func (a *app) settle() {
	if a.ctx.Err() != nil {
		a.tview.Stop()
		return
	}
	a.look()
}

func (a *app) key(event *tcell.EventKey) {
	key := widget.KeyName(event)
	hadNotice := a.notice.text != ""
	a.notice = notice{}
	if d := a.topDialog(); d != nil && a.dialogKey(d, key, event) {
		return
	}
	a.marked = image.Rectangle{}
	if key == "esc" && hadNotice && a.idle() {
		return
	}
	for _, action := range a.actions {
		if binds(action.keys, key) {
			action.perform(a, key)
			return
		}
	}
}

// binds reports whether a key is among some, which are separated by spaces.
func binds(keys, key string) bool { return slices.Contains(strings.Fields(keys), key) }

func (a *app) paste(text string) {
	a.notice = notice{}
	switch d := a.topDialog().(type) {
	case nil:
		a.holdText(text, nil)
	case typing:
		d.Paste(text)
	}
}
