package command

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"lifeline/patterns/fuzzy"
)

// A normalLine is a command line in a form that urfave/cli reads rightly.
type normalLine struct {
	command   *Command
	flags     []string // each with two dashes; a subcommand's name stands among them where it was typed
	arguments []string

	unknownFlag error // about the first flag that its command lacks
}

// normalize checks and respells a command line. Its error is a missing value.
// Given the words as typed, urfave/cli 3.16 would
//   - refuse -n100;
//   - take -5 for an argument, and " -x" for a flag;
//   - let "--csv --json" write a file called --json;
//   - report an unknown flag or a missing value as bare text, to which no advice can be added.
func (p *Program) normalize(words []string) (normalLine, error) {
	line := normalLine{command: p.root}
	for len(words) > 0 {
		word := words[0]
		words = words[1:]
		switch {
		case word == "--":
			line.arguments = append(line.arguments, words...)
			return line, nil
		case len(line.arguments) == 0 && line.command.subcommand(word) != nil:
			line.command = line.command.subcommand(word)
			line.flags = append(line.flags, word)
		case word == "-" || !strings.HasPrefix(word, "-"):
			line.arguments = append(line.arguments, word)
		default:
			spelled := respell(word)
			name, _, hasValue := strings.Cut(strings.TrimRightFunc(spelled[2:], unicode.IsSpace), "=")
			flag, known := line.command.findFlag(name)
			if !known {
				line.unknownFlag = cmp.Or(line.unknownFlag, p.unknownFlag(line.command, name))
				continue
			}
			line.flags = append(line.flags, spelled)
			if hasValue || flag.isSwitch() {
				continue
			}
			if len(words) == 0 || line.command.hasLongFlag(words[0]) {
				return line, Misuse(missingValueError{word: word, flag: flag, endsLine: len(words) == 0})
			}
			line.flags = append(line.flags, words[0])
			words = words[1:]
		}
	}
	return line, nil
}

// respell returns a flag with two dashes, however many it had, and -n100 as --n=100.
func respell(word string) string {
	if len(word) > 2 && unicode.IsLetter(rune(word[1])) && unicode.IsDigit(rune(word[2])) {
		word = word[:2] + "=" + word[2:]
	}
	return "--" + strings.TrimLeft(word, "-")
}

// hasLongFlag reports whether word is one of the command's flags, written with two dashes.
func (c *Command) hasLongFlag(word string) bool {
	_, known := c.findFlag(strings.TrimLeft(word, "-"))
	return known && strings.HasPrefix(word, "--")
}

// A missingValueError reports a flag that takes a value, but is followed by another flag or by nothing.
type missingValueError struct {
	word     string // the flag as it was typed
	flag     Flag
	endsLine bool // nothing follows, so that completion can offer the value
}

func (e missingValueError) Error() string {
	return fmt.Sprintf("%s needs a value, as in %[1]s %s: %s", e.word, e.flag.Value, e.flag.Usage)
}

// unknownFlag returns the error for a flag that c lacks. It names another
// command that has the flag, or else the flag that may have been meant.
func (p *Program) unknownFlag(c *Command, name string) error {
	typed := dashed(name)
	for _, other := range p.Commands() {
		if _, ok := other.findFlag(name); ok {
			return Misusef("%s is a flag of '%s', not of '%s'; see '%[3]s --help'", typed, p.title(other), p.title(c))
		}
	}
	var known []string
	for _, flag := range c.Flags {
		known = append(known, flag.Name)
	}
	if meant, found := fuzzy.Nearest(name, known); found {
		return Misusef("unknown flag %s; did you mean --%s?", typed, meant)
	}
	return Misusef("unknown flag %s; see '%s --help'", typed, p.title(c))
}

// dashed returns a flag's name or alias as it is typed.
func dashed(name string) string {
	if len(name) == 1 {
		return "-" + name
	}
	return "--" + name
}
