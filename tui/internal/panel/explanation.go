package panel

import (
	"fmt"
	"strings"

	"github.com/gdamore/tcell/v2"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/viewport"
	"lifeline/tui/internal/words"
)

// Explanation shows why the cell under the cursor will be alive or dead.
type Explanation struct{ frameBox }

// NewExplanation returns the panel.
func NewExplanation() *Explanation { return &Explanation{newFrameBox()} }

// Show gives the panel what to draw.
func (x *Explanation) Show(frame *runner.Frame, p *paint.Palette) {
	x.show("Cell "+words.Point(frame.Explanation.At), frame, p)
}

// Draw draws the panel.
func (x *Explanation) Draw(screen tcell.Screen) {
	c := x.drawBox(screen)
	p := x.palette
	e := x.frame.Explanation
	if e.Reason == analysis.OutsideGrid {
		c.Paragraph(0, e.String(), p.Text)
		return
	}
	for y, row := range e.Around {
		for column, alive := range row {
			glyphs := " ·"
			style := p.Muted
			switch middle := column == 1 && y == 1; {
			case middle && alive:
				glyphs = "▓▓"
				style = p.Cursor
			case middle:
				glyphs = "[]"
				style = p.Cursor
			case alive:
				glyphs, style = p.Sample(paint.LiveCell)
			}
			c.Text(c.Area.Min.X+2*column, c.Area.Min.Y+y, glyphs, style)
		}
	}
	state := "dead"
	fate := "stays dead"
	style := p.Strong
	switch {
	case e.Alive && e.Next:
		state, fate = "alive", "lives on"
	case e.Alive:
		state = "alive"
		fate = "dies"
		style.Fg = p.Dying.Fg
	case e.Next:
		fate = "is born"
		style.Fg = p.Newborn.Fg
	}
	beside := c.Columns(8, c.Area.Dx())
	beside.Line(0, state+", with", p.Text)
	neighbours := engine.FormatCountOf(int64(e.Neighbours), "neighbour")
	if e.Letter == "" {
		beside.Line(1, neighbours+":", p.Text)
		beside.Line(2, fate, style)
	} else {
		beside.Line(1, neighbours, p.Text)
		beside.Line(2, fmt.Sprintf("lying as %d%s:", e.Neighbours, e.Letter), p.Text)
		beside.Line(3, fate, style)
	}
	if e.StandIn != "" && e.Letter == "" {
		c.Line(3, "B0, as "+e.StandIn, p.Muted)
	}
	c.Line(4, "rule: "+string(e.Reason), style)
	x.drawChangeLegend(c.Rows(5, 1))
	if x.frame.Rule.Equivalent(engine.Rule{}) {
		x.drawRules(c.Rows(7, c.Area.Dy()), e.Reason)
	}
}

// drawRules lists Conway's rules, if all fit, and picks out the one that applies.
func (x *Explanation) drawRules(c display.Canvas, reason analysis.Reason) {
	rules := words.ConwaysRules()
	if c.Area.Dy() < 2*len(rules) || c.Area.Dx() < 36 {
		return
	}
	row := 0
	for _, rule := range rules {
		style := x.palette.Muted
		if strings.EqualFold(rule.Name, string(reason)) {
			style = x.palette.Title
		}
		row = c.Paragraph(row, rule.Name+": "+rule.Text, style)
	}
}

// drawChangeLegend says what the board's marks mean.
func (x *Explanation) drawChangeLegend(c display.Canvas) {
	p := x.palette
	if x.frame.Born == nil || p.Mono && x.frame.View.Zoom > viewport.Squares {
		c.Line(0, "zoom in to see changes", p.Muted)
		return
	}
	born, bornStyle := p.Sample(paint.ComingCell)
	if x.frame.View.Zoom != viewport.Squares || x.frame.View.InPixels() {
		born = "██"
		bornStyle = p.Coming
	}
	dying, dyingStyle := p.Sample(paint.DyingCell)
	y := c.Area.Min.Y
	next := c.Text(c.Text(c.Area.Min.X, y, born, bornStyle), y, " born  ", p.Muted)
	c.Text(c.Text(next, y, dying, dyingStyle), y, " dies next", p.Muted)
}
