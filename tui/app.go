package tui

import (
	"cmp"
	"context"
	"image"
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"lifeline/engine"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/kept"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/viewport"
	"lifeline/tui/theme"
)

// app is the simulator. Its fields belong to tview's goroutine, except for
// those of the first group, which never change or guard themselves.
type app struct {
	options Options
	screen  *display.Screen
	runner  *runner.Runner
	keeper  *keeper
	ctx     context.Context // ends when the simulator does
	end     context.CancelCauseFunc
	workers sync.WaitGroup
	inbox   inbox

	tview   *tview.Application
	actions []action
	frame   *runner.Frame
	request runner.Request // the last that the runner was given

	job     *job
	held    []func() // input that waits for the job
	dialogs []dialog // the last has the keyboard
	notice  notice
	drag    drag

	tools  editor.Tools
	marked image.Rectangle // an object that was pointed out, until the next key
	view   viewport.Viewport
	layout layout

	follow, explain, grid, axes, panels bool

	theme   theme.Theme
	palette *paint.Palette
	board   paint.Board

	unaskedGrid engine.Topology // that of the first soup, if no setting chose it
	timeline    timelineArea
	postponed   time.Time // since when drawing has been put off
	alarm       *time.Timer
}

func newApp(screen *display.Screen, options Options, store kept.Store) *app {
	a := &app{
		options: options, screen: screen, actions: actions(), keeper: newKeeper(store), frame: new(runner.Frame),
		grid: options.Grid, axes: options.Axes, panels: true,
		view: viewport.Viewport{NoBraille: screen.Charset() != display.Unicode},
	}
	a.setTheme(cmp.Or(options.Theme, theme.Default()))
	a.alarm = time.AfterFunc(time.Hour, screen.Wake)
	a.alarm.Stop()
	a.tview = tview.NewApplication().EnablePaste(true).SetScreen(screen).
		SetInputCapture(a.onKey).
		SetBeforeDrawFunc(func(tcell.Screen) bool { return a.postpone() }).
		SetRoot(root{tview.NewBox(), a}, true)
	return a
}

// begin shows the first board, and readies the runner.
func (a *app) begin(first firstBoard) {
	options, u := a.options, first.document.Universe()
	session := &runner.Session{
		Document: first.document, Running: first.document.Soup != nil,
		Speed: cmp.Or(options.Speed, DefaultSpeed), AtVerdict: options.AtVerdict,
	}
	if options.Paused != nil {
		session.Running = !*options.Paused
	}
	if s := options.Settings; session.Soup != nil && s.Edges == nil && s.Size == (image.Point{}) && !s.RuleGrid.Bounded() {
		a.unaskedGrid = u.Topology()
	}
	a.frameBoard(outlineOf(first.document))
	a.request = a.wanted()
	a.runner = runner.New(session, a.request, runner.Config{
		FPS:      cmp.Or(options.FPS, DefaultFPS),
		OnFrame:  a.screen.Wake,
		OnStop:   func(err error) { a.post(func() { a.stopped(err) }) },
		OnPause:  func() { a.post(func() { a.say("Paused: " + a.frame.Verdict.String() + ".") }) },
		NextSoup: a.soupMaker(),
	})
	a.frame = a.runner.Frame()
	a.keeper.begin(first)
	a.report(first.note, first.warnings)
}

func (a *app) setTheme(t theme.Theme) {
	a.theme, a.palette = t, paint.NewPalette(t, a.screen.Colors(), a.screen.Charset())
}

// receive takes the newest frame and the posted tasks.
func (a *app) receive() {
	tasks, before := a.inbox.take(), a.frame
	a.frame = a.runner.Frame()
	if a.frame.Follow && a.frame.Serial == a.request.Serial {
		a.view, a.request.View = a.frame.View, a.frame.View
		a.bringCursor()
	}
	if a.frame.Revision != before.Revision {
		a.keeper.changed()
	}
	if a.frame.Generation != before.Generation && a.frame.Running {
		a.marked = image.Rectangle{}
		a.expireNotice()
	}
	a.noteEdgeContact(before)
	for _, task := range tasks {
		task()
	}
	a.releaseHeld()
}

// arrange fits the layout and the view to the screen.
func (a *app) arrange() {
	a.layout = arrange(a.screen.Refit(), a.panels)
	a.view.Size = a.layout.viewArea(a.view, a.axes).Size()
}

// wanted returns what frames should show now.
func (a *app) wanted() runner.Request {
	request := runner.Request{Serial: a.request.Serial, View: a.view, Follow: a.follow, Explain: a.explain}
	if a.explain {
		request.Cursor = a.tools.Cursor
	}
	request.Chart = wholeRun(max(a.layout.side.Dx()-panelMargin-scaleWidth(a.frame.Populations), 1))
	if plot, ok := a.topDialog().(*plot); ok {
		request.Chart = plot.request()
	}
	return request
}

// look tells the runner of any change in what frames should show.
func (a *app) look() {
	a.arrange()
	if request := a.wanted(); request != a.request {
		request.Serial++
		a.request = request
		a.runner.Look(request)
	}
	a.screen.Track(a.tracking())
}
