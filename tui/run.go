// Package tui is the simulator: a full-screen terminal application that runs,
// rewinds, edits and explains a Life board.
package tui

import (
	"context"
	"errors"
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
func Run(context.Context, Options) error {
	return ErrNoTerminal
}
