package forecast

import (
	"context"

	"lifeline/engine"
)

// untouched says for how long the piece and the board go on as each would alone.
// It returns "" if they affect each other.
//
// That lasts for ever if all three runs have final verdicts and it holds for a
// further common period, after which every object only repeats itself.
func (t *trial) untouched(ctx context.Context) (string, error) {
	const text = "it touches nothing"
	end := t.last()
	proved := false
	if t.with.Final() && t.without.Final() {
		alone, err := t.run(ctx, t.piece)
		if err != nil {
			return "", err
		}
		end = max(end, alone.Generation)
		if period, ok := commonPeriod(t.horizon, t.with, t.without, alone); ok {
			end += period
			proved = true
		}
	}
	switch apart, err := t.apartUntil(ctx, end); {
	case !apart || err != nil:
		return "", err
	case proved:
		return text, nil
	}
	return text + " " + byGeneration(end), nil
}

// commonPeriod returns the least period of several futures, if all are final and it is at most limit.
func commonPeriod(limit int64, futures ...runResult) (period int64, ok bool) {
	for period = 1; period <= limit; period++ {
		ok = true
		for _, f := range futures {
			ok = ok && f.Final() && (f.Cells.Empty() || f.Period > 0 && period%f.Period == 0)
		}
		if ok {
			return period, true
		}
	}
	return 0, false
}

// apartUntil reports whether the edited board is the board plus the piece in every
// generation up to end. The last alone would miss a piece that is eaten before it would die.
func (t *trial) apartUntil(ctx context.Context, end int64) (_ bool, err error) {
	var all [3]engine.Universe
	for i, state := range [...]engine.State{t.edited, t.board, t.piece} {
		all[i], err = engine.New(state, t.options)
		if err != nil {
			return false, err
		}
	}
	edited, board, piece := all[0], all[1], all[2]
	var population [1]int64
	for cells := t.piece.Cells; edited.Generation() < end && !cells.Empty(); {
		for _, u := range all {
			if _, err := u.Step(population[:]); err != nil {
				return false, err
			}
		}
		if edited.Population() != board.Population()+piece.Population() || ctx.Err() != nil {
			return false, ctx.Err()
		}
		// The first difference lies beside a cell of the piece, perhaps across an edge.
		area, grid := cells.Bounds().Inset(-1), t.board.Topology.Rect()
		if !area.In(grid) {
			area = grid
		}
		cells = piece.Cells(area)
		sum := board.Cells(area)
		sum.Add(cells)
		if !sum.Equal(edited.Cells(area)) {
			return false, nil
		}
	}
	return true, nil
}
