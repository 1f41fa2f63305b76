package widget

import (
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"lifeline/patterns"
	"lifeline/tui/internal/paint"
)

// A Field is an input field whose first text is an offer, which typing replaces.
// tview's InputField has no way to select its text.
type Field struct {
	*tview.InputField
	palette *paint.Palette
	offered bool
}

// NewField returns a field that offers a text, and shows a placeholder while empty.
func NewField(p *paint.Palette, label, text, placeholder string) *Field {
	f := &Field{InputField: tview.NewInputField(), palette: p}
	faint := p.Field
	faint.Fg = p.Muted.Fg
	if p.Mono {
		faint = faint.With(tcell.AttrDim)
	}
	f.SetLabel(label).SetText(text).SetPlaceholder(Plain(placeholder)).SetPlaceholderStyle(faint.Tcell()).SetBackgroundColor(p.Text.Bg)
	f.InputField.SetFormAttributes(0, p.Text.Fg, p.Text.Bg, p.Field.Fg, p.Field.Bg) // the only way to the colour behind a label
	f.offered = text != ""
	f.restyle()
	return f
}

// Text returns what is typed, without the spaces around it.
func (f *Field) Text() string { return strings.TrimSpace(f.GetText()) }

// Replace replaces the text, and puts the caret after it.
func (f *Field) Replace(text string) {
	f.SetText(text)
	f.accept()
}

func (f *Field) accept() {
	f.offered = false
	f.restyle()
}

func (f *Field) restyle() {
	label, field := f.palette.Text, f.palette.Field
	if f.HasFocus() {
		label = f.palette.Title
	}
	if f.HasFocus() && f.offered {
		field = f.palette.Chosen
	}
	f.SetLabelStyle(label.Tcell()).SetFieldStyle(field.Tcell())
}

// Focus is called when the field gets the focus.
func (f *Field) Focus(delegate SetFocus) {
	f.InputField.Focus(delegate)
	f.restyle()
}

// Blur is called when the field loses the focus.
func (f *Field) Blur() {
	f.InputField.Blur()
	f.restyle()
}

// SetFormAttributes takes only a form's layout: its colours carry no attributes.
func (f *Field) SetFormAttributes(labelWidth int, _, _, _, _ tcell.Color) tview.FormItem {
	f.SetLabelWidth(labelWidth + 1)
	return f
}

// InputHandler edits the text. The keys that end a field in tview are the form's or the list's.
func (f *Field) InputHandler() KeyHandler {
	return func(event *tcell.EventKey, setFocus SetFocus) {
		switch event.Key() {
		case tcell.KeyEnter, tcell.KeyTab, tcell.KeyBacktab, tcell.KeyUp, tcell.KeyDown, tcell.KeyEsc:
		case tcell.KeyRune:
			f.PasteHandler()(string(event.Rune()), setFocus)
		default:
			f.accept()
			f.InputField.InputHandler()(event, setFocus)
		}
	}
}

// PasteHandler inserts text, as one line.
func (f *Field) PasteHandler() PasteHandler {
	const longest = 4096
	return func(text string, setFocus SetFocus) {
		if f.offered {
			f.Replace("")
		}
		if len(f.GetText())+len(text) <= longest {
			f.InputField.PasteHandler()(patterns.Printable(text), setFocus)
		}
	}
}

// MouseHandler gives the field the focus, which tview would give to a part of it.
func (f *Field) MouseHandler() MouseHandler {
	return func(action tview.MouseAction, event *tcell.EventMouse, setFocus SetFocus) (bool, tview.Primitive) {
		if action != tview.MouseLeftDown || !f.InRect(event.Position()) {
			return false, nil
		}
		setFocus(f)
		return true, nil
	}
}

// Draw draws the field, if there is room for more than its label.
func (f *Field) Draw(screen tcell.Screen) {
	const narrowest = 4
	if area := Area(f); area.Dx() >= len(f.GetLabel())+narrowest && area.Dy() > 0 {
		f.InputField.Draw(screen)
	}
}
