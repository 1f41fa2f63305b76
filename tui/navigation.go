package tui

import (
	"image"

	"lifeline/tui/internal/board"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/viewport"
)

// navigation moves the view by where the cells are. A runner that is busy with a
// leap cannot be asked that, so the frame then serves.
type navigation struct {
	jobs  *job.Queue
	frame frameFunc
	board *board.Board
}

// fit shows the core of the live cells.
func (n *navigation) fit() {
	if n.jobs.Busy() {
		n.board.Fit(n.frame().Bounds, n.frame().Bounds)
		return
	}
	var core, all image.Rectangle
	n.jobs.Do(func(s *runner.Session) {
		core = runner.Core(s.OnShow())
		all = s.OnShow().Bounds()
	}, func() { n.board.Fit(core, all) })
}

// zoomIn goes towards the cursor if the user is aiming with it, and else towards the cells.
func (n *navigation) zoomIn() {
	b := n.board
	if b.Aiming() {
		b.Zoom(-1, b.Tools.Cursor)
		return
	}
	view := b.View
	if n.jobs.Busy() {
		cell, found := n.frame().LiveCellNear(view.Center)
		b.ZoomTowards(cell, found)
		return
	}
	var cell image.Point
	var found bool
	n.jobs.Do(func(s *runner.Session) {
		cell, found = runner.LiveCellNear(s.Universe(), view.Cells(), view.Center)
		if !found {
			cell, found = runner.LiveCellNear(s.Universe(), s.Universe().Bounds(), view.Center)
		}
	}, func() { b.ZoomTowards(cell, found) })
}

// visit follows the pointer over the map, but for the places that it has left
// already. A character there may cover many views, so it goes to live cells if there are any.
func (n *navigation) visit(area image.Rectangle, last bool) {
	if !last && n.jobs.Waiting() > 0 {
		return
	}
	place := viewport.Middle(area)
	n.jobs.Do(func(s *runner.Session) {
		if cell, found := runner.LiveCellNear(s.Universe(), area, place); found {
			place = cell
		}
	}, func() { n.board.PanTo(place) })
}
