package dialog

import (
	"time"

	"lifeline/engine/history"
	"lifeline/tui/internal/chart"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/widget"
)

// The most generations that are stepped again to show a range which the series has forgotten.
const longestDetail = 1 << 20

// A curve is one run's part of the plot.
type curve struct {
	runner.Chart
	label string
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
	if p.cursorMoved {
		request.Probe = p.cursor
	}
	return request
}

func (p *Plot) update(frame *runner.Frame) time.Duration {
	p.frame = frame
	label, pinned := p.charts.Pins.Beside(frame)
	p.curves = append(p.curves[:0], curve{p.presentChart(), label})
	request := p.request()
	request.From, request.To = p.shownRange()
	request.Probe = p.cursorGeneration()
	for _, run := range pinned {
		p.curves = append(p.curves, curve{runner.ChartOf(run.Series, request), run.Label})
	}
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
