package tui

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"sync"
	"time"

	"lifeline/tui/internal/dialog"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/job"
)

// errQuit is the cause of an end that the user asked for.
var errQuit = errors.New("quit")

// A terminal that takes longer than this to accept its last bytes is given up on.
const restoreTimeout = 5 * time.Second

// A crash is a panic, carried to where the terminal has been restored.
type crash struct{ report string }

func (c *crash) Error() string { return c.report }

// A startError is why the first board could not be opened.
type startError struct{ error }

func (e *startError) Unwrap() error { return e.error }

// run shows the simulator. However that ends, it keeps the board and restores
// the terminal; only then does it raise a panic from any goroutine again.
func (a *app) run(ctx context.Context, first firstBoard, messages io.Writer) error {
	a.ctx, a.end = context.WithCancelCause(ctx)
	defer context.AfterFunc(a.ctx, a.screen.Wake)()
	var painter sync.WaitGroup
	painter.Go(func() { a.catchPanic(a.screen.Paint) })
	a.catchPanic(func() {
		a.begin(first)
		a.spawn(func() { a.runner.Run(a.ctx) })
		a.spawn(func() { a.keeper.Run(a.ctx, func(err error) { a.jobs.Post(func() { a.warnNotKept(err) }) }) })
		if err := a.tview.Run(); err != nil {
			a.end(ErrInterrupted) // the terminal has hung up
		}
	})

	a.redrawTimer.Stop()
	a.tview.Stop() // a panic leaves it running
	restored := make(chan struct{})
	go func() {
		defer close(restored)
		painter.Wait()
		a.screen.Close()
	}()
	a.workers.Wait()
	document := a.session.Document
	keepErr := a.keeper.Finish(document)
	select {
	case <-restored:
	case <-time.After(restoreTimeout):
	}
	return a.outcome(document, keepErr, messages)
}

// outcome says what has been kept, and returns the error of [Run] or raises its panic.
func (a *app) outcome(document *editor.Document, keepErr error, messages io.Writer) error {
	if keepErr != nil {
		keepErr = fmt.Errorf("the board could not be kept for --resume: %w", keepErr)
	}
	cause := context.Cause(a.ctx)
	crashed, hasCrashed := errors.AsType[*crash](cause)
	switch {
	case keepErr != nil && !hasCrashed && (document.Unsaved() || document.UnsavedEarlier()):
		return keepErr
	case keepErr != nil:
		_, _ = fmt.Fprintln(messages, "lifeline:", keepErr)
	default:
		if line := a.keeper.ExitMessage(document); line != "" {
			_, _ = fmt.Fprintln(messages, line)
		}
	}
	unopened, neverBegan := errors.AsType[*startError](cause)
	switch {
	case hasCrashed:
		panic(crashed)
	case neverBegan:
		return unopened.error
	case errors.Is(cause, errQuit):
		return nil
	}
	return ErrInterrupted
}

// spawn starts a goroutine that the simulator waits for when it ends.
func (a *app) spawn(work func()) { a.workers.Go(func() { a.catchPanic(work) }) }

// catchPanic turns a panic into the end of the simulator.
func (a *app) catchPanic(work func()) {
	defer recoverInto(func(c *crash) { a.end(c) })
	work()
}

// recoverInto is to be deferred.
func recoverInto(crashed func(*crash)) {
	if value := recover(); value != nil {
		crashed(&crash{fmt.Sprintf("%v\n\n%s", value, debug.Stack())})
	}
}

func (a *app) warnNotKept(err error) {
	a.notice.Warn("Your edits could not be kept for --resume, so save them with s: " + err.Error())
}

// flushDraftsThen writes the drafts that wait, and goes on with how that went.
func (a *app) flushDraftsThen(then func(error)) {
	var err error
	a.jobs.Start(job.Task{Background: func(*job.Job) error {
		err = a.keeper.Flush()
		return nil
	}, Then: func() { then(err) }})
}

// quit asks first only if there are edits that could not be kept.
func (a *app) quit() {
	leave := func() { a.end(errQuit) }
	if !a.frame.Unsaved && !a.frame.UnsavedEarlier {
		leave()
		return
	}
	a.flushDraftsThen(func(err error) {
		if err == nil {
			leave()
			return
		}
		heading, why := "Quit without saving?", "The board has unsaved edits."
		answers := []dialog.Binding{
			{Keys: "y q ctrl-c", Label: "quit", Do: leave},
			{Keys: "s", Label: "save and quit", Do: func() { a.saving.saveThen(leave) }},
		}
		if !a.frame.Unsaved {
			heading = "Quit?"
			why = "An earlier board has unsaved edits, and undo would bring it back."
			answers = answers[:1]
		}
		dialog.Ask(a.dialogs, heading, why+" If you quit, they are lost, as they could not be kept: "+err.Error()+".", answers...)
	})
}

// suspend keeps the edits first, as a stopped job is often killed.
func (a *app) suspend() { a.flushDraftsThen(a.stopProcess) }

func (a *app) stopProcess(keepErr error) {
	if keepErr != nil {
		a.warnNotKept(keepErr)
	}
	switch err := a.screen.StopProcess(); {
	case errors.Is(err, errors.ErrUnsupported):
		a.notice.Say("This system has no job control to suspend to.")
	case err != nil:
		a.end(ErrInterrupted)
	}
}
