// Package command runs a program whose commands and flags are described as data.
//
// A command line goes through [Program.Execute] in this order:
//
//	normalize → parse, by urfave/cli → count the arguments → set the flags
//	from the settings file, then from the command line → Command.Run
//
// The rest is done here, each for a defect of urfave/cli 3.16:
//   - normalize.go lists the command lines that it misreads.
//   - settings.go: its value sources cannot put a file's values before the typed
//     ones of a repeated flag, or name a mistake's line.
//   - completion.go: its completion knows no values of flags, and the scripts
//     that users have saved ask in another way.
//   - help.go: its help has no examples and hides a failed write. A layout of
//     our own would need text/template, which the build tag
//     urfave_cli_no_template keeps out of the packaged executable.
package command

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

// A Command is one thing that the program does.
type Command struct {
	Name      string
	Arguments []Argument
	Summary   string // a phrase, for lists
	About     string // paragraphs, parted by an empty line
	Examples  []Example
	Flags     []Flag
	Run       func(context.Context, Call) error

	Commands []*Command // of the root only
}

// An Argument is a word of a command line that is not a flag.
type Argument struct {
	Name     string // in capitals
	Optional bool
	Repeats  bool // only the last may
	Completion
}

// An Example is a command line and what it is for.
type Example struct{ Line, Purpose string }

// A Flag is a named value that the command line or the settings file gives.
type Flag struct {
	Name    string
	Short   string // a one-letter alias
	Value   string // stands for the value in help; a switch has none
	Usage   string
	Default string // in words
	Completion

	// TypedOnly keeps the flag out of the settings file.
	TypedOnly bool

	// AsArgument, unless it is nil, makes of the flag's value the command's first argument.
	AsArgument func(text string) string

	// Set takes each value that is given: those of the settings file first,
	// then those that were typed, flag by flag in the order of Command.Flags.
	// A switch that is typed bare gets "true".
	Set func(text string) error
}

func (f Flag) isSwitch() bool { return f.Value == "" }

// Completion says what a shell offers for a value.
type Completion struct {
	Choices func() []string
	Files   bool
}

// A Call is what a command line asks of its command, beyond the flags' values.
type Call struct {
	Arguments []string
	Settings  string // the path of the settings file that was read, if any
	typed     []typedFlag
}

// Argument returns an argument, or "" if it was left out.
func (c Call) Argument(i int) string {
	if i >= len(c.Arguments) {
		return ""
	}
	return c.Arguments[i]
}

// A typedFlag is one value from the command line, under its flag's long name.
type typedFlag struct{ name, text string }

// Typed reports whether a flag was on the command line itself.
func (c Call) Typed(name string) bool {
	return slices.ContainsFunc(c.typed, func(flag typedFlag) bool { return flag.name == name })
}

// A UsageError reports a command line that could never work.
type UsageError struct{ error }

func (e UsageError) Unwrap() error { return e.error }

// Misuse marks an error as a [UsageError].
func Misuse(err error) error { return UsageError{err} }

// Misusef returns a [UsageError] with a formatted message.
func Misusef(format string, values ...any) error { return Misuse(fmt.Errorf(format, values...)) }

// subcommand returns the command of this name, or nil.
func (c *Command) subcommand(name string) *Command {
	for _, sub := range c.Commands {
		if sub.Name == name {
			return sub
		}
	}
	return nil
}

func (c *Command) subcommandNames() []string {
	var names []string
	for _, sub := range c.Commands {
		names = append(names, sub.Name)
	}
	return names
}

// findFlag finds a flag by its name or alias, without dashes.
func (c *Command) findFlag(name string) (Flag, bool) {
	for _, flag := range c.Flags {
		if name != "" && (name == flag.Name || name == flag.Short) {
			return flag, true
		}
	}
	return Flag{}, false
}

// Paragraphs returns those of About, each on one line.
func (c *Command) Paragraphs() []string {
	var paragraphs []string
	for paragraph := range strings.SplitSeq(c.About, "\n\n") {
		if words := strings.Fields(paragraph); len(words) > 0 {
			paragraphs = append(paragraphs, strings.Join(words, " "))
		}
	}
	return paragraphs
}
