package main

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"golang.org/x/term"

	"lifeline/cmd/lifeline/internal/command"
	"lifeline/cmd/lifeline/internal/flags"
	"lifeline/cmd/lifeline/internal/interrupt"
	"lifeline/cmd/lifeline/internal/output"
	"lifeline/patterns/library"
	"lifeline/patterns/setup"
	"lifeline/tui"
)

func simulatorCommand() *command.Command {
	var options tui.Options
	return &command.Command{
		Name:      "lifeline",
		Arguments: []command.Argument{flags.Pattern("PATTERN", true)},
		Summary:   "Conway's Game of Life, with a history that you can see and rewind",
		About: "Without a command, this opens the simulator; press ? there for its keys.\n\n" +
			aboutPatterns + " Without one, the board is a random soup. A folder, or a zip of several patterns, is browsed.",
		Examples: []command.Example{
			{Line: "lifeline", Purpose: "watch a random soup"},
			{Line: "lifeline gosper-glider-gun", Purpose: "open a pattern from the library; Space runs it"},
			{Line: "lifeline --size 200 --edges wrap --rule highlife --speed max", Purpose: "a soup on a torus, under another rule"},
			{Line: "lifeline run acorn --until-stable --census", Purpose: "find what a pattern becomes, without a screen"},
		},
		Flags: slices.Concat(
			flags.BoardAndSeed(&options.Settings, "what fills the view"),
			paceFlags(&options),
			flags.Look(&options.Theme, &options.Grid, &options.Axes),
			[]command.Flag{
				flags.CellColors(&options.CellColors),
				graphicsFlag(&options.Graphics),
				flags.Scale(&options.LogScale),
				flags.Switch("ascii", "draw with ASCII characters only", &options.ASCII),
			},
			flags.Engine(&options.Engine),
		),
		Run: func(ctx context.Context, call command.Call) error { return simulate(ctx, call, options) },
	}
}

func paceFlags(options *tui.Options) []command.Flag {
	return []command.Flag{
		{
			Name: "resume", Usage: "reopen the board as it was last left", TypedOnly: true,
			Set: flags.Into(&options.Resume, flags.ParseBool),
		},
		{
			Name: "paused", Usage: "start paused; --paused=false starts running", Default: "a soup runs, a pattern starts paused",
			Set: flags.Into(&options.Paused, flags.Given(flags.ParseBool)),
		},
		{
			Name: "speed", Value: "N", Usage: "generations a second, or max", Default: fmt.Sprint(tui.DefaultSpeed),
			Completion: flags.Words("max"),
			Set:        flags.Into(&options.Speed, setup.ParseSpeed),
		},
		flags.FPS(&options.FPS, "the most frames a second", fmt.Sprint(tui.DefaultFPS)),
		{
			Name: "at-verdict", Value: "WHAT", Default: "continue",
			Usage:      "once a run has a final verdict: continue, pause, or soup to start a new one",
			Completion: flags.Words("continue", "pause", "soup"),
			Set:        flags.Into(&options.AtVerdict, parseAtVerdict),
		},
	}
}

func graphicsFlag(graphics *tui.Graphics) command.Flag {
	names := []string{tui.AutoGraphics: "auto", tui.KittyGraphics: "kitty", tui.SixelGraphics: "sixel", tui.TextGraphics: "text"}
	return command.Flag{
		Name: "graphics", Value: "KIND", Default: "auto, which is pixels in known terminals",
		Usage:      "how the board and the plot are drawn: auto, kitty, sixel or text",
		Completion: flags.Words(names...),
		Set: func(text string) error {
			*graphics = tui.Graphics(slices.Index(names, strings.ToLower(text)))
			if *graphics < 0 {
				return fmt.Errorf("%q is not auto, kitty, sixel or text", text)
			}
			return nil
		},
	}
}

func parseAtVerdict(text string) (tui.AtVerdict, error) {
	switch text {
	case "continue":
		return tui.KeepRunning, nil
	case "pause":
		return tui.Pause, nil
	case "soup":
		return tui.NewSoup, nil
	}
	return 0, fmt.Errorf("%q is not continue, pause or soup", text)
}

func simulate(ctx context.Context, call command.Call, options tui.Options) error {
	if options.Resume {
		if len(call.Arguments) > 0 {
			return command.Misusef("--resume reopens the last board, so it takes no PATTERN: leave out one of them")
		}
		options.Settings = flags.WithoutDefaults(options.Settings, call, "size", "edges", "rule", "seed", "density", "symmetry")
	}
	setMemoryLimit(options.Engine.MaxMemory)

	if len(call.Arguments) > 0 && term.IsTerminal(int(os.Stdout.Fd())) && isOnDisk(call.Arguments[0]) {
		options.Path = call.Arguments[0]
		options.Source = argumentOf(call, &options.Settings)
		return tui.Run(ctx, options)
	}
	// What is no file is quick to read, or is a pipe whose writer may need the terminal.
	reading, stop := interrupt.Watch(ctx)
	pattern, err := openWithMarks(reading, call, &options.Settings, options.Engine)
	stop() // the simulator handles signals itself
	options.Pattern = pattern
	if err != nil {
		return err
	}
	return tui.Run(ctx, options)
}

// isOnDisk reports whether a PATTERN is a regular file, a place in a zip, or a folder that has no namesake in the library.
func isOnDisk(argument string) bool {
	info, err := os.Stat(argument)
	if err != nil {
		return output.EnclosingFile(argument) != argument
	}
	_, inLibrary := library.Lookup(argument)
	return info.Mode().IsRegular() || info.IsDir() && !inLibrary
}
