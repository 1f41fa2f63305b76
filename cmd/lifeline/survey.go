package main

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"io"
	"os"
	"runtime/debug"
	"slices"
	"strings"

	"lifeline/cmd/lifeline/internal/command"
	"lifeline/cmd/lifeline/internal/flags"
	"lifeline/cmd/lifeline/internal/output"
	"lifeline/cmd/lifeline/internal/progress"
	"lifeline/cmd/lifeline/internal/report"
	"lifeline/cmd/lifeline/internal/survey"
	"lifeline/patterns/shell"
)

func surveyCommand() *command.Command {
	job := survey.Job{Note: note}
	var generations *int64 // nil without -n
	return &command.Command{
		Name:    "survey",
		Summary: "run many soups to their verdicts, a line each",
		About: `Prints seed, verdict, lifespan, peak and final population as CSV, in seed order, and
			ends on standard error with their averages and the seeds worth a look. The output does
			not depend on the number of threads, so ranges of seeds can be run on different machines.

			Unlike those of run, the soups lie on the infinite plane unless --edges gives a grid.`,
		Examples: []command.Example{
			{Line: "lifeline survey --seeds 1..100 > soups.csv", Purpose: "16x16 soups on the infinite plane"},
			{Line: "lifeline survey --seeds 1..100 --census --json", Purpose: "as JSON Lines, with a last line that counts the objects"},
			{Line: "lifeline survey --seeds 1..500 --find pulsar", Purpose: "the soups that leave an object"},
			{Line: "lifeline survey --seeds 1..100 --size 30 --edges wrap --vary density=0.1..0.9/0.1 --outcome o.png", Purpose: "how density affects survival"},
			{
				Line:    "lifeline survey --seeds 1..100 --size 50 --edges dead -n 200 --vary density=0.2,0.5,0.8 --mean m.csv --plot m.png",
				Purpose: "how the mean population goes at each density",
			},
		},
		Flags: slices.Concat(
			[]command.Flag{
				{
					Name: "seeds", Value: "LIST", Usage: "seeds and ranges, as in 1..1000 or 1,5,9..20; required", TypedOnly: true,
					Set: flags.Into(&job.Seeds, func(text string) (survey.Seeds, error) {
						if survey.LooksLikeAList(text) {
							note(fmt.Sprintf("--seeds %s is one seed; for a list, write %s", text, shell.Word(strings.ReplaceAll(text, ",", ", "))))
						}
						return survey.ParseSeeds(text)
					}),
				},
				flags.Generations(&generations, "the most to step one soup", fmt.Sprint(generationsToVerdict)),
				flags.Switch("census", "add the total census of the soups, with seeds that leave each object", &job.Census),
				flags.Switch("json", "print JSON Lines in place of CSV", &job.JSON),
			},
			flags.Board(&job.Board, "16x16", "the rule's suffix, else none"),
			studyFlags(&job),
			flags.Engine(&job.Engine),
		),
		Run: interruptible(func(ctx context.Context, call command.Call) error {
			job.Generations = generationsToVerdict
			if generations != nil {
				job.Generations = *generations
			}
			job.Files.PlotUntilSettled = job.Files.Plot != "" && generations == nil
			return runSurvey(ctx, call, job)
		}),
	}
}

func studyFlags(job *survey.Job) []command.Flag {
	return slices.Concat([]command.Flag{
		{
			Name: "root", Value: "TEXT", Usage: "run Catagolue's soups, whose id is TEXT followed by each seed",
			Set: flags.Into(&job.Root, flags.ParseSoupID),
		},
		{
			Name: "find", Value: "OBJECT", Usage: "print only the soups that leave the object of this name or apgcode", TypedOnly: true,
			Completion: command.Completion{Choices: flags.LibraryNames}, Set: flags.Into(&job.Find, flags.Text),
		},
		{
			Name: "vary", Value: "FLAG=A,B,C", Usage: "repeat the survey for each value of density, rule, size, edges or symmetry; density and size take a range, as in 0.1..0.9/0.2", TypedOnly: true,
			Set: func(text string) (err error) {
				if job.Vary.Flag != "" {
					return fmt.Errorf("a survey varies one flag, and that is %s already", job.Vary.Flag)
				}
				job.Vary, err = survey.ParseVariation(text, job.Board.Rules)
				return err
			},
		},
		flags.File("outcome", "write lifespan, final population and how many died for each value of --vary, as .csv, .png or .svg", &job.Outcome),
		flags.File("mean", "write the mean population and its spread in every generation up to -n, as CSV", &job.Files.Mean),
		flags.File("plot", "write a chart of those curves, as .png or .svg; without -n it ends where the soups have settled", &job.Files.Plot),
		{Name: "title", Value: "TEXT", Usage: "the chart's title", Set: flags.Into(&job.Title, flags.Text)},
		flags.Scale(&job.Style.LogScale),
	}, flags.Colors(&job.Style.Theme))
}

func runSurvey(ctx context.Context, call command.Call, job survey.Job) error {
	switch {
	case !call.Typed("seeds"):
		return command.Misusef("--seeds is missing: try 'lifeline survey --seeds 1..1000'")
	case call.Typed("find") && job.Find == "":
		return command.Misusef("--find is empty: name an object, such as pulsar")
	case job.Outcome != "" && job.Vary.Flag == "":
		return command.Misusef("--outcome compares the values of --vary: add one, such as --vary density=0.1..0.9/0.1")
	case call.Typed(job.Vary.Flag):
		return command.Misusef("--vary sets the %s, so leave out --%[1]s", job.Vary.Flag)
	}
	if err := job.CheckFiles(call.Settings); err != nil {
		return err
	}
	onPlane := job.Board.Edges == nil && !job.Board.RuleGrid.Bounded() && job.Vary.Flag != "edges"
	if job.Root != "" {
		job.Board = flags.WithoutDefaults(job.Board, call, "density")
		if onPlane {
			job.Board = flags.WithoutDefaults(job.Board, call, "size")
		}
	}
	lines := output.Out
	if job.UsesStdout() {
		lines = io.Discard
		job.JSON = false
	}
	if !output.IsTerminal(os.Stdout) || job.Find != "" || job.UsesStdout() { // lines on the screen show progress enough
		job.Progress = progress.On(os.Stderr, false)
	}
	setMemoryLimit(job.Engine.MaxMemory)
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(400) // each soup leaves a little garbage, and nothing is kept
	}
	result, err := job.Run(ctx, lines)
	if result == nil || output.IsClosedPipe(err) {
		return err
	}
	err = cmp.Or(err, report.Print(output.Err, result, false))
	sized := job.Board.Size != (image.Point{}) || job.Vary.Flag == "size"
	if sized && onPlane && job.Vary.Flag != "rule" {
		note("these soups had no edges; --edges dead gives the grid of 'run --size', and --edges wrap a torus")
	}
	return err
}
