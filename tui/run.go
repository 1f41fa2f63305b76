// Package tui is the simulator: a full-screen terminal application that runs,
// rewinds, edits and explains a Life board.
//
//	key, mouse → action → runner (owns the board) → newest frame → panels → display → terminal
//
// Actions and drawing happen on tview's goroutine, which waits neither for the
// runner nor for the terminal. One table, in actions.go, binds the keys.
package tui

import (
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"os/signal"
	"syscall"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/term"

	"lifeline/tui/internal/display"
	"lifeline/tui/internal/kept"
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
func Run(ctx context.Context, options Options) error {
	output := int(os.Stdout.Fd())
	if !term.IsTerminal(output) {
		return ErrNoTerminal
	}
	size := image.Pt(80, 24)
	if width, height, err := term.GetSize(output); err == nil && width > 0 && height > 0 {
		size = image.Pt(width, height)
	}
	store := kept.NewStore(kept.DefaultDir())
	first, err := openFirst(ctx, options, size, store)
	if err != nil {
		return err
	}

	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	if modes, err := term.GetState(output); err == nil {
		// tcell does this too, but only after writing to a terminal that may be stuck.
		defer func() { _ = term.Restore(output, modes) }()
	}
	terminal, err := openTerminal()
	if err != nil {
		return err
	}
	charset := display.CharsetOf(os.Getenv("TERM"), terminal.CharacterSet())
	if options.ASCII {
		charset = display.ASCII
	}
	a := newApp(display.New(terminal, charset), options, store)
	return a.run(ctx, first, os.Stderr)
}

func openTerminal() (tcell.Screen, error) {
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)
	newScreen := tcell.NewScreen
	if info, err := tcell.LookupTerminfo(os.Getenv("TERM")); err == nil && info.PadChar != "" {
		// For a vt100, tcell would sleep for milliseconds at every move of the cursor.
		unpadded := *info
		unpadded.PadChar = ""
		newScreen = func() (tcell.Screen, error) { return tcell.NewTerminfoScreenFromTtyTerminfo(nil, &unpadded) }
	}
	terminal, err := newScreen()
	if err != nil {
		return nil, fmt.Errorf("cannot draw on a terminal with TERM=%q (%w); try TERM=xterm-256color, or `lifeline run`", os.Getenv("TERM"), err)
	}
	if err := terminal.Init(); err != nil {
		return nil, fmt.Errorf("%w (%w)", ErrNoTerminal, err)
	}
	return terminal, nil
}
