// Package headless steps a board without a screen, and writes what was asked
// for. However the stepping ends, the files describe the generations that were done.
package headless

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"runtime/debug"
	"time"

	"lifeline/cmd/lifeline/internal/interrupt"
	"lifeline/cmd/lifeline/internal/progress"
	"lifeline/cmd/lifeline/internal/report"
	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/engine/history"
	"lifeline/patterns/setup"
	"lifeline/tui/export"
	"lifeline/tui/picture"
)

// analysisGrace is how long a verdict or a census may go on after an interruption.
const analysisGrace = 2 * time.Second

// A Job is a run and what is wanted from it.
type Job struct {
	Generations int64
	UntilStable bool
	Leap        bool // generations may be skipped
	Census      bool
	Engine      engine.Options

	Files  Files
	Every  export.Every
	Series []export.Quantity
	Style  picture.Style
	Title  string // of the chart and the strip; by default it describes the board

	Progress *progress.Terminal
	Note     func(string) // is told how a file differs from what was asked for
}

// A run is a Job under way.
type run struct {
	Job
	board    *setup.Board
	timeline *history.Timeline
	recorder *export.Recorder
	highPeak report.Sample // if it is past 2^63
}

// Run steps board, whose cells it takes over. If the run started, there is a
// summary even with an error: that of ctx, a limit, or a file that failed. After
// a closed pipe there is none, and that is no error.
func (j Job) Run(ctx context.Context, board *setup.Board) (*report.Run, error) {
	r, err := j.start(ctx, board)
	if err != nil {
		return nil, err
	}
	defer r.recorder.Close()
	stepErr := r.step(ctx)
	peak, sampled := r.peak()
	summary := report.NewRun(board, r.timeline.Universe(), peak, sampled)
	closedPipe, writeErr := r.writeFiles(ctx)
	err = errors.Join(r.explain(stepErr), writeErr)
	if closedPipe {
		return nil, err
	}
	return summary, cmp.Or(errors.Join(err, r.analyse(ctx, summary)), ctx.Err())
}

func (j Job) start(ctx context.Context, board *setup.Board) (*run, error) {
	// A board that fits only as a tree has to leap. Tiles take twice what blocks do.
	room := cmp.Or(j.Engine.MaxMemory, engine.DefaultMaxMemory) / 2
	if board.Cells.FlatMemory() > max(room, board.Cells.Memory()) {
		j.Leap = true
		if j.UntilStable {
			return nil, fmt.Errorf("--until-stable: watching all %s cells %w", engine.FormatBigCount(board.Cells.BigPopulation()),
				&engine.MemoryError{Need: 2 * min(board.Cells.FlatMemory(), math.MaxInt64/2), Limit: 2 * room})
		}
	}
	timeline, err := history.New(board.State, history.Options{Engine: j.Engine, StopAtVerdict: j.UntilStable})
	if err != nil {
		return nil, fmt.Errorf("the board: %w", err)
	}
	release(board)
	r := &run{Job: j, board: board, timeline: timeline}
	return r, r.record(ctx)
}

// release drops the board's cells, of which the universe has its own copy. A
// large board's go back to the system before the first step touches more memory.
func release(board *setup.Board) {
	const large = 8 << 20
	held := board.Cells.Memory()
	board.Cells = nil
	if held >= large {
		debug.FreeOSMemory()
	}
}

// explain says where a limit stopped the run. An interruption is no failure.
func (r *run) explain(err error) error {
	if err == nil || errors.Is(err, context.Canceled) {
		return nil
	}
	return fmt.Errorf("stopped at generation %s with the board whole: %w", engine.FormatCount(r.timeline.Last()), err)
}

// analyse adds the verdict and the census to the summary, if they were asked for.
func (r *run) analyse(ctx context.Context, summary *report.Run) error {
	ctx, cancel := interrupt.Grace(ctx, analysisGrace)
	defer cancel()
	if r.UntilStable {
		summary.Verdict = report.NewVerdict(r.timeline.Examine(ctx))
	}
	if !r.Census {
		return nil
	}
	u := r.timeline.Universe()
	limit := cmp.Or(r.Engine.MaxMemory, engine.DefaultMaxMemory)
	if need := r.timeline.Memory() + u.CopyMemory(); need > limit {
		return fmt.Errorf("the census: %w", &engine.MemoryError{Need: need, Limit: limit})
	}
	tallies, err := analysis.CensusWithin(ctx, u.State(), r.Engine, r.timeline.Memory())
	switch {
	case err == nil:
		summary.Census = report.NewCensus(tallies)
	case errors.Is(err, analysis.ErrNotPlain):
		r.Note("there is no census: " + err.Error())
	case ctx.Err() != nil:
		r.Note("interrupted before the census was done, so it is left out")
	default:
		return fmt.Errorf("the census: %w", err)
	}
	return nil
}
