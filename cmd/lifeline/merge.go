package main

import (
	"context"
	"os"

	"lifeline/cmd/lifeline/internal/command"
	"lifeline/cmd/lifeline/internal/flags"
	"lifeline/cmd/lifeline/internal/report"
	"lifeline/cmd/lifeline/internal/survey"
)

func mergeCommand() *command.Command {
	var asJSON bool
	return &command.Command{
		Name:      "merge",
		Arguments: []command.Argument{{Name: "FILE", Repeats: true, Completion: command.Completion{Files: true}}},
		Summary:   "add up the censuses of several surveys",
		About: `Each FILE is the output of 'lifeline survey --json --census', or several of them joined,
			or - for standard input. Surveys of different boards, or that share a seed, are refused.`,
		Examples: []command.Example{
			{Line: "lifeline survey --seeds 1..100 --census --json | lifeline merge -", Purpose: "a census line as a table"},
		},
		Flags: []command.Flag{flags.Switch("json", "print a census line, which merge can read again", &asJSON)},
		Run: func(_ context.Context, call command.Call) error {
			var merger survey.Merger
			for _, path := range call.Arguments {
				if err := mergeFile(&merger, path); err != nil {
					return err
				}
			}
			total, err := merger.Total()
			if err != nil {
				return err
			}
			notes(merger.Warnings)
			return report.Print(os.Stdout, total, asJSON)
		},
	}
}

func mergeFile(merger *survey.Merger, path string) error {
	if path == "-" {
		return merger.Read("standard input", os.Stdin)
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	return merger.Read(path, file)
}
