package runner

import (
	"cmp"
	"image"
	"math"
	"math/big"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/ink"
	"lifeline/tui/internal/viewport"
	"lifeline/tui/theme"
)

// A Request says what frames are to show.
type Request struct {
	Serial int // differs from that of the request before
	View   viewport.Viewport
	Follow Following
	Core   bool // follow the live cells without their escaping ships
	Colors theme.CellColors

	Explain bool // explain the cell at Cursor, and mark what is about to change
	Cursor  image.Point

	Map viewport.Viewport // the size and the kind of the overview; zero for none

	Chart ChartRequest
	Bars  int // how many of the latest generations the sparkline has room for

	Comparison Comparison
}

// A Frame is all that the screen shows of one moment.
type Frame struct {
	Request // with the view that Follow led to
	Dots    []ink.Ink
	Scheme  ink.Scheme
	Bounds  image.Rectangle // of the live cells; a moment old if the board runs and is not followed closely

	Overview Overview

	Coloring    bool  // the colours by age or trail are still being worked out
	ColorsSince int64 // the first generation that they know of
	ColorErr    error // why there are none

	About         editor.About
	Rule          engine.Rule
	Topology      engine.Topology
	Generation    int64
	Population    int64
	BigPopulation *big.Int // the population, if Population is too small for it
	EdgeContact   int64

	First, Last int64 // generations of the run
	Populations Chart
	Latest      []int64 // a population for each bar, up to the present's
	Edits       []int64
	Verdict     analysis.Verdict

	Counts  Counts // for the plot
	Futures Futures

	Origin    *engine.Cells // the run's first, which pins may share
	MaxMemory int64         // bytes, for the run and all that is kept beside it

	Explanation analysis.Explanation
	Born, Dying *engine.Cells // in view; nil unless explained, and where a dot holds many cells

	Running   bool
	Speed     int
	Stride    int64
	Rate      float64 // the speed as measured; 0 until it is known
	AtVerdict AtVerdict

	Revision                int64
	Unsaved, UnsavedEarlier bool
	CanUndo, Untouched      bool
}

// CellsOutOfView reports whether some live cells cannot be seen.
func (f *Frame) CellsOutOfView() bool { return !f.Bounds.In(f.View.Cells()) }

func (r *Runner) render(request Request) *Frame {
	s := r.session
	timeline := s.Timeline()
	u := s.Universe()
	futures := r.compare(request)
	bounds := r.follow(&request)
	view := request.View.View()
	frame := &Frame{
		Request: request,
		Bounds:  bounds,

		About:       s.About,
		Rule:        u.Rule(),
		Topology:    u.Topology(),
		Generation:  u.Generation(),
		Population:  u.Population(),
		EdgeContact: u.EdgeContact(),

		First:       timeline.First(),
		Last:        timeline.Last(),
		Populations: s.chart(request.Chart),
		Edits:       timeline.Edits(),
		Verdict:     timeline.Verdict(),

		Futures:   futures,
		Origin:    timeline.Origin().Cells,
		MaxMemory: cmp.Or(r.config.Engine.MaxMemory, engine.DefaultMaxMemory),

		Running:        s.Running,
		Speed:          s.Speed,
		Stride:         max(s.Stride, 1),
		Rate:           r.pace.rate,
		AtVerdict:      s.AtVerdict,
		Revision:       s.Revision(),
		Unsaved:        s.Unsaved(),
		UnsavedEarlier: s.UnsavedEarlier(),
		CanUndo:        s.CanUndo(),
		Untouched:      s.Untouched(),
	}
	if frame.Population == math.MaxInt64 {
		frame.BigPopulation = u.BigPopulation()
	}
	frame.Latest = s.latest(request.Bars)
	if !r.paintFutures(frame) {
		r.color(frame)
	}
	r.count(frame)
	frame.Overview = r.drawOverview(frame)
	if request.Explain {
		frame.Explanation = analysis.Explain(u, request.Cursor)
		if view.Shift == 0 {
			frame.Born, frame.Dying = analysis.Changes(u, view.Dots)
		}
	}
	return frame
}
