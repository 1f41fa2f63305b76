package tui

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"sync"
	"time"
)

// errQuit is the cause of an end that the user asked for.
var errQuit = errors.New("quit")

// A terminal that takes longer than this to accept its last bytes is given up on.
const restoreTimeout = 5 * time.Second

// A crash is a panic, carried to where the terminal has been restored.
type crash struct{ report string }

func (c *crash) Error() string { return c.report }

// run shows the simulator. However that ends, it keeps the board and restores
// the terminal; only then does it raise a panic from any goroutine again.
func (a *app) run(ctx context.Context, first firstBoard, farewell io.Writer) error {
	a.ctx, a.end = context.WithCancelCause(ctx)
	defer context.AfterFunc(a.ctx, a.screen.Wake)()
	var painter sync.WaitGroup
	painter.Go(func() { a.guard(a.screen.Paint) })
	a.guard(func() {
		a.begin(first)
		a.spawn(func() { a.runner.Run(a.ctx) })
		a.spawn(a.keepDrawings)
		if err := a.tview.Run(); err != nil {
			a.end(ErrInterrupted) // the terminal has hung up
		}
	})

	a.alarm.Stop()
	a.tview.Stop() // a panic leaves it running
	restored := make(chan struct{})
	go func() {
		defer close(restored)
		painter.Wait()
		a.screen.Close()
	}()
	a.workers.Wait()
	keepErr := a.keeper.finish(first.document)
	select {
	case <-restored:
	case <-time.After(restoreTimeout):
	}
	return a.outcome(first.document.Unsaved() || first.document.UnsavedEarlier(), keepErr, farewell)
}

func (a *app) outcome(unsaved bool, keepErr error, farewell io.Writer) error {
	if keepErr != nil {
		keepErr = fmt.Errorf("the board could not be kept for --resume: %w", keepErr)
	}
	cause := context.Cause(a.ctx)
	crashed, hasCrashed := errors.AsType[*crash](cause)
	switch {
	case keepErr != nil && unsaved && !hasCrashed:
		return keepErr
	case keepErr != nil:
		_, _ = fmt.Fprintln(farewell, "lifeline:", keepErr)
	case unsaved || hasCrashed:
		_, _ = fmt.Fprintln(farewell, "Your work is kept: `lifeline --resume` reopens it.")
	}
	switch {
	case hasCrashed:
		panic(crashed)
	case errors.Is(cause, errQuit):
		return nil
	}
	return ErrInterrupted
}

// spawn starts a goroutine that the simulator waits for when it ends.
func (a *app) spawn(work func()) { a.workers.Go(func() { a.guard(work) }) }

// guard turns a panic into the end of the simulator.
func (a *app) guard(work func()) {
	defer func() {
		if value := recover(); value != nil {
			a.end(&crash{fmt.Sprintf("%v\n\n%s", value, debug.Stack())})
		}
	}()
	work()
}

func (a *app) quit() {
	if !a.frame.Unsaved && !a.frame.UnsavedEarlier {
		a.end(errQuit)
		return
	}
	leave := binding{keys: "y q ctrl-c", label: "quit", do: func() { a.end(errQuit) }}
	if !a.frame.Unsaved {
		a.ask("Quit?", "An earlier board has unsaved edits, and undo would bring it back. If you quit, it stays among the kept boards (Ctrl-O).", leave)
		return
	}
	a.ask("Quit without saving?", "The board has unsaved edits. If you quit, lifeline --resume brings it back.",
		leave, binding{keys: "s", label: "save and quit", do: func() { a.saveThen(func() { a.end(errQuit) }) }})
}

func (a *app) suspend() {
	if err := a.screen.StopProcess(); errors.Is(err, errors.ErrUnsupported) {
		a.say("There is no shell with job control to suspend to.")
	} else if err != nil {
		a.end(ErrInterrupted)
	}
}
