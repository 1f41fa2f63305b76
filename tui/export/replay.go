package export

import (
	"cmp"
	"context"
	"fmt"
	"image/color"
	"io"
	"math"
	"slices"

	"lifeline/engine"
	"lifeline/engine/history"
	"lifeline/tui/internal/ink"
	"lifeline/tui/picture"
	"lifeline/tui/theme"
)

// A Run is a run that can be exported while its timeline moves on.
type Run struct {
	Label     string // names it among several
	Recording history.Recording
	Series    *history.Series // a clone of the timeline's
}

// A Replay is the generations From..To of a run.
type Replay struct {
	From, To int64
	// Run is stepped on if it has not reached To. Its Series only saves time, and may be nil.
	Run Run
	// Pinned are drawn in a chart, and listed in a table, after Run. Each ends
	// where its Series does, and has only its population.
	Pinned []Run
	// Futures lays the last of Pinned over Run, and has it go on as far. Boards show both
	// runs, and a chart or a table also has the number of cells that differ.
	Futures bool
	// Progress, if set, is told which part of a file's work is done, from 0 to 1.
	Progress func(part float64)
}

// Replay writes the files, and returns notes on how they differ from what was asked for.
func (j Job) Replay(ctx context.Context, r Replay) (notes []string, err error) {
	if r.Progress == nil {
		r.Progress = func(float64) {}
	}
	if j.Every == 0 && r.leaps() && slices.ContainsFunc(j.Files, func(f File) bool { return f.Kind != Image && f.Kind != Chart }) {
		j = j.Leaping(r.To - r.From)
		notes = append(notes, "sampled: one generation in "+engine.FormatCount(int64(j.Every))+", as the run leapt")
	}
	for _, file := range j.Files {
		var more []string
		switch {
		case file.Kind == Chart:
			more, err = j.replayChart(ctx, file.Path, r)
		case file.Kind == CSV && len(r.Pinned) > 0:
			err = j.write(ctx, file.Path, func(w io.Writer) error { return j.compare(ctx, w, r) })
		case r.Futures:
			more, err = j.replayFutures(ctx, file, r)
		default:
			more, err = j.replayBoards(ctx, file, r)
		}
		notes = append(notes, more...)
		if err != nil {
			break
		}
	}
	return notes, err
}

func (j Job) replayChart(ctx context.Context, path string, r Replay) (notes []string, err error) {
	series := r.Run.Series
	if series == nil || series.First() != r.Run.Recording.First() || series.Last() != r.To {
		series, err = r.replayed(ctx, r.Run)
		if err != nil {
			return nil, err
		}
	}
	count := func(counted history.Counted) (*history.Tally, error) {
		tally, err := r.Run.Recording.Tally(ctx, counted, r.other().Recording, r.To)
		if err != nil {
			return nil, fmt.Errorf("counting %s: %w", countedNames(counted), err)
		}
		notes = append(notes, sampledNotes(tally, counted)...)
		return tally, nil
	}
	var tally *history.Tally
	if j.hasCounts(File{Kind: Chart}) {
		tally, err = count(j.counted(File{Kind: Chart}))
		if err != nil {
			return nil, err
		}
	}
	population := picture.Curve{Series: series}
	if len(r.Pinned) > 0 {
		population.Label = cmp.Or(r.Run.Label, "run 1")
	}
	plot := picture.Plot{From: r.first(), To: r.To}
	j.addCurves(&plot, population, tally, r.Run.Recording.Origin().Rule)
	for i, run := range r.Pinned {
		plot.Curves = append(plot.Curves, picture.Curve{
			Label: cmp.Or(run.Label, fmt.Sprint("run ", i+2)), Series: run.Series, Color: j.pinColor(i),
		})
	}
	if r.Futures {
		if other := &plot.Curves[len(plot.Curves)-1]; other.Series.Last() < r.To {
			other.Series, err = r.replayed(ctx, r.other())
			if err != nil {
				return nil, err
			}
		}
		tally, err = count(history.Counted{Difference: true})
		if err != nil {
			return nil, err
		}
		plot.Axis = "Cells"
		plot.Curves = append(plot.Curves, picture.Curve{
			Label: differing, Series: tally.Difference, Color: cmp.Or(j.Style.Theme, theme.Default()).Text,
		})
	}
	return notes, j.writeChart(ctx, path, plot)
}

