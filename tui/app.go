package tui

import (
	"cmp"
	"context"
	"image"
	"sync"
	"time"

	"github.com/rivo/tview"

	"lifeline/engine"
	"lifeline/tui/internal/board"
	"lifeline/tui/internal/dialog"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/kept"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/widget"
	"lifeline/tui/internal/words"
)

// app is the simulator: it joins the screen, the runner and the actions. Its
// fields belong to tview's goroutine, except for those of the first group, which
// never change or guard themselves.
type app struct {
	runner  *runner.Runner
	keeper  *kept.Keeper
	ctx     context.Context // ends when the simulator does
	end     context.CancelCauseFunc
	workers sync.WaitGroup

	*desk
	tview   *tview.Application
	layout  *layout
	session *runner.Session // the runner's, until it has ended
	request runner.Request  // the last that the runner was given
	actions actionTable

	running   running
	editing   *editing
	building  building
	forecasts *forecasts
	clipboard clipboard
	boards    *boards
	files     files
	browsing  *browsing
	study     *study
	census    *settledCensus
	looks     *looks

	dragged   tview.Primitive // that has the mouse while a button is down
	postponed time.Time       // since when drawing has been put off
	alarm     *time.Timer
}

func newApp(screen *display.Screen, options Options, store kept.Store) *app {
	d := &desk{options: options, screen: screen, frame: new(runner.Frame), notice: new(widget.Notice)}
	a := &app{desk: d, keeper: kept.NewKeeper(store), running: running{d}, looks: newLooks(d)}
	a.boards = &boards{desk: d}
	a.clipboard, a.building, a.forecasts = clipboard{d, a.boards}, building{d, a.running}, &forecasts{desk: d, stop: func() {}}
	a.editing = &editing{desk: d, boards: a.boards}
	a.study = &study{desk: d, running: a.running, charts: dialog.Charts{Log: options.LogScale}}
	a.census = &settledCensus{desk: d, stop: func() {}}
	a.files = files{desk: d, boards: a.boards, clipboard: a.clipboard, study: a.study, looks: a.looks, store: store}
	a.browsing = newBrowsing(a.files)
	a.boards.pin = a.study.pinBeforeChange
	a.actions = a.newActions()

	d.board = board.New(a.looks.palette, d.notice)
	d.board.Edits, d.board.Grid, d.board.Axes = a.editing, options.Grid, options.Axes
	d.board.SetInputCapture(a.boardKey)
	a.layout = newLayout(d, a.looks.palette, a.actions.named(actCensus).keys.First(), a.running.scrub)
	d.dialogs.Always = a.always

	a.alarm = time.AfterFunc(time.Hour, screen.Wake)
	a.alarm.Stop()
	a.tview = tview.NewApplication().EnablePaste(true).SetScreen(screen).
		SetInputCapture(a.onKey).SetBeforeDrawFunc(a.postpone).SetRoot(root{a.layout, a}, false)
	return a
}

// begin shows the first board, and readies the runner.
func (a *app) begin(first firstBoard) {
	a.session = &runner.Session{Speed: cmp.Or(a.options.Speed, DefaultSpeed), AtVerdict: runner.AtVerdict(a.options.AtVerdict)}
	a.screen.Refit()
	a.layout.place(a.looks.panels)
	outline := a.seat(a.session, first)
	a.welcome(first, outline)
	a.looks.checkColors()
	a.request = a.wanted()
	a.runner = runner.New(a.session, a.request, runner.Config{
		FPS:     cmp.Or(a.options.FPS, DefaultFPS),
		Engine:  a.options.Engine,
		OnFrame: a.screen.Wake,
		OnStop:  func(err error) { a.jobs.Post(func() { a.running.stopped(err) }) },
		OnPause: func() { a.jobs.Post(func() { a.notice.Say("Paused: " + a.frame.Verdict.String() + ".") }) },
		OnDraft: a.keeper.Add, NextSoup: a.boards.soupMaker(),
	})
	a.jobs = job.NewQueue(a.ctx, job.Config{Runner: a.runner, Spawn: a.spawn, Wake: a.screen.Wake, Fail: a.failed, Patience: time.Second / 2})
	a.frame = a.runner.Frame()
	if first.loading != nil {
		a.awaitFirst(first.loading)
	} else if first.browse {
		a.browsing.browse()
	}
	a.settle()
}

func (a *app) failed(err error) {
	if job.Stopped(err) {
		a.notice.Say("Stopped.")
	} else {
		a.notice.Fail(err)
	}
}

// receive takes the newest frame, and then does what other goroutines have posted.
func (a *app) receive() {
	posted, before := a.jobs.Take(), a.frame
	a.frame = a.runner.Frame()
	a.looks.report(before)
	if a.frame.View != a.request.View && a.frame.Serial == a.request.Serial { // it has followed the cells
		a.board.View, a.request.View = a.frame.View, a.frame.View
		a.board.BringCursor()
	}
	if a.frame.Generation != before.Generation && a.frame.Running {
		a.board.Marked = (image.Rectangle{})
		if !a.dialogs.Open() {
			a.notice.Expire()
		}
	}
	// People take a pattern's meeting with a dead edge for a bug.
	if contact := a.frame.EdgeContact; words.EdgeIsNews(a.frame) && contact > before.Generation && before.EdgeContact == 0 && a.frame.Revision == before.Revision {
		a.notice.Say("At generation " + engine.FormatCount(contact) + " the grid's dead edge changed the pattern. S offers wrapped edges, or none.")
	}
	for _, call := range posted {
		a.arrange()
		call()
	}
	if a.jobs.Waiting() > 0 {
		a.arrange()
		a.jobs.Release()
	}
}
