package runner

import (
	"image"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/engine/history"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/viewport"
)

// A Request says what frames are to show.
type Request struct {
	Serial int // differs from that of the request before
	View   viewport.Viewport
	Follow bool // move the view to keep the live cells in it

	Explain bool // explain the cell at Cursor, and mark what is about to change
	Cursor  image.Point

	Chart ChartRequest
}

// A ChartRequest asks for the populations of some generations.
type ChartRequest struct {
	From, To int64 // clamped to the run
	Columns  int
	Probe    int64 // a generation whose own population is wanted
}

// A Chart is the answer to a [ChartRequest].
type Chart struct {
	history.Summary // of the generations that it covers
	Columns         []history.Summary
	Coarse          bool // some columns are wider than was asked for, because the series has forgotten
	Probe           history.Sample
	ProbeKnown      bool
}

// ChartOf answers a request from a series.
func ChartOf(series *history.Series, request ChartRequest) Chart {
	clamp := func(generation int64) int64 { return min(max(generation, series.First()), series.Last()) }
	from, to := clamp(request.From), clamp(request.To)
	chart := Chart{Summary: series.Summary(from, to), Columns: series.Columns(from, to, request.Columns)}
	chart.From, chart.To = from, to
	for i := 1; i < len(chart.Columns); i++ {
		chart.Coarse = chart.Coarse || chart.Columns[i].From == chart.Columns[i-1].From
	}
	chart.Probe.Generation = clamp(request.Probe)
	chart.Probe.Population, chart.ProbeKnown = series.At(chart.Probe.Generation)
	return chart
}

// A Frame is all that the screen shows of one moment.
type Frame struct {
	Request // with the view that Follow led to
	Dots    []engine.Dot
	Bounds  image.Rectangle // of the live cells; a moment old if the board runs without Follow

	About       editor.About
	Rule        engine.Rule
	Topology    engine.Topology
	Generation  int64
	Population  int64
	EdgeContact int64

	First, Last int64 // generations of the run
	Populations Chart
	Edits       []int64
	Verdict     analysis.Verdict

	Explanation analysis.Explanation
	Born, Dying *engine.Cells // in view; nil unless explained, and where a dot holds many cells

	Running   bool
	Speed     int
	Rate      float64 // the speed as measured; 0 until it is known
	AtVerdict AtVerdict

	Revision                int64
	Unsaved, UnsavedEarlier bool
	CanUndo                 bool
}

func (r *Runner) render(request Request) *Frame {
	s := r.session
	timeline, u := s.Timeline(), s.Universe()
	bounds := r.extent.of(s, request.Follow)
	if request.Follow {
		request.View.Follow(bounds)
	}
	view := request.View.View()
	frame := &Frame{
		Request: request, Dots: make([]engine.Dot, view.Dots.Dx()*view.Dots.Dy()), Bounds: bounds,

		About: s.About, Rule: u.Rule(), Topology: u.Topology(),
		Generation: u.Generation(), Population: u.Population(), EdgeContact: u.EdgeContact(),

		First: timeline.First(), Last: timeline.Last(), Populations: ChartOf(timeline.Series(), request.Chart),
		Edits: timeline.Edits(), Verdict: timeline.Verdict(),

		Running: s.Running, Speed: s.Speed, Rate: r.pace.rate, AtVerdict: s.AtVerdict,
		Revision: s.Revision(), Unsaved: s.Unsaved(), UnsavedEarlier: s.UnsavedEarlier(), CanUndo: s.CanUndo(),
	}
	if len(frame.Dots) > 0 {
		u.Render(view, frame.Dots)
	}
	if request.Explain {
		frame.Explanation = analysis.Explain(u, request.Cursor)
		if view.Shift == 0 {
			frame.Born, frame.Dying = analysis.Changes(u, request.View.Cells())
		}
	}
	return frame
}
