package command

import (
	"context"
	"embed"
	"errors"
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

func shells() []string { return []string{"bash", "zsh", "fish", "powershell"} }

func (p *Program) completionCommand() *Command {
	start := p.root.Name + " completion "
	return &Command{
		Name:      "completion",
		Arguments: []Argument{{Name: "SHELL", Completion: Completion{Choices: shells}}},
		Summary:   "print the completion script for bash, zsh, fish or powershell",
		About:     "The script completes commands, flags, files, library patterns, rules and themes.",
		Examples: []Example{
			{start + "bash", "in ~/.bashrc: source <(" + start + "bash)"},
			{start + "zsh", "in ~/.zshrc, after compinit: source <(" + start + "zsh)"},
			{start + "fish", "save it as ~/.config/fish/completions/" + p.root.Name + ".fish"},
			{start + "powershell", "in $PROFILE: " + start + "powershell | Out-String | Invoke-Expression"},
		},
		Run: func(_ context.Context, call Call) error {
			shell := call.Arguments[0]
			switch {
			case shell == "powershell", shell == "pwsh":
				shell = "ps1"
			case !slices.Contains(shells(), shell):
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

// complete answers a script; see completeWord.
func (p *Program) complete(words []string) error {
	if len(words) == 0 {
		words = []string{""}
	}
	before, current := words[:len(words)-1], words[len(words)-1]
	if current == `""` { // Windows PowerShell drops an empty argument, so its script sends this
		current = ""
	}
	var joined string // the "--flag=" that the value at the cursor is joined to
	if name, value, found := strings.Cut(current, "="); found && strings.HasPrefix(name, "--") {
		before = append(slices.Clip(before), name)
		current = value
		joined = name + "="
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
	line, err := p.normalize(before)
	missing, isMissing := errors.AsType[missingValueError](err)
	switch {
	case line.unknownFlag != nil, isMissing && !missing.endsLine:
		return nil, true
	case isMissing:
		return missing.flag.offer()
	}
	c := line.command
	position := len(line.arguments)
	if strings.HasPrefix(current, "-") || position >= len(c.Arguments) {
		for _, flag := range c.Flags {
			choices = append(choices, dashed(flag.Name))
		}
		return choices, false
	}
	choices, files = c.Arguments[position].offer()
	return append(c.subcommandNames(), choices...), files
}

func (c Completion) offer() (choices []string, files bool) {
	if c.Choices == nil {
		return nil, c.Files
	}
	return c.Choices(), c.Files
}
