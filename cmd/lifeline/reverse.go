package main

import (
	"context"
	"fmt"
	"slices"

	"lifeline/cmd/lifeline/internal/command"
	"lifeline/cmd/lifeline/internal/flags"
	"lifeline/cmd/lifeline/internal/searching"
	"lifeline/engine/search"
	"lifeline/tui/picture"
	"lifeline/tui/theme"
)

func reverseCommand() *command.Command {
	var o searchOptions
	o.job.Style.CellColors = theme.Plain // a word in one colour reads best
	generations := 1
	fps := flags.FPS(&o.job.Style.FPS, "the animation's frames a second", fmt.Sprint(searching.DefaultFPS))
	fps.TypedOnly = true // a setting is meant for long runs, as is one of generations
	return &command.Command{
		Name:      "reverse",
		Arguments: []command.Argument{flags.Pattern("PATTERN", false)},
		Summary:   "run Life backwards: find a board that becomes a pattern",
		About: aboutPatterns + ` The answer has few cells, close to the pattern. Only a few generations back are quick.

			The result is found; orphan, if no board at all leads to the pattern; none, if that is
			proved only within a box; or timeout. All but found end with status 1.`,
		Examples: []command.Example{
			{Line: "lifeline reverse glider", Purpose: "a parent of the glider"},
			{Line: "lifeline reverse --text HI -n 2 --gif hi.gif --out hi.rle", Purpose: "noise that turns into a word"},
		},
		Flags: slices.Concat(
			[]command.Flag{{
				Name: "generations", Short: "n", Value: "K", Usage: "how far to go back", Default: "1", TypedOnly: true,
				Set: flags.Into(&generations, flags.Whole(1, search.MaxGenerations)),
			}},
			o.boardFlags("size", "edges", "rules", "rule"),
			o.jobFlags(),
			[]command.Flag{flags.File("gif", "write the answer becoming the pattern, as an animation", &o.job.Files.GIF), fps, {
				Name: "cell-size", Value: "N", Usage: "the pixels along a cell's side", Default: "auto, to suit the board",
				Set: flags.Into(&o.job.Style.CellSize, flags.OrWord("auto", 0, flags.Whole(1, picture.MaxCellSize))),
			}},
			flags.Colors(&o.job.Style.Theme),
		),
		Run: interruptible(func(ctx context.Context, call command.Call) error {
			if err := o.prepare(call); err != nil {
				return err
			}
			pattern, err := o.pattern(ctx, call)
			if err != nil {
				return err
			}
			return o.job.Run(ctx, searching.Ancestor(pattern, generations))
		}),
	}
}
