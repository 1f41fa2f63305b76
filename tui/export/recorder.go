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
	table     Output             // nil without a CSV file, which grows with the run
	rows      *picture.CSV
	rowsErr   error

	first, now int64 // generations
	lastRow    int64
}

// Record starts at u, for a run that is planned to last so many generations.
// The caller must end with [Recorder.Close].
func (j Job) Record(ctx context.Context, u engine.Universe, generations int64) (*Recorder, error) {
	if j.Style.Past == nil && slices.ContainsFunc(j.Files, File.showsBoards) {
		j.Style.Past = picture.NewPast(u, j.Style.CellColors, j.Engine)
	}
	r := &Recorder{job: j, first: u.Generation(), now: u.Generation()}
	for _, file := range j.Files {
		switch file.Kind {
		case GIF:
			r.animation = picture.NewAnimation(u, j.Every.count(generations), j.Style, j.Engine)
		case CSV:
			table, err := j.create(ctx, file.Path)
			if err != nil {
				return nil, err
			}
			r.table = table
			r.rows = picture.NewCSV(table, u.Generation())
			r.addRow(u)
		}
	}
	return r, nil
}

// Due returns the most generations that may pass before the next Observe.
func (r *Recorder) Due() int64 {
	switch {
	case r.job.Style.Past.Following() && !r.job.leaps:
		return 1
	case r.job.Every != 0:
		return r.job.Every.due(r.now - r.first)
	case r.animation == nil:
		return math.MaxInt64
	}
	return r.animation.Due()
}

// Observe takes the populations of the generations that u has just stepped. With
// Every, or without a table, it needs none. It reports whether the table still
// takes rows. If not, Write says why.
func (r *Recorder) Observe(u engine.Universe, populations []int64) bool {
	r.job.Style.Past.Observe(u)
	from := r.now
	every := r.job.Every
	r.now = u.Generation()
	switch {
	case every == 0:
		if r.animation != nil {
			r.animation.Observe(u)
		}
		if r.table != nil && r.rowsErr == nil {
			r.rowsErr = r.rows.Write(populations...)
			r.lastRow = r.now
		}
	case r.now-from == every.due(from-r.first):
		r.addRow(u)
		if r.animation != nil {
			r.animation.Sample(u)
		}
	}
	return r.rowsErr == nil
}

func (r *Recorder) addRow(u engine.Universe) {
	if r.table != nil && r.rowsErr == nil {
		r.rowsErr = r.rows.WriteSample(u.Generation(), u.BigPopulation())
		r.lastRow = u.Generation()
	}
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
	case file.Kind == Chart:
		err = r.job.writeChart(ctx, file.Path, picture.Plot{
			From:   series.First(),
			To:     series.Last(),
			Curves: []picture.Curve{{Series: series}},
		})
	default:
		err = r.job.write(ctx, file.Path, func(w io.Writer) (err error) {
			if file.Kind == GIF {
				r.animation.Progress = r.Progress
				notes, err = r.animation.Write(ctx, w, u)
			} else {
				notes, err = picture.Image(w, u, r.job.Style)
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
