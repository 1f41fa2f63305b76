package main

import (
	"cmp"
	"context"

	"lifeline/cmd/lifeline/internal/command"
	"lifeline/cmd/lifeline/internal/flags"
	"lifeline/cmd/lifeline/internal/interrupt"
	"lifeline/cmd/lifeline/internal/output"
	"lifeline/patterns"
)

func convertCommand() *command.Command {
	var options patterns.ReadOptions
	return &command.Command{
		Name:      "convert",
		Arguments: []command.Argument{flags.Pattern("IN", false), {Name: "OUT", Completion: command.Completion{Files: true}}},
		Summary:   "write a pattern in the format of OUT's extension",
		About: `IN is any PATTERN. OUT ends in .rle, .cells or .txt (plaintext), .lif (Life 1.05),
			.life (Life 1.06), .mc (macrocell) or .csv (a table of 0 and 1), with .gz after that to
			compress it; - writes RLE to standard output. What the format cannot hold is named on
			standard error.`,
		Examples: []command.Example{
			{Line: "lifeline convert acorn acorn.cells", Purpose: "a library pattern as plaintext"},
			{Line: "lifeline convert xq4_153 -", Purpose: "an apgcode as RLE, on standard output"},
		},
		Flags: flags.Reading(&options),
		Run: interruptible(func(ctx context.Context, call command.Call) error {
			return convert(ctx, call.Arguments[0], call.Arguments[1], options)
		}),
	}
}

func convert(ctx context.Context, in, out string, options patterns.ReadOptions) error {
	path, err := output.ParsePath(out)
	if err == nil {
		err = output.CheckPatternName(path)
	}
	if err != nil {
		return command.Misuse(err)
	}
	if err := output.Check(path); err != nil {
		return err
	}
	pattern, err := open(ctx, in, options)
	if err != nil {
		return err
	}
	notes(pattern.Warnings)
	if output.IsStream(path) {
		defer interrupt.ExitOn(ctx)()
	}
	dropped, err := output.Pattern(ctx, path, pattern)
	for _, text := range dropped {
		note(path + ": " + text)
	}
	return cmp.Or(err, ctx.Err())
}
