package command

import (
	"context"
	"fmt"
	"io"
	"strings"
)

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
	var help strings.Builder
	fmt.Fprintf(&help, "%s\n\nUsage:\n  %s\n", wrap(p.title(c)+": "+c.Summary, 0), p.synopsis(c))
	if len(c.Commands) > 0 {
		fmt.Fprintf(&help, "  %s COMMAND [arguments] [flags]\n", c.Name)
	}
	for _, paragraph := range paragraphs(c.About) {
		fmt.Fprintf(&help, "\n%s\n", wrap(paragraph, 0))
	}

	help.WriteString("\nExamples:\n")
	for _, example := range c.Examples {
		fmt.Fprintf(&help, "  %s\n      %s\n", example.Line, wrap(example.Purpose, 6))
	}

	var commands, flags []row
	for _, sub := range c.Commands {
		commands = append(commands, row{sub.Name, sub.Summary})
	}
	for _, flag := range p.flagsOf(c) {
		flags = append(flags, row{flag.synopsis(), flag.description()})
	}
	writeRows(&help, "Commands", commands)
	writeRows(&help, "Flags", flags)
	_, err := io.WriteString(p.Stdout, help.String())
	return err
}

type row struct{ term, meaning string }

func writeRows(help *strings.Builder, title string, rows []row) {
	if len(rows) == 0 {
		return
	}
	width := 0
	for _, r := range rows {
		width = max(width, len(r.term))
	}
	fmt.Fprintf(help, "\n%s:\n", title)
	for _, r := range rows {
		fmt.Fprintf(help, "  %-*s  %s\n", width, r.term, wrap(r.meaning, width+4))
	}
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
	if len(c.Flags) > 0 {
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

// paragraphs splits text at its empty lines, and puts each part on one line.
func paragraphs(text string) []string {
	var all []string
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		if words := strings.Fields(paragraph); len(words) > 0 {
			all = append(all, strings.Join(words, " "))
		}
	}
	return all
}

// wrap breaks text that starts in the given column into lines that do too.
func wrap(text string, indent int) string {
	var wrapped strings.Builder
	column := indent
	for i, word := range strings.Fields(text) {
		if i > 0 && column+len(word) >= helpWidth {
			wrapped.WriteString("\n" + strings.Repeat(" ", indent))
			column = indent
		} else if i > 0 {
			wrapped.WriteByte(' ')
			column++
		}
		wrapped.WriteString(word)
		column += len(word)
	}
	return wrapped.String()
}
