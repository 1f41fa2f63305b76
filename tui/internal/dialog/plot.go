package dialog

import (
	"image"
	"math"
	"slices"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"lifeline/engine"
	"lifeline/engine/history"
	"lifeline/tui/internal/chart"
	"lifeline/tui/internal/keys"
	"lifeline/tui/internal/pins"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/widget"
)

// Charts says how populations are charted. It outlasts the plot, and the sparkline follows it too.
type Charts struct {
	Recent  bool // the recent past, not the whole run
	Log     bool // on the population axis
	LogTime bool // on the generation axis
	Pins    pins.Pins
	Counted history.Counted // besides the populations: births and deaths, or each state
}

// nextCounted returns what the plot's key has it count next, and the name of that.
func (p *Plot) nextCounted() (history.Counted, string) {
	switch counted := p.counted(); {
	case counted == history.Counted{}:
		return history.Counted{Turnover: true}, "births"
	case counted.Turnover && p.frame.Rule.States() > 2:
		return history.Counted{States: true}, "states"
	case counted.Turnover:
		return history.Counted{}, "no births"
	}
	return history.Counted{}, "no states"
}

func (p *Plot) counted() history.Counted { return p.charts.CountedUnder(p.frame.Rule) }

// CountedUnder returns what is counted under a rule. With two states, the population is all of them.
func (c *Charts) CountedUnder(rule engine.Rule) history.Counted {
	counted := c.Counted
	counted.States = counted.States && rule.States() > 2
	return counted
}

// PlotActions are what the plot has done.
type PlotActions struct {
	GoTo func(generation int64)
	// Replay recovers the populations of some generations. Unless stop is called first, it calls done.
	Replay func(from, to int64, done func(*history.Series)) (stop func())
	// Shared returns the keys of the board that work in the plot too.
	Shared func() (first, rest []Binding)
	Switch keys.Set // between the whole run and the recent past
}

// A Plot is the full-screen population chart.
type Plot struct {
	*tview.Box
	PlotActions
	stack  *Stack
	charts *Charts
	frame  *runner.Frame

	zoomed      bool
	from, to    int64 // while zoomed
	cursor      int64
	cursorMoved bool // the cursor has been moved, and no longer follows the present
	marking     bool // a range runs from anchor to the cursor
	anchor      int64
	drag        widget.Drag

	detail detail
	curves []curve // the present run's first
	layout plotLayout
}

// OpenPlot shows the plot.
func OpenPlot(s *Stack, charts *Charts, frame *runner.Frame, actions PlotActions) {
	s.open(&Plot{
		Box:         widget.Clear(),
		PlotActions: actions,
		stack:       s,
		charts:      charts,
		frame:       frame,
		detail:      detail{to: -1, stop: func() {}},
	}, 0)
}

func (*Plot) fit(room image.Point) image.Point { return room }
func (p *Plot) closed()                        { p.detail.stop() }

func (p *Plot) title() string {
	title := "Population by generation"
	switch counted := p.counted(); {
	case counted.Turnover:
		title = "Population, births and deaths by generation"
	case counted.States:
		title = "Population and states by generation"
	}
	if p.charts.Recent && !p.zoomed {
		title += ": the recent past"
	}
	switch {
	case p.charts.Log && p.charts.LogTime:
		title += " (log-log)"
	case p.charts.Log:
		title += " (log population)"
	case p.charts.LogTime:
		title += " (log generation)"
	}
	return title
}

// Timeline returns where the generations lie on the screen.
func (p *Plot) Timeline() chart.Timeline { return p.layout.timeline }

func (p *Plot) clamp(generation int64) int64 {
	first, last := p.charts.Pins.Span(p.frame)
	return min(max(generation, first), last)
}

// shownRange returns the generations on the chart.
func (p *Plot) shownRange() (from, to int64) {
	switch {
	case p.zoomed:
		return p.clamp(p.from), p.clamp(p.to)
	case p.charts.Recent:
		return runner.Recent(p.frame.First, p.frame.Generation, p.frame.Last)
	}
	return p.charts.Pins.Span(p.frame)
}

func (p *Plot) cursorGeneration() int64 {
	if p.cursorMoved {
		return p.clamp(p.cursor)
	}
	return p.frame.Generation
}

// moveTo puts the cursor on a generation, and scrolls a chart of a part of the run to it.
func (p *Plot) moveTo(generation int64) {
	p.cursorMoved = true
	p.cursor = p.clamp(generation)
	from, to := p.shownRange()
	if shift := max(p.cursor-to, 0) + min(p.cursor-from, 0); shift != 0 {
		p.zoomed = true
		p.from = from + shift
		p.to = to + shift
	}
}

// moveOn moves the cursor by some generations, which may be too many to add to its own.
func (p *Plot) moveOn(generations int64) {
	p.moveTo(p.cursorGeneration() + min(generations, math.MaxInt64-p.cursorGeneration()))
}

func (p *Plot) moveBy(columns int) func() {
	return func() {
		from, to := p.shownRange()
		step := int64(columns) * max((to-from)/int64(max(widget.Area(p).Dx(), 1)), 1)
		if across := p.layout.timeline.Generations; p.charts.LogTime {
			step = across.Value(across.Place(p.cursorGeneration())+columns) - p.cursorGeneration()
		}
		if step*int64(columns) <= 0 {
			step = int64(columns)
		}
		p.moveOn(step)
	}
}

