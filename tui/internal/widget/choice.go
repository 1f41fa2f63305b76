package widget

import (
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"lifeline/tui/internal/keys"
	"lifeline/tui/internal/paint"
)

// A Choice is a row of a form that Left and Right turn through some options.
// tview's DropDown would take Up, Down and Enter from the form, and hide the
// options that are not chosen.
type Choice struct {
	*tview.Box
	Index int

	palette    *paint.Palette
	label      string
	labelWidth int
	options    []string
}

// NewChoice returns a choice with one of its options chosen.
func NewChoice(p *paint.Palette, label string, options []string, index int) *Choice {
	return &Choice{Box: tview.NewBox(), Index: index, palette: p, label: label, options: options}
}

// Text returns the chosen option.
func (c *Choice) Text() string { return c.options[c.Index] }

func (c *Choice) turn(by int) { c.Index = (c.Index + by + len(c.options)) % len(c.options) }

// InputHandler turns the choice.
func (c *Choice) InputHandler() KeyHandler {
	return func(event *tcell.EventKey, _ SetFocus) {
		c.turn(map[string]int{"right": 1, "space": 1, "left": -1}[keys.Name(event)])
	}
}

// MouseHandler takes the focus at a click, and turns the choice at the next.
func (c *Choice) MouseHandler() MouseHandler {
	return func(action tview.MouseAction, event *tcell.EventMouse, setFocus SetFocus) (bool, tview.Primitive) {
		if action != tview.MouseLeftDown || !c.InRect(event.Position()) {
			return false, nil
		}
		if c.HasFocus() {
			c.turn(1)
		}
		setFocus(c)
		return true, nil
	}
}

// Draw draws all the options if they fit, or else the chosen one.
func (c *Choice) Draw(screen tcell.Screen) {
	p := c.palette
	row := Canvas(screen, Area(c))
	label, chosen := p.Text, p.Strong
	if c.HasFocus() {
		label, chosen = p.Title, p.Chosen.With(tcell.AttrBold)
	}
	width := min(c.labelWidth, row.Area.Dx()/2)
	row.Columns(0, width-1).Line(0, c.label, label)
	row = row.Columns(width, row.Area.Dx())
	if len(strings.Join(c.options, "  "))+2 > row.Area.Dx() {
		row.Line(0, "‹"+c.Text()+"›", chosen)
		return
	}
	x := row.Area.Min.X
	for i, option := range c.options {
		if i == c.Index {
			x = row.Text(x, row.Area.Min.Y, "‹"+option+"›", chosen)
		} else {
			x = row.Text(x, row.Area.Min.Y, " "+option+" ", p.Muted)
		}
	}
}

// GetLabel is for [tview.FormItem].
func (c *Choice) GetLabel() string { return c.label }

// GetFieldWidth is for [tview.FormItem].
func (*Choice) GetFieldWidth() int { return 0 }

// GetFieldHeight is for [tview.FormItem].
func (*Choice) GetFieldHeight() int { return 1 }

// SetFinishedFunc is for [tview.FormItem].
func (c *Choice) SetFinishedFunc(func(tcell.Key)) tview.FormItem { return c }

// SetDisabled is for [tview.FormItem].
func (c *Choice) SetDisabled(bool) tview.FormItem { return c }

// SetFormAttributes is for [tview.FormItem].
func (c *Choice) SetFormAttributes(labelWidth int, _, _, _, _ tcell.Color) tview.FormItem {
	c.labelWidth = labelWidth + 1
	return c
}
