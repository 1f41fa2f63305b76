// Package output sends results where an output path says: to a file, which is
// replaced atomically, or for "-" to standard output.
package output

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"syscall"

	"golang.org/x/term"

	"lifeline/cmd/lifeline/internal/interrupt"
	"lifeline/patterns"
	"lifeline/patterns/atomicfile"
	"lifeline/tui/export"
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

// Out and Err are standard output and error, for commands that catch signals:
// a reader that has stopped cannot keep an interrupted command waiting.
var (
	Out io.Writer = &interrupt.Writer{To: os.Stdout}
	Err io.Writer = &interrupt.Writer{To: os.Stderr}
)

// IsStream reports whether path is written in place, so that a write may wait for a reader.
func IsStream(path string) bool { return path == Stdout || atomicfile.InPlace(path) }

// standard is an [export.Output] that has nothing to commit.
type standard struct{ io.Writer }

func (standard) Commit() error { return nil }
func (standard) Discard()      {}

// A pipe is a stream that has a path. After a blocked write it is left open, as that write still uses the file.
type pipe struct {
	interrupt.Writer
	file *atomicfile.File
}

func (p *pipe) Commit() error {
	if p.Blocked() {
		return interrupt.ErrBlocked
	}
	return p.file.Commit()
}

func (p *pipe) Discard() {
	if !p.Blocked() {
		p.file.Discard()
	}
}

// Create starts writing to path. The caller must end with Commit or Discard.
func Create(path string) (export.Output, error) {
	switch {
	case path == Stdout:
		return standard{Out}, nil
	case !IsStream(path):
		return atomicfile.Create(path)
	}
	// Opening a pipe waits until it has a reader.
	file, err := interrupt.Await(func() (*atomicfile.File, error) { return atomicfile.Create(path) })
	if err != nil {
		return nil, err
	}
	return &pipe{Writer: interrupt.Writer{To: file}, file: file}, nil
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
func Pattern(ctx context.Context, path string, pattern *patterns.Pattern) (notes []string, err error) {
	var dropped []string
	write := func() ([]string, error) { return patterns.WriteFile(ctx, path, pattern) }
	switch {
	case path == Stdout:
		dropped, err = patterns.Write(Out, pattern, patterns.RLE)
	case IsStream(path):
		dropped, err = interrupt.Await(write)
	default:
		dropped, err = write()
	}
	if len(dropped) > 0 {
		notes = []string{fmt.Sprintf("dropped what the format cannot hold: %s; .rle and .mc keep everything", strings.Join(dropped, ", "))}
	}
	format, _ := patterns.FormatFor(path)
	if caveat := patterns.Caveat(pattern, cmp.Or(format, patterns.RLE)); caveat != "" && err == nil {
		notes = append(notes, caveat)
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
