package command

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"

	"lifeline/cmd/lifeline/internal/spelling"
)

// A Program is a root command with all that its commands share.
type Program struct {
	Root     *Command
	Version  func() string
	Appendix []Section // ends the man page
	Stdout   io.Writer
}

// A Section is a titled part of the man page.
type Section struct{ Title, Text string }

// Execute runs the command that the words after the program's name ask for.
func (p *Program) Execute(ctx context.Context, words []string) error {
	p.Root.Commands = append(p.Root.Commands, p.helpCommand(), p.completionCommand(), p.manCommand())
	if len(words) > 0 && words[0] == completeWord {
		return p.complete(words[1:])
	}
	var typed []typedFlag
	root := p.parser(p.Root, &typed)
	for _, sub := range p.Root.Commands {
		if slices.Contains(words, sub.Name) { // the others would only slow the start
			root.Commands = append(root.Commands, p.parser(sub, &typed))
		}
	}
	return root.Run(ctx, append([]string{p.Root.Name}, p.separateValues(words)...))
}

// parser returns a parser that only collects flags, so that the settings file can go before them.
func (p *Program) parser(c *Command, typed *[]typedFlag) *cli.Command {
	parser := &cli.Command{
		Name: c.Name, HideHelp: true, HideVersion: true,
		ExitErrHandler: func(context.Context, *cli.Command, error) {},
		OnUsageError: func(_ context.Context, _ *cli.Command, err error, _ bool) error {
			return p.reword(c, err)
		},
		Action: func(ctx context.Context, parsed *cli.Command) error {
			return p.run(ctx, c, Call{Arguments: parsed.Args().Slice(), typed: *typed})
		},
	}
	for _, flag := range p.flagsOf(c) {
		parser.Flags = append(parser.Flags, &collector{flag.names(), flag.Value == "", typed})
	}
	return parser
}

// flagsOf returns a command's flags, and those that the program adds.
func (p *Program) flagsOf(c *Command) []Flag {
	flags := slices.Clip(c.Flags)
	if c.hasSettings() {
		flags = append(flags, Flag{Name: configFlag, Value: "FILE", Usage: "read the settings from this file", Completion: Completion{Files: true}})
	}
	if c == p.Root {
		flags = append(flags, Flag{Name: "version", Short: "v", Usage: "print the version"})
	}
	return append(flags, Flag{Name: "help", Short: "h", Usage: "show this help"})
}

// findFlag finds a flag by its name or alias, with or without dashes.
func (p *Program) findFlag(c *Command, word string) (Flag, bool) {
	for _, flag := range p.flagsOf(c) {
		if slices.Contains(flag.names(), strings.TrimLeft(word, "-")) {
			return flag, true
		}
	}
	return Flag{}, false
}

func (f Flag) names() []string {
	if f.Short == "" {
		return []string{f.Name}
	}
	return []string{f.Name, f.Short}
}

// separateValues turns "-n100" into "-n=100", which the parser knows.
func (p *Program) separateValues(words []string) []string {
	words = slices.Clone(words)
	for i, word := range words {
		if word == "--" {
			break
		}
		if len(word) < 3 || word[0] != '-' || word[2] < '0' || word[2] > '9' {
			continue
		}
		for _, c := range p.Root.all() {
			if flag, ok := p.findFlag(c, word[:2]); ok && flag.Value != "" {
				words[i] = word[:2] + "=" + word[2:]
			}
		}
	}
	return words
}

func (p *Program) run(ctx context.Context, c *Command, call Call) error {
	switch {
	case call.Typed("help"):
		if len(call.Arguments) > 0 && c.subcommand(call.Arguments[0]) != nil {
			c = c.subcommand(call.Arguments[0])
		}
		return p.writeHelp(c)
	case call.Typed("version"):
		_, err := fmt.Fprintln(p.Stdout, p.Root.Name, p.Version())
		return err
	}
	if err := p.checkArguments(c, call.Arguments); err != nil {
		return err
	}
	if err := p.applySettings(c, call); err != nil {
		return err
	}
	if err := p.applyTyped(c, call); err != nil {
		return err
	}
	err := c.Run(ctx, call)
	if errors.Is(err, fs.ErrNotExist) && len(call.Arguments) > 0 {
		if meant, found := spelling.Nearest(call.Arguments[0], c.subcommandNames()); found {
			return fmt.Errorf("%q is no file, library pattern or command; did you mean '%s %s'?", call.Arguments[0], p.Root.Name, meant)
		}
	}
	return err
}

func (p *Program) checkArguments(c *Command, given []string) error {
	wanted := len(c.Arguments)
	switch {
	case len(given) < wanted && !c.Arguments[len(given)].Optional:
		return Misusef("%s is missing; usage: %s", c.Arguments[len(given)].Name, p.synopsis(c))
	case len(given) <= wanted, wanted > 0 && c.Arguments[wanted-1].Repeats:
		return nil
	}
	if meant, found := spelling.Nearest(given[0], c.subcommandNames()); found {
		return Misusef("%q is not a command; did you mean '%s %s'?", given[0], p.Root.Name, meant)
	}
	return Misusef("%q is one argument too many; usage: %s", given[wanted], p.synopsis(c))
}

func (p *Program) applyTyped(c *Command, call Call) error {
	for _, typed := range call.typed {
		// A flag before the command's name was parsed as one of the root's.
		if _, ok := p.findFlag(c, typed.name); !ok {
			return p.unknownFlag(c, typed.name)
		}
	}
	for _, flag := range c.Flags {
		for _, typed := range call.typed {
			if typed.name != flag.Name {
				continue
			}
			if err := flag.Set(typed.text); err != nil {
				return Misusef("--%s: %w", flag.Name, err)
			}
		}
	}
	return nil
}

// reword adds what to try to an error of the parser, which has no types for them.
func (p *Program) reword(c *Command, err error) error {
	if name, ok := strings.CutPrefix(err.Error(), "flag provided but not defined: -"); ok {
		return p.unknownFlag(c, name)
	}
	if word, ok := strings.CutPrefix(err.Error(), "flag needs an argument: "); ok {
		if flag, ok := p.findFlag(c, word); ok {
			return Misusef("%s needs a value, as in %[1]s %s: %s", word, flag.Value, flag.Usage)
		}
	}
	return Misusef("%w; see '%s --help'", err, p.title(c))
}

func (p *Program) unknownFlag(c *Command, name string) error {
	typed := dashed(name)
	for _, other := range p.Root.all() {
		if _, ok := p.findFlag(other, name); ok {
			return Misusef("%s is a flag of '%s', not of '%s'; see '%[3]s --help'", typed, p.title(other), p.title(c))
		}
	}
	var known []string
	for _, flag := range p.flagsOf(c) {
		known = append(known, flag.Name)
	}
	if meant, found := spelling.Nearest(name, known); found {
		return Misusef("unknown flag %s; did you mean --%s?", typed, meant)
	}
	return Misusef("unknown flag %s; see '%s --help'", typed, p.title(c))
}

func dashed(name string) string {
	if len(name) == 1 {
		return "-" + name
	}
	return "--" + name
}
