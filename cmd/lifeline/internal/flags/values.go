// Package flags holds the flags that several commands share, and the readers
// of their values. A flag stores its value where its constructor is told to.
package flags

import (
	"fmt"
	"strconv"
	"strings"

	"lifeline/cmd/lifeline/internal/command"
	"lifeline/cmd/lifeline/internal/output"
	"lifeline/patterns/setup"
)

// Switch returns a flag that is on if it is typed bare.
func Switch(name, usage string, on *bool) command.Flag {
	return command.Flag{Name: name, Usage: usage, Set: Into(on, ParseBool)}
}

// JSON returns --json.
func JSON(on *bool) command.Flag { return Switch("json", "print one JSON object on one line", on) }

// File returns a flag that names a file to write.
func File(name, usage string, path *string) command.Flag {
	return command.Flag{
		Name: name, Value: "FILE", Usage: usage, TypedOnly: true,
		Completion: command.Completion{Files: true}, Set: Into(path, output.ParsePath),
	}
}

// Into returns a command.Flag's Set that stores what parse returns.
func Into[T any](target *T, parse func(string) (T, error)) func(string) error {
	return func(text string) (err error) {
		*target, err = parse(text)
		return err
	}
}

// Given adapts parse for a target that stays nil unless its flag is given.
func Given[T any](parse func(string) (T, error)) func(string) (*T, error) {
	return func(text string) (*T, error) {
		value, err := parse(text)
		return &value, err
	}
}

// Text takes any text as it is.
func Text(text string) (string, error) { return text, nil }

// ParseBool reads "true" or "false".
func ParseBool(text string) (bool, error) {
	on, err := strconv.ParseBool(text)
	if err != nil {
		return false, fmt.Errorf("%q is not true or false", text)
	}
	return on, nil
}

// Whole returns a reader of whole numbers from low to high.
func Whole[N int | int64](low, high N) func(string) (N, error) {
	return func(text string) (N, error) { return setup.ParseWhole(text, low, high) }
}

// OrWord lets a word stand for a value that parse does not read.
func OrWord[T any](word string, value T, parse func(string) (T, error)) func(string) (T, error) {
	return func(text string) (T, error) {
		if strings.EqualFold(text, word) {
			return value, nil
		}
		parsed, err := parse(text)
		if err != nil {
			err = fmt.Errorf("%w, or %s", err, word)
		}
		return parsed, err
	}
}

// Words offers fixed choices to a shell.
func Words(words ...string) command.Completion {
	return command.Completion{Choices: func() []string { return words }}
}
