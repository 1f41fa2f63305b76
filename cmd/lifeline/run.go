package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"os"
	"slices"

	"lifeline/cmd/lifeline/internal/command"
	"lifeline/cmd/lifeline/internal/flags"
	"lifeline/cmd/lifeline/internal/headless"
	"lifeline/cmd/lifeline/internal/interrupt"
	"lifeline/cmd/lifeline/internal/output"
	"lifeline/cmd/lifeline/internal/progress"
	"lifeline/cmd/lifeline/internal/report"
	"lifeline/patterns/setup"
	"lifeline/tui/export"
	"lifeline/tui/picture"
)

const (
	defaultGenerations   = 100
	generationsToVerdict = 100_000
)

type runOptions struct {
	job         headless.Job
	board       setup.Settings
	generations *int64 // nil without -n
	json, ascii bool
	marks       bool
}

func runCommand() *command.Command {
	var o runOptions
	return &command.Command{
		Name:      "run",
		Arguments: []command.Argument{flags.Pattern("PATTERN", true)},
		Summary:   "step without a screen; print a summary, write files",
		About: aboutPatterns + ` Without one, the board is a random soup.

			A FILE of - is standard output, and the summary then goes to standard error.
			Ctrl-C ends the run at a whole generation, and still writes the files.`,
		Examples: []command.Example{
			{Line: "lifeline run acorn --until-stable --census", Purpose: "find what a pattern becomes"},
			{Line: "lifeline run --seed 7 --size 256 --edges wrap -n 1000 --json", Purpose: "a soup that anyone can repeat, summed up for a script"},
			{Line: "lifeline run gosper-glider-gun --leap -n 2^40 --out far.mc", Purpose: "a trillion generations on, saved as a tree"},
			{Line: "lifeline run diehard -n 130 --csv h.csv --plot p.png --theme light", Purpose: "every generation's population, as a table and a chart"},
			{Line: "lifeline run r-pentomino -n 200 --series population,births,deaths --plot p.svg", Purpose: "births and deaths too"},
			{Line: "lifeline run glider -n 4 --strip sheet.png --blank 3", Purpose: "a worksheet: five frames, the last three to fill in"},
			{Line: "lifeline run gosper-glider-gun -n 120 --gif gun.gif --out gun.rle", Purpose: "an animation, and a file that continues the run"},
		},
		Flags: slices.Concat(
			[]command.Flag{
				flags.Generations(&o.generations, "how far to step", fmt.Sprintf("%d; %d with --until-stable", defaultGenerations, generationsToVerdict)),
				flags.Switch("until-stable", "stop as soon as there is a verdict other than growing", &o.job.UntilStable),
				flags.Switch("leap", "get there by the quickest means, which may skip generations", &o.job.Leap),
				flags.Switch("census", "name and count the objects at the end", &o.job.Census),
				flags.Marks(&o.marks),
				flags.JSON(&o.json),
			},
			flags.BoardAndSeed(&o.board, "50x50"),
			fileFlags(&o.job.Files),
			[]command.Flag{{
				Name: "every", Value: "N", Usage: "give --csv a row and --gif or --strip a frame every N generations, or with double at 0, 1, 2, 4, 8 and so on",
				Default: "1; a few hundred in all with --leap", Completion: flags.Words("double"),
				Set: flags.Into((*int64)(&o.job.Every), flags.OrWord("double", int64(export.Doubling), flags.Whole[int64](1, math.MaxInt64))),
			}, {
				Name: "series", Value: "LIST", Usage: "what --csv and --plot hold: any of population, births, deaths and states", Default: "population", TypedOnly: true,
				Completion: flags.Words("population", "births", "deaths", "states", "population,births,deaths"), Set: flags.Into(&o.job.Series, export.ParseSeries),
			}, {
				Name: "blank", Value: "N", Usage: "leave the last N frames of --strip empty, as a worksheet to fill in", TypedOnly: true,
				Set: flags.Into(&o.job.Style.Blank, flags.Whole(0, math.MaxInt32)),
			}},
			pictureFlags(&o.job),
			[]command.Flag{flags.Switch("ascii", "draw the progress bar with ASCII characters only", &o.ascii)},
			flags.Engine(&o.job.Engine),
		),
		Run: func(ctx context.Context, call command.Call) error {
			if o.job.Files == (headless.Files{}) { // there is no file that an early signal could spoil
				return o.run(interrupt.WatchLazily(ctx), call)
			}
			return interruptible(o.run)(ctx, call)
		},
	}
}

