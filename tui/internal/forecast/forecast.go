// Package forecast says what an edit would lead to, by running copies of the
// board with it and without it. Only final verdicts reach past the generations
// that were run, so a forecast that lacks one names the generation it stops at.
//
// A [Fitter] asks the reverse: where a piece must go to do something.
package forecast

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"lifeline/engine"
	"lifeline/engine/analysis"
)

// MostCells is the population beyond which a forecast would come too late to be of use.
const MostCells = 100_000

const (
	longest  = 6000       // generations: enough for an acorn
	mostWork = 50_000_000 // generations times cells at the start
)

// Of says what flipping some cells of a board would lead to, as in "glider at 47; block lost".
func Of(ctx context.Context, board engine.State, flips *engine.Cells, options engine.Options) (string, error) {
	edited := board
	edited.Cells = board.Cells.Clone()
	edited.Cells.Toggle(flips)
	board, boardErr := plain(board)
	edited, editedErr := plain(edited)
	if err := cmp.Or(boardErr, editedErr); err != nil {
		return "", fmt.Errorf("a forecast %w", err)
	}
	flips = edited.Cells // of the live cells alone
	flips.Toggle(board.Cells)
	return forecastWithin(ctx, board, flips, horizonFor(union(board.Cells, flips)), options)
}

// plain is [analysis.Plain], with an error that lacks only its subject.
func plain(state engine.State) (engine.State, error) {
	live, err := analysis.Plain(state)
	switch {
	case err == nil:
		return live, nil
	case state.Rule.HasMarks():
		return live, errors.New("needs a board without boundary cells")
	}
	return live, errors.New("needs a rule of two states on the 3x3 neighbourhood")
}

// horizonFor returns how many generations there is time to run some cells for.
func horizonFor(cells *engine.Cells) int64 { return min(longest, mostWork/(cells.Population()+1)) }

// shared returns the options for each of the three boards that are held at once.
func shared(options engine.Options) engine.Options {
	options.Threads = 1
	options.MaxMemory = (options.MaxMemory + 2) / 3
	return options
}

// A trial is an edit, and what the board comes to with it and without it.
type trial struct {
	board, edited engine.State
	piece         engine.State // the cells that the edit adds, alone on the board's grid
	with, without runResult
	horizon       int64 // the most generations that any of them is run
	options       engine.Options
}

// A runResult is the verdict of a run, and the board where it stopped.
type runResult struct {
	analysis.Verdict
	engine.State
}

// forecastWithin is Of, looking at most so many generations ahead.
func forecastWithin(ctx context.Context, board engine.State, flips *engine.Cells, horizon int64,
	options engine.Options) (_ string, err error) {
	if flips.Empty() {
		return "it changes nothing", nil
	}
	t := trial{board: board, edited: board, piece: board, horizon: horizon, options: shared(options)}
	t.edited.Cells, t.piece.Cells = board.Cells.Clone(), flips.Clone()
	t.edited.Cells.Toggle(flips)
	t.piece.Cells.Remove(board.Cells)
	t.with, err = t.run(ctx, t.edited)
	if err != nil {
		return "", err
	}
	if t.with.Kind == analysis.Extinct {
		return "nothing is left at " + engine.FormatCount(t.with.Since), nil
	}
	t.without, err = t.run(ctx, board)
	if err != nil {
		return "", err
	}
	if !board.Cells.Empty() && t.piece.Cells.Equal(flips) {
		if text, err := t.untouched(ctx); text != "" || err != nil {
			return text, err
		}
	}
	return t.describe(ctx)
}

func (t *trial) run(ctx context.Context, state engine.State) (runResult, error) {
	outcome, err := analysis.Run(ctx, state, t.horizon, t.options)
	if err != nil {
		return runResult{}, err
	}
	return runResult{outcome.Verdict, outcome.State()}, nil
}

// last returns the generation in which the two futures are compared.
func (t *trial) last() int64 { return max(t.with.Generation, t.without.Generation) }

func byGeneration(generation int64) string { return "by generation " + engine.FormatCount(generation) }

// describe says what becomes of the edited board, and then what that costs.
func (t *trial) describe(ctx context.Context) (string, error) {
	d, err := t.compare(ctx)
	if err != nil {
		return "", err
	}
	var text string
	switch with := t.with; {
	case with.Kind == analysis.Growing:
		return fmt.Sprintf("%s, %s%s", byGeneration(t.last()), growth(with.Verdict), d.losses()), nil
	case !with.Final():
		return "still changing at " + engine.FormatCount(t.last()) + d.losses(), nil
	case d.unknown:
		return with.String() + d.losses(), nil
	case with.Kind == analysis.Spaceship && with.Since == t.board.Generation:
		text = with.String()
	case t.without.Kind == analysis.Growing && with.Period%t.without.Period == 0 && d.hasIntactSource():
		d.dropStream(t.without.Period)
		return fmt.Sprintf("eats the stream: period %s%s%s", engine.FormatCount(with.Period), clause(d.added, "added"), d.losses()), nil
	case len(d.added) == 0:
		text = "nothing new is left at " + engine.FormatCount(with.Since)
	default:
		text = listed(d.added) + " at " + engine.FormatCount(with.Since)
	}
	if !t.without.Final() {
		return text + cmp.Or(d.losses(), "; nothing lost") + " " + byGeneration(t.last()), nil
	}
	return text + d.losses(), nil
}

func growth(v analysis.Verdict) string {
	text := fmt.Sprintf("growing by %s every %s", engine.FormatCountOf(v.Growth, "cell"), engine.FormatCount(v.Period))
	if v.Sources == 1 {
		text += " (" + v.Source.Name + ")"
	}
	return text
}
