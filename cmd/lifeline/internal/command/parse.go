package command

import (
	"slices"
	"strings"

	"lifeline/cmd/lifeline/internal/spelling"
)

// parse finds the command that words name, and parts its flags from its
// arguments, which may be mixed. It only collects the flags' values, so that
// those of the settings file can go before them.
func (p *Program) parse(words []string) (c *Command, call Call, err error) {
	c = p.Root
	for len(words) > 0 {
		switch word := words[0]; {
		case word == "--":
			call.Arguments = append(call.Arguments, words[1:]...)
			return c, call, nil
		case isFlag(word):
			if words, err = p.parseFlag(c, words, &call); err != nil {
				return nil, Call{}, err
			}
			continue
		case len(call.Arguments) == 0 && c.subcommand(word) != nil:
			c = c.subcommand(word)
		default:
			call.Arguments = append(call.Arguments, word)
		}
		words = words[1:]
	}
	return c, call, nil
}

func isFlag(word string) bool { return len(word) > 1 && word[0] == '-' }

// parseFlag takes one flag and its value off the front of words.
func (p *Program) parseFlag(c *Command, words []string, call *Call) (rest []string, err error) {
	name, value, joined := strings.Cut(words[0], "=")
	if len(name) > 2 && name[1] != '-' && '0' <= name[2] && name[2] <= '9' { // as in -n100
		name, value, joined = name[:2], words[0][2:], true
	}
	flag, known := p.findFlag(c, name)
	switch rest = words[1:]; {
	case !known:
		return nil, p.unknownFlag(c, strings.TrimLeft(name, "-"))
	case joined:
	case flag.Value == "":
		value = "true"
	case len(rest) == 0 || p.isLongFlag(c, rest[0]):
		return nil, Misusef("%s needs a value, as in %[1]s %s: %s", name, flag.Value, flag.Usage)
	default:
		value, rest = rest[0], rest[1:]
	}
	call.typed = append(call.typed, typedFlag{flag.Name, value})
	return rest, nil
}

// isLongFlag keeps "--csv --json" from writing a file called --json.
func (p *Program) isLongFlag(c *Command, word string) bool {
	if !strings.HasPrefix(word, "--") {
		return false
	}
	_, known := p.findFlag(c, word)
	return known
}

// findFlag finds a flag by its name or alias, with or without dashes.
func (p *Program) findFlag(c *Command, word string) (Flag, bool) {
	name := strings.TrimLeft(word, "-")
	named := func(flag Flag) bool { return flag.Name == name || flag.Short == name && name != "" }
	if i := slices.IndexFunc(c.Flags, named); i >= 0 {
		return c.Flags[i], true
	}
	added := p.addedFlags(c)
	if i := slices.IndexFunc(added, named); i >= 0 {
		return added[i], true
	}
	return Flag{}, false
}

// addedFlags returns the flags that the program gives a command.
func (p *Program) addedFlags(c *Command) (flags []Flag) {
	if c.hasSettings() {
		flags = append(flags, Flag{Name: configFlag, Value: "FILE", Usage: "read the settings from this file", Completion: Completion{Files: true}})
	}
	if c == p.Root {
		flags = append(flags, Flag{Name: "version", Short: "v", Usage: "print the version"})
	}
	return append(flags, Flag{Name: "help", Short: "h", Usage: "show this help"})
}

func (p *Program) flagsOf(c *Command) []Flag { return slices.Concat(c.Flags, p.addedFlags(c)) }

func (p *Program) unknownFlag(c *Command, name string) error {
	typed := dashed(name)
	for _, other := range p.Root.all() {
		if _, ok := p.findFlag(other, name); ok {
			return Misusef("%s is a flag of '%s', not of '%s'; see '%[3]s --help'", typed, p.title(other), p.title(c))
		}
	}
	var known []string
	for _, flag := range p.flagsOf(c) {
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
