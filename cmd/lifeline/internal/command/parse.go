package command

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode"

	"github.com/urfave/cli/v3"

	"lifeline/cmd/lifeline/internal/spelling"
)

// parse gives the words to urfave/cli, and returns the command that they name.
// It only collects the flags' values, so that those of the settings file can go before them.
func (p *Program) parse(ctx context.Context, words []string) (chosen *Command, call Call, err error) {
	if words, err = p.respell(words); err != nil {
		return nil, Call{}, err
	}
	root := p.tree(&call, func(c *Command) { chosen = c })
	err = root.Run(ctx, append([]string{p.Root.Name}, words...))
	return chosen, call, err
}

// tree describes the program to urfave/cli, which fills in call and tells choose of its command.
func (p *Program) tree(call *Call, choose func(*Command)) *cli.Command {
	describe := func(c *Command) *cli.Command {
		described := &cli.Command{
			Name: c.Name, Usage: c.Summary, UsageText: p.synopsis(c), Description: paragraphs(c.About),
			Metadata: map[string]any{"Examples": c.Examples},
			Action: func(_ context.Context, parsed *cli.Command) error {
				choose(c)
				for _, argument := range parsed.Args().Slice() {
					call.Arguments = append(call.Arguments, strings.TrimPrefix(argument, literal))
				}
				return nil
			},
			OnUsageError: func(_ context.Context, _ *cli.Command, err error, _ bool) error {
				if name, unknown := strings.CutPrefix(err.Error(), "flag provided but not defined: "); unknown {
					return p.unknownFlag(c, strings.TrimLeft(name, "-"))
				}
				return Misuse(err)
			},
		}
		for _, flag := range c.Flags {
			described.Flags = append(described.Flags, &cli.GenericFlag{
				Name: flag.Name, Aliases: strings.Fields(flag.Short), Usage: flag.description(), Local: true,
				Value: &collector{flag, call},
			})
		}
		return described
	}
	root := describe(p.Root)
	root.HideHelp = true // its own help would take "h" and "run help" from the patterns
	for _, c := range p.Root.Commands {
		root.Commands = append(root.Commands, describe(c))
	}
	return root
}

// A collector is the [cli.Value] of a flag.
type collector struct {
	flag Flag
	call *Call
}

func (c *collector) Set(text string) error {
	c.call.typed = append(c.call.typed, typedFlag{c.flag.Name, text})
	return nil
}

func (c *collector) IsBoolFlag() bool { return c.flag.Value == "" }
func (c *collector) String() string   { return c.flag.synopsis() }
func (c *collector) Get() any         { return c }

// literal marks a word as an argument, whatever it looks like. No command line can hold it.
const literal = "\x00"

// respell rewrites what urfave/cli would misread. It refuses -n100, takes -5 for
// an argument, " -x" for a flag and "-- run" for a command, and lets
// "--csv --json" write a file called --json.
func (p *Program) respell(words []string) (respelled []string, err error) {
	c, arguments, flagsEnded := p.Root, false, false
	for ; len(words) > 0; words = words[1:] {
		word := words[0]
		switch flag, _ := c.findFlag(word); {
		case !flagsEnded && word == "--":
			flagsEnded = true
			continue
		case !flagsEnded && !arguments && c.subcommand(word) != nil:
			c = c.subcommand(word)
		case flagsEnded, len(word) < 2, word[0] != '-':
			word, arguments = literal+word, true
		case flag.Value != "":
			words = words[1:]
			if len(words) == 0 || c.hasLongFlag(words[0]) {
				return nil, Misusef("%s needs a value, as in %[1]s %s: %s", word, flag.Value, flag.Usage)
			}
			word = dashed(flag.Name) + "=" + words[0]
		case len(word) > 2 && unicode.IsLetter(rune(word[1])) && unicode.IsDigit(rune(word[2])):
			word = word[:2] + "=" + word[2:]
		default:
			word = "--" + cmp.Or(strings.TrimLeft(word, "-"), "-")
		}
		respelled = append(respelled, word)
	}
	return respelled, nil
}

func (c *Command) hasLongFlag(word string) bool {
	_, known := c.findFlag(word)
	return known && strings.HasPrefix(word, "--")
}

// findFlag finds a flag by its name or alias, with or without dashes.
func (c *Command) findFlag(word string) (Flag, bool) {
	name := strings.TrimLeft(word, "-")
	if i := slices.IndexFunc(c.Flags, func(flag Flag) bool { return flag.Name == name || flag.Short == name && name != "" }); i >= 0 {
		return c.Flags[i], true
	}
	return Flag{}, false
}

func (p *Program) unknownFlag(c *Command, name string) error {
	typed := dashed(name)
	for _, other := range p.Root.all() {
		if _, ok := other.findFlag(name); ok {
			return Misusef("%s is a flag of '%s', not of '%s'; see '%[3]s --help'", typed, p.title(other), p.title(c))
		}
	}
	var known []string
	for _, flag := range c.Flags {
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
