// Package export writes a run as pictures, a chart or a table, for the
// simulator and for the command line alike.
//
// A [Recorder] follows a run that its caller steps. [Job.Replay] drives one from
// a recording, edits included, which leaves the board on the screen alone.
package export

import (
	"context"
	"io"
	"path/filepath"
	"strings"

	"lifeline/engine"
	"lifeline/patterns/atomicfile"
	"lifeline/tui/picture"
)

// A Kind is a kind of file.
type Kind int

// The kinds.
const (
	Image Kind = iota // the last board, as SVG if the path ends in .svg, and else as PNG
	GIF
	Chart // PNG or SVG, by the path's extension
	CSV
	Strip // generations side by side, in the formats of an Image
)

// A File is one thing to write.
type File struct {
	Kind Kind
	Path string
}

func (f File) showsBoards() bool { return f.Kind == Image || f.Kind == GIF || f.Kind == Strip }

// pictureFormat returns that of an Image or a Strip.
func (f File) pictureFormat() picture.ChartFormat {
	if strings.EqualFold(filepath.Ext(f.Path), ".svg") {
		return picture.SVG
	}
	return picture.PNG
}

// A Job is the files that are wanted of a run, at most one of each kind.
type Job struct {
	Files  []File
	Title  string // of the chart and the strip
	Style  picture.Style
	Engine engine.Options
	Every  Every
	Series []Quantity // of the table and the chart; none means the population

	// OpenEnded says that the run may well end before it is planned to. Births,
	// deaths and states are then counted in every generation, as any may be the last.
	OpenEnded bool

	// Period, if set, is the run's [history.Timeline.Period], which spares the counting of what repeats.
	Period func() int64

	// Create opens each path. If it is nil, a file is replaced whole, or left
	// as it was if the writing fails or ctx ends first.
	Create func(ctx context.Context, path string) (Output, error)

	leaps   bool
	counter *counter // has followed the run up to where it is recorded from, or is nil
}

// An Output is content on its way to a path, as an [atomicfile.File] is.
type Output interface {
	io.Writer
	Commit() error
	Discard() // does nothing after Commit
}

func (j Job) create(ctx context.Context, path string) (Output, error) {
	if j.Create != nil {
		return j.Create(ctx, path)
	}
	return atomicfile.CreateContext(ctx, path)
}

func (j Job) write(ctx context.Context, path string, write func(io.Writer) error) error {
	out, err := j.create(ctx, path)
	if err != nil {
		return err
	}
	defer out.Discard()
	if err := write(out); err != nil {
		return err
	}
	return out.Commit()
}

func (j Job) writeChart(ctx context.Context, path string, plot picture.Plot) error {
	format, err := picture.ChartFormatFor(path)
	if err != nil {
		return err
	}
	plot.Title = j.Title
	return j.write(ctx, path, func(w io.Writer) error { return plot.Write(w, format, j.Style) })
}
