package command

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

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
	p.addShared()
	if len(words) > 0 && words[0] == completeWord {
		return p.complete(ctx, words[1:])
	}
	c, call, err := p.parse(ctx, words)
	if err != nil {
		return err
	}
	return p.run(ctx, c, call)
}

// addShared adds the commands and flags that are about the program itself. Those flags have no Set.
func (p *Program) addShared() {
	p.Root.Commands = append(p.Root.Commands, p.helpCommand(), p.completionCommand(), p.manCommand())
	for _, c := range p.Root.all() {
		if c.hasSettings() {
			c.Flags = append(c.Flags, Flag{
				Name: configFlag, Value: "FILE", Usage: "read the settings from this file", Completion: Completion{Files: true}, TypedOnly: true,
			})
		}
		if c == p.Root {
			c.Flags = append(c.Flags, Flag{Name: "version", Short: "v", Usage: "print the version", TypedOnly: true})
		}
		c.Flags = append(c.Flags, Flag{Name: "help", Short: "h", Usage: "show this help", TypedOnly: true})
	}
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
	if err := p.applySettings(c, &call); err != nil {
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

// blame starts an error with the flag's name, unless it does already.
func (f Flag) blame(err error) error {
	if strings.HasPrefix(err.Error(), f.Name+" ") {
		return err
	}
	return fmt.Errorf("%s: %w", f.Name, err)
}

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
				return Misusef("--%w", flag.blame(err))
			}
		}
	}
	return nil
}
