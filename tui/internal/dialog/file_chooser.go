package dialog

import (
	"cmp"
	"image"
	"path/filepath"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"lifeline/engine"
	"lifeline/patterns"
	"lifeline/tui/internal/paths"
	"lifeline/tui/internal/widget"
)

// A FileChoice says what a path is wanted for.
type FileChoice struct {
	Title, Verb string
	Offer       string // what an empty field means
	Note        string
	Choose      func(path string) // the dialog stays open, for another try
}

// A FileChooser asks for a path, and lists what it may go on to name.
type FileChooser struct {
	*tview.Flex
	FileChoice
	stack *Stack

	field     *widget.Field
	note      *tview.TextView
	list      *widget.List
	completer paths.Completer
	matches   []paths.Entry
}

// ChooseFile asks for a path.
func ChooseFile(s *Stack, choice FileChoice) {
	p := s.Palette
	d := &FileChooser{FileChoice: choice, stack: s, field: widget.NewField(p, "", "", patterns.Printable(choice.Offer))}
	d.note = widget.NewText(p.Muted).SetText(widget.Plain(choice.Note))
	d.list = widget.NewList(p, d.row)
	d.list.Picked = d.accept
	d.Flex = rows().AddItem(d.field, 1, 0, true).AddItem(d.note, 0, 0, false).AddItem(d.list, 0, 1, false)
	d.match()
	s.open(d, typing)
}

func (d *FileChooser) title() string { return d.Title }

func (d *FileChooser) fit(room image.Point) image.Point {
	resize(d.Flex, d.note, min(2, room.Y-2))
	return image.Pt(66, 15)
}

func (d *FileChooser) row(i int) (name, detail string) {
	if bytes, ok := d.matches[i].Size(); ok {
		detail = engine.FormatMemory(bytes)
	}
	return patterns.Printable(d.matches[i].Name), detail
}

// InputHandler edits the path.
func (d *FileChooser) InputHandler() widget.KeyHandler {
	return func(event *tcell.EventKey, setFocus widget.SetFocus) {
		if event.Key() == tcell.KeyRight && d.field.GetText() == "" {
			d.setText(d.Offer)
		}
		d.field.InputHandler()(event, setFocus)
		d.match()
	}
}

// PasteHandler inserts a path.
func (d *FileChooser) PasteHandler() widget.PasteHandler {
	return func(text string, setFocus widget.SetFocus) {
		d.field.PasteHandler()(strings.TrimSpace(text), setFocus)
		d.match()
	}
}

// match lists nothing for a directory that cannot be read: choosing a path there says why.
func (d *FileChooser) match() {
	d.matches, _ = d.completer.Matches(d.field.GetText())
	d.list.Reset(len(d.matches), -1)
}

func (d *FileChooser) setText(text string) {
	d.field.Replace(patterns.Printable(text))
	d.match()
}

func (d *FileChooser) complete() {
	text := d.field.GetText()
	switch extended := paths.Extend(text, d.matches); {
	case d.list.Chosen() >= 0:
		d.setText(paths.With(text, d.matches[d.list.Chosen()]))
	case text == "" && d.Offer != "":
		d.setText(d.Offer)
	case extended != text:
		d.setText(extended)
	default:
		d.list.Move(1)
	}
}

func (d *FileChooser) accept() {
	text := d.field.GetText()
	if d.list.Chosen() >= 0 {
		text = paths.With(text, d.matches[d.list.Chosen()])
		d.setText(text)
		if text == "" {
			return
		}
	}
	text = cmp.Or(text, d.Offer)
	switch {
	case strings.TrimSpace(text) == "":
	case paths.IsDir(paths.Expand(text)):
		separator := string(filepath.Separator)
		d.setText(strings.TrimSuffix(text, separator) + separator)
		d.stack.Notice.Say("That is a directory: name a file in it.")
	default:
		d.Choose(paths.Expand(text))
	}
}

func (d *FileChooser) bindings() []Binding {
	return append([]Binding{
		{Keys: "enter", Label: d.Verb, Do: d.accept},
		{Keys: "tab", Label: "complete", Do: d.complete},
	}, listBindings(d.list)...)
}
