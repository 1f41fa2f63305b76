// Package survey runs soups to their verdicts on all cores, and adds up the
// censuses of several surveys. What it prints depends on the seeds alone, never
// on the number of threads.
//
// A Job has a series for each value of --vary, or else just one. A pool runs a
// series' seeds side by side and yields each [Soup] in seed order, to be printed
// as a line and added to the series' [Summary]. For --mean and --plot a soup is
// stepped a second time, for its trace of populations, which goes into a curve.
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

	Files   Files
	Outcome string // the path for what came of each value, which needs no curves
	Title   string
	Style   picture.Style

	Engine   engine.Options
	Progress *progress.Terminal
	Note     func(string)
}

// Run writes a line for each soup to w, and then the files. Even with an error,
// the result and the files describe the soups that were done.
func (j Job) Run(ctx context.Context, w io.Writer) (result Result, err error) {
	all, err := j.series(ctx)
	if err != nil {
		return nil, err
	}
	bar := j.Progress.Start(min(j.Seeds.Count(), math.MaxUint64/uint64(len(all)))*uint64(len(all)), "soups")
	// The first error of a write sticks, and Flush reports it.
	printer := linePrinter{out: bufio.NewWriter(w), bar: bar, ignoresClosedPipe: len(j.paths()) > 0}
	if !j.JSON {
		_, _ = printer.out.WriteString(strings.TrimSuffix(csvHeader+","+j.Vary.Flag, ",") + "\n")
	}
	for i := 0; i < len(all) && err == nil; i++ {
		summary := newSummary(all[i])
		result = append(result, summary)
		err = cmp.Or(printer.printSeries(ctx, summary), ctx.Err())
		if j.JSON && summary.Census {
			_ = report.Print(printer.out, summary.censusLine(), true)
		}
	}
	bar.Finish()
	err = cmp.Or(printer.flush(), err)
	writeErr := j.writeFiles(result)
	switch {
	case writeErr == nil:
		return result, err
	case errors.Is(err, context.Canceled): // an interruption would hide the failure
		return result, writeErr
	}
	return result, errors.Join(err, writeErr)
}

// A linePrinter prints the lines.
type linePrinter struct {
	out               *bufio.Writer
	ignoresClosedPipe bool // there are files to finish
	flushed           time.Time
	bar               *progress.Bar
	done              uint64
}

// printSeries runs a summary's soups, adds them to it, and prints their lines.
func (l *linePrinter) printSeries(ctx context.Context, summary *Summary) error {
	format := summary.lineFormat()
	for soups, err := range summary.run(ctx) {
		for i := range soups {
			summary.add(soups[i])
			if summary.Find == "" || soups[i].found {
				_, _ = l.out.Write(format.appendLine(l.out.AvailableBuffer(), &soups[i]))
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

func (l *linePrinter) flush() error {
	l.flushed = time.Now()
	if err := l.out.Flush(); !l.ignoresClosedPipe || !output.IsClosedPipe(err) {
		return err
	}
	return nil
}
