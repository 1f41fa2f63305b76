package tui

import (
	"image"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"lifeline/tui/internal/display"
	"lifeline/tui/internal/widget"
)

// pasteBox takes text from terminals that do not mark a paste, whose letters
// would otherwise act as commands.
type pasteBox struct {
	app  *app
	area *tview.TextArea
}

func (a *app) showPasteBox() {
	area := tview.NewTextArea().SetWordWrap(false).SetPlaceholder("Paste or type a pattern, such as bo$2bo$3o!")
	area.Focus(nil)
	a.open(&pasteBox{a, area})
}

func (*pasteBox) title() string                { return "Paste a pattern" }
func (*pasteBox) size(image.Point) image.Point { return image.Pt(72, 12) }

func (d *pasteBox) bindings() []binding {
	return []binding{{keys: "ctrl-d", label: "take it in hand", do: func() { d.app.holdText(d.area.GetText(), d) }}}
}

func (d *pasteBox) Key(event *tcell.EventKey) { d.area.InputHandler()(event, func(tview.Primitive) {}) }

// Paste needs no box: a paste that is marked is known to be whole.
func (d *pasteBox) Paste(text string) { d.app.holdText(d.area.GetText()+text, d) }

func (d *pasteBox) draw(c display.Canvas) {
	p := d.app.palette
	if c.Area.Dx() >= 4 {
		d.area.SetTextStyle(p.Text.Tcell()).SetSelectedStyle(p.Chosen.Tcell()).SetPlaceholderStyle(p.Muted.Tcell())
		widget.Place(d.area.Box, c, p.Text)
		d.area.Draw(d.app.screen)
	}
}
