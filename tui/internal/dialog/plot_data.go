package dialog

import (
	"time"

	"lifeline/engine/history"
	"lifeline/tui/export"
	"lifeline/tui/internal/chart"
	"lifeline/tui/internal/ink"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/widget"
)

// The most generations that are stepped again to show a range which the series has forgotten.
const longestDetail = 1 << 20

// A curve is one line of the plot.
type curve struct {
	runner.Chart
	label string
	pen   chart.Pen
}

// detail is exact populations, or closer samples, recovered by replaying a part of the run.
type detail struct {
	from, to, revision int64
	series             *history.Series // nil until the replay is done
	stop               func()
}

// covers reports whether replaying a range would add nothing. A long replay
// forgets as the run's own series does, and a part of it then needs its own.
func (d detail) covers(from, to, revision int64) bool {
	switch {
	case from < d.from || to > d.to || revision != d.revision:
		return false
	case d.series == nil || from == d.from && to == d.to:
		return true
	}
	oldest := d.series.Summary(from, from) // which is the first to be forgotten
	return oldest.From == oldest.To && !d.series.Summary(from, to).Sampled
}

// request leaves the ends open where it can, so that a running board does not change it at every frame.
func (p *Plot) request() runner.ChartRequest {
	request := runner.WholeRun(chart.ColumnsPerChar(p.frame.View.Char) * max(widget.Area(p).Dx(), 1))
	request.Log = p.charts.LogTime
	request.Recent = p.charts.Recent && !p.zoomed
	if p.zoomed {
		request.From, request.To = p.from, p.to
	}
	request.Probe = runner.Present
	if p.cursorMoved {
		request.Probe = p.cursor
	}
	return request
}

func (p *Plot) update(frame *runner.Frame) time.Duration {
	p.frame = frame
	label, pinned := p.charts.Pins.Beside(frame)
	if len(pinned) == 0 {
		label = "population"
	}
	p.curves = append(p.curves[:0], curve{p.presentChart(), label, chart.RunPen(p.stack.Palette, 0)})
	request := p.request()
	request.From, request.To = p.shownRange()
	request.Probe = p.cursorGeneration()
	for i, run := range pinned {
		p.curves = append(p.curves, curve{runner.ChartOf(run.Series, request), run.Label, p.pinPen(i)})
	}
	if goneOn := frame.Futures.Populations; len(pinned) > 0 && goneOn.To > p.curves[len(pinned)].To {
		p.curves[len(pinned)].Chart = goneOn
	}
	p.addCounts()
	for i := range p.curves { // a run may lie outside the range, or end before the cursor
		c := &p.curves[i]
		if c.To < request.From || c.From > request.To {
			c.Columns = nil
		}
		c.ProbeKnown = c.ProbeKnown && c.Probe.Generation == request.Probe
	}
	p.arrange()
	return 0
}

// pinPen returns the pen of a pinned run, in another colour if births or deaths have taken its own.
func (p *Plot) pinPen(pin int) chart.Pen {
	palette := p.stack.Palette
	switch pen := chart.RunPen(palette, pin+1); {
	case p.counted().Turnover && pen.Color == palette.Pixels.Newborn:
		return chart.NewPen(pen.Mark, palette.Pixels.Edge, palette.Edge)
	case p.counted().Turnover && pen.Color == palette.Pixels.Dying:
		return chart.NewPen(pen.Mark, palette.Pixels.Muted, palette.Muted)
	default:
		return pen
	}
}

// addCounts adds the curves that fill in from the background.
func (p *Plot) addCounts() {
	palette := p.stack.Palette
	colors := palette.Pixels
	frame := p.frame
	add := func(counts runner.Chart, label string, pen chart.Pen) {
		p.curves = append(p.curves, curve{counts, label, pen})
	}
	if futures := &frame.Futures; futures.Compared() && futures.Parts {
		add(futures.Plotted.Difference, "cells that differ", chart.NewPen("x", colors.Text, palette.Text))
	}
	if p.counted().Turnover {
		add(frame.Counts.Births, "births", chart.NewPen("b", colors.Newborn, palette.Newborn))
		add(frame.Counts.Deaths, "deaths", chart.NewPen("d", colors.Dying, palette.Dying))
	}
	scheme := ink.Plain.For(frame.Rule)
	for i, counts := range frame.Counts.States {
		stateInk := scheme.OfState(counts.State)
		_, style := palette.Swatch(scheme, stateInk)
		pen := chart.NewPen(string(rune('A'+i)), scheme.Look(stateInk).Color(colors), style)
		add(counts.Chart, export.StateLabel(frame.Rule, counts.State), pen)
	}
}

// presentChart returns the chart of the run on show, and starts a replay if that would make it exact.
func (p *Plot) presentChart() runner.Chart {
	frame := p.frame
	present := frame.Populations
	if !p.cursorMoved {
		present.Probe = history.Sample{Generation: frame.Generation, Population: frame.Population}
		present.ProbeKnown = true
	}
	from, to := present.Probe.Generation, present.Probe.Generation
	short := present.To-present.From < longestDetail
	whole := p.zoomed &&
		(short && (present.Coarse || present.Sampled || !present.ProbeKnown) || present.Skipped && present.Coarse)
	if whole {
		from, to = present.From, present.To
	} else if present.ProbeKnown {
		return present
	}
	if !p.detail.covers(from, to, frame.Revision) {
		p.detail.stop()
		p.detail = detail{from: from, to: to, revision: frame.Revision}
		p.detail.stop = p.Replay(from, to, func(series *history.Series) { p.detail.series = series })
	}
	switch series := p.detail.series; {
	case series == nil:
	case whole:
		exact := runner.ChartOf(series, frame.Chart)
		if !p.cursorMoved {
			exact.Probe = present.Probe
			exact.ProbeKnown = true
		}
		return exact
	default:
		present.Probe.Population, present.ProbeKnown = series.At(from)
	}
	return present
}
