package command

import (
	"context"
	"embed"
	"io"
	"slices"
	"strings"
)

// completeWord is how the scripts ask: it is followed by the words of the
// command line, up to and including the one at the cursor. The answer's first
// line is "files" if file names belong there too, and each later line a word.
const completeWord = "__complete"

//go:embed scripts
var scripts embed.FS

func shells() []string { return []string{"bash", "zsh", "fish"} }

func (p *Program) completionCommand() *Command {
	return &Command{
		Name:      "completion",
		Arguments: []Argument{{Name: "SHELL", Completion: Completion{Choices: shells}}},
		Summary:   "print the completion script for bash, zsh or fish",
		About:     "The script completes commands, flags, files, library patterns, rules and themes.",
		Examples: []Example{
			{p.Root.Name + " completion bash", "in ~/.bashrc: source <(" + p.Root.Name + " completion bash)"},
			{p.Root.Name + " completion zsh", "in ~/.zshrc, after compinit: source <(" + p.Root.Name + " completion zsh)"},
			{p.Root.Name + " completion fish", "save it as ~/.config/fish/completions/" + p.Root.Name + ".fish"},
		},
		Run: func(_ context.Context, call Call) error {
			shell := call.Arguments[0]
			if !slices.Contains(shells(), shell) {
				return Misusef("there is no completion for %q: use one of %s", shell, strings.Join(shells(), ", "))
			}
			script, err := scripts.ReadFile("scripts/lifeline." + shell)
			if err == nil {
				_, err = p.Stdout.Write(script)
			}
			return err
		},
	}
}

func (p *Program) complete(words []string) error {
	if len(words) == 0 {
		words = []string{""}
	}
	before, current := words[:len(words)-1], words[len(words)-1]
	var joined string // the "--flag=" that the value at the cursor is joined to
	if name, value, found := strings.Cut(current, "="); found && strings.HasPrefix(name, "--") {
		before, current, joined = append(slices.Clip(before), name), value, name+"="
	}
	choices, files := p.choices(before, current)
	answer := []string{"words"}
	if files {
		answer[0] = "files"
	}
	for _, choice := range choices {
		if strings.HasPrefix(choice, current) {
			answer = append(answer, joined+choice)
		}
	}
	_, err := io.WriteString(p.Stdout, strings.Join(answer, "\n")+"\n")
	return err
}

// choices returns what can follow the words before the cursor.
func (p *Program) choices(before []string, current string) (choices []string, files bool) {
	c, arguments := p.Root, 0
	var pending *Flag // whose value comes next
	for _, word := range before {
		switch {
		case pending != nil:
			pending = nil
		case isFlag(word):
			if flag, ok := p.findFlag(c, word); ok && flag.Value != "" {
				pending = &flag
			}
		case arguments == 0 && c.subcommand(word) != nil:
			c = c.subcommand(word)
		default:
			arguments++
		}
	}
	switch {
	case pending != nil:
		return pending.offer()
	case strings.HasPrefix(current, "-"), arguments >= len(c.Arguments):
		for _, flag := range p.flagsOf(c) {
			choices = append(choices, dashed(flag.Name))
		}
		return choices, false
	}
	choices, files = c.Arguments[arguments].offer()
	return append(c.subcommandNames(), choices...), files
}

func (c Completion) offer() (choices []string, files bool) {
	if c.Choices == nil {
		return nil, c.Files
	}
	return c.Choices(), c.Files
}
