// Package tui is the simulator: a full-screen terminal application that runs,
// rewinds, edits and explains a Life board.
//
//	key, mouse → focused primitive → action → job → runner (owns the board)
//	           → newest frame → update → primitives → display → term
//
// Actions and drawing happen on tview's goroutine, which waits neither for the
// runner nor for the terminal. One table, in actions*.go, binds the board's keys
// to the methods of the controllers, which controllers.go lists.
package tui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	"lifeline/engine"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/kept"
	"lifeline/tui/internal/term"
)

// ErrNoTerminal is the error of a [Run] that has no terminal to draw on.
var ErrNoTerminal = errors.New("the simulator needs a terminal; to step a pattern without one, use `lifeline run`")

// ErrInterrupted is the error of a [Run] that was ended by a signal or by its
// context. The board has been kept for [Options.Resume].
var ErrInterrupted = errors.New("interrupted")

// Run shows the simulator until the user quits. It handles SIGINT, SIGTERM and
// SIGHUP, and reads keys from the terminal even if standard input is not one.
// However it ends, it restores the terminal. A setting that is wrong gets a
// *setup.UsageError.
func Run(ctx context.Context, options Options) error { return runOnTerminal(ctx, options, newApp) }

func runOnTerminal(ctx context.Context, options Options, makeApp func(*display.Screen, Options, kept.Store) *app) error {
	size, isTerminal := term.StdoutSize()
	if !isTerminal {
		return ErrNoTerminal
	}
	defer reserveThread(&options.Engine)()
	store := kept.NewStore(kept.DefaultDir())
	first, err := loadFirstBoard(ctx, options, size, store, job.Slow)
	if crashed, ok := errors.AsType[*crash](err); ok {
		panic(crashed)
	}
	if err != nil {
		return err
	}

	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	defer term.SaveModes()()
	terminal, err := term.Open(nil, options.ASCII)
	if err != nil {
		return fmt.Errorf("cannot draw on this terminal (%w); try TERM=xterm-256color, or `lifeline run`", err)
	}
	return makeApp(display.New(terminal), options, store).run(ctx, first, os.Stderr)
}

// reserveThread lets Go run one thread more than the engine can keep busy. With
// none to spare, a key would wait 10 ms for its turn on each goroutine it passes.
func reserveThread(options *engine.Options) (release func()) {
	cores := runtime.GOMAXPROCS(0)
	options.Threads = min(cmp.Or(options.Threads, cores), cores)
	runtime.GOMAXPROCS(max(cores, options.Threads+1))
	return func() { runtime.GOMAXPROCS(cores) }
}
