package dialog

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"github.com/rivo/tview"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/tui/internal/widget"
)

// A CensusResult is the objects on a board, of which there must be some.
type CensusResult struct {
	Generation int64
	Tallies    []analysis.Tally
	Width      int // of the panels that the dialog is to cover

	Visit  func(object, covered image.Rectangle) // shows an object, beside the characters that the dialog covers
	GoBack func()                                // undoes that
}

type census struct {
	*tview.Flex
	CensusResult
	stack  *Stack
	list   *widget.List
	detail *tview.TextView
	place  int // which of the chosen kind is in view
}

// Census lists the objects on a board, and visits the chosen one.
func Census(s *Stack, count CensusResult) {
	d := &census{CensusResult: count, stack: s, detail: widget.NewText(s.Palette.Muted)}
	digits := 0
	for _, tally := range count.Tallies {
		digits = max(digits, len(engine.FormatCount(int64(tally.Count))))
	}
	d.list = widget.NewList(s.Palette, func(i int) (string, string) {
		tally := count.Tallies[i]
		text := fmt.Sprintf("%*s %s", digits, engine.FormatCount(int64(tally.Count)), tally.Name)
		if d.width() < 32+frameColumns { // the chosen one's code is below
			return text, ""
		}
		return text, tally.Apgcode
	})
	d.list.Moved, d.list.Picked = func() { d.visit(0) }, d.close
	d.list.Reset(len(count.Tallies), 0)
	d.Flex = rows().AddItem(d.list, 0, 1, false).AddItem(d.detail, 0, 0, false)
	s.open(d, docked)
	d.visit(0)
}

func (d *census) title() string { return "Census at " + engine.FormatCount(d.Generation) }
func (d *census) close()        { d.stack.close(d) }

// frameColumns is what a window adds to its dialog's width.
const frameColumns = 4

// width returns the columns of the window. Where there are panels it covers only those, and nothing of the board.
func (d *census) width() int { return cmp.Or(d.Width, 32+frameColumns) }

func (d *census) fit(room image.Point) image.Point {
	const detailRows = 4
	resize(d.Flex, d.detail, 0)
	if room.Y >= 2*detailRows {
		resize(d.Flex, d.detail, detailRows)
	}
	p := d.stack.Palette
	tally := d.Tallies[d.list.Chosen()]
	width := min(d.width()-frameColumns, room.X)
	which := fmt.Sprintf("%s %s of %s", tally.Name, engine.FormatCount(int64(d.place+1)), engine.FormatCount(int64(tally.Count)))
	text := widget.Styled(strings.Repeat("─", width), p.Border) + "\n" + widget.Styled(which, p.Strong)
	if detail := tally.Detail(); detail != "" {
		text += "\n" + detail
	} else if !tally.Changing() {
		text += fmt.Sprintf("\nperiod %d, %s", tally.Period, tally.Apgcode)
	}
	d.detail.SetText(text)
	return image.Pt(width, room.Y)
}

// visit moves the view to one of the objects of the chosen kind.
func (d *census) visit(place int) {
	if places := d.Tallies[d.list.Chosen()].Places; len(places) > 0 {
		d.place = (place + len(places)) % len(places)
		covered := widget.Area(d.stack)
		covered.Min.X = covered.Max.X - d.width()
		d.Visit(places[d.place], covered)
	}
}

func (d *census) bindings() []Binding {
	return append(listBindings(d.list),
		Binding{Keys: "right space tab l", Shown: "←/→", Label: "next of its kind", Do: func() { d.visit(d.place + 1) }},
		Binding{Keys: "left backtab h", Do: func() { d.visit(d.place - 1) }},
		Binding{Keys: "enter c", Label: "stay here", Do: d.close},
		Binding{Keys: "esc", Label: "go back", Do: func() {
			d.GoBack()
			d.close()
		}},
	)
}

// MouseHandler gives the mouse to the list, wherever it points.
func (d *census) MouseHandler() widget.MouseHandler { return d.list.MouseHandler() }
