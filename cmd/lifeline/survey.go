package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"runtime/debug"
	"slices"

	"lifeline/cmd/lifeline/internal/command"
	"lifeline/cmd/lifeline/internal/flags"
	"lifeline/cmd/lifeline/internal/output"
	"lifeline/cmd/lifeline/internal/progress"
	"lifeline/cmd/lifeline/internal/report"
	"lifeline/cmd/lifeline/internal/survey"
)

func surveyCommand() *command.Command {
	var job survey.Job
	generations := new(int64(generationsToVerdict))
	return &command.Command{
		Name:    "survey",
		Summary: "run many soups to their verdicts, a line each",
		About: `Prints seed, verdict, lifespan, peak and final population as CSV, in seed order,
			and ends by naming the longest-lived seeds on standard error. The output does not
			depend on the number of threads, so ranges of seeds can be run on different machines.`,
		Examples: []command.Example{
			{Line: "lifeline survey --seeds 1..100 > soups.csv", Purpose: "16x16 soups on the infinite plane"},
			{Line: "lifeline survey --seeds 1..100 --census --json", Purpose: "as JSON Lines, with a last line that counts the objects"},
			{Line: "lifeline survey --seeds 1..20 --size 64 --edges wrap --density 0.35", Purpose: "thinner soups that fill a torus"},
		},
		Flags: slices.Concat(
			[]command.Flag{
				{
					Name: "seeds", Value: "A..B", Usage: "the first and the last seed; required", TypedOnly: true,
					Set: func(text string) (err error) {
						job.First, job.Last, err = flags.ParseSeeds(text)
						return err
					},
				},
				flags.Generations(&generations, "the most to step one soup", fmt.Sprint(generationsToVerdict)),
				flags.Switch("census", "add the total census of the soups that reach a final verdict", &job.Census),
				flags.Switch("json", "print JSON Lines in place of CSV", &job.JSON),
			},
			flags.Board(&job.Board, "16x16", "the rule's :P or :T suffix, else none"),
			flags.Engine(&job.Engine),
		),
		Run: interruptible(func(ctx context.Context, call command.Call) error {
			if !call.Typed("seeds") {
				return command.Misusef("--seeds is missing: try 'lifeline survey --seeds 1..1000'")
			}
			job.Generations = *generations
			if !output.IsTerminal(os.Stdout) { // lines on the screen show progress enough
				job.Progress = progress.On(os.Stderr, false)
			}
			limitGarbage(job.Engine.MaxMemory)
			if os.Getenv("GOGC") == "" {
				debug.SetGCPercent(400) // each soup leaves a little garbage, and nothing is kept
			}
			summary, err := job.Run(ctx, output.Out)
			if summary == nil || output.IsClosedPipe(err) {
				return err
			}
			return cmp.Or(err, report.Print(output.Err, summary, false))
		}),
	}
}
