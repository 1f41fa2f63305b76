package main

import (
	"context"

	"lifeline/cmd/lifeline/internal/command"
	"lifeline/cmd/lifeline/internal/flags"
	"lifeline/cmd/lifeline/internal/output"
	"lifeline/cmd/lifeline/internal/report"
	"lifeline/patterns"
)

func infoCommand() *command.Command {
	var asJSON bool
	options := patterns.ReadOptions{AnyRule: true}
	return &command.Command{
		Name:      "info",
		Arguments: []command.Argument{flags.Pattern("PATTERN", false)},
		Summary:   "describe a pattern: name, author, comments, format, rule, size, population",
		About:     aboutPatterns + " A file is described even if its rule cannot be run.",
		Examples: []command.Example{
			{Line: "lifeline info gosper-glider-gun", Purpose: "who found it, and how big it is"},
			{Line: "lifeline info xq4_153 --json", Purpose: "an apgcode, described for a script"},
		},
		Flags: append([]command.Flag{flags.JSON(&asJSON)}, flags.Reading(&options)...),
		Run: interruptible(func(ctx context.Context, call command.Call) error {
			pattern, err := open(ctx, call.Arguments[0], options)
			if err != nil {
				return err
			}
			notes(pattern.Warnings)
			return report.Print(output.Out, report.NewInfo(pattern), asJSON)
		}),
	}
}
