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

// openFirst waits a moment for the first board before the terminal is taken, so
// that an error is mostly an ordinary line of text. After that it returns a stand-in.
func openFirst(ctx context.Context, options Options, screen image.Point, store kept.Store, patience time.Duration) (firstBoard, error) {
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
	case <-time.After(patience):
	}
	empty, err := editor.Open(editor.Start{State: engine.State{Cells: new(engine.Cells)}}, options.Engine)
	return firstBoard{document: empty, loading: l}, err
}

func (l *loading) open(ctx context.Context, options Options, screen image.Point, store kept.Store) (err error) {
	first, pattern, settings := &l.first, options.Pattern, options.Settings
	switch reading := (patterns.ReadOptions{MaxMemory: options.Engine.MaxMemory, Progress: l}); {
	case options.Resume:
		var resumed kept.Resumed
		resumed, err = store.Resume(ctx, reading)
		pattern, first.resumed, first.warnings = resumed.Pattern, resumed.Entry, resumed.Skipped
		first.note = "Resumed the board of " + resumed.Time.Format(kept.TimeLayout) + "."
		if resumed.Others > 0 {
			first.note += " Ctrl-O lists the other kept boards."
		}
	case options.Source != nil:
		pattern, err = options.Source.Read(ctx, reading)
		first.browse = errors.Is(err, patterns.ErrCollection) && options.Path != ""
		if first.browse {
			pattern, options.Path, err = &patterns.Pattern{State: engine.State{Cells: new(engine.Cells)}}, "", nil
		}
	}
	if err != nil {
		return err
	}
	if settings.Edges != nil && *settings.Edges > engine.EdgesWrap {
		screen.Y -= 2 // on the frame, its labels would cover the letters that show how the sides join
	}
	settings.DefaultSize = cmp.Or(settings.DefaultSize, soupSize(screen, options.Grid, options.Axes))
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

// seat gives a session the first board. It belongs to the goroutine that has the session.
func (a *app) seat(s *runner.Session, first firstBoard) board.Outline {
	s.Open(first.document)
	s.Running = s.StartsRunning()
	if a.options.Paused != nil && first.loading == nil {
		s.Running = !*a.options.Paused
	}
	if first.loading != nil || first.browse || first.resumed.Path != "" {
		a.keeper.Spare(first.document, first.resumed)
	}
	return board.OutlineOf(first.document)
}

// welcome shows the first board.
func (a *app) welcome(first firstBoard, outline board.Outline) {
	if s := a.options.Settings; outline.Soup && s.Edges == nil && s.Size == (image.Point{}) && !s.RuleGrid.Bounded() {
		a.boards.unaskedGrid = outline.Topology
	}
	a.board.Frame(outline)
	a.notice.Report(first.note, first.warnings)
}

// awaitFirst shows the progress of the first board. Esc leaves the empty one,
// and an error ends the simulator as it would have done before it began.
func (a *app) awaitFirst(l *loading) {
	var outline board.Outline
	l.job.Store(a.jobs.Start(job.Task{Label: l.label, Began: l.began, Aside: func(j *job.Job) error {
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
		a.quickly(func(s *runner.Session) { outline = a.seat(s, l.first) }, func() {
			a.welcome(l.first, outline)
			if l.first.browse {
				a.browsing.browse()
			}
		})
	}}))
}
