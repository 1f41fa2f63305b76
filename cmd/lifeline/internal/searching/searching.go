// Package searching does the work of reverse and search: it runs a search
// against the clock, and writes what that finds.
package searching

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"lifeline/cmd/lifeline/internal/headless"
	"lifeline/cmd/lifeline/internal/output"
	"lifeline/cmd/lifeline/internal/progress"
	"lifeline/cmd/lifeline/internal/report"
	"lifeline/engine"
	"lifeline/engine/search"
	"lifeline/patterns"
	"lifeline/tui/picture"
)

// DefaultTime is how long a search may take, unless a Job says.
const DefaultTime = 10 * time.Second

// A Job is how a search is run, and what is wanted from it.
type Job struct {
	Time   time.Duration
	Engine engine.Options
	Files  headless.Files // of which Out and GIF
	Style  picture.Style
	JSON   bool

	Progress *progress.Terminal
	Note     func(string) // is told how a file differs from what was asked for
}

// Run answers a question, writes the files if it found something, and prints a
// report. Any outcome but found is also an error, which says what it means.
func (j Job) Run(ctx context.Context, q Question) error {
	j.Time = cmp.Or(j.Time, DefaultTime)
	result, err := j.search(ctx, q)
	if _, ok := errors.AsType[*engine.MemoryError](err); ok {
		return fmt.Errorf("the search %w", err)
	}
	if err != nil {
		return err
	}
	answer := &patterns.Pattern{Name: q.name, State: q.state, Positioned: true}
	answer.Cells = result.Cells
	if result.Outcome == search.Found {
		err = j.write(ctx, answer, q.asked.Generations)
	} else {
		err = j.explain(q, result)
	}
	if output.IsClosedPipe(err) {
		return err
	}
	out := output.Out
	if j.Files.UseStdout() {
		out = output.Err
	}
	return cmp.Or(err, report.Print(out, report.NewSearch(q.asked, result, answer), j.JSON))
}

// search shows the time that has passed as its progress, since nothing tells how much work is left.
func (j Job) search(ctx context.Context, q Question) (search.Result, error) {
	ctx, cancel := context.WithTimeout(ctx, j.Time)
	defer cancel()
	start := time.Now()
	bar := j.Progress.Start(uint64(j.Time.Milliseconds()), "ms")
	defer bar.Finish()
	return q.search(ctx, search.Options{
		Engine:   j.Engine,
		Progress: func(search.Progress) { bar.Update(uint64(time.Since(start).Milliseconds())) },
	})
}

// explain says what is known after a search that found nothing.
func (j Job) explain(q Question, result search.Result) error {
	switch {
	case result.Outcome == search.Orphan:
		return fmt.Errorf("proved: no board on the %s leads to this one, so it is a Garden of Eden", q.state.Topology.Name())
	case result.Outcome == search.None:
		return fmt.Errorf("proved: there is no %s within the %s box that was searched", q.wanted, engine.FormatSize(result.Box.Size()))
	case result.Back > 0:
		return fmt.Errorf("found no %s in %v, and there may be one; -n %d has an answer, and --time allows longer", q.wanted, j.Time, result.Back)
	}
	return fmt.Errorf("found no %s in %v, and there may be one; --time allows longer", q.wanted, j.Time)
}
