package main

import (
	"context"
	"fmt"
	"os"
	"slices"

	"lifeline/cmd/lifeline/internal/command"
	"lifeline/cmd/lifeline/internal/flags"
	"lifeline/cmd/lifeline/internal/interrupt"
	"lifeline/cmd/lifeline/internal/progress"
	"lifeline/cmd/lifeline/internal/searching"
	"lifeline/patterns"
	"lifeline/patterns/setup"
)

// searchOptions are what reverse and search share.
type searchOptions struct {
	job   searching.Job
	board setup.Settings
	ascii bool
}

// boardFlags returns those of the flags that shape a board which have these names.
func (o *searchOptions) boardFlags(names ...string) []command.Flag {
	all := flags.Board(&o.board, "the pattern's", "dead with --size, else the rule's suffix, else none")
	for i := range all {
		if all[i].Name == "rule" {
			all[i].Usage = "a two-state 3x3 rule without B0: B36/S23, B2-a/S12, B2/S34H, a MAP, highlife"
		}
	}
	return slices.DeleteFunc(all, func(flag command.Flag) bool { return !slices.Contains(names, flag.Name) })
}

func (o *searchOptions) jobFlags() []command.Flag {
	return []command.Flag{
		{
			Name: "time", Value: "T", Usage: "give up after this long, such as 500ms or 5m", Default: searching.DefaultTime.String(),
			Set: flags.Into(&o.job.Time, searching.ParseTime),
		},
		flags.File("out", "write the answer at its true position, in the format of the extension", &o.job.Files.Out),
		flags.JSON(&o.job.JSON),
		flags.Switch("ascii", "draw the progress bar with ASCII characters only", &o.ascii),
		flags.MaxMemory(&o.job.Engine.MaxMemory),
	}
}

// prepare checks the files before any time is spent, and readies the job.
func (o *searchOptions) prepare(call command.Call) error {
	setMemoryLimit(o.job.Engine.MaxMemory)
	o.job.Note = note
	o.job.Progress = progress.On(os.Stderr, o.ascii)
	return o.job.Files.Check(call.Argument(0), call.Settings)
}

// pattern reads the call's PATTERN, and puts its live cells on its board.
func (o *searchOptions) pattern(ctx context.Context, call command.Call) (patterns.Pattern, error) {
	pattern, err := openWithMarks(ctx, call, &o.board, o.job.Engine)
	if err != nil {
		return patterns.Pattern{}, err
	}
	defer interrupt.ExitOn(ctx)()
	board, err := setup.Build(pattern, o.board, o.job.Engine)
	if err != nil {
		return patterns.Pattern{}, err
	}
	notes(board.Warnings)
	live, alike := board.Unmarked()
	if !alike {
		return patterns.Pattern{}, fmt.Errorf("a search cannot allow for boundary cells: --rule %v drops them", live.Rule)
	}
	board.State = live
	return board.Pattern, nil
}
