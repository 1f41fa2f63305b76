// Package survey runs a range of soups to their verdicts on all cores. What it
// prints depends on the seeds alone, never on the number of threads.
package survey

import (
	"bufio"
	"cmp"
	"context"
	"image"
	"io"
	"time"

	"lifeline/cmd/lifeline/internal/progress"
	"lifeline/cmd/lifeline/internal/report"
	"lifeline/engine"
	"lifeline/patterns/setup"
)

const (
	defaultSide = 16
	flushPeriod = 100 * time.Millisecond // lines come out as they are found, without a write for each
)

// A Job is a survey of the seeds First to Last, both included.
type Job struct {
	First, Last uint64
	Board       setup.Settings // by default 16x16 soups on the plane
	Generations int64          // the most for one soup
	Census      bool
	JSON        bool
	Engine      engine.Options
	Progress    *progress.Terminal
}

// Run writes a line for each soup to w. If the survey started, there is a
// summary of the lines written even with an error.
func (j Job) Run(ctx context.Context, w io.Writer) (*Summary, error) {
	j.Board.DefaultSize = image.Pt(defaultSide, defaultSide)
	if j.Board.Edges == nil {
		j.Board.Edges = &j.Board.RuleGrid.Edges
	}
	board, err := setup.Build(nil, j.Board, j.Engine)
	if err != nil {
		return nil, err
	}
	summary := newSummary(j, board)
	out := bufio.NewWriter(w) // its first error sticks, and Flush reports it
	if !j.JSON {
		_, _ = out.WriteString(csvHeader)
	}
	err = j.list(ctx, out, summary)
	if j.JSON && j.Census {
		_ = report.Print(out, summary.totals(), true)
	}
	return summary, cmp.Or(out.Flush(), err, ctx.Err())
}

func (j Job) list(ctx context.Context, out *bufio.Writer, summary *Summary) error {
	bar := j.Progress.Start(max(j.Last-j.First, j.Last-j.First+1), "soups") // every seed is one too many to count
	defer bar.Finish()
	var flushed time.Time
	for soup, err := range j.soups(ctx) {
		if err == nil {
			err = report.Print(out, soup, j.JSON)
		}
		if err == nil && time.Since(flushed) >= flushPeriod {
			flushed, err = time.Now(), out.Flush()
		}
		if err != nil {
			return err
		}
		summary.add(soup)
		bar.Update(summary.soups)
	}
	return nil
}
