package tui

import (
	"fmt"
	"math"
	"strings"

	"lifeline/engine/history"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/ticks"
)

func (p *plot) draw(c display.Canvas) {
	a, chart := p.app, p.chart()
	p.drawReadout(c.Rows(0, 1), chart)
	c = c.Rows(1, c.Area.Dy())
	if c.Area.Dy() >= 8 {
		at := func(s history.Sample) string { return grouped(s.Population) + " at " + grouped(s.Generation) }
		tenths := int64(math.Round(10 * chart.Mean()))
		c.Line(0, fmt.Sprintf("minimum %s · peak %s · mean %s.%d", at(chart.Trough), at(chart.Peak), grouped(tenths/10), tenths%10), a.palette.Muted)
		c = c.Rows(2, c.Area.Dy())
	}
	rows := c.Area.Dy() - 2 // the axis and its labels come below
	if rows < 1 {
		p.timeline = newTimelineArea(c.Area, chart)
		paint.Sparkline(c, a.palette, chart.Columns, chart.Trough.Population, chart.Peak.Population)
		return
	}

	// Round numbers bound the scale, which starts near the minimum so that small changes show.
	step := ticks.Step(max((chart.Peak.Population-chart.Trough.Population)/int64(max(rows/3, 1)), 1))
	up := paint.Scale{Low: chart.Trough.Population / step * step, High: (chart.Peak.Population + step - 1) / step * step}
	up.High = max(up.High, up.Low+1)
	gutter := len(grouped(up.High)) + 1
	curve := c.Columns(gutter+1, c.Area.Dx()).Rows(0, rows)
	if curve.Area.Empty() {
		return
	}
	p.timeline = newTimelineArea(c.Columns(gutter+1, c.Area.Dx()).Area, chart)
	paint.Curve(curve, a.palette, chart.Columns, p.timeline.generations, up, !a.view.NoBraille)

	axis := c.Columns(gutter, 1)
	axis.Rows(0, rows).Fill("│", a.palette.Border)
	axis.Line(rows, "└", a.palette.Border)
	up.Steps = 4 * rows // as fine as the curve, so that a label is in the row of its value
	rowOf := func(population int64) int { return rows - 1 - up.Place(population)/4 }
	for _, population := range ticks.Multiples(step, up.Low, up.High) {
		c.Columns(0, gutter-1).Right(rowOf(population), grouped(population), a.palette.Muted)
		axis.Line(rowOf(population), "┤", a.palette.Border)
	}
	p.drawGenerations(c.Columns(gutter+1, c.Area.Dx()).Rows(rows, 2), chart)
	p.drawCursor(curve, chart)
}

func (p *plot) drawReadout(c display.Canvas, chart runner.Chart) {
	a, population := p.app, "…"
	if chart.ProbeKnown {
		population = counted(chart.Probe.Population, "cell")
	}
	text := "generation " + grouped(chart.Probe.Generation) + ": " + population
	if len(text) > c.Area.Dx() {
		text = strings.TrimPrefix(text, "generation ")
	}
	used := c.Line(0, text, a.palette.Cursor.With(a.palette.Strong.Attrs))
	now := "now " + grouped(a.frame.Generation) + " · " + a.paceText()
	rightmost(c.Columns(used+2, c.Area.Dx()), a.palette.Text, a.verdictText()+" · "+now, now)
}

// drawGenerations draws the horizontal axis and its labels.
func (p *plot) drawGenerations(c display.Canvas, chart runner.Chart) {
	a := p.app
	a.drawTimeAxis(c.Rows(0, 1), p.timeline)
	labels := max(c.Area.Dx()/(len(grouped(chart.To))+5), 1)
	for _, generation := range ticks.Multiples(ticks.Step((chart.To-chart.From)/int64(labels)+1), chart.From, chart.To) {
		x, _ := p.timeline.columnOf(generation)
		if glyph, _ := c.At(x, c.Area.Min.Y); glyph == "─" {
			c.Set(x, c.Area.Min.Y, "┬", a.palette.Border)
		}
		label := grouped(generation)
		c.Text(max(min(x-len(label)/2, c.Area.Max.X-len(label)), c.Area.Min.X), c.Area.Min.Y+1, label, a.palette.Muted)
	}
}

// drawCursor draws a line behind the curve, and shades the range being marked.
func (p *plot) drawCursor(c display.Canvas, chart runner.Chart) {
	palette := p.app.palette
	cursor, shown := p.timeline.columnOf(chart.Probe.Generation)
	if !shown {
		return
	}
	if p.marking {
		anchor, _ := p.timeline.columnOf(min(max(p.anchor, chart.From), chart.To))
		paint.Highlight(c.Columns(min(anchor, cursor)-c.Area.Min.X, max(anchor-cursor, cursor-anchor)+1), palette)
	}
	for y := c.Area.Min.Y; y < c.Area.Max.Y; y++ {
		glyph, style := c.At(cursor, y)
		if glyph == " " {
			glyph = "│"
		}
		style.Fg = palette.Cursor.Fg
		c.Set(cursor, y, glyph, style)
	}
}
