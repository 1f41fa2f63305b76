package tui

import (
	"cmp"
	"image"
	"time"

	"github.com/gdamore/tcell/v2"

	"lifeline/engine"
	"lifeline/tui/internal/board"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/panel"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/term"
	"lifeline/tui/internal/widget"
	"lifeline/tui/internal/words"
)

// receiveFrame takes the newest frame, and then does what other goroutines have posted.
func (a *app) receiveFrame() {
	posted := a.jobs.Take() // first, so that the frame shows what their jobs did
	before := a.frame
	a.frame = a.runner.Frame()
	a.appearance.update(before, a.frame)
	if a.frame.View != a.request.View && a.frame.Serial == a.request.Serial { // it has followed the cells
		a.board.View = a.frame.View
		a.request.View = a.frame.View
		a.board.KeepCursorInView()
	}
	if a.frame.Generation != before.Generation && a.frame.Running {
		a.board.Marked = image.Rectangle{}
		if !a.dialogs.Open() {
			a.notice.Expire()
		}
	}
	if hasJustMetEdge(before, a.frame) { // which people take for a bug
		a.notice.Say("At generation " + engine.FormatCount(a.frame.EdgeContact) +
			" the grid's dead edge changed the pattern. S offers wrapped edges, or none.")
	}
	for _, call := range posted {
		a.arrange()
		call()
	}
	if a.jobs.Waiting() > 0 {
		a.arrange()
		a.jobs.HandleWaiting()
	}
}

// hasJustMetEdge reports whether a dead edge first changed the pattern between two frames of one run.
func hasJustMetEdge(before, frame *runner.Frame) bool {
	return words.ShouldReportEdge(frame) && frame.Revision == before.Revision &&
		before.EdgeContact == 0 && frame.EdgeContact > before.Generation
}

// update follows every event. It does all that drawing would otherwise have to:
// it fits the primitives to the screen and the frame, and asks for the next frame.
func (a *app) update() {
	if a.ctx.Err() != nil {
		a.tview.Stop()
		return
	}
	a.forecasting.update(a.frame)
	a.census.update(a.layout.side.HasRoomForCensus())
	due := a.arrange()
	if request := a.nextRequest(); request != a.request {
		request.Serial++
		a.request = request
		a.runner.SetRequest(request)
	}
	a.screen.Track(a.tracking())
	if a.jobs.Busy() {
		due = min(cmp.Or(due, panel.ProgressTick), panel.ProgressTick)
	}
	a.redrawTimer.Stop()
	if due > 0 {
		a.redrawTimer.Reset(due)
	}
}

// arrange gives each primitive its place and what to draw. It returns when that is due again, or 0.
func (a *app) arrange() time.Duration {
	a.guessing.update(a.frame)
	p := a.appearance.palette
	side := a.layout.side
	a.layout.place(a.screen.Refit(), a.appearance.panels)
	var progress *job.Status
	if status, slow := a.jobs.Status(); slow {
		progress = &status
	}
	size := widget.Area(side).Size()
	a.board.Show(a.frame, p, board.ScreenState{
		Panels:      size.X > 0,
		Explanation: panel.FitsExplanation(size),
		Dialog:      a.dialogs.Open(),
		Progress:    progress != nil,
		Char:        a.screen.Canvas().CharSize(),
	})
	side.Population.Recent = a.plotting.charts.Recent
	side.Population.Log = a.plotting.charts.Log
	side.Census.Tallies = a.census.tallies
	side.Census.Unable = a.census.unable
	side.Guess = a.board.Guess
	side.Moved = a.board.Moved()
	side.Show(a.frame, p)
	a.dialogs.Palette = p
	due := a.dialogs.Show(a.frame)
	a.layout.hints.Show(a.hints(), progress, p)
	return due
}

// nextRequest returns what frames should show now.
func (a *app) nextRequest() runner.Request {
	request := runner.Request{Serial: a.request.Serial}
	a.board.FillRequest(&request)
	a.appearance.fillRequest(&request)
	a.layout.side.FillRequest(&request, a.screen.Canvas().CharSize())
	a.dialogs.FillRequest(&request)
	a.plotting.fillRequest(&request)
	return request
}

// tracking returns which of the mouse's actions are needed now.
func (a *app) tracking() term.Tracking {
	switch {
	case a.dialogs.Untracked():
		return term.Untracked
	case !a.dialogs.Open() && a.board.Tools.InHand():
		return term.AllMotion
	}
	return term.Drags
}

// postpone puts off a frame that is about to be out of date, such as a new
// board in the old board's view. That spares both flicker and work.
func (a *app) postpone(tcell.Screen) bool {
	const longest = 20 * time.Millisecond
	if a.frame.Serial != a.request.Serial || a.jobs.Busy() && !a.jobs.ShowingFrames() || a.screen.HasPendingEvent() {
		a.postponed = cmp.Or(a.postponed, time.Now())
		if left := longest - time.Since(a.postponed); left > 0 {
			a.redrawTimer.Reset(left)
			a.screen.SkipFrame()
			return true
		}
	}
	a.postponed = time.Time{}
	return false
}
