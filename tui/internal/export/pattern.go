package export

import (
	"context"
	"errors"
	"io"
	"path/filepath"
	"strings"

	"lifeline/patterns"
	"lifeline/patterns/atomicfile"
)

// Stoppable reports whether [Pattern] heeds its context for a path. A gzipped
// file is left to [patterns.WriteFile], which takes none.
func Stoppable(path string) bool { return !strings.EqualFold(filepath.Ext(path), ".gz") }

// Pattern is [patterns.WriteFile], except that ctx can stop it and leave the old file whole.
func Pattern(ctx context.Context, path string, pattern *patterns.Pattern) (dropped []string, err error) {
	format, err := patterns.FormatFor(path)
	if err != nil || !Stoppable(path) {
		return patterns.WriteFile(path, pattern)
	}
	var large error
	err = atomicfile.Write(path, func(file io.Writer) (err error) {
		if dropped, err = writeUntilFailure(cancellable{ctx, file}, pattern, format); errors.Is(err, patterns.ErrLargeFile) {
			large, err = err, nil
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return dropped, large
}

// writeUntilFailure leaves the encoder at the first failed write. It would
// otherwise notice only when it has gone through every cell.
func writeUntilFailure(w io.Writer, pattern *patterns.Pattern, format patterns.Format) (dropped []string, err error) {
	tripwire := &tripwire{w: w}
	defer func() {
		if tripwire.err != nil {
			_, err = recover(), tripwire.err
		}
	}()
	return patterns.Write(tripwire, pattern, format)
}

// A tripwire panics when a write fails.
type tripwire struct {
	w   io.Writer
	err error
}

func (t *tripwire) Write(p []byte) (n int, err error) {
	if n, t.err = t.w.Write(p); t.err != nil {
		panic(t.err)
	}
	return n, nil
}
