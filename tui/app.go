package tui

import (
	"context"
	"sync"
	"time"

	"github.com/rivo/tview"

	"lifeline/tui/internal/board"
	"lifeline/tui/internal/dialog"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/kept"
	"lifeline/tui/internal/panel"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/widget"
)

// app is the simulator: it joins the screen, the runner and the actions. Its
// fields belong to tview's goroutine, except for those of the first group, which
// never change or guard themselves.
type app struct {
	options Options
	runner  *runner.Runner
	keeper  *kept.Keeper
	ctx     context.Context // ends when the simulator does
	end     context.CancelCauseFunc
	workers sync.WaitGroup

	jobs    *job.Queue
	session *runner.Session // the runner's, until it has ended
	request runner.Request  // the last that the runner was given
	frame   *runner.Frame   // the newest that has been received

	screen     *display.Screen
	tview      *tview.Application
	layout     *layout
	board      *board.Board
	dialogs    *dialog.Stack
	notice     *widget.Notice
	appearance *appearance

	controllers
	actions actionTable

	dragged     tview.Primitive // that has the mouse while a button is down
	postponed   time.Time       // since when drawing has been put off
	redrawTimer *time.Timer
}

// newApp returns a simulator that has no board yet: [app.run] gives it one.
func newApp(screen *display.Screen, options Options, store kept.Store) *app {
	a := &app{
		options: options,
		keeper:  kept.NewKeeper(store),
		frame:   new(runner.Frame),
		screen:  screen,
		notice:  new(widget.Notice),
	}
	a.jobs = job.NewQueue(job.Config{Spawn: a.spawn, Wake: screen.Wake, Fail: a.jobFailed, EscTimeout: time.Second / 2})
	a.appearance = newAppearance(screen, a.notice, options, func() bool { return a.board.View.InPixels() })

	a.board = board.New(a.appearance.palette, a.notice)
	a.board.Grid = options.Grid
	a.board.Axes = options.Axes
	a.board.SetInputCapture(a.boardKey)
	body := tview.NewFlex()
	a.dialogs = dialog.NewStack(body, a.appearance.palette, a.notice)
	a.dialogs.GlobalKey = a.globalKey

	a.makeControllers(store)
	a.board.Edits = a.editing
	a.actions = a.newActions()
	side := panel.NewSide(a.actions.named(actCensus).keys.First(), a.playback.scrub)
	side.Map.Visit = a.navigation.visit
	a.layout = newLayout(a.dialogs, body, a.board, side)

	a.redrawTimer = time.AfterFunc(time.Hour, screen.Wake)
	a.redrawTimer.Stop()
	a.tview = tview.NewApplication().EnablePaste(true).SetScreen(screen).
		SetInputCapture(a.onKey).SetBeforeDrawFunc(a.postpone).SetRoot(root{a.layout, a}, false)
	return a
}

func (a *app) jobFailed(err error) {
	if job.Stopped(err) {
		a.notice.Say("Stopped.")
	} else {
		a.notice.Fail(err)
	}
}
