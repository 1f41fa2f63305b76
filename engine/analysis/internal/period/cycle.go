package period

import (
	"context"
	"image"

	"lifeline/engine"
	"lifeline/engine/analysis/internal/arith"
	"lifeline/engine/analysis/internal/geometry"
	"lifeline/engine/internal/populations"
	"lifeline/engine/internal/replay"
)

// CellsAt gives the cells of generations, asked for in an order that a [replay.Cursor] allows.
type CellsAt func(ctx context.Context, generation int64) (*engine.Cells, error)

// Cycle is a proof that the whole board, from a state on, repeats.
type Cycle struct {
	State  engine.State // it needs no cells if there is a Formula
	Period int64        // perhaps a multiple of the shortest; arith.Forever if too long to count
	Shift  image.Point  // in a period

	// The rest only saves work, and may be zero.
	Formula     CellsAt // works out any generation without stepping
	Populations []int64 // of one period, in order
	IsShortest  bool    // the period is known to be
}

// ExtendedBack returns the cycle as if it had always run, from a generation on.
func (c Cycle) ExtendedBack(generation int64, options engine.Options) CellsAt {
	if c.Formula != nil {
		return c.Formula
	}
	periods := arith.FloorDiv(generation-c.State.Generation, c.Period)
	start := c.State
	start.Cells = geometry.Shifted(start.Cells, c.Shift.Mul(int(periods)))
	cursor := replay.NewCursor(start, options)
	return func(ctx context.Context, generation int64) (*engine.Cells, error) {
		return cursor.At(ctx, generation-periods*c.Period)
	}
}

// Shortest returns the cycle with its period divided by every factor that the cells allow.
func (c Cycle) Shortest(ctx context.Context, options engine.Options) (Cycle, error) {
	if c.IsShortest || c.Period == arith.Forever {
		return c, nil
	}
	start := c.State.Generation
	if c.State.Cells == nil {
		c.State.Cells, _ = c.Formula(ctx, start)
	}
	stride := int64(Stride(c.State.Rule))
	var refused int64 // a prime that has failed once would fail again
	for prime := range arith.PrimeFactors(c.Period) {
		shorter := c.Period / prime
		if prime == refused || shorter%stride != 0 {
			continue
		}
		// This spares a replay for most periods that are too short.
		if len(c.Populations) > 0 && !populations.RepeatEvery(c.Populations, int(shorter)) {
			continue
		}
		later, err := c.ExtendedBack(start, options)(ctx, start+shorter)
		if err != nil {
			return c, err
		}
		if shift, same := sameBoard(c.State, later); same {
			c.Period = shorter
			c.Shift = shift
		} else {
			refused = prime
		}
	}
	return c, nil
}

// FirstMatch returns the first generation, from one on, in which a run has the
// expected cells. It is known to have them in generation matching, and once it has them it always does.
// The answer is usually near from, so strides double before they halve.
func FirstMatch(ctx context.Context, run *replay.Cursor, expected CellsAt, from, matching int64) (int64, error) {
	differing := from - 1
	for stride := int64(1); matching-differing > 1; {
		probe := differing + min(stride, (matching-differing)/2)
		got, err := run.At(ctx, probe)
		if err != nil {
			return 0, err
		}
		want, err := expected(ctx, probe)
		if err != nil {
			return 0, err
		}
		if got.Equal(want) {
			matching = probe
		} else {
			differing = probe
			stride = probe - from + 1
		}
	}
	return matching, nil
}

// sameBoard reports whether later is a state's cells again: in place on a finite
// axis, and on an infinite one moved by any shift that the rule cannot tell.
func sameBoard(state engine.State, later *engine.Cells) (shift image.Point, same bool) {
	if state.Topology.Finite() {
		return shift, state.Cells.Equal(later)
	}
	from, to := state.Cells.Bounds(), later.Bounds()
	shift = geometry.AlongOpenAxes(state.Topology, to.Min.Sub(from.Min))
	if state.Rule.Triangular() && (shift.X+shift.Y)&1 != 0 {
		return shift, false
	}
	return shift, from.Size() == to.Size() && geometry.Shifted(state.Cells, shift).Equal(later)
}
