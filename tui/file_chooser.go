package tui

import (
	"cmp"
	"image"
	"path/filepath"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"lifeline/engine"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/paths"
	"lifeline/tui/internal/widget"
)

// A fileChooser asks for a path, and lists what it may go on to name.
type fileChooser struct {
	app     *app
	heading string
	verb    string
	offer   string // what an empty field means
	note    string
	choose  func(path string)

	field     *widget.Field
	completer paths.Completer
	matches   []paths.Entry
	list      widget.List
}

func (a *app) chooseFile(d *fileChooser) {
	d.app, d.field = a, widget.NewField("", d.offer)
	d.match()
	a.open(d)
}

func (d *fileChooser) title() string              { return d.heading }
func (*fileChooser) size(image.Point) image.Point { return image.Pt(66, 15) }

func (d *fileChooser) Key(event *tcell.EventKey) {
	if event.Key() == tcell.KeyRight && d.field.Text() == "" {
		d.field.SetText(d.offer)
	}
	d.field.Key(event)
	d.match()
}

func (d *fileChooser) Paste(text string) {
	d.field.Paste(strings.TrimSpace(text))
	d.match()
}

// match lists nothing for a directory that cannot be read: choosing a path there says why.
func (d *fileChooser) match() {
	d.matches, _ = d.completer.Matches(d.field.Text())
	d.list.Reset(len(d.matches), -1)
}

func (d *fileChooser) setText(text string) {
	d.field.SetText(text)
	d.match()
}

func (d *fileChooser) complete() {
	text := d.field.Text()
	switch extended := paths.Extend(text, d.matches); {
	case d.list.Chosen >= 0:
		d.setText(paths.With(text, d.matches[d.list.Chosen]))
	case text == "" && d.offer != "":
		d.setText(d.offer)
	case extended != text:
		d.setText(extended)
	default:
		d.list.Move(1)
	}
}

func (d *fileChooser) accept() {
	text := d.field.Text()
	if d.list.Chosen >= 0 {
		text = paths.With(text, d.matches[d.list.Chosen])
		d.setText(text)
		if text == "" {
			return
		}
	}
	switch text = cmp.Or(text, d.offer); {
	case strings.TrimSpace(text) == "":
	case paths.IsDir(paths.Expand(text)):
		separator := string(filepath.Separator)
		d.setText(strings.TrimSuffix(text, separator) + separator)
		d.app.say("That is a directory: name a file in it.")
	default:
		d.choose(paths.Expand(text))
	}
}

func (d *fileChooser) bindings() []binding {
	return append([]binding{
		{keys: "enter", label: d.verb, do: d.accept},
		{keys: "tab", label: "complete", do: d.complete},
	}, listBindings(&d.list, func() {})...)
}

func (d *fileChooser) mouse(action tview.MouseAction, at image.Point) {
	listMouse(&d.list, action, at, func() {}, d.accept)
}

func (d *fileChooser) draw(c display.Canvas) {
	p := d.app.palette
	d.field.Draw(d.app.screen, c, p, true)
	c.Rows(1, 2).Paragraph(0, d.note, p.Muted)
	d.list.Draw(c.Rows(3, c.Area.Dy()), p, func(i int) (name, detail string) {
		if bytes, ok := d.matches[i].Size(); ok {
			detail = engine.FormatMemory(bytes)
		}
		return d.matches[i].Name, detail
	})
}
