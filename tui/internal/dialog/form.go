package dialog

import (
	"fmt"
	"image"
	"slices"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"lifeline/patterns/setup"
	"lifeline/tui/internal/keys"
	"lifeline/tui/internal/widget"
)

// An item is a row of a form.
type item interface {
	tview.FormItem
	Text() string
}

// A form is rows of values, with help for the one that has the focus. Enter
// submits it from any row.
type form struct {
	*tview.Flex
	stack         *Stack
	heading, verb string
	changed       func()       // after each key, to keep the rows consistent
	submit        func() error // an error is shown, and leaves the form open
	more          func() []Binding

	items    []item
	helps    map[item]string
	hidden   map[item]bool
	focused  item
	focus    widget.SetFocus
	firstErr error // the first that read has found

	rows *tview.Form
	help *tview.TextView
}

func newForm(s *Stack, heading, verb string) *form {
	f := &form{
		stack: s, heading: heading, verb: verb, helps: map[item]string{}, hidden: map[item]bool{},
		rows: tview.NewForm().SetItemPadding(0), help: widget.NewText(s.Palette.Muted), more: func() []Binding { return nil },
	}
	f.rows.Box = widget.Clear()
	f.Flex = rows().AddItem(f.rows, 0, 1, false).AddItem(f.help, 0, 0, false)
	return f
}

func (f *form) add(row item, help string) {
	f.items = append(f.items, row)
	f.helps[row] = help
}

func (f *form) field(label, text, placeholder, help string) *widget.Field {
	field := widget.NewField(f.stack.Palette, label, text, placeholder)
	f.add(field, help)
	return field
}

func (f *form) choice(label string, options []string, chosen int, help string) *widget.Choice {
	choice := widget.NewChoice(f.stack.Palette, label, options, chosen)
	f.add(choice, help)
	return choice
}

// toggle adds a choice whose Index is 1 for on.
func (f *form) toggle(label string, on bool, help string) *widget.Choice {
	return f.choice(label, []string{"off", "on"}, indexOf(on), help)
}

// indexOf returns which of two options is chosen, of which the second means on.
func indexOf(on bool) int {
	if on {
		return 1
	}
	return 0
}

func (f *form) open() {
	f.focused = f.items[0]
	f.refresh()
	f.stack.open(f, typing)
}

func (f *form) shown() []item {
	return slices.DeleteFunc(slices.Clone(f.items), func(row item) bool { return f.hidden[row] })
}

func (f *form) refresh() {
	f.changed()
	f.rows.Clear(false)
	for _, row := range f.shown() {
		f.rows.AddFormItem(row)
		if row.HasFocus() {
			f.focused = row
		}
	}
}

func (f *form) title() string { return f.heading }

func (f *form) fit(room image.Point) image.Point {
	const helpRows = 3
	shown := f.rows.GetFormItemCount()
	resize(f.Flex, f.help, min(room.Y-shown, helpRows))
	f.help.SetText("\n" + widget.Plain(f.helps[f.focused]))
	return image.Pt(66, shown+helpRows)
}

// Focus goes back to the row that had it.
func (f *form) Focus(delegate widget.SetFocus) {
	f.focus = delegate
	delegate(f.focused)
}

func (f *form) moveTo(row item) {
	f.focused = row
	f.focus(row)
}

// InputHandler moves through the rows, or changes the one that has the focus.
func (f *form) InputHandler() widget.KeyHandler {
	return func(event *tcell.EventKey, setFocus widget.SetFocus) {
		shown := f.shown()
		if by, moves := map[string]int{"tab": 1, "down": 1, "backtab": -1, "up": -1}[keys.Name(event)]; moves {
			f.moveTo(shown[(slices.Index(shown, f.focused)+by+len(shown))%len(shown)])
			return
		}
		f.focused.InputHandler()(event, setFocus)
		f.refresh()
	}
}

// PasteHandler inserts text in the row that has the focus.
func (f *form) PasteHandler() widget.PasteHandler {
	return func(text string, setFocus widget.SetFocus) {
		f.focused.PasteHandler()(text, setFocus)
		f.refresh()
	}
}

// MouseHandler gives a click to its row.
func (f *form) MouseHandler() widget.MouseHandler {
	return func(action tview.MouseAction, event *tcell.EventMouse, setFocus widget.SetFocus) (bool, tview.Primitive) {
		for _, row := range f.shown() {
			if consumed, _ := row.MouseHandler()(action, event, setFocus); consumed {
				f.refresh()
				break
			}
		}
		return true, nil
	}
}

func (f *form) bindings() []Binding {
	bindings := append([]Binding{{Keys: "enter", Label: f.verb, Do: func() {
		f.firstErr = nil
		if err := f.submit(); err != nil {
			f.stack.Notice.Fail(err)
		}
	}}}, f.more()...)
	bindings = append(bindings, Binding{Keys: "down", Shown: "↑/↓", Label: "choose a row"}, Binding{Keys: "esc", Label: "cancel"})
	if _, turns := f.focused.(*widget.Choice); turns {
		bindings = append(bindings, Binding{Keys: "right", Shown: "←/→", Label: "change it"})
	}
	return bindings
}

// read gives a row's text to parse. The first mistake moves the focus to its row.
func (f *form) read(row item, parse func(text string) error) {
	if f.firstErr != nil || f.hidden[row] {
		return
	}
	if err := parse(row.Text()); err != nil {
		f.firstErr = fmt.Errorf("%s: %w", row.GetLabel(), err)
		f.moveTo(row)
	}
}

// readWhole reads a number from low to high. An empty field leaves it as it is.
func (f *form) readWhole(row item, into *int, low, high int) {
	f.read(row, func(text string) (err error) {
		if text != "" {
			*into, err = setup.ParseWhole(text, low, high)
		}
		return err
	})
}
