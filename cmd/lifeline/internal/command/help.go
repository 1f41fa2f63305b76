package command

import (
	"bytes"
	"context"
	_ "embed"
	"strings"

	"github.com/urfave/cli/v3"
)

//go:embed templates/help.txt
var helpTemplate string

const helpWidth = 80

func (p *Program) helpCommand() *Command {
	return &Command{
		Name:      "help",
		Arguments: []Argument{{Name: "COMMAND", Optional: true, Completion: Completion{Choices: p.Root.subcommandNames}}},
		Summary:   "show a command's flags and examples",
		Examples:  []Example{{p.Root.Name + " help run", "the same as '" + p.Root.Name + " run --help'"}},
		Run: func(_ context.Context, call Call) error {
			if len(call.Arguments) == 0 {
				return p.writeHelp(p.Root)
			}
			if c := p.Root.subcommand(call.Arguments[0]); c != nil {
				return p.writeHelp(c)
			}
			return Misusef("%q is not a command: use one of %s", call.Arguments[0], strings.Join(p.Root.subcommandNames(), ", "))
		},
	}
}

func (p *Program) writeHelp(c *Command) error {
	described := p.tree(nil, nil)
	if c != p.Root {
		described = described.Command(c.Name)
	}
	var help bytes.Buffer // urfave/cli would not report a failed write
	cli.HelpPrinterCustom(&help, helpTemplate, described, map[string]any{
		"wrapAt": func() int { return helpWidth },
		"title":  func() string { return p.title(c) },
	})
	_, err := help.WriteTo(p.Stdout)
	return err
}

// title returns the words that start a command.
func (p *Program) title(c *Command) string {
	if c == p.Root {
		return c.Name
	}
	return p.Root.Name + " " + c.Name
}

func (p *Program) synopsis(c *Command) string {
	words := []string{p.title(c)}
	for _, argument := range c.Arguments {
		word := argument.Name
		if argument.Optional {
			word = "[" + word + "]"
		}
		words = append(words, word)
	}
	if len(c.Flags) > 1 { // all have --help
		words = append(words, "[flags]")
	}
	return strings.Join(words, " ")
}

func (f Flag) synopsis() string {
	synopsis := strings.TrimSpace(dashed(f.Name) + " " + f.Value)
	if f.Short != "" {
		return dashed(f.Short) + ", " + synopsis
	}
	return synopsis
}

func (f Flag) description() string {
	if f.Default == "" {
		return f.Usage
	}
	return f.Usage + " (default: " + f.Default + ")"
}

// paragraphs puts each paragraph of text on one line.
func paragraphs(text string) string {
	all := strings.Split(text, "\n\n")
	for i, paragraph := range all {
		all[i] = strings.Join(strings.Fields(paragraph), " ")
	}
	return strings.Join(all, "\n\n")
}
