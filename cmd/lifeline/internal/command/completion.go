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

func shells() []string { return []string{"bash", "zsh", "fish", "powershell"} }

func (p *Program) completionCommand() *Command {
	return &Command{
		Name:      "completion",
		Arguments: []Argument{{Name: "SHELL", Completion: Completion{Choices: shells}}},
		Summary:   "print the completion script for bash, zsh, fish or powershell",
		About:     "The script completes commands, flags, files, library patterns, rules and themes.",
		Examples: []Example{
			{p.Root.Name + " completion bash", "in ~/.bashrc: source <(" + p.Root.Name + " completion bash)"},
			{p.Root.Name + " completion zsh", "in ~/.zshrc, after compinit: source <(" + p.Root.Name + " completion zsh)"},
			{p.Root.Name + " completion fish", "save it as ~/.config/fish/completions/" + p.Root.Name + ".fish"},
			{p.Root.Name + " completion powershell", "in $PROFILE: " + p.Root.Name + " completion powershell | Out-String | Invoke-Expression"},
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

func (p *Program) complete(ctx context.Context, words []string) error {
	if len(words) == 0 {
		words = []string{""}
	}
	before, current := words[:len(words)-1], words[len(words)-1]
	if current == `""` { // Windows PowerShell drops an empty argument, so its script sends this
		current = ""
	}
	var joined string // the "--flag=" that the value at the cursor is joined to
	if name, value, found := strings.Cut(current, "="); found && strings.HasPrefix(name, "--") {
		before, current, joined = append(slices.Clip(before), name), value, name+"="
	}
	choices, files := p.choices(ctx, before, current)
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
func (p *Program) choices(ctx context.Context, before []string, current string) (choices []string, files bool) {
	// With a word at the cursor the line is whole, and the parser tells what that word is.
	const cursor = "\x00"
	c, call, err := p.parse(ctx, append(slices.Clip(before), cursor))
	if err != nil {
		return nil, true
	}
	if last := len(call.typed) - 1; last >= 0 && call.typed[last].text == cursor {
		flag, _ := c.findFlag(call.typed[last].name)
		return flag.offer()
	}
	argument, isArgument := c.argument(len(call.Arguments) - 1)
	if strings.HasPrefix(current, "-") || !isArgument {
		for _, flag := range c.Flags {
			choices = append(choices, dashed(flag.Name))
		}
		return choices, false
	}
	choices, files = argument.offer()
	return append(c.subcommandNames(), choices...), files
}

func (c *Command) argument(i int) (Argument, bool) {
	if i < 0 || i >= len(c.Arguments) {
		return Argument{}, false
	}
	return c.Arguments[i], true
}

func (c Completion) offer() (choices []string, files bool) {
	if c.Choices == nil {
		return nil, c.Files
	}
	return c.Choices(), c.Files
}
