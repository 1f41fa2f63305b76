package tui

import (
	"image"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/patterns"
	"lifeline/tui/internal/board"
	"lifeline/tui/internal/dialog"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/widget"
)

// A desk is what actions work with. It belongs to tview's goroutine.
type desk struct {
	options Options
	screen  *display.Screen
	jobs    *job.Queue
	frame   *runner.Frame // the newest

	board   *board.Board
	dialogs *dialog.Stack
	notice  *widget.Notice
}

// quickly has the runner do work that is short and cannot fail, and then goes on, unless then is nil.
func (d *desk) quickly(work func(*runner.Session), then func()) {
	d.jobs.Start(job.Task{Board: job.Quick(work), Then: then})
}

// edit has the runner make a change, and then goes on, unless then is nil.
func (d *desk) edit(change func(*runner.Session) error, then func()) {
	d.jobs.Start(job.Task{Board: func(_ *job.Job, s *runner.Session) error { return change(s) }, Then: then})
}

// editSelection is edit for the selection. Without one, it says how to make one.
func (d *desk) editSelection(change func(*runner.Session, image.Rectangle) error, then func()) {
	if d.board.Tools.Mode != editor.Selecting {
		d.notice.Say("Select first: v and the arrows, or Ctrl-A for all.")
		return
	}
	area := d.board.Tools.Selection()
	d.edit(func(s *runner.Session) error { return change(s, area) }, then)
}

// withBounds goes on with the exact bounds of the live cells.
func (d *desk) withBounds(then func(image.Rectangle)) {
	var bounds image.Rectangle
	d.quickly(func(s *runner.Session) { bounds = s.Universe().Bounds() }, func() { then(bounds) })
}

// withObject goes on with the object under the cursor or, where a character
// holds many cells, one that is in the cursor's character.
func (d *desk) withObject(pause bool, then func(analysis.Object, *engine.Cells)) {
	var state engine.State
	var object analysis.Object
	var cells *engine.Cells
	at, view := d.board.Tools.Cursor, d.board.View
	d.board.Aiming = true
	take := func(s *runner.Session) { s.Running, state = s.Running && !pause, s.Universe().State() }
	d.jobs.Start(job.Task{Label: "Identifying", Board: job.Quick(take), Aside: func(j *job.Job) (err error) {
		if near := state.Cells.Crop(view.CellsAt(view.CharOf(at))); !state.Cells.Alive(at) && !near.Empty() {
			top := near.Bounds() // as the cells may be too many to list
			top.Max.Y = top.Min.Y + 1
			at = near.Crop(top).Bounds().Min
		}
		object, cells, err = analysis.Pick(j, state, at)
		return err
	}, Then: func() {
		if cells == nil {
			d.notice.Say("There is no object under the cursor.")
			return
		}
		then(object, cells)
	}})
}

// soupSize returns the size of a soup that fills the view.
func (d *desk) soupSize() image.Point {
	return soupSize(image.Pt(d.screen.Size()), d.board.Grid, d.board.Axes)
}

func (d *desk) readOptions(progress patterns.Progress) patterns.ReadOptions {
	return patterns.ReadOptions{MaxMemory: d.options.Engine.MaxMemory, Progress: progress}
}
