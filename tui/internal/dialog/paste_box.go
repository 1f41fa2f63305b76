package dialog

import (
	"image"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"lifeline/tui/internal/widget"
)

type pasteBox struct {
	*tview.TextArea
	take func(text string)
}

// PasteBox takes text from terminals that do not mark a paste, whose letters
// would otherwise act as commands.
func PasteBox(s *Stack, take func(text string)) {
	p := s.Palette
	area := tview.NewTextArea().SetWordWrap(false).SetPlaceholder("Paste or type a pattern, such as bo$2bo$3o!")
	area.SetTextStyle(p.Text.Tcell()).SetSelectedStyle(p.Chosen.Tcell())
	area.SetPlaceholderStyle(p.Muted.Tcell()).SetBackgroundColor(p.Text.Bg)
	s.open(&pasteBox{area, take}, typing|untracked)
}

func (*pasteBox) title() string               { return "Paste a pattern" }
func (*pasteBox) fit(image.Point) image.Point { return image.Pt(72, 12) }

func (d *pasteBox) bindings() []Binding {
	return []Binding{{Keys: "ctrl-d", Label: "read it", Do: func() { d.take(d.GetText()) }}}
}

// PasteHandler needs no box: a paste that is marked is known to be whole.
func (d *pasteBox) PasteHandler() widget.PasteHandler {
	return func(text string, _ widget.SetFocus) { d.take(d.GetText() + text) }
}

// MouseHandler does nothing, as the terminal has the mouse.
func (*pasteBox) MouseHandler() widget.MouseHandler { return widget.NoMouse }

// Draw draws the text, if there is room for a wide character of it.
func (d *pasteBox) Draw(screen tcell.Screen) {
	if widget.Area(d).Dx() >= 4 {
		d.TextArea.Draw(screen)
	}
}
