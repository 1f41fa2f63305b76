package tui

import (
	"cmp"
	"context"
	"errors"
	"image"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"lifeline/engine"
	"lifeline/patterns"
	"lifeline/patterns/setup"
	"lifeline/tui/internal/board"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/kept"
	"lifeline/tui/internal/runner"
)

// A firstBoard is what the simulator starts with.
type firstBoard struct {
	document *editor.Document
	resumed  kept.Entry // zero unless it was
	note     string
	warnings []string
	browse   bool // the path is a folder, so the board is empty until a file is chosen

	loading *loading // if the document is empty, and stands in for one that is on its way
}

// A loading is a first board that is being opened.
type loading struct {
	label string
	began time.Time
	stop  context.CancelFunc
	job   atomic.Pointer[job.Job] // that shows the progress, once there is a screen

	done  chan struct{}
	first firstBoard
	err   error
}

func (l *loading) Progress(part float64) {
	if j := l.job.Load(); j != nil {
		j.Progress(part)
	}
}

// loadFirstBoard waits a moment for the first board before the terminal is taken, so
// that an error is mostly an ordinary line of text. After that it returns a stand-in.
func loadFirstBoard(ctx context.Context, options Options, screen image.Point, store kept.Store, wait time.Duration) (firstBoard, error) {
	l := &loading{label: "Opening", began: time.Now(), done: make(chan struct{})}
	if options.Path != "" {
		l.label += " " + patterns.Printable(filepath.Base(options.Path))
	}
	ctx, l.stop = context.WithCancel(ctx)
	go func() {
		defer close(l.done)
		defer l.stop()
		defer recoverInto(func(c *crash) { l.err = c })
		l.err = l.open(ctx, options, screen, store)
	}()
	select {
	case <-l.done:
		return l.first, l.err
	case <-time.After(wait):
	}
	empty, err := editor.Open(editor.Start{State: engine.State{Cells: new(engine.Cells)}}, options.Engine)
	return firstBoard{document: empty, loading: l}, err
}

// open reads and builds the board, into l.first.
func (l *loading) open(ctx context.Context, options Options, screen image.Point, store kept.Store) (err error) {
	first := &l.first
	pattern := options.Pattern
	settings := options.Settings
	reading := options.reading()
	reading.Progress = l
	switch {
	case options.Resume:
		var resumed kept.Resumed
		resumed, err = store.Resume(ctx, reading)
		pattern = resumed.Pattern
		first.resumed = resumed.Entry
		first.warnings = resumed.Skipped
		first.note = "Resumed the board of " + resumed.Time.Format(kept.TimeLayout) + "."
		if resumed.Others > 0 {
			first.note += " Ctrl-O lists the other kept boards."
		}
	case options.Source != nil:
		pattern, err = options.Source.Read(ctx, reading)
		first.browse = errors.Is(err, patterns.ErrCollection) && options.Path != ""
		if first.browse {
			pattern = &patterns.Pattern{State: engine.State{Cells: new(engine.Cells)}}
			options.Path = ""
			err = nil
		}
	}
	if err != nil {
		return err
	}
	if settings.Edges != nil && *settings.Edges > engine.EdgesWrap {
		screen.Y -= 2 // on the frame, its labels would cover the letters that show how the sides join
	}
	settings.DefaultSize = cmp.Or(settings.DefaultSize, soupSize(screen, options.Grid, options.Axes))
	if pattern == nil && settings.SoupID == "" && asksForNoGrid(settings) && settings.Rule != nil {
		if torus, needed := torusFor(*settings.Rule, settings.DefaultSize); needed {
			settings.Edges = &torus.Edges
			settings.DefaultSize = torus.Size
		}
	}
	built, err := setup.Build(pattern, settings, options.Engine)
	if err != nil {
		return err
	}
	first.warnings = append(first.warnings, built.Warnings...)
	if len(built.Unused) > 0 {
		first.warnings = append(first.warnings, "this board has no use for --"+strings.Join(built.Unused, " or --"))
	}
	start := editor.StartOf(built, options.Path)
	start.Unsaved = first.resumed.Kind.Unsaved()
	first.document, err = editor.Open(start, options.Engine)
	return err
}

// begin shows the first board, and readies the runner.
func (a *app) begin(first firstBoard) {
	a.session = &runner.Session{
		Speed:     cmp.Or(a.options.Speed, DefaultSpeed),
		AtVerdict: runner.AtVerdict(a.options.AtVerdict),
	}
	a.layout.place(a.screen.Refit(), a.appearance.panels)
	summary := a.installFirstBoard(a.session, first)
	a.showFirstBoard(first, summary)
	a.appearance.warnIfColorsMissing()
	a.request = a.nextRequest()
	a.runner = runner.New(a.session, a.request, runner.Config{
		FPS:      cmp.Or(a.options.FPS, DefaultFPS),
		Engine:   a.options.Engine,
		OnFrame:  a.screen.Wake,
		OnStop:   func(err error) { a.jobs.Post(func() { a.playback.reportStop(err) }) },
		OnPause:  func() { a.jobs.Post(a.playback.reportPause) },
		OnDraft:  a.keeper.Add,
		Spawn:    a.spawn,
		NextSoup: a.boards.soupMaker(),
	})
	a.jobs.Attach(a.ctx, a.runner)
	a.frame = a.runner.Frame()
	if first.loading != nil {
		a.awaitFirstBoard(first.loading)
	} else if first.browse {
		a.browsing.browse()
	}
	a.update()
}

// installFirstBoard gives a session the first board. It belongs to the goroutine that has the session.
func (a *app) installFirstBoard(s *runner.Session, first firstBoard) board.Summary {
	s.Open(first.document)
	s.Running = s.StartsRunning()
	if a.options.Speed == 0 {
		s.TakeScriptSpeed()
	}
	if a.options.Paused != nil && first.loading == nil {
		s.Running = !*a.options.Paused
	}
	if first.loading != nil || first.browse || first.resumed.Path != "" {
		a.keeper.MarkUnchanged(first.document, first.resumed)
	}
	return board.SummaryOf(first.document)
}

// showFirstBoard chooses the first view, and says what there is to say of the board.
func (a *app) showFirstBoard(first firstBoard, summary board.Summary) {
	a.boards.noteFirst(summary)
	a.board.ResetView(summary)
	a.notice.Report(first.note, first.warnings)
}

// awaitFirstBoard shows the progress of the first board. Esc leaves the empty one,
// and an error ends the simulator as it would have done before it began.
func (a *app) awaitFirstBoard(l *loading) {
	var summary board.Summary
	l.job.Store(a.jobs.Start(job.Task{Label: l.label, Began: l.began, Background: func(j *job.Job) error {
		defer l.stop()
		select {
		case <-l.done:
		case <-j.Done():
		}
		return j.Err()
	}, Then: func() {
		if l.err != nil {
			a.end(&startError{l.err})
			return
		}
		a.jobs.Do(func(s *runner.Session) { summary = a.installFirstBoard(s, l.first) }, func() {
			a.showFirstBoard(l.first, summary)
			if l.first.browse {
				a.browsing.browse()
			}
		})
	}}))
}
