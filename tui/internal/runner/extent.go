package runner

import (
	"image"
	"time"
)

// A running board's bounds may be this old.
const extentLasts = 500 * time.Millisecond

// An extent remembers the bounds of the live cells. Finding them takes a look at
// the whole board, and a frame is to cost only what is in view.
type extent struct {
	bounds               image.Rectangle
	revision, generation int64
	found                time.Time
}

// of returns the bounds of a session's board. Those of a paused one are always exact.
func (e *extent) of(s *Session, exact bool) image.Rectangle {
	u := s.Universe()
	due := exact || !s.Running || time.Since(e.found) >= extentLasts
	if e.revision != s.Revision() || due && e.generation != u.Generation() {
		*e = extent{u.Bounds(), s.Revision(), u.Generation(), time.Now()}
	}
	return e.bounds
}
