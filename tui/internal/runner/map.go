package runner

import (
	"image"
	"time"

	"lifeline/tui/internal/ink"
	"lifeline/tui/internal/viewport"
)

// An Overview is a small picture of the whole board.
type Overview struct {
	View   viewport.Viewport
	Dots   []ink.Ink
	Scheme ink.Scheme
}

// A cachedOverview spaces the looks at the whole of a running board, as a [cachedBounds] does.
type cachedOverview struct {
	Overview
	revision, generation int64
	both                 bool // it is of two futures
	due                  time.Time
}

// drawOverview returns the map that a frame asks for. It holds the live cells
// and the middle of the frame's view, and keeps its place for as long as it does so.
func (r *Runner) drawOverview(frame *Frame) Overview {
	if frame.Map.Size.X <= 0 || frame.Map.Size.Y <= 0 {
		return Overview{}
	}
	last := &r.overview
	view := mapView(frame, last.View)
	began := time.Now()
	both := frame.Futures.Shown()
	current := last.generation == frame.Generation || frame.Running && began.Before(last.due)
	if view == last.View && last.revision == frame.Revision && last.both == both && current {
		return last.Overview
	}
	dots := view.View()
	overview := Overview{View: view, Dots: make([]ink.Ink, dots.Dots.Dx()*dots.Dots.Dy())}
	if both {
		overview.Scheme = r.pinned.board.Scheme(false)
		r.pinned.board.Paint(dots, overview.Dots)
	} else {
		overview.Scheme = r.renderDots(ink.Plain, dots, overview.Dots)
	}
	*last = cachedOverview{overview, frame.Revision, frame.Generation, both, began.Add(workPerLook * time.Since(began))}
	return overview
}

// mapView frames a map. A click on it leaves the middle of the view within it, and so does not move it.
func mapView(frame *Frame, last viewport.Viewport) viewport.Viewport {
	whole := frame.Bounds
	if frame.Topology.Finite() {
		whole = frame.Topology.Rect()
	}
	view := frame.Map
	fit := func(area image.Rectangle) {
		view.Zoom = viewport.HalfBlocks
		view.Fit(area)
		view.Zoom = max(view.Zoom, viewport.HalfBlocks)
	}
	fit(whole)
	if middle := viewport.Cell(frame.View.Center); !middle.In(view.Cells()) {
		whole = whole.Union(middle)
		fit(whole)
	}
	kept := view
	kept.Center = last.Center
	if frame.Running && kept == last && whole.Union(viewport.Cell(frame.View.Center)).In(last.Cells()) {
		return last // or it would shake as the bounds change
	}
	return view
}
