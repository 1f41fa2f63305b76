package tui

import (
	"context"
	"image"

	"github.com/rivo/tview"

	"lifeline/engine/history"
	"lifeline/tui/internal/runner"
)

// The most generations that are replayed to show a range which the series has forgotten.
const longestDetail = 1 << 20

// plot is the full-screen population chart.
type plot struct {
	app *app

	zoomed   bool
	from, to int64 // while zoomed
	cursor   int64
	pinned   bool // the cursor has been moved, and no longer follows the present
	marking  bool // a range runs from anchor to the cursor
	anchor   int64

	timeline timelineArea
	detail   detail
}

// detail is exact populations, recovered by replaying a part of the run.
type detail struct {
	from, to, revision int64
	series             *history.Series // nil until the replay is done
	cancel             context.CancelFunc
}

// serves reports whether replaying a range would add nothing. A long replay
// forgets as the run's own series does, and a part of it then needs its own.
func (d detail) serves(from, to, revision int64) bool {
	switch {
	case from < d.from || to > d.to || revision != d.revision:
		return false
	case d.series == nil || from == d.from && to == d.to:
		return true
	}
	oldest := d.series.Summary(from, from) // which is the first to be forgotten
	return oldest.From == oldest.To
}

func (a *app) showPlot() { a.open(&plot{app: a, detail: detail{to: -1, cancel: func() {}}}) }

func (*plot) title() string                     { return "Population by generation" }
func (*plot) size(room image.Point) image.Point { return room }
func (p *plot) closed()                         { p.detail.cancel() }

func (p *plot) request() runner.ChartRequest {
	width, _ := p.app.screen.Size()
	request := wholeRun(2 * max(width, 1))
	if p.zoomed {
		request.From, request.To = p.from, p.to
	}
	if p.pinned {
		request.Probe = p.cursor
	}
	return request
}

// shownRange returns the generations on the chart.
func (p *plot) shownRange() (from, to int64) {
	frame := p.app.frame
	if !p.zoomed {
		return frame.First, frame.Last
	}
	return min(max(p.from, frame.First), frame.Last), min(max(p.to, frame.First), frame.Last)
}

func (p *plot) at() int64 {
	if frame := p.app.frame; p.pinned {
		return min(max(p.cursor, frame.First), frame.Last)
	}
	return p.app.frame.Generation
}

// chart returns what to draw, and starts a replay if that would make it exact.
func (p *plot) chart() runner.Chart {
	frame := p.app.frame
	chart := frame.Populations
	if !p.pinned {
		chart.Probe, chart.ProbeKnown = history.Sample{Generation: frame.Generation, Population: frame.Population}, true
	}
	from, to := chart.Probe.Generation, chart.Probe.Generation
	whole := p.zoomed && chart.To-chart.From < longestDetail && (chart.Coarse || !chart.ProbeKnown)
	if whole {
		from, to = chart.From, chart.To
	} else if chart.ProbeKnown {
		return chart
	}
	if !p.detail.serves(from, to, frame.Revision) {
		p.replay(from, to)
	}
	switch series := p.detail.series; {
	case series == nil:
	case whole:
		exact := runner.ChartOf(series, frame.Chart)
		if !p.pinned {
			exact.Probe, exact.ProbeKnown = chart.Probe, true
		}
		return exact
	default:
		chart.Probe.Population, chart.ProbeKnown = series.At(from)
	}
	return chart
}

func (p *plot) replay(from, to int64) {
	a := p.app
	p.detail.cancel()
	ctx, cancel := context.WithCancel(a.ctx)
	p.detail = detail{from: from, to: to, revision: a.frame.Revision, cancel: cancel}
	recordings := make(chan history.Recording, 1)
	a.runner.Do(func(s *runner.Session) { recordings <- s.Timeline().Recording(from) }, nil)
	a.spawn(func() {
		select {
		case <-ctx.Done():
		case recording := <-recordings:
			series, err := recording.Series(ctx, to)
			a.post(func() {
				if ctx.Err() != nil {
					return // another replay has taken its place
				}
				if p.detail.series = series; err != nil {
					a.fail(err)
				}
			})
		}
	})
}

