package tui

import (
	"fmt"
	"image"
	"strconv"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"lifeline/tui/internal/display"
	"lifeline/tui/internal/widget"
)

// A formDialog is a form that Enter submits.
type formDialog struct {
	app           *app
	heading, verb string
	form          *widget.Form
	changed       func()       // after each key, to keep the items consistent
	submit        func() error // closes the dialog, if and when that is right
}

func (d *formDialog) title() string                { return d.heading }
func (d *formDialog) size(image.Point) image.Point { return image.Pt(60, d.form.Height()) }
func (d *formDialog) draw(c display.Canvas)        { d.form.Draw(d.app.screen, c, d.app.palette) }

func (d *formDialog) Key(event *tcell.EventKey) {
	d.form.Key(event)
	d.changed()
}

func (d *formDialog) Paste(text string) {
	d.form.Paste(text)
	d.changed()
}

func (d *formDialog) mouse(action tview.MouseAction, at image.Point) {
	if action == tview.MouseLeftDown {
		d.form.Click(at)
		d.changed()
	}
}

func (d *formDialog) bindings() []binding {
	bindings := []binding{
		{keys: "enter", label: d.verb, do: func() {
			if err := d.submit(); err != nil {
				d.app.fail(err)
			}
		}},
		{keys: "down", shown: "↑/↓", label: "choose a row"},
		{keys: "esc", label: "cancel"},
	}
	if d.form.Focus.Field == nil {
		bindings = append(bindings, binding{keys: "right", shown: "←/→", label: "change it"})
	}
	return bindings
}

// A formReader reads the items of a form, and stops at the first that is wrong.
type formReader struct {
	form *widget.Form
	err  error
}

// read gives the item's text to parse. A mistake moves the focus to the item.
func (r *formReader) read(item *widget.Item, parse func(text string) error) {
	if r.err != nil || item.Hidden {
		return
	}
	if err := parse(item.Text()); err != nil {
		r.form.Focus, r.err = item, fmt.Errorf("%s: %w", item.Label, err)
	}
}

// whole reads a number from low to high. An empty field leaves it as it is.
func (r *formReader) whole(item *widget.Item, into *int, low, high int) {
	r.read(item, func(text string) error {
		if text == "" {
			return nil
		}
		n, err := strconv.Atoi(text)
		if err != nil || n < low || n > high {
			return fmt.Errorf("%q is not a number from %d to %d", text, low, high)
		}
		*into = n
		return nil
	})
}

func textItem(label, text, placeholder, help string) *widget.Item {
	return &widget.Item{Label: label, Help: help, Field: widget.NewField(text, placeholder)}
}

func switchItem(label string, on bool, help string) *widget.Item {
	item := &widget.Item{Label: label, Help: help, Options: []string{"off", "on"}}
	if on {
		item.Choice = 1
	}
	return item
}
