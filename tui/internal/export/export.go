// Package export writes the simulator's run to a file. It replays a recording,
// edits included, so the board on the screen is left alone.
package export

import (
	"context"
	"io"

	"lifeline/engine"
	"lifeline/engine/history"
	"lifeline/patterns/atomicfile"
	"lifeline/tui/picture"
)

// A Kind is a kind of file.
type Kind int

// The kinds.
const (
	Image Kind = iota // the board at To, as PNG
	GIF
	Chart // PNG or SVG, by the path's extension
	CSV
)

// A Job is one file to write. It shares nothing with a running simulator.
type Job struct {
	Kind  Kind
	Path  string
	Title string // of a chart
	Style picture.Style

	// The file covers the recording as far as generation To.
	Recording history.Recording
	To        int64
	// Series, if it covers just those generations, spares a chart the replay.
	Series *history.Series
	Engine engine.Options

	// Progress is told which part of the work is done, from 0 to 1.
	Progress func(part float64)
}

// Run writes the file, and returns notes on how it differs from what was asked
// for. If it fails or is cancelled, any old file is left as it was.
func (j Job) Run(ctx context.Context) (notes []string, err error) {
	err = atomicfile.Write(j.Path, func(file io.Writer) (err error) {
		w := cancellable{ctx, file}
		switch j.Kind {
		case Image:
			notes, err = j.image(ctx, w)
		case GIF:
			notes, err = j.gif(ctx, w)
		case Chart:
			err = j.chart(ctx, w)
		case CSV:
			err = j.csv(ctx, w)
		}
		return err
	})
	return notes, err
}

func (j Job) image(ctx context.Context, w io.Writer) ([]string, error) {
	player, err := j.Recording.Play(ctx)
	if err == nil {
		err = player.Advance(ctx, j.To)
	}
	if err != nil {
		return nil, err
	}
	return picture.Image(w, player.Universe(), j.Style)
}

func (j Job) gif(ctx context.Context, w io.Writer) ([]string, error) {
	player, err := j.Recording.Play(ctx)
	if err != nil {
		return nil, err
	}
	animation := picture.NewAnimation(player.Universe(), j.To-j.Recording.First(), j.Style, j.Engine)
	for at := j.Recording.First(); at < j.To; at = player.Universe().Generation() {
		if _, err := player.Step(ctx, min(animation.Due(), j.To-at)); err != nil {
			return nil, err
		}
		animation.Observe(player.Universe())
		j.Progress(j.part(player) / 2)
	}
	animation.Progress = func(done, total int) { j.Progress(0.5 + float64(done)/float64(total)/2) }
	return animation.Write(ctx, w, player.Universe())
}

func (j Job) chart(ctx context.Context, w io.Writer) error {
	format, err := picture.ChartFormatFor(j.Path)
	if err != nil {
		return err
	}
	series := j.Series
	if series == nil || series.First() != j.Recording.First() || series.Last() != j.To {
		if series, err = j.Recording.Series(ctx, j.To); err != nil {
			return err
		}
	}
	return picture.Chart(w, format, j.Title, series, j.Style)
}

func (j Job) csv(ctx context.Context, w io.Writer) error {
	player, err := j.Recording.Play(ctx)
	if err != nil {
		return err
	}
	table := picture.NewCSV(w, j.Recording.First())
	for populations := []int64{player.Universe().Population()}; ; {
		if err := table.Write(populations...); err != nil {
			return err
		}
		left := j.To - player.Universe().Generation()
		if left <= 0 {
			return table.Flush()
		}
		if populations, err = player.Step(ctx, left); err != nil {
			return err
		}
		j.Progress(j.part(player))
	}
}

// part returns how much of the recording has been played.
func (j Job) part(player *history.Player) float64 {
	return float64(player.Universe().Generation()-j.Recording.First()) / float64(j.To-j.Recording.First())
}

// cancellable stops an encoder that knows nothing of contexts.
type cancellable struct {
	ctx context.Context
	w   io.Writer
}

func (c cancellable) Write(p []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.w.Write(p)
}