// moveTo puts the cursor on a generation, and scrolls a zoomed chart to it.
func (p *plot) moveTo(generation int64) {
	p.pinned, p.cursor = true, generation
	p.cursor = p.at()
	if p.zoomed {
		shift := max(p.cursor-p.to, 0) + min(p.cursor-p.from, 0)
		p.from, p.to = p.from+shift, p.to+shift
	}
}

func (p *plot) moveBy(columns int64) func() {
	return func() {
		from, to := p.shownRange()
		width, _ := p.app.screen.Size()
		p.moveTo(p.at() + columns*max((to-from)/int64(max(width, 1)), 1))
	}
}

// zoomTo shows a range of at least a few generations, or else the whole run.
func (p *plot) zoomTo(from, to int64) {
	const narrowest = 8
	frame := p.app.frame
	span := max(to-from, narrowest)
	p.marking, p.zoomed = false, span < frame.Last-frame.First
	p.from = max(min(from-(span-(to-from))/2, frame.Last-span), frame.First)
	p.to = p.from + span
	p.moveTo(min(max(p.at(), p.from), p.to))
}

func (p *plot) zoomIn() {
	from, to := p.shownRange()
	if at := p.at(); p.marking {
		p.zoomTo(min(p.anchor, at), max(p.anchor, at))
	} else {
		p.zoomTo(at-(at-from)/2, at+(to-at)/2)
	}
}

func (p *plot) zoomOut() {
	from, to := p.shownRange()
	p.zoomTo(from-(to-from)/2, to+(to-from+1)/2)
}

func (p *plot) goThere(generation int64) {
	p.app.close(p)
	p.app.goTo(generation)
}

func (p *plot) bindings() []binding {
	a := p.app
	enter := binding{keys: "enter", label: "go there", do: func() { p.goThere(p.at()) }}
	esc := binding{keys: "esc p", label: "close", do: func() { a.close(p) }}
	if p.marking {
		enter = binding{keys: "enter", label: "zoom to the range", do: p.zoomIn}
		esc = binding{keys: "esc", label: "cancel", do: func() { p.marking = false }}
	}
	run := a.hintsFor("run")[0]
	return []binding{
		{keys: "right l", shown: "←/→", label: "move", do: p.moveBy(1)},
		{keys: "left h", do: p.moveBy(-1)},
		{keys: "shift-right L pgdn", do: p.moveBy(10)},
		{keys: "shift-left H pgup", do: p.moveBy(-10)},
		enter,
		{keys: "]", shown: "]/[", label: "zoom", do: p.zoomIn},
		{keys: "[", do: p.zoomOut},
		{keys: "v", label: "range", do: func() {
			p.moveTo(p.at())
			p.marking, p.anchor = !p.marking, p.at()
		}},
		{keys: run.key, label: run.label, do: a.runOrPause},
		{keys: "up k", shown: "↑/↓", label: "peak/minimum", do: func() { p.moveTo(p.chart().Peak.Generation) }},
		{keys: "down j", do: func() { p.moveTo(p.chart().Trough.Generation) }},
		{keys: ". n", shown: ",/.", label: "one generation", do: func() { p.moveTo(p.at() + 1) }},
		{keys: ", b", do: func() { p.moveTo(p.at() - 1) }},
		{keys: "f", label: "whole run", do: func() { p.zoomed = false }},
		{keys: "home", do: func() { p.moveTo(a.frame.First) }},
		{keys: "end", do: func() { p.zoomed, p.pinned = false, false }},
		{keys: "+ =", shown: "+/-", label: "speed", do: a.faster},
		{keys: "- _", do: a.slower},
		esc,
	}
}

func (p *plot) mouse(action tview.MouseAction, at image.Point) {
	if !at.In(p.timeline.area) {
		return
	}
	generation := p.timeline.generationAt(at.X)
	switch action {
	case tview.MouseLeftDown:
		p.goThere(generation)
	case tview.MouseScrollUp:
		p.moveTo(generation)
		p.zoomIn()
	case tview.MouseScrollDown:
		p.zoomOut()
	case tview.MouseRightDown:
		p.moveTo(generation)
		p.marking, p.anchor = true, generation
		p.app.drag = drag{
			move: func(at image.Point) { p.moveTo(p.timeline.generationAt(at.X)) },
			end:  func(image.Point) { p.zoomIn() },
		}
	default:
	}
}
