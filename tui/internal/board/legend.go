package board

import (
	"image"
	"strconv"

	"github.com/gdamore/tcell/v2"

	"lifeline/tui/internal/display"
	"lifeline/tui/internal/ink"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/widget"
)

// A legendEntry is a state in the footer's legend, where a click gives it to the pen.
type legendEntry struct {
	state int // or moreStates
	label string
	area  image.Rectangle
}

// moreStates is the entry that stands for those that have no room.
const moreStates = -1

func (e legendEntry) width() int {
	if e.state == moreStates {
		return display.Width(e.label) + 2
	}
	return display.Width(e.label) + len(" #")
}

// stateLegend lays out the rule's states at the right of the footer. It names them all if
// there is room, or else the pen's alone, or else gives the numbers of those nearest to the pen's.
func (b *Board) stateLegend() []legendEntry {
	area := widget.Area(b)
	states := b.frame.Scheme.States()
	if states == 0 || !hasBorder(area) || !b.screen.Panels || b.Explain || b.Guess != nil {
		return nil
	}
	room := area.Dx() - 3
	if status := b.status(); status != "" {
		room -= display.Width(status) + 2
	}
	pen := int(b.Pen())
	list := func(first, last int, named func(state int) bool) (entries []legendEntry, fits bool) {
		for state := first; state <= last; state++ {
			label := strconv.Itoa(state)
			if name := ink.StateName(b.frame.Rule, uint8(state)); name != "" && named(state) {
				label += " " + display.Shorten(name, 20)
			}
			entries = append(entries, legendEntry{state: state, label: label})
		}
		if last-first+1 < states-1 {
			entries = append(entries, legendEntry{state: moreStates, label: "…"})
		}
		right := area.Max.X - 2
		for i := len(entries) - 1; i >= 0; i-- {
			entries[i].area = image.Rect(right-entries[i].width(), area.Max.Y-1, right, area.Max.Y)
			right = entries[i].area.Min.X
		}
		return entries, area.Max.X-2-right <= room
	}
	const mostShown = 16
	for shown := min(states-1, mostShown); shown > 0; shown-- {
		first := max(min(pen-shown/2, states-shown), 1)
		for _, named := range []func(int) bool{
			func(int) bool { return true },
			func(state int) bool { return state == pen },
			func(int) bool { return false },
		} {
			if entries, fits := list(first, first+shown-1, named); fits {
				return entries
			}
		}
	}
	return nil
}

// drawStateLegend draws the legend, with the pen's state picked out, and returns the columns that it took.
func (b *Board) drawStateLegend(c display.Canvas) int {
	entries := b.stateLegend()
	if len(entries) == 0 {
		return 0
	}
	p, scheme := b.palette, b.frame.Scheme
	c.Set(entries[len(entries)-1].area.Max.X, c.Area.Min.Y, " ", p.Muted)
	for _, entry := range entries {
		c.Clip(entry.area).Fill(" ", p.Muted)
		x := entry.area.Min.X + 1
		style := p.Muted
		if entry.state != moreStates {
			x = paint.DrawSwatch(c, p, image.Pt(x, c.Area.Min.Y), scheme, scheme.OfState(uint8(entry.state)))
		}
		if entry.state == int(b.Pen()) {
			style = p.Strong.With(tcell.AttrUnderline)
		}
		c.Text(x, c.Area.Min.Y, entry.label, style)
	}
	return c.Area.Max.X - entries[0].area.Min.X
}

// clickLegend gives the pen the state at a place. The pen's own, and the dots, list them all.
func (b *Board) clickLegend(at image.Point) {
	for _, entry := range b.stateLegend() {
		switch {
		case !at.In(entry.area):
		case entry.state == moreStates || entry.state == int(b.Pen()):
			b.Edits.ChoosePen()
			return
		default:
			b.Tools.SetPen(uint8(entry.state))
			return
		}
	}
}

// Pen returns the state that is drawn.
func (b *Board) Pen() uint8 { return b.Tools.Pen(b.frame.Rule) }
