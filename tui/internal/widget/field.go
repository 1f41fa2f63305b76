package widget

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"lifeline/patterns"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/paint"
)

// A Field is one line of text to edit.
type Field struct {
	input       *tview.InputField
	placeholder string
	fresh       bool // its text is an offer, which typing replaces
}

// NewField returns a field that offers a text, and shows a placeholder while empty.
func NewField(text, placeholder string) *Field {
	f := &Field{input: tview.NewInputField(), placeholder: placeholder}
	f.SetText(text)
	f.fresh = true
	return f
}

// Text returns what the field holds.
func (f *Field) Text() string { return f.input.GetText() }

// SetText replaces the text, and puts the caret after it.
func (f *Field) SetText(text string) {
	f.input.SetText(text)
	f.fresh = false
}

// Key edits the text.
func (f *Field) Key(event *tcell.EventKey) {
	switch event.Key() {
	case tcell.KeyEnter, tcell.KeyTab, tcell.KeyBacktab, tcell.KeyUp, tcell.KeyDown:
		return
	case tcell.KeyRune:
		f.Paste(string(event.Rune()))
		return
	}
	f.fresh = false
	f.input.InputHandler()(event, func(tview.Primitive) {})
}

// Paste inserts text, as one line.
func (f *Field) Paste(text string) {
	const longest = 4096
	if f.fresh {
		f.SetText("")
	}
	if len(f.Text())+len(text) <= longest {
		f.input.PasteHandler()(patterns.Printable(text), func(tview.Primitive) {})
	}
}

// Draw draws the field on the first row of a canvas of the screen.
func (f *Field) Draw(screen tcell.Screen, c display.Canvas, p *paint.Palette, focused bool) {
	style, faint := p.Field, p.Field
	faint.Fg = p.Muted.Fg
	if focused && f.fresh && f.Text() != "" {
		style = p.Chosen
	}
	if p.Mono {
		faint = faint.With(tcell.AttrDim)
	}
	if c = c.Rows(0, 1); focused && c.Area.Dx() >= 4 {
		f.input.SetFieldStyle(style.Tcell())
		Place(f.input.Box, c, style)
		f.input.Focus(nil)
		f.input.Draw(screen)
	} else {
		c.Fill(" ", style)
		c.Line(0, f.Text(), style)
	}
	if f.Text() == "" { // tview would read its own placeholder as markup
		c.Fill(" ", faint)
		c.Line(0, f.placeholder, faint)
	}
}

// Place makes a tview widget cover a canvas.
func Place(box *tview.Box, c display.Canvas, style display.Style) {
	box.SetBackgroundColor(style.Bg).SetRect(c.Area.Min.X, c.Area.Min.Y, c.Area.Dx(), c.Area.Dy())
}
