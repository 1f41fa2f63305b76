package tui

import (
	"strings"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/viewport"
)

const (
	explainPanelHeight = 8
	explainPanelNeeds  = explainPanelHeight + 11 // rows, with the panels above it
)

func (a *app) drawExplanation(c display.Canvas) {
	p, e := a.palette, a.frame.Explanation
	if e.Reason == analysis.OutsideGrid {
		c.Paragraph(0, e.String(), p.Text)
		return
	}
	for y, row := range e.Around {
		for x, alive := range row {
			glyphs, style := " ·", p.Muted
			switch middle := x == 1 && y == 1; {
			case middle && alive:
				glyphs, style = "▓▓", p.Cursor
			case middle:
				glyphs, style = "[]", p.Cursor
			case alive:
				glyphs, style = p.Sample(paint.LiveCell)
			}
			c.Text(c.Area.Min.X+2*x, c.Area.Min.Y+y, glyphs, style)
		}
	}
	state, fate, style := "dead", "stays dead", p.Strong
	switch {
	case e.Alive && e.Next:
		state, fate = "alive", "lives on"
	case e.Alive:
		state, fate, style.Fg = "alive", "dies", p.Dying.Fg
	case e.Next:
		fate, style.Fg = "is born", p.Newborn.Fg
	}
	words := c.Columns(8, c.Area.Dx())
	words.Line(0, state+", with", p.Text)
	words.Line(1, counted(int64(e.Neighbours), "neighbour")+":", p.Text)
	words.Line(2, fate, style)
	c.Line(4, "rule: "+string(e.Reason), style)
	a.drawChangeLegend(c.Rows(5, 1))
	if a.frame.Rule == (engine.Rule{}) {
		a.drawRules(c.Rows(7, c.Area.Dy()), e.Reason)
	}
}

// drawRules lists Conway's rules, if all fit, and picks out the one that applies.
func (a *app) drawRules(c display.Canvas, reason analysis.Reason) {
	rules := conwaysRules()
	if c.Area.Dy() < 2*len(rules) || c.Area.Dx() < 36 {
		return
	}
	row := 0
	for _, rule := range rules {
		style := a.palette.Muted
		if strings.EqualFold(rule.name, string(reason)) {
			style = a.palette.Title
		}
		row = c.Paragraph(row, rule.name+": "+rule.text, style)
	}
}

// drawChangeLegend says what the board's marks mean.
func (a *app) drawChangeLegend(c display.Canvas) {
	p := a.palette
	if a.frame.Born == nil || p.Mono && a.frame.View.Zoom != viewport.Closest {
		c.Line(0, "zoom in to see changes", p.Muted)
		return
	}
	born, bornStyle := p.Sample(paint.ComingCell)
	if a.frame.View.Zoom != viewport.Closest {
		born, bornStyle = "██", p.Coming
	}
	dying, dyingStyle := p.Sample(paint.DyingCell)
	y := c.Area.Min.Y
	x := c.Text(c.Text(c.Area.Min.X, y, born, bornStyle), y, " born  ", p.Muted)
	c.Text(c.Text(x, y, dying, dyingStyle), y, " dies next", p.Muted)
}
