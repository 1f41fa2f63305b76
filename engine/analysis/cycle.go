package analysis

import (
	"context"
	"image"
	"slices"

	"lifeline/engine"
)

// source gives the cells of generations, asked for in the order that [replay.at] needs.
type source func(ctx context.Context, generation int64) (*engine.Cells, error)

// cycle is a proof that the whole board, from a state on, repeats.
type cycle struct {
	state  engine.State // which may leave the cells to the bodies
	period int64        // perhaps a multiple of the shortest; forever if too long to count
	shift  image.Point
	// bodies works out any generation of the cycle without stepping. It may be nil.
	bodies *ensemble
	// populations are those of one period, in order, if they are known.
	populations []int64
}

// from returns the cycle as if it had always run, from a generation on.
func (c cycle) from(generation int64, options engine.Options) source {
	if c.bodies != nil {
		return c.bodies.cells
	}
	periods := floorDiv(generation-c.state.Generation, c.period)
	start := c.state
	start.Cells = shifted(start.Cells, c.shift.Mul(int(periods)))
	run := newReplay(start, options)
	return func(ctx context.Context, generation int64) (*engine.Cells, error) {
		return run.at(ctx, generation-periods*c.period)
	}
}

// shortest divides the period by every factor that the cells allow.
func (c cycle) shortest(ctx context.Context, options engine.Options) (cycle, error) {
	// Bodies out of each other's reach cannot change places in one generation.
	if c.period == forever || c.bodies != nil && c.period <= 2 && c.shift == (image.Point{}) && !joined(c.state.Topology) {
		return c, nil
	}
	if c.state.Cells == nil {
		c.state.Cells, _ = c.bodies.cells(ctx, c.state.Generation)
	}
	var refused int64
	for prime := range primeFactors(c.period) {
		if prime == refused || c.period/prime%int64(strideOf(c.state.Rule)) != 0 || !c.populationsRepeat(c.period/prime) {
			continue
		}
		later, err := c.from(c.state.Generation, options)(ctx, c.state.Generation+c.period/prime)
		if err != nil {
			return c, err
		}
		if shift, same := moved(c.state.Cells, later, c.state.Topology); same {
			c.period, c.shift = c.period/prime, shift
		} else {
			refused = prime
		}
	}
	return c, nil
}

// populationsRepeat spares a replay for most periods that are too short.
func (c cycle) populationsRepeat(period int64) bool {
	known := int64(len(c.populations))
	return known == 0 || slices.Equal(c.populations[period:], c.populations[:known-period])
}

// cycleVerdict finds the shortest period of a cycle and its first generation.
func (w *Watcher) cycleVerdict(ctx context.Context, c cycle) (Verdict, error) {
	c, err := c.shortest(ctx, w.scratch())
	if err != nil {
		return Verdict{}, err
	}
	since, err := w.cycleStart(ctx, c)
	verdict := Verdict{Kind: Oscillator, Since: since, Period: c.period % forever, Dx: c.shift.X, Dy: c.shift.Y}
	if c.shift != (image.Point{}) {
		verdict.Kind = Spaceship
	} else if c.period == 1 {
		verdict.Kind = Still
	}
	return verdict, err
}

func (w *Watcher) cycleStart(ctx context.Context, c cycle) (int64, error) {
	if c.bodies != nil {
		return w.ensembleStart(ctx, c.bodies)
	}
	// The cycle cannot start before the population's does, unless that trend is a passing one.
	origin := w.marks[0].Generation
	from := origin
	if w.trend.flat() {
		from = max(origin, min(w.trend.from, c.state.Generation)-1)
	}
	since, err := w.entry(ctx, c.from(from, w.scratch()), from, c.state.Generation)
	if err == nil && since == from && from > origin {
		return w.entry(ctx, c.from(origin, w.scratch()), origin, from)
	}
	return since, err
}

// entry returns the first generation, from one on, at which the run has the
// cells of its future run backwards, as it does at on. It is usually near, so
// strides double before they halve.
func (w *Watcher) entry(ctx context.Context, cyclic source, from, on int64) (int64, error) {
	start := w.markBefore(from)
	if later := w.snapshotBefore(from); later != nil {
		start = later.State()
		release(later)
	}
	run, off := newReplay(start, w.scratch()), from-1
	defer run.release()
	for stride := int64(1); on-off > 1; {
		probe := off + min(stride, (on-off)/2)
		actual, err := run.at(ctx, probe)
		if err != nil {
			return 0, err
		}
		expected, err := cyclic(ctx, probe)
		if err != nil {
			return 0, err
		}
		if actual.Equal(expected) {
			on = probe
		} else {
			off, stride = probe, probe-from+1
		}
	}
	return on, nil
}