func fileFlags(files *headless.Files) []command.Flag {
	return []command.Flag{
		flags.File("out", "write the final pattern, in the format of the extension", &files.Out),
		flags.File("csv", "write generation,population for every generation", &files.CSV),
		flags.File("plot", "write the population chart, as .png or .svg", &files.Plot),
		flags.File("image", "write the final board, as .png or .svg", &files.Image),
		flags.File("strip", "write the generations side by side in numbered frames, as .png or .svg", &files.Strip),
		flags.File("gif", "write the run as an animation", &files.GIF),
	}
}

func pictureFlags(job *headless.Job) []command.Flag {
	return append(flags.Look(&job.Style.Theme, &job.Style.Grid, &job.Style.Axes),
		flags.CellColors(&job.Style.CellColors),
		command.Flag{
			Name: "view", Value: "AREA", Usage: "what a picture frames: all, core to leave out escaping ships, or X,Y,WxH", Default: "all",
			Completion: flags.Words("all", "core"), Set: flags.Into(&job.Style.View, picture.ParseView),
		},
		command.Flag{
			Name: "cell-size", Value: "N", Usage: "the pixels along a cell's side", Default: "auto, to suit the board",
			Set: flags.Into(&job.Style.CellSize, flags.OrWord("auto", 0, flags.Whole(1, picture.MaxCellSize))),
		},
		flags.Scale(&job.Style.LogScale),
		flags.FPS(&job.Style.FPS, "the animation's frames a second", fmt.Sprint(picture.DefaultFPS)),
		command.Flag{
			Name: "title", Value: "TEXT", Usage: "the title of the chart and the strip", Default: "the pattern, rule and grid",
			Set: flags.Into(&job.Title, flags.Text),
		},
	)
}

func (o *runOptions) run(ctx context.Context, call command.Call) error {
	job := o.job
	if err := job.Files.Check(call.Argument(0), call.Settings); err != nil {
		return err
	}
	if job.Series != nil && job.Files.CSV == "" && job.Files.Plot == "" {
		note("--series has no effect without --csv or --plot")
	}
	if job.Style.Blank > 0 && job.Files.Strip == "" {
		note("--blank has no effect without --strip")
	}
	setMemoryLimit(job.Engine.MaxMemory)
	board, err := o.buildBoard(ctx, call)
	if err != nil {
		return err
	}

	job.Generations = defaultGenerations
	if job.UntilStable {
		job.Generations = generationsToVerdict
	}
	if o.generations != nil {
		job.Generations = *o.generations
	}
	job.Note = note
	summaryOut := output.Out
	if job.Files.UseStdout() {
		summaryOut = output.Err
	}
	if job.Files.CSV != output.Stdout || !output.IsTerminal(os.Stdout) { // rows on the screen show progress enough
		job.Progress = progress.On(os.Stderr, o.ascii)
	}

	summary, err := job.Run(ctx, board)
	if summary == nil {
		return err
	}
	return cmp.Or(err, report.Print(summaryOut, summary, o.json))
}

func (o *runOptions) buildBoard(ctx context.Context, call command.Call) (*setup.Board, error) {
	open := openForBoard
	if o.marks {
		open = openWithMarks
	} else if rule := o.board.Rule; rule != nil && rule.HasMarks() {
		note(fmt.Sprintf("%v runs as %v, unless --marks is given", rule, rule.WithoutMarks()))
	}
	pattern, err := open(ctx, call, &o.board, o.job.Engine)
	if err != nil {
		return nil, err
	}
	defer interrupt.ExitOn(ctx)()
	board, err := setup.Build(pattern, o.board, o.job.Engine)
	if err != nil {
		return nil, err
	}
	notes(board.Warnings)
	for _, name := range board.Unused {
		if call.Typed(name) {
			note(fmt.Sprintf("--%s has no effect here: it shapes a random soup, and the cells were given", name))
		}
	}
	return board, nil
}
