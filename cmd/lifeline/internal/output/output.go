// Package output sends results where an output path says: to a file, which is
// replaced atomically, or for "-" to standard output.
package output

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"syscall"

	"golang.org/x/term"

	"lifeline/patterns"
	"lifeline/patterns/atomicfile"
)

// Stdout is the path that stands for standard output.
const Stdout = "-"

// ParsePath reads an output path.
func ParsePath(text string) (string, error) {
	switch text {
	case "":
		return "", errors.New("the path is empty: name a file, or - for standard output")
	case "/dev/stdout":
		return Stdout, nil
	}
	return text, nil
}

// A File is content on its way to a path. It must end with Commit or Discard.
type File interface {
	io.Writer
	Commit() error
	Discard()
}

type stream struct{ io.Writer }

func (stream) Commit() error { return nil }
func (stream) Discard()      {}

// Create starts writing to path.
func Create(path string) (File, error) {
	if path == Stdout {
		return stream{os.Stdout}, nil
	}
	return atomicfile.Create(path)
}

// Write sends what write produces to path. If it fails, an old file is left whole.
func Write(path string, write func(io.Writer) error) error {
	if path == Stdout {
		return write(os.Stdout)
	}
	return atomicfile.Write(path, write)
}

// Check reports why path could not be written now.
func Check(path string) error {
	if path == Stdout {
		return nil
	}
	return atomicfile.Check(path)
}

// CheckPatternName reports a path that names no pattern format.
func CheckPatternName(path string) (err error) {
	if path != Stdout {
		_, err = patterns.FormatFor(path)
	}
	return err
}

// Pattern writes a pattern in the format of path's extension, or as RLE to
// standard output. Its notes say what the format could not hold, and how to
// open a very large file again.
func Pattern(path string, pattern *patterns.Pattern) (notes []string, err error) {
	var dropped []string
	if path == Stdout {
		dropped, err = patterns.Write(os.Stdout, pattern, patterns.RLE)
	} else {
		dropped, err = patterns.WriteFile(context.Background(), path, pattern)
	}
	if len(dropped) > 0 {
		notes = []string{fmt.Sprintf("dropped what the format cannot hold: %s; .rle and .mc keep everything", strings.Join(dropped, ", "))}
	}
	if errors.Is(err, patterns.ErrLargeFile) {
		return append(notes, strings.TrimPrefix(err.Error(), patterns.Printable(path)+": ")), nil
	}
	return notes, err
}

// IsTerminal reports whether a person is reading the file.
func IsTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// IsClosedPipe reports whether a write failed because its reader has gone.
func IsClosedPipe(err error) bool {
	const brokenPipe, noData syscall.Errno = 109, 232 // Windows' numbers
	return errors.Is(err, syscall.EPIPE) || runtime.GOOS == "windows" && (errors.Is(err, brokenPipe) || errors.Is(err, noData))
}
