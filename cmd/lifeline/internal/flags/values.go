// Package flags holds the flags that several commands share, and the readers
// of their values. A flag stores its value where its constructor is told to.
package flags

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lifeline/cmd/lifeline/internal/command"
)

// Switch returns a flag that is on if it is typed bare.
func Switch(name, usage string, on *bool) command.Flag {
	return command.Flag{Name: name, Usage: usage, Set: Into(on, ParseBool)}
}

// JSON returns --json.
func JSON(on *bool) command.Flag { return Switch("json", "print one JSON object on one line", on) }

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

// Whole returns a reader of whole numbers from low to high, written as 100000,
// 100,000, 100_000 or 1e5.
func Whole[N int | int64 | uint64](low, high N) func(string) (N, error) {
	return func(text string) (N, error) {
		n, ok := parseWhole(text)
		if !ok || n < uint64(low) || n > uint64(high) {
			return 0, fmt.Errorf("%q is not a whole number from %d to %d", text, low, high)
		}
		return N(n), nil
	}
}

func parseWhole(text string) (uint64, bool) {
	mantissa, exponent, scientific := strings.Cut(strings.ToLower(strings.TrimPrefix(strings.TrimSpace(text), "+")), "e")
	groups := strings.Split(strings.ReplaceAll(mantissa, "_", ","), ",")
	if groups[0] == "" || slices.ContainsFunc(groups[1:], func(group string) bool { return len(group) != 3 }) {
		return 0, false // "1,5" is more likely a fraction than 15
	}
	digits := strings.Join(groups, "")
	if scientific {
		const mostDigits = 20
		whole, fraction, _ := strings.Cut(digits, ".")
		power, err := strconv.Atoi(exponent)
		if err != nil || whole == "" || power < len(fraction) || power > mostDigits {
			return 0, false
		}
		digits = whole + fraction + strings.Repeat("0", power-len(fraction))
	}
	n, err := strconv.ParseUint(digits, 10, 64)
	return n, err == nil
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