// differing names the curve and the column of a difference.
const differing = "cells that differ"

// other returns the run that is laid over Run, if there is one.
func (r Replay) other() Run {
	if !r.Futures {
		return Run{}
	}
	return r.Pinned[len(r.Pinned)-1]
}

// pinColor returns the colour that a pinned run has on the screen, unless births or deaths have taken it.
func (j Job) pinColor(pin int) color.RGBA {
	colors := cmp.Or(j.Style.Theme, theme.Default())
	inks := picture.CurveColors(colors)
	ink := inks[(pin+1)%len(inks)]
	switch {
	case ink == colors.Newborn && slices.Contains(j.Series, Births):
		return colors.Edge
	case ink == colors.Dying && slices.Contains(j.Series, Deaths):
		return colors.Muted
	}
	return ink
}

// leaps reports whether the generations were skipped in the run, and are too many to step now.
func (r Replay) leaps() bool {
	const longest = 1 << 16
	skipped := func(run Run) bool { return run.Series != nil && run.Series.Summary(r.From, r.To).Skipped }
	return r.To-r.From > longest && (skipped(r.Run) || slices.ContainsFunc(r.Pinned, skipped))
}

func (r Replay) replayed(ctx context.Context, run Run) (*history.Series, error) {
	if r.leaps() {
		return run.Recording.Sampled(ctx, r.To)
	}
	return run.Recording.Series(ctx, r.To)
}

// first returns the first generation from From on that any of the runs has.
func (r Replay) first() int64 {
	first := r.Run.Recording.First()
	for _, run := range r.Pinned {
		first = min(first, run.Series.First())
	}
	return min(max(first, r.From), r.To)
}

// replayBoards plays the run to a Recorder.
func (j Job) replayBoards(ctx context.Context, file File, r Replay) ([]string, error) {
	from := max(r.From, r.Run.Recording.First())
	if file.Kind == Image {
		from = r.To
	}
	player, err := playFrom(ctx, r.Run.Recording, j.Needs(file, from))
	if err != nil {
		return nil, err
	}
	if file.showsBoards() {
		j.Style.Past = picture.NewPast(player.Universe(), j.Style.CellColors, j.Engine)
	} else if j.hasCounts(file) {
		j.counter = j.newCounter(player.Universe(), r.To-player.Universe().Generation())
	}
	for player.Universe().Generation() < from {
		if _, err := player.Step(ctx, 1); err != nil {
			return nil, err
		}
		j.Style.Past.Observe(player.Universe())
		j.counter.observe(player.Universe())
	}
	j.Files = []File{file}
	recorder, err := j.Record(ctx, player.Universe(), r.To-from)
	if err != nil {
		return nil, err
	}
	defer recorder.Close()

	stepping := 1.0 // its part of the work
	if file.Kind == GIF {
		stepping = 0.5
	}
	for at, wanted := from, true; at < r.To && wanted; {
		var populations []int64
		if due := min(recorder.Due(), r.To-at); j.Every == 0 {
			populations, err = player.Step(ctx, due)
		} else {
			err = player.Advance(ctx, at+due)
		}
		if err != nil {
			return nil, err
		}
		at = player.Universe().Generation()
		wanted = recorder.Observe(player.Universe(), populations)
		r.Progress(stepping * float64(at-from) / float64(r.To-from))
	}
	recorder.Progress = func(done, total int) { r.Progress(stepping + (1-stepping)*float64(done)/float64(total)) }
	return recorder.Write(ctx, file, player.Universe(), nil)
}

// Needs returns where a recording should start, if it can, for a file to show
// the generations from one on. Colours by age or trail look back, as births and deaths do.
func (j Job) Needs(file File, from int64) int64 {
	switch {
	case file.showsBoards() && j.Style.CellColors == theme.Age:
		return from - ink.Horizon
	case file.showsBoards() && j.Style.CellColors == theme.Trail:
		return math.MinInt64
	case j.counted(file).Turnover:
		return from - 1
	}
	return from
}

func playFrom(ctx context.Context, recording history.Recording, generation int64) (*history.Player, error) {
	player, err := recording.Play(ctx)
	if err != nil {
		return nil, err
	}
	return player, player.Advance(ctx, generation)
}
