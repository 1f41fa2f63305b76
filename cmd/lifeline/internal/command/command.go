// Package command describes a program's commands and flags as data, and gives
// that to urfave/cli for the parsing, the help and the man page.
//
// Three things are done here because urfave/cli does them worse. Its value
// sources cannot put a settings file's values before the typed ones, or name a
// mistake's line. Its completion knows no values of flags, and saved scripts
// ask in another way. Its errors do not say which command has a misplaced flag.
package command

import (
	"context"
	"fmt"
	"slices"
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

	// Set takes each value that is given: those of the settings file first,
	// then those that were typed, flag by flag in the order of Command.Flags.
	// A switch that is typed bare gets "true".
	Set func(text string) error
}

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

// all returns the root and then its commands.
func (c *Command) all() []*Command { return append([]*Command{c}, c.Commands...) }
