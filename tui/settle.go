package tui

import (
	"cmp"
	"time"

	"github.com/gdamore/tcell/v2"

	"lifeline/tui/internal/board"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/panel"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/widget"
)

// settle follows every event. It does all that drawing would otherwise have to:
// it fits the primitives to the screen and the frame, and asks for the next frame.
func (a *app) settle() {
	if a.ctx.Err() != nil {
		a.tview.Stop()
		return
	}
	a.forecasts.update()
	a.census.update(a.layout.side.HasRoomForCensus())
	due := a.arrange()
	if request := a.wanted(); request != a.request {
		request.Serial++
		a.request = request
		a.runner.Look(request)
	}
	a.screen.Track(a.tracking())
	if a.jobs.Busy() {
		due = min(cmp.Or(due, panel.ProgressTick), panel.ProgressTick)
	}
	a.alarm.Stop()
	if due > 0 {
		a.alarm.Reset(due)
	}
}

// arrange gives each primitive its place and what to draw. It returns when that is due again, or 0.
func (a *app) arrange() time.Duration {
	p, side := a.looks.palette, a.layout.side
	a.screen.Refit()
	a.layout.place(a.looks.panels)
	var progress *job.Status
	if status, slow := a.jobs.Status(); slow {
		progress = &status
	}
	size := widget.Area(side).Size()
	a.board.Show(a.frame, p, board.Company{Panels: size.X > 0, Explanation: panel.Explains(size), Dialog: a.dialogs.Open(), Progress: progress != nil, Char: a.screen.Canvas().CharSize()})
	side.Population.Recent, side.Population.Log = a.study.charts.Recent, a.study.charts.Log
	side.Census.Tallies = a.census.tallies
	side.Show(a.frame, p)
	a.dialogs.Palette = p
	due := a.dialogs.Show(a.frame)
	a.layout.hints.Show(a.hints(), progress, p)
	return due
}

// wanted returns what frames should show now.
func (a *app) wanted() runner.Request {
	request := runner.Request{Serial: a.request.Serial, Explain: a.board.Explain}
	if request.Explain {
		request.Cursor = a.board.Tools.Cursor
	}
	a.board.Wants(&request)
	a.looks.wants(&request)
	a.layout.side.Wants(&request, a.screen.Canvas().CharSize())
	a.dialogs.Wants(&request)
	return request
}

func (a *app) tracking() display.Tracking {
	switch {
	case a.dialogs.Untracked():
		return display.Untracked
	case !a.dialogs.Open() && a.board.Tools.InHand():
		return display.AllMotion
	}
	return display.Drags
}

// postpone puts off a frame that is about to be out of date, such as a new
// board in the old board's view. That spares both flicker and work.
func (a *app) postpone(tcell.Screen) bool {
	const longest = 20 * time.Millisecond
	if a.frame.Serial != a.request.Serial || a.jobs.Busy() && !a.jobs.Showing() || a.screen.HasPendingEvent() {
		a.postponed = cmp.Or(a.postponed, time.Now())
		if left := longest - time.Since(a.postponed); left > 0 {
			a.alarm.Reset(left)
			a.screen.SkipFrame()
			return true
		}
	}
	a.postponed = time.Time{}
	return false
}
