package export

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"slices"

	"lifeline/engine"
	"lifeline/engine/history"
	"lifeline/tui/picture"
)

// A Recorder gathers what a job's files need while a run is stepped. However
// early that ends, the files describe the generations that were done.
type Recorder struct {
	// Progress, if set, is called by Write after each frame of a GIF.
	Progress func(done, total int)

	job       Job
	animation *picture.Animation // nil without a GIF
	strip     *picture.Strip     // nil without one
	reels     []reel             // those of the two that there are
	table     Output             // nil without a CSV file, which grows with the run
	rows      *picture.CSV
	rowsErr   error

	first, now int64 // generations
	planned    int64 // how many of them
	lastRow    int64
}

// A reel takes frames of a run, as a [picture.Animation] does.
type reel interface {
	Due() int64
	Observe(engine.Universe)
	Sample(engine.Universe)
}

// Record starts at u, for a run that is planned to last so many generations.
// The caller must end with [Recorder.Close].
func (j Job) Record(ctx context.Context, u engine.Universe, generations int64) (*Recorder, error) {
	if j.Style.Past == nil && slices.ContainsFunc(j.Files, File.showsBoards) {
		j.Style.Past = picture.NewPast(u, j.Style.CellColors, j.Engine)
	}
	if j.counter == nil && slices.ContainsFunc(j.Files, j.hasCounts) {
		j.counter = j.newCounter(u, generations)
	}
	r := &Recorder{job: j, first: u.Generation(), now: u.Generation(), planned: generations}
	for _, file := range j.Files {
		switch file.Kind {
		case GIF:
			r.animation = picture.NewAnimation(u, j.Every.count(generations), j.Style, j.Engine)
			r.reels = append(r.reels, r.animation)
		case Strip:
			r.strip = picture.NewStrip(u, j.Every.count(generations), j.Style, j.Engine)
			r.reels = append(r.reels, r.strip)
		case CSV:
			table, err := j.create(ctx, file.Path)
			if err != nil {
				return nil, err
			}
			r.table = table
			r.rows = picture.NewCSVOf(table, u.Generation(), headings(j.series(), u.Rule())...)
			r.addRow(u)
		}
	}
	return r, nil
}

// Due returns the most generations that may pass before the next Observe.
func (r *Recorder) Due() int64 {
	due := int64(math.MaxInt64)
	if r.job.counter != nil {
		due = max(1, r.untilCount()-1) // it has to see the generation before, too
	}
	switch {
	case r.job.Style.Past.Following() && !r.job.leaps:
		return 1
	case r.job.Every != 0:
		return min(due, r.job.Every.due(r.now-r.first))
	}
	for _, frames := range r.reels {
		due = min(due, frames.Due())
	}
	return due
}

// untilCount returns how far it is to the next generation whose counts are wanted.
func (r *Recorder) untilCount() int64 {
	j, done := r.job, r.now-r.first
	if j.OpenEnded || r.table != nil && j.Every == 0 {
		return 1
	}
	until := r.planned - done
	if j.Every != 0 && (r.table != nil || j.leaps) {
		until = min(until, j.Every.due(done))
	}
	if !j.leaps && j.counter.counting() && slices.ContainsFunc(j.Files, func(f File) bool { return f.Kind == Chart }) {
		until = min(until, j.counter.Next()-r.now)
	}
	return max(until, 1)
}

// Observe takes the populations of the generations that u has just stepped. With
// Every, or without a table, it needs none. It reports whether the table still
// takes rows. If not, Write says why.
func (r *Recorder) Observe(u engine.Universe, populations []int64) bool {
	r.job.Style.Past.Observe(u)
	from := r.now
	every := r.job.Every
	if moved := u.Generation() - from; r.job.counter.counting() && moved > 0 && moved >= r.untilCount()-1 {
		r.job.counter.observe(u)
	}
	r.now = u.Generation()
	switch {
	case every == 0:
		for _, frames := range r.reels {
			frames.Observe(u)
		}
		r.addRows(u, populations)
	case r.now-from == every.due(from-r.first):
		r.addRow(u)
		for _, frames := range r.reels {
			frames.Sample(u)
		}
	}
	return r.rowsErr == nil
}

// addRows adds one for each of the generations up to u.
func (r *Recorder) addRows(u engine.Universe, populations []int64) {
	if r.table == nil || r.rowsErr != nil || len(populations) == 0 {
		return
	}
	if r.job.counter != nil { // they come one at a time
		r.addRow(u)
		return
	}
	r.rowsErr = r.rows.Write(populations...)
	r.lastRow = r.now
}

func (r *Recorder) addRow(u engine.Universe) {
	if r.table == nil || r.rowsErr != nil {
		return
	}
	counts := valuesOf(r.job.series(), u.Rule(), u.BigPopulation(), r.job.counter.countsOf(u))
	r.rowsErr = r.rows.WriteRow(u.Generation(), counts...)
	r.lastRow = u.Generation()
}

// Write writes one of the job's files for a run that has ended at u, and returns
// notes on how it differs from what was asked for. Only a chart needs the series.
func (r *Recorder) Write(ctx context.Context, file File, u engine.Universe, series *history.Series) (notes []string, err error) {
	switch {
	case !slices.Contains(r.job.Files, file):
		err = fmt.Errorf("%q is not one of the job's files", file.Path)
	case file.Kind == CSV:
		if r.lastRow != u.Generation() {
			r.addRow(u)
		}
		if err = cmp.Or(r.rowsErr, r.rows.Flush()); err == nil {
			err = r.table.Commit()
		}
		notes = r.job.counter.notes()
	case file.Kind == Chart:
		var tally *history.Tally
		if r.job.counter != nil {
			tally = r.job.counter.Tally
		}
		plot := picture.Plot{From: series.First(), To: series.Last()}
		r.job.addCurves(&plot, picture.Curve{Series: series}, tally, u.Rule())
		err = r.job.writeChart(ctx, file.Path, plot)
		notes = append(sampledNotes(tally, r.job.counted(file)), r.job.counter.notes()...)
	default:
		err = r.job.write(ctx, file.Path, func(w io.Writer) (err error) {
			switch file.Kind {
			case GIF:
				r.animation.Progress = r.Progress
				notes, err = r.animation.Write(ctx, w, u)
			case Strip:
				notes, err = r.strip.Write(w, file.pictureFormat(), r.job.Title, u)
			default:
				notes, err = picture.Board(w, file.pictureFormat(), u, r.job.Style)
			}
			return err
		})
	}
	return notes, err
}

// Close drops a table that was not written.
func (r *Recorder) Close() {
	if r.table != nil {
		r.table.Discard()
	}
}