// zoomTo shows a range of at least a few generations, or else the whole run.
func (p *Plot) zoomTo(from, to int64) {
	const narrowest = 8
	first, last := p.charts.Pins.Span(p.frame)
	span := max(to-from, narrowest)
	p.marking = false
	if span >= last-first || to < from {
		p.showAll()
		return
	}
	p.zoomed = true
	p.from = max(min(from-(span-(to-from))/2, last-span), first)
	p.to = p.from + span
	p.moveTo(min(max(p.cursorGeneration(), p.from), p.to))
}

func (p *Plot) showAll() { p.zoomed, p.charts.Recent = false, false }

func (p *Plot) zoomIn() {
	from, to := p.shownRange()
	if at := p.cursorGeneration(); p.marking {
		p.zoomTo(min(p.anchor, at), max(p.anchor, at))
	} else {
		p.zoomTo(at-(at-from)/2, at+(to-at)/2)
	}
}

func (p *Plot) zoomOut() {
	from, to := p.shownRange()
	if to-from > math.MaxInt64/2 { // twice that is more than any run, and would overflow
		p.showAll()
		return
	}
	p.zoomTo(from-(to-from)/2, to+min((to-from+1)/2, math.MaxInt64-to))
}

func (p *Plot) goThere(generation int64) {
	p.stack.close(p)
	p.GoTo(generation)
}

func (p *Plot) bindings() []Binding {
	enter := Binding{Keys: "enter", Label: "go there", Do: func() { p.goThere(p.cursorGeneration()) }}
	esc := Binding{Keys: "esc p", Label: "close", Do: func() { p.stack.close(p) }}
	if p.marking {
		enter = Binding{Keys: "enter", Label: "zoom to the range", Do: p.zoomIn}
		esc = Binding{Keys: "esc", Label: "cancel", Do: func() { p.marking = false }}
	}
	other := func(on bool, ifOn, ifOff string) string {
		if on {
			return ifOn
		}
		return ifOff
	}
	first, rest := p.Shared()
	counted, counts := p.nextCounted()
	bindings := append([]Binding{
		{Keys: "right l", Shown: "←/→", Label: "move", Do: p.moveBy(1)},
		{Keys: "left h", Do: p.moveBy(-1)},
		{Keys: "shift-right L pgdn", Do: p.moveBy(10)},
		{Keys: "shift-left H pgup", Do: p.moveBy(-10)},
		enter,
		{Keys: "]", Shown: "]/[", Label: "zoom", Do: p.zoomIn},
		{Keys: "[", Do: p.zoomOut},
		{Keys: "c", Label: counts, Do: func() { p.charts.Counted = counted }},
		{Keys: "s", Label: other(p.charts.Log, "linear", "log"), Do: func() { p.charts.Log = !p.charts.Log }},
		{Keys: p.Switch, Label: other(p.charts.Recent, "all", "recent"), Do: func() {
			p.charts.Recent = !p.charts.Recent
			p.zoomed = false
			p.cursorMoved = false
			p.marking = false
		}},
	}, first...)
	if n := p.charts.Pins.Len(); n > 0 {
		bindings = append(bindings, Binding{Keys: "X", Label: "unpin", Do: func() { p.charts.Pins.Remove(n - 1) }})
	}
	return append(append(bindings, []Binding{
		{Keys: "v", Label: "range", Do: func() {
			p.moveTo(p.cursorGeneration())
			p.marking = !p.marking
			p.anchor = p.cursorGeneration()
		}},
		{Keys: "up k", Shown: "↑/↓", Label: "peak/minimum", Do: func() { p.moveTo(p.curves[0].Peak.Generation) }},
		{Keys: "down j", Do: func() { p.moveTo(p.curves[0].Trough.Generation) }},
		{Keys: ". n", Shown: ",/.", Label: "one generation", Do: func() { p.moveOn(1) }},
		{Keys: ", b", Do: func() { p.moveOn(-1) }},
		{Keys: "f", Label: "whole run", Do: p.showAll},
		{
			Keys:  "S",
			Label: other(p.charts.LogTime, "linear time", "log time"),
			Do:    func() { p.charts.LogTime = !p.charts.LogTime },
		},
		{Keys: "home", Do: func() { p.moveTo(p.frame.First) }},
		{Keys: "end", Do: func() { p.zoomed, p.cursorMoved = false, false }},
		esc,
	}...), rest...)
}

// MouseHandler goes to a generation, zooms, and marks a range.
func (p *Plot) MouseHandler() widget.MouseHandler {
	return func(action tview.MouseAction, event *tcell.EventMouse, _ widget.SetFocus) (bool, tview.Primitive) {
		if at := image.Pt(event.Position()); !p.drag.Follow(action, at) && at.In(p.layout.timeline.Area) {
			p.press(action, p.layout.timeline.GenerationAt(at.X))
		}
		return true, p.drag.Capture(p)
	}
}

func (p *Plot) press(action tview.MouseAction, generation int64) {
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
		p.marking = true
		p.anchor = generation
		p.drag = widget.Drag{
			Move: func(at image.Point) { p.moveTo(p.layout.timeline.GenerationAt(at.X)) },
			End:  func(image.Point) { p.zoomIn() },
		}
	default:
	}
}

// HasPlot reports whether the plot is open, even under another dialog.
func (s *Stack) HasPlot() bool {
	return slices.ContainsFunc(s.windows, func(w *window) bool {
		_, isPlot := w.dialog.(*Plot)
		return isPlot
	})
}
