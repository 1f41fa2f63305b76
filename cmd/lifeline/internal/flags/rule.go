package flags

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"lifeline/cmd/lifeline/internal/command"
	"lifeline/engine"
	"lifeline/patterns"
	"lifeline/patterns/setup"
)

// Rule returns --rule. A command must list [Rules] before it, so that it is set first.
func Rule(board *setup.Settings, fallback string) command.Flag {
	return command.Flag{
		Name: "rule", Value: "RULE", Default: fallback,
		Usage:      "B36/S23, B2-a/S12, 345/2/4, R2,C0,S6-9,B7-8, a name such as highlife or WireWorld, or a .rule file",
		Completion: command.Completion{Choices: engine.RuleNames, Files: true},
		Set: func(text string) error {
			rule, grid, err := board.Rules.Parse(expandHome(text))
			board.Rule, board.RuleGrid, board.RulePath = &rule, grid, patterns.RulePath(expandHome(text))
			return err
		},
	}
}

// Rules returns --rules.
func Rules(finder *patterns.RuleFinder) command.Flag {
	return command.Flag{
		Name: "rules", Value: "DIR", Usage: "a folder of .rule files, to look in before your own and Golly's",
		Completion: command.Completion{Files: true},
		Set: func(text string) error {
			finder.Folder = expandHome(text)
			if info, err := os.Stat(finder.Folder); err != nil || !info.IsDir() {
				return fmt.Errorf("%q is not a folder", text)
			}
			return nil
		},
	}
}

// expandHome reads a leading "~/", which no shell has done for the settings file.
func expandHome(path string) string {
	rest, found := strings.CutPrefix(path, "~/")
	if home, err := os.UserHomeDir(); found && err == nil {
		return filepath.Join(home, rest)
	}
	return path
}

// Marks returns --marks.
func Marks(on *bool) command.Flag {
	return Switch("marks", "keep the marks of a History or Super rule, and not only its live cells", on)
}

// Reading returns the flags of a command that reads a pattern and makes no board.
func Reading(options *patterns.ReadOptions) []command.Flag {
	return []command.Flag{Marks(&options.Marks), Rules(&options.Rules), MaxMemory(&options.MaxMemory)}
}
