// Package survey runs soups to their verdicts on all cores, and adds up the
// censuses of several surveys. What it prints depends on the seeds alone, never
// on the number of threads.
package survey

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"math"
	"strings"
	"time"

	"lifeline/cmd/lifeline/internal/output"
	"lifeline/cmd/lifeline/internal/progress"
	"lifeline/cmd/lifeline/internal/report"
	"lifeline/engine"
	"lifeline/patterns/setup"
	"lifeline/tui/picture"
)

const flushPeriod = 100 * time.Millisecond // lines come out as they are found, without a write for each

// A Job is a survey.
type Job struct {
	Seeds       Seeds
	Board       setup.Settings // by default 16x16 soups on the plane
	Root        string         // with each seed, the id of one of Catagolue's soups
	Vary        Variation
	Generations int64 // the most for one soup
	Census      bool
	Find        string // only soups that leave this get a line
	JSON        bool

	Files Files
	Title string
	Style picture.Style

	Engine   engine.Options
	Progress *progress.Terminal
	Note     func(string)
}

// A Result is the summary of each series that was started.
type Result []*Summary

// Text gives the closing words.
func (r Result) Text() string {
	var text strings.Builder
	for _, summary := range r {
		text.WriteString(summary.Text())
	}
	return text.String()
}

// Run writes a line for each soup to w, and then the files. Even with an error,
// the result and the files describe the soups that were done.
func (j Job) Run(ctx context.Context, w io.Writer) (result Result, err error) {
	all, err := j.series(ctx)
	if err != nil {
		return nil, err
	}
	bar := j.Progress.Start(min(j.Seeds.Count(), math.MaxUint64/uint64(len(all)))*uint64(len(all)), "soups")
	out := lister{out: bufio.NewWriter(w), bar: bar, outlivesReader: j.Files != Files{}} // the first error of a write sticks, and Flush reports it
	if !j.JSON {
		_, _ = out.out.WriteString(strings.TrimSuffix(csvHeader+","+j.Vary.Flag, ",") + "\n")
	}
	for i := 0; i < len(all) && err == nil; i++ {
		summary := newSummary(all[i])
		result, err = append(result, summary), cmp.Or(out.list(ctx, summary), ctx.Err())
		if j.JSON && j.Census {
			_ = report.Print(out.out, summary.censusLine(), true)
		}
	}
	bar.Finish()
	err = cmp.Or(out.flush(), err)
	if failed := j.writeFiles(result); failed != nil && errors.Is(err, context.Canceled) {
		return result, failed
	} else if failed != nil {
		err = errors.Join(err, failed)
	}
	return result, err
}

// A lister prints the lines.
type lister struct {
	out            *bufio.Writer
	outlivesReader bool // there are files to finish
	flushed        time.Time
	bar            *progress.Bar
	done           uint64
}

func (l *lister) list(ctx context.Context, summary *Summary) error {
	layout := summary.layout()
	for soups, err := range summary.run(ctx) {
		for i := range soups {
			summary.add(soups[i])
			if summary.Find == "" || soups[i].found {
				_, _ = l.out.Write(layout.appendLine(l.out.AvailableBuffer(), &soups[i]))
			}
		}
		if err == nil && time.Since(l.flushed) >= flushPeriod {
			err = l.flush()
		}
		if err != nil {
			return err
		}
		l.done += uint64(len(soups))
		l.bar.Update(l.done)
	}
	return nil
}

func (l *lister) flush() error {
	l.flushed = time.Now()
	if err := l.out.Flush(); !l.outlivesReader || !output.IsClosedPipe(err) {
		return err
	}
	return nil
}
