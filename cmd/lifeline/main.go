// Lifeline is Conway's Game of Life for the terminal: a simulator that can
// rewind and explain a run, and commands for scripts.
//
// Run "lifeline --help" for the commands and their flags.
package main

import (
	"context"
	_ "embed"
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
	err := newProgram().Execute(context.Background(), os.Args[1:])
	os.Exit(reportExit(err))
}

//go:generate go test -run ^TestManPageIsUpToDate$ -write-man-page

//go:embed lifeline.1
var manPage string

func newProgram() *command.Program {
	program := command.NewProgram(rootCommand())
	program.Version = currentVersion
	program.ManPage = manPage
	program.Stdout = os.Stdout
	return program
}

// rootCommand returns the simulator, with the other commands below it.
func rootCommand() *command.Command {
	root := withText(simulatorCommand())
	root.Commands = []*command.Command{
		withText(runCommand()),
		surveyCommand(),
		mergeCommand(),
		withText(reverseCommand()),
		withText(searchCommand()),
		withText(infoCommand()),
		withText(convertCommand()),
		patternsCommand(),
		benchCommand(),
	}
	return root
}

// reportExit prints what a user needs to know of a command's error, and returns the exit status.
func reportExit(err error) int {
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

// oneLine returns an error's text, with joined errors parted by semicolons.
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
