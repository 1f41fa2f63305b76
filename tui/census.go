package tui

import (
	"fmt"
	"image"

	"github.com/rivo/tview"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/viewport"
	"lifeline/tui/internal/widget"
)

// census lists the objects on the board, and moves the view to the chosen one.
type census struct {
	app        *app
	generation int64
	tallies    []analysis.Tally
	list       widget.List
	place      int // which of the chosen kind is in view

	view   viewport.Viewport // to go back to
	cursor image.Point
}

// takeCensus pauses, so that the objects stay where they were found.
func (a *app) takeCensus() {
	var state engine.State
	a.inspect(func(s *runner.Session) { s.Running, state = false, s.Universe().State() }, func() {
		d := &census{app: a, generation: state.Generation, view: a.view, cursor: a.tools.Cursor}
		a.background("Counting objects", func(j *job) (err error) {
			d.tallies, err = analysis.Census(j.ctx, state)
			return err
		}, func() {
			if len(d.tallies) == 0 {
				a.say("The board is empty.")
				return
			}
			a.tools.Release()
			d.list.Reset(len(d.tallies), 0)
			a.open(d)
			d.show(0)
		})
	})
}

func (d *census) title() string { return "Census at " + grouped(d.generation) }
func (*census) docked()         {}

func (d *census) size(room image.Point) image.Point {
	return image.Pt(max(d.app.layout.side.Dx()-4, 32), room.Y)
}

// show moves the view to one of the objects of the chosen kind.
func (d *census) show(place int) {
	if places := d.tallies[d.list.Chosen].Places; len(places) > 0 {
		d.place = (place + len(places)) % len(places)
		d.app.showArea(places[d.place])
	}
}

func (d *census) showFirst() { d.show(0) }

func (d *census) bindings() []binding {
	return append(listBindings(&d.list, d.showFirst),
		binding{keys: "right space tab l", shown: "←/→", label: "next of its kind", do: func() { d.show(d.place + 1) }},
		binding{keys: "left backtab h", do: func() { d.show(d.place - 1) }},
		binding{keys: "enter c", label: "stay here", do: func() { d.app.close(d) }},
		binding{keys: "esc", label: "go back", do: func() {
			d.app.view, d.app.tools.Cursor, d.app.marked = d.view, d.cursor, image.Rectangle{}
			d.app.close(d)
		}},
	)
}

func (d *census) mouse(action tview.MouseAction, at image.Point) {
	listMouse(&d.list, action, at, d.showFirst, func() { d.app.close(d) })
}

func (d *census) draw(c display.Canvas) {
	const detailRows = 4
	p, list := d.app.palette, c
	if c.Area.Dy() >= 2*detailRows {
		list = c.Rows(0, c.Area.Dy()-detailRows)
		detail, tally := c.Rows(list.Area.Dy(), detailRows), d.tallies[d.list.Chosen]
		detail.Rows(0, 1).Fill("─", p.Border)
		detail.Line(1, fmt.Sprintf("%s %s of %s", tally.Name, grouped(int64(d.place+1)), grouped(int64(tally.Count))), p.Strong)
		if !tally.Changing() {
			detail.Paragraph(2, fmt.Sprintf("period %d, %s", tally.Period, tally.Apgcode), p.Muted)
		}
	}
	width := 0
	for _, tally := range d.tallies {
		width = max(width, len(grouped(int64(tally.Count))))
	}
	d.list.Draw(list, p, func(i int) (string, string) {
		tally := d.tallies[i]
		return fmt.Sprintf("%*s %s", width, grouped(int64(tally.Count)), tally.Name), tally.Apgcode
	})
}
