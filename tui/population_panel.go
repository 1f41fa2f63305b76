package tui

import (
	"image"
	"math"

	"lifeline/tui/internal/display"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/ticks"
)

// scaleWidth returns the columns that the sparkline's labels and axis take.
func scaleWidth(chart runner.Chart) int {
	return max(len(ticks.Brief(chart.Trough.Population)), len(ticks.Brief(chart.Peak.Population))) + 1
}

// wholeRun asks for every generation, in some columns.
func wholeRun(columns int) runner.ChartRequest {
	return runner.ChartRequest{From: math.MinInt64, To: math.MaxInt64, Columns: columns}
}

// A timelineArea is a part of the screen whose columns stand for generations.
type timelineArea struct {
	area        image.Rectangle
	generations paint.Scale
}

func newTimelineArea(area image.Rectangle, chart runner.Chart) timelineArea {
	return timelineArea{area, paint.Scale{Low: chart.From, High: chart.To, Steps: area.Dx()}}
}

func (t timelineArea) generationAt(x int) int64 { return t.generations.Value(x - t.area.Min.X) }

func (t timelineArea) columnOf(generation int64) (x int, shown bool) {
	return t.area.Min.X + t.generations.Place(generation), t.generations.Low <= generation && generation <= t.generations.High
}

func (a *app) drawPopulation(c display.Canvas) {
	p, chart := a.palette, a.frame.Populations
	used := c.Line(0, grouped(a.frame.Population), p.Strong)
	peak := "peak " + grouped(chart.Peak.Population)
	rightmost(c.Columns(used+1, c.Area.Dx()).Rows(0, 1), p.Muted,
		peak+" at "+grouped(chart.Peak.Generation), peak, "peak "+ticks.Brief(chart.Peak.Population))

	// Below the count come the bars, then the axis, then the generations at its ends.
	c = c.Rows(1, c.Area.Dy())
	barRows := max(c.Area.Dy()-2, 1)
	if barRows > 6 {
		c, barRows = c.Rows(1, c.Area.Dy()), barRows-1
	}
	gutter := scaleWidth(chart)
	scale, timeline := c.Columns(0, gutter).Rows(0, barRows), c.Columns(gutter, c.Area.Dx())
	low, high := chart.Trough.Population, chart.Peak.Population
	scale.Columns(gutter-1, 1).Fill("│", p.Border)
	label := func(row int, population int64) {
		scale.Right(row, "┤", p.Border)
		scale.Columns(0, gutter-1).Right(row, ticks.Brief(population), p.Muted)
	}
	if high > low {
		label(0, high)
	}
	if high == low || barRows > 1 {
		label(barRows-1, low)
	}
	paint.Sparkline(timeline.Rows(0, barRows), p, chart.Columns, low, high)

	a.timeline = newTimelineArea(timeline.Area, chart)
	c.Set(timeline.Area.Min.X-1, c.Area.Min.Y+barRows, "└", p.Border)
	a.drawTimeAxis(timeline.Rows(barRows, 1), a.timeline)
	ends := timeline.Rows(barRows+1, 1)
	used = ends.Line(0, ticks.Brief(chart.From), p.Muted)
	if chart.To > chart.From {
		rightmost(ends.Columns(used+1, ends.Area.Dx()), p.Muted, grouped(chart.To), ticks.Brief(chart.To))
	}
}

// drawTimeAxis draws an axis that marks the edits and the generation on show.
func (a *app) drawTimeAxis(c display.Canvas, timeline timelineArea) {
	c.Fill("─", a.palette.Border)
	for _, generation := range a.frame.Edits {
		if x, shown := timeline.columnOf(generation); shown {
			c.Set(x, c.Area.Min.Y, "◆", a.palette.Ghost)
		}
	}
	if x, shown := timeline.columnOf(a.frame.Generation); shown {
		style := a.palette.Cursor
		if glyph, _ := c.At(x, c.Area.Min.Y); glyph == "◆" {
			style = a.palette.Ghost
		}
		c.Set(x, c.Area.Min.Y, "▲", style)
	}
}
