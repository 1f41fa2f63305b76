package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"golang.org/x/term"

	"lifeline/cmd/lifeline/internal/command"
	"lifeline/cmd/lifeline/internal/flags"
	"lifeline/cmd/lifeline/internal/report"
	"lifeline/patterns/library"
)

func patternsCommand() *command.Command {
	var asJSON bool
	return &command.Command{
		Name: "patterns",
		Arguments: []command.Argument{{
			Name: "QUERY", Optional: true, Repeats: true,
			Completion: command.Completion{Choices: flags.LibraryNames},
		}},
		Summary: "list or search the built-in library",
		About:   "QUERY is looked for in each pattern's name, category, finder, year, rule and description.",
		Examples: []command.Example{
			{Line: "lifeline patterns", Purpose: "the whole library"},
			{Line: "lifeline patterns gun --json", Purpose: "the guns, with all that is known of them"},
		},
		Flags: []command.Flag{flags.JSON(&asJSON)},
		Run: func(_ context.Context, call command.Call) error {
			query := strings.Join(call.Arguments, " ")
			list := report.NewLibrary(library.Search(query))
			if len(list.Patterns) == 0 && !asJSON {
				return fmt.Errorf("nothing in the library matches %q; 'lifeline patterns' lists it all", query)
			}
			if width, _, err := term.GetSize(int(os.Stdout.Fd())); err == nil {
				list.Width = width
			}
			return report.Print(os.Stdout, list, asJSON)
		},
	}
}
