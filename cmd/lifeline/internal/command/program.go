package command

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"lifeline/patterns/fuzzy"
)

// A Program is a root command with all that its commands share. Set the
// exported fields before Execute.
type Program struct {
	Version func() string
	ManPage string // in roff, with a VersionMark
	Stdout  io.Writer

	root *Command
}

// NewProgram adds to root the commands and flags that are about the program
// itself: help, completion, man, --config, --version and --help. Those flags have no Set.
func NewProgram(root *Command) *Program {
	p := &Program{root: root}
	root.Commands = append(root.Commands, p.helpCommand(), p.completionCommand(), p.manCommand())
	for _, c := range p.Commands() {
		if c.hasSettings() {
			c.Flags = append(c.Flags, Flag{
				Name: configFlag, Value: "FILE", Usage: "read the settings from this file",
				Completion: Completion{Files: true}, TypedOnly: true,
			})
		}
		if c == root {
			c.Flags = append(c.Flags, Flag{Name: "version", Short: "v", Usage: "print the version", TypedOnly: true})
		}
		c.Flags = append(c.Flags, Flag{Name: "help", Short: "h", Usage: "show this help", TypedOnly: true})
	}
	return p
}

// Commands returns the root and then its commands.
func (p *Program) Commands() []*Command { return append([]*Command{p.root}, p.root.Commands...) }

// Execute runs the command that the words after the program's name ask for.
func (p *Program) Execute(ctx context.Context, words []string) error {
	if len(words) > 0 && words[0] == completeWord {
		return p.complete(words[1:])
	}
	c, call, err := p.parse(ctx, words)
	if err != nil {
		return err
	}
	return p.run(ctx, c, call)
}

func (p *Program) run(ctx context.Context, c *Command, call Call) error {
	switch {
	case call.Typed("help"):
		if len(call.Arguments) > 0 && c.subcommand(call.Arguments[0]) != nil {
			c = c.subcommand(call.Arguments[0])
		}
		return p.writeHelp(c)
	case call.Typed("version"):
		_, err := fmt.Fprintln(p.Stdout, p.root.Name, p.Version())
		return err
	}
	if err := takeArgumentFromFlag(c, &call); err != nil {
		return err
	}
	if err := p.checkArguments(c, call.Arguments); err != nil {
		return err
	}
	if err := p.applySettings(c, &call); err != nil {
		return err
	}
	if err := p.applyTyped(c, call); err != nil {
		return err
	}
	err := c.Run(ctx, call)
	if errors.Is(err, fs.ErrNotExist) && len(call.Arguments) > 0 {
		if meant, found := fuzzy.Nearest(call.Arguments[0], c.subcommandNames()); found {
			return fmt.Errorf("%q is no file, library pattern or command; did you mean '%s %s'?", call.Arguments[0], p.root.Name, meant)
		}
	}
	return err
}

// takeArgumentFromFlag puts the last value of a flag with AsArgument before the arguments.
func takeArgumentFromFlag(c *Command, call *Call) error {
	for _, typed := range slices.Backward(call.typed) {
		flag, _ := c.findFlag(typed.name)
		switch {
		case flag.AsArgument == nil:
			continue
		case len(call.Arguments) >= len(c.Arguments):
			return Misusef("--%s and %q each give %s: leave out one, or put quotes round several words", flag.Name, call.Arguments[0], c.Arguments[0].Name)
		}
		call.Arguments = slices.Insert(call.Arguments, 0, flag.AsArgument(typed.text))
		break
	}
	return nil
}

func (p *Program) checkArguments(c *Command, given []string) error {
	wanted := len(c.Arguments)
	switch {
	case len(given) < wanted && !c.Arguments[len(given)].Optional:
		return Misusef("%s is missing; usage: %s", c.Arguments[len(given)].Name, p.Synopsis(c))
	case len(given) <= wanted, wanted > 0 && c.Arguments[wanted-1].Repeats:
		return nil
	}
	if meant, found := fuzzy.Nearest(given[0], c.subcommandNames()); found {
		return Misusef("%q is not a command; did you mean '%s %s'?", given[0], p.root.Name, meant)
	}
	return Misusef("%q is one argument too many; usage: %s", given[wanted], p.Synopsis(c))
}

// nameIn returns err with, at its start, the flag's name, unless that is there already.
func (f Flag) nameIn(err error) error {
	if strings.HasPrefix(err.Error(), f.Name+" ") {
		return err
	}
	return fmt.Errorf("%s: %w", f.Name, err)
}

// applyTyped sets the flags from the command line, in the order of c.Flags.
func (p *Program) applyTyped(c *Command, call Call) error {
	for _, typed := range call.typed {
		// A flag before the command's name was parsed as one of the root's.
		if _, ok := c.findFlag(typed.name); !ok {
			return p.unknownFlag(c, typed.name)
		}
	}
	for _, flag := range c.Flags {
		for _, typed := range call.typed {
			if typed.name != flag.Name || flag.Set == nil {
				continue
			}
			if err := flag.Set(typed.text); err != nil {
				return Misusef("--%w", flag.nameIn(err))
			}
		}
	}
	return nil
}
