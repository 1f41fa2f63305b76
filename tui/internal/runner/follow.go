package runner

import (
	"context"
	"image"
	"time"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/tui/internal/futures"
)

// workPerLook is how many times longer than a look at the whole of a running board the wait for the next is.
const workPerLook = 30

// A cachedBounds remembers a box round the live cells. Finding one takes a look at
// the whole board, and a frame is to cost only what is in view.
type cachedBounds struct {
	box                  image.Rectangle
	revision, generation int64
	both                 bool // it is of two futures
	due                  time.Time
}

// of returns a box of a session's board. That of a running one may be as old as
// keeps the finding to a small part of the work.
func (e *cachedBounds) of(s *Session, exact bool, find func(engine.Universe) image.Rectangle) image.Rectangle {
	u := s.OnShow()
	both := u != s.Universe()
	began := time.Now()
	if e.revision != s.Revision() || e.both != both || (exact || !s.Running || !began.Before(e.due)) && e.generation != u.Generation() {
		*e = cachedBounds{box: find(u), revision: s.Revision(), generation: u.Generation(), both: both}
		e.due = began.Add(workPerLook * time.Since(began))
	}
	return e.box
}

// Core returns the bounds of a board without its escaping ships, if it is small enough to tell them at once.
func Core(u engine.Universe) image.Rectangle { return futures.Box(u, coreOfOne) }

func coreOfOne(u engine.Universe) image.Rectangle {
	const mostCells = 1 << 18
	if u.Population() > mostCells || u.Topology().Finite() {
		return u.Bounds()
	}
	return analysis.Core(context.Background(), u.State())
}

// Following says how the view keeps the live cells in it.
type Following int

// The ways.
const (
	Still   Following = iota
	Loosely           // it moves only when they would leave it
	Closely           // it keeps them near its middle
)

// follow moves a request's view, and returns the bounds of the live cells, with those of the pinned run if that shows.
func (r *Runner) follow(request *Request) image.Rectangle {
	bounds := r.bounds.of(r.session, request.Follow == Closely, engine.Universe.Bounds)
	followed, inView := bounds, request.View.Cells()
	withBirths := func(area image.Rectangle) image.Rectangle {
		if !request.Explain || area.Empty() {
			return area
		}
		return area.Inset(-1).Intersect(r.session.Universe().Topology().Rect())
	}
	if request.Follow == Still || request.Follow == Loosely && withBirths(bounds).In(inView) {
		return bounds
	}
	if request.Core {
		followed = r.core.of(r.session, false, Core)
	}
	followed = withBirths(followed)
	if request.Follow == Closely || !followed.In(inView) {
		request.View.Follow(followed)
	}
	return bounds
}
