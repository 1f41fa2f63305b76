package command

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"
)

// parse returns the command that the words name, and what they ask of it. The
// flags' values are only collected, so that those of the settings file can be set first.
func (p *Program) parse(ctx context.Context, words []string) (*Command, Call, error) {
	line, err := p.normalize(words)
	if err := cmp.Or(err, line.unknownFlag); err != nil {
		return nil, Call{}, err
	}
	var call Call
	root := parserOf(p.root, &call)
	// urfave/cli would take even the "run" of "-- run" for a command, so it learns only of one that was named.
	if line.command != p.root {
		root.Commands = []*cli.Command{parserOf(line.command, &call)}
	}
	err = root.Run(ctx, slices.Concat([]string{p.root.Name}, line.flags, []string{"--"}, line.arguments))
	return line.command, call, err
}

// parserOf describes a command to urfave/cli, whose run of it fills in call.
func parserOf(c *Command, call *Call) *cli.Command {
	parser := &cli.Command{
		Name:     c.Name,
		HideHelp: true, // its help command would take "h" and "run help" from the patterns
		Action: func(_ context.Context, parsed *cli.Command) error {
			call.Arguments = parsed.Args().Slice()
			return nil
		},
		OnUsageError: func(_ context.Context, _ *cli.Command, err error, _ bool) error {
			return Misuse(err)
		},
	}
	for _, flag := range c.Flags {
		parser.Flags = append(parser.Flags, &cli.GenericFlag{
			Name:    flag.Name,
			Aliases: strings.Fields(flag.Short),
			Local:   true,
			Value:   &collector{flag, call},
		})
	}
	return parser
}

// A collector is the [cli.Value] of a flag. It adds each value to a Call.
type collector struct {
	flag Flag
	call *Call
}

func (c *collector) Set(text string) error {
	c.call.typed = append(c.call.typed, typedFlag{c.flag.Name, text})
	return nil
}

func (c *collector) IsBoolFlag() bool { return c.flag.isSwitch() }
func (c *collector) String() string   { return "" }
func (c *collector) Get() any         { return c }
