package main

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"lifeline/cmd/lifeline/internal/command"
	"lifeline/cmd/lifeline/internal/flags"
	"lifeline/cmd/lifeline/internal/interrupt"
	"lifeline/engine"
	"lifeline/patterns"
	"lifeline/patterns/setup"
)

const aboutPatterns = `PATTERN is a file, - for standard input, a library name such as acorn, an
	apgcode such as xq4_153, or RLE cells such as 'bo$2bo$3o!'.`

// withText gives a command whose first argument is a pattern the flag --text, which stands for that argument.
func withText(c *command.Command) *command.Command {
	c.Flags = append(c.Flags, command.Flag{
		Name: "text", Value: "WORDS", TypedOnly: true,
		Usage:      "draw these words as the board, in place of " + c.Arguments[0].Name,
		AsArgument: func(words string) string { return setup.TextPrefix + words },
	})
	return c
}

// open reads the pattern that an argument stands for.
func open(ctx context.Context, argument string, options patterns.ReadOptions) (*patterns.Pattern, error) {
	defer interrupt.ExitOn(ctx)()
	return setup.Resolve(ctx, argument, os.Stdin, options)
}

// openForBoard reads a command's optional pattern, and returns nil for a soup. Neither it nor the board's rule keeps marks.
func openForBoard(ctx context.Context, call command.Call, board *setup.Settings, options engine.Options) (*patterns.Pattern, error) {
	if board.Rule != nil {
		board.Rule = new(board.Rule.WithoutMarks())
	}
	return readForBoard(ctx, call, board, patterns.ReadOptions{MaxMemory: options.MaxMemory})
}

// openWithMarks is openForBoard, but keeps them.
func openWithMarks(ctx context.Context, call command.Call, board *setup.Settings, options engine.Options) (*patterns.Pattern, error) {
	return readForBoard(ctx, call, board, patterns.ReadOptions{MaxMemory: options.MaxMemory, Marks: true})
}

func readForBoard(ctx context.Context, call command.Call, board *setup.Settings, options patterns.ReadOptions) (*patterns.Pattern, error) {
	if len(call.Arguments) == 0 {
		if call.Typed("soup") {
			*board = flags.WithoutDefaults(*board, call, "seed", "density")
		}
		if !call.Typed("seed") && !call.Typed("soup") && !call.Typed("resume") && hasInput(os.Stdin) {
			note("standard input is not read, and this is a soup; give - as the PATTERN to read it")
		}
		return nil, nil
	}
	defer interrupt.ExitOn(ctx)()
	return argumentOf(call, board).Read(ctx, options)
}

// A patternArgument is a command's PATTERN, which has yet to be read.
type patternArgument struct {
	text      string
	rule      *engine.Rule // that replaces the pattern's
	ruleTyped bool
	rules     patterns.RuleFinder
}

// argumentOf returns the call's PATTERN. It also takes the defaults that are for soups out of the settings.
func argumentOf(call command.Call, board *setup.Settings) patternArgument {
	*board = flags.WithoutDefaults(*board, call, "seed", "density", "symmetry")
	return patternArgument{call.Arguments[0], board.Rule, call.Typed("rule"), board.Rules}
}

// Read returns the pattern, with a warning where it will not run as its file means it to.
func (a patternArgument) Read(ctx context.Context, options patterns.ReadOptions) (*patterns.Pattern, error) {
	options.Rules = a.rules
	if a.ruleTyped {
		options.AnyRule, options.Instead = true, *a.rule
	}
	pattern, err := setup.Resolve(ctx, a.text, os.Stdin, options)
	switch {
	case err != nil:
		return nil, err
	case pattern.RuleError != nil && pattern.Rule.States() == 2:
		pattern.Warnings = append(pattern.Warnings,
			fmt.Sprintf("--rule replaces the pattern's %q, which cannot be run; every state but 0 is alive", pattern.RuleText))
	case pattern.RuleError != nil:
		if name, _, _ := strings.Cut(pattern.RuleText, ":"); name != a.rule.String() {
			pattern.Warnings = append(pattern.Warnings,
				fmt.Sprintf("--rule replaces the pattern's %q, which cannot be run; a state that %v lacks becomes 1", pattern.RuleText, *a.rule))
		}
	case a.rule != nil && !a.ruleTyped && *a.rule != pattern.Rule:
		pattern.Warnings = append(pattern.Warnings,
			fmt.Sprintf("the settings file's rule, %v, replaces the pattern's; --rule %v keeps that", *a.rule, pattern.Rule))
	}
	return pattern, nil
}

// hasInput reports whether a file or a pipe was redirected to stdin. It reads nothing, as that may be a script's.
func hasInput(stdin *os.File) bool {
	info, err := stdin.Stat()
	switch {
	case err != nil:
		return false
	case info.Mode()&fs.ModeNamedPipe != 0:
		return !isDrained(stdin)
	}
	return info.Mode().IsRegular() && info.Size() > 0
}
