package setup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"sync"

	"lifeline/patterns"
	"lifeline/patterns/internal/archive"
	"lifeline/patterns/library"
)

// inline matches an argument that is itself a pattern: an apgcode, or RLE
// cells. It is strict, so that a mistyped file name is never run as a pattern.
var inline = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^((?i:(x[spq]|yl)[0-9]+_[0-9a-z_]*)|[0-9bo$]*o[0-9bo$]*!)$`)
})

// Resolve finds the pattern that a command-line argument stands for. In order,
// it may be "-" for stdin, a file, a file in a zip, a name in the library, an apgcode such as
// xq4_153, RLE cells such as bo$2bo$3o!, or words after [TextPrefix]. If it is none
// of them, the error matches [fs.ErrNotExist] and suggests library names that are close.
func Resolve(ctx context.Context, argument string, stdin io.Reader, options patterns.ReadOptions) (*patterns.Pattern, error) {
	if argument == "-" {
		return readNamed(ctx, "standard input", stdin, options)
	}
	info, err := os.Stat(argument)
	if err == nil && !info.IsDir() {
		return patterns.ReadFile(ctx, argument, options)
	}
	if words, ok := strings.CutPrefix(argument, TextPrefix); ok {
		return textPattern(words)
	}
	if entry, ok := library.Lookup(argument); ok {
		return libraryPattern(entry, options), nil
	}
	if inline().MatchString(argument) {
		return readNamed(ctx, argument, strings.NewReader(argument), options)
	}
	if _, _, inZip := archive.Split(argument); errors.Is(err, fs.ErrNotExist) && !inZip {
		return nil, notFoundError(argument)
	}
	// A directory, or a path that may not be looked at: reading it says which.
	return patterns.ReadFile(ctx, argument, options)
}

// libraryPattern drops an entry's marks as Read does those of a file.
func libraryPattern(entry library.Entry, options patterns.ReadOptions) *patterns.Pattern {
	pattern := entry.Pattern()
	if pattern.Rule.HasMarks() && !options.Marks {
		pattern.Warnings = []string{fmt.Sprintf("the marks of %v were dropped: only its live cells are kept, unless --marks is given", pattern.Rule)}
		pattern.State, _ = pattern.Unmarked()
	}
	return pattern
}

func readNamed(ctx context.Context, name string, r io.Reader, options patterns.ReadOptions) (*patterns.Pattern, error) {
	pattern, err := patterns.Read(ctx, r, options)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return pattern, nil
}

// A notFoundError is an argument that stands for no pattern.
type notFoundError string

func (notFoundError) Unwrap() error { return fs.ErrNotExist }

func (e notFoundError) Error() string {
	advice := "'lifeline patterns' lists the library"
	if names := library.Suggest(string(e)); len(names) > 0 {
		advice = "did you mean " + alternatives(names) + "?"
	}
	return fmt.Sprintf("%q: no such file or library pattern; %s", string(e), advice)
}

func alternatives(names []string) string {
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " or " + names[last]
}
