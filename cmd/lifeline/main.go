// Lifeline is Conway's Game of Life for the terminal: a simulator that can
// rewind and explain a run, and commands for scripts.
//
// Run "lifeline --help" for the commands and their flags.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"lifeline/cmd/lifeline/internal/command"
	"lifeline/cmd/lifeline/internal/interrupt"
	"lifeline/cmd/lifeline/internal/output"
	"lifeline/patterns"
	"lifeline/patterns/setup"
	"lifeline/tui"
)

// The exit statuses, besides interrupt.Status.
const (
	statusDone   = 0
	statusFailed = 1
	statusUsage  = 2
)

func main() {
	signal.Ignore(syscall.SIGPIPE) // a closed pipe becomes an error, so that other files are still finished
	os.Exit(conclude(newProgram().Execute(context.Background(), os.Args[1:])))
}

func newProgram() *command.Program {
	root := simulatorCommand()
	root.Commands = []*command.Command{
		runCommand(),
		surveyCommand(),
		mergeCommand(),
		infoCommand(),
		convertCommand(),
		patternsCommand(),
		benchCommand(),
	}
	return &command.Program{Root: root, Version: currentVersion, Stdout: os.Stdout, Appendix: []command.Section{
		{Title: "Files", Text: `~/.config/lifeline/config.toml, or the same under $XDG_CONFIG_HOME, holds
			defaults for the flags, as in theme = "light". A table such as [run] or [simulator] is for
			that command alone, and [colors] changes the theme's colours. Flags win.`},
		{Title: "Exit status", Text: "0 done, 1 failed, 2 wrong usage, 130 interrupted."},
	}}
}

// conclude prints what a user needs to know of a command's error, and returns the exit status.
func conclude(err error) int {
	switch {
	case err == nil, output.IsClosedPipe(err):
		return statusDone
	case errors.Is(err, context.Canceled), errors.Is(err, tui.ErrInterrupted):
		return interrupt.Status
	}
	note(oneLine(err))
	_, misuse := errors.AsType[command.UsageError](err)
	_, badSetting := errors.AsType[*setup.UsageError](err)
	if misuse || badSetting {
		return statusUsage
	}
	return statusFailed
}

func oneLine(err error) string {
	joined, ok := err.(interface{ Unwrap() []error })
	if !ok || !strings.Contains(err.Error(), "\n") {
		return err.Error()
	}
	var parts []string
	for _, part := range joined.Unwrap() {
		parts = append(parts, oneLine(part))
	}
	return strings.Join(parts, "; ")
}

// note prints one line on standard error, whatever the text holds.
func note(text string) { _, _ = fmt.Fprintln(output.Err, "lifeline:", patterns.Printable(text)) }

func notes(texts []string) {
	for _, text := range texts {
		note(text)
	}
}

type action = func(context.Context, command.Call) error

// interruptible gives an action a context that Ctrl-C ends.
func interruptible(run action) action {
	return func(ctx context.Context, call command.Call) error {
		ctx, _ = interrupt.Watch(ctx) // for as long as the process lasts
		return run(ctx, call)
	}
}
