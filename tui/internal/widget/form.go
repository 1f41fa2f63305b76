package widget

import (
	"image"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"lifeline/tui/internal/display"
	"lifeline/tui/internal/paint"
)

// An Item is a row of a form: a field, or else a choice among options.
type Item struct {
	Label, Help string
	Field       *Field
	Options     []string
	Choice      int
	Hidden      bool
}

// Text returns what is typed or chosen.
func (i *Item) Text() string {
	if i.Field != nil {
		return strings.TrimSpace(i.Field.Text())
	}
	return i.Options[i.Choice]
}

// A Form is a column of items, with help for the one that has the focus.
type Form struct {
	Items []*Item
	Focus *Item
	area  image.Rectangle // of the rows
	top   int
}

// NewForm returns a form with the focus on its first item.
func NewForm(items ...*Item) *Form { return &Form{Items: items, Focus: items[0]} }

// Height returns the rows that the form would like.
func (f *Form) Height() int { return len(f.shown()) + 3 }

func (f *Form) shown() []*Item {
	return slices.DeleteFunc(slices.Clone(f.Items), func(i *Item) bool { return i.Hidden })
}

// Key moves the focus or changes the item that has it.
func (f *Form) Key(event *tcell.EventKey) {
	items, name := f.shown(), KeyName(event)
	switch {
	case name == "tab", name == "down":
		f.Focus = items[(slices.Index(items, f.Focus)+1)%len(items)]
	case name == "backtab", name == "up":
		f.Focus = items[(slices.Index(items, f.Focus)+len(items)-1)%len(items)]
	case f.Focus.Field != nil:
		f.Focus.Field.Key(event)
	case name == "right", name == "space":
		f.Focus.turn(1)
	case name == "left":
		f.Focus.turn(-1)
	}
}

func (i *Item) turn(by int) { i.Choice = (i.Choice + by + len(i.Options)) % len(i.Options) }

// Paste inserts text into the field that has the focus.
func (f *Form) Paste(text string) {
	if f.Focus.Field != nil {
		f.Focus.Field.Paste(text)
	}
}

// Click gives the focus to the item at a place, or turns the choice that has it.
func (f *Form) Click(at image.Point) {
	items, row := f.shown(), f.top+at.Y-f.area.Min.Y
	if !at.In(f.area) || row >= len(items) {
		return
	}
	if f.Focus == items[row] && f.Focus.Field == nil {
		f.Focus.turn(1)
	}
	f.Focus = items[row]
}

// Draw draws the form on a canvas of the screen.
func (f *Form) Draw(screen tcell.Screen, c display.Canvas, p *paint.Palette) {
	items, labelWidth := f.shown(), 0
	for _, item := range items {
		labelWidth = max(labelWidth, len(item.Label)+2)
	}
	labelWidth = min(labelWidth, c.Area.Dx()/2)
	f.area, f.top = c.Area, max(0, slices.Index(items, f.Focus)-c.Area.Dy()+1)
	for row, item := range items[min(f.top, len(items)):] {
		line, focused, label := c.Rows(row, 1), item == f.Focus, p.Text
		if focused {
			label = p.Title
		}
		line.Columns(0, labelWidth-1).Line(0, item.Label, label)
		if line = line.Columns(labelWidth, c.Area.Dx()); item.Field != nil {
			item.Field.Draw(screen, line, p, focused)
		} else {
			item.drawOptions(line, p, focused)
		}
	}
	c.Paragraph(len(items)+1, f.Focus.Help, p.Muted)
}

func (i *Item) drawOptions(c display.Canvas, p *paint.Palette, focused bool) {
	chosen := p.Strong
	if focused {
		chosen = p.Chosen.With(tcell.AttrBold)
	}
	if len(strings.Join(i.Options, "  "))+2 > c.Area.Dx() {
		c.Line(0, "‹"+i.Text()+"›", chosen)
		return
	}
	x := c.Area.Min.X
	for n, option := range i.Options {
		if n == i.Choice {
			x = c.Text(x, c.Area.Min.Y, "‹"+option+"›", chosen)
		} else {
			x = c.Text(x, c.Area.Min.Y, " "+option+" ", p.Muted)
		}
	}
}
