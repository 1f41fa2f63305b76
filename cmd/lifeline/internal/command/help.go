package command

import (
	"context"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"
)

// helpWidth is in columns.
const helpWidth = 80

func (p *Program) helpCommand() *Command {
	return &Command{
		Name:      "help",
		Arguments: []Argument{{Name: "COMMAND", Optional: true, Completion: Completion{Choices: p.root.subcommandNames}}},
		Summary:   "show a command's flags and examples",
		Examples:  []Example{{p.root.Name + " help run", "the same as '" + p.root.Name + " run --help'"}},
		Run: func(_ context.Context, call Call) error {
			if len(call.Arguments) == 0 {
				return p.writeHelp(p.root)
			}
			if c := p.root.subcommand(call.Arguments[0]); c != nil {
				return p.writeHelp(c)
			}
			return Misusef("%q is not a command: use one of %s", call.Arguments[0], strings.Join(p.root.subcommandNames(), ", "))
		},
	}
}

func (p *Program) writeHelp(c *Command) error {
	sections := []string{wrap(p.title(c)+": "+c.Summary, 0)}

	usage := "Usage:\n  " + p.Synopsis(c)
	if len(c.Commands) > 0 {
		usage += "\n  " + c.Name + " COMMAND [arguments] [flags]"
	}
	sections = append(sections, usage)
	for _, paragraph := range c.Paragraphs() {
		sections = append(sections, wrap(paragraph, 0))
	}

	const purposeIndent = "      "
	examples := "Examples:"
	for _, example := range c.Examples {
		examples += "\n  " + example.Line + "\n" + purposeIndent + wrap(example.Purpose, len(purposeIndent))
	}
	sections = append(sections, examples)

	var commands, flags []definition
	for _, sub := range c.Commands {
		commands = append(commands, definition{sub.Name, sub.Summary})
	}
	if len(commands) > 0 {
		sections = append(sections, definitionList("Commands:", commands))
	}
	for _, flag := range c.Flags {
		flags = append(flags, definition{flag.Synopsis(), flag.Description()})
	}
	sections = append(sections, definitionList("Flags:", flags))

	_, err := io.WriteString(p.Stdout, strings.Join(sections, "\n\n")+"\n")
	return err
}

type definition struct{ term, text string }

// definitionList returns a heading, and under it the terms beside a column of their texts.
func definitionList(heading string, definitions []definition) string {
	width := 0
	for _, d := range definitions {
		width = max(width, len(d.term))
	}
	lines := []string{heading}
	for _, d := range definitions {
		start := fmt.Sprintf("  %-*s  ", width, d.term)
		lines = append(lines, start+wrap(d.text, len(start)))
	}
	return strings.Join(lines, "\n")
}

// wrap breaks text that starts at column indent into lines of helpWidth, and indents the later ones as far.
func wrap(text string, indent int) string {
	var lines []string
	for _, word := range strings.Fields(text) {
		last := len(lines) - 1
		if last >= 0 && indent+utf8.RuneCountInString(lines[last]+" "+word) <= helpWidth {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return strings.Join(lines, "\n"+strings.Repeat(" ", indent))
}

// title returns the words that start a command.
func (p *Program) title(c *Command) string {
	if c == p.root {
		return c.Name
	}
	return p.root.Name + " " + c.Name
}

// Synopsis returns how a command is typed, as in "lifeline run [PATTERN] [flags]".
func (p *Program) Synopsis(c *Command) string {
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

// Synopsis returns how a flag is typed, as in "-n, --generations N".
func (f Flag) Synopsis() string {
	synopsis := strings.TrimSpace(dashed(f.Name) + " " + f.Value)
	if f.Short != "" {
		return dashed(f.Short) + ", " + synopsis
	}
	return synopsis
}

// Description returns a flag's usage with its default.
func (f Flag) Description() string {
	if f.Default == "" {
		return f.Usage
	}
	return f.Usage + " (default: " + f.Default + ")"
}
