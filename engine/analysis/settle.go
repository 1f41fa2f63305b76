package analysis

import (
	"context"
	"image"

	"lifeline/engine"
)

// independent reports whether the board is bodies that never meet, so that its whole future is known.
func (s *separation) independent() bool {
	return len(s.meetings) == 0 && s.complete() && s.work.ctx.Err() == nil
}

// period returns the time in which every body gets its shape back.
func (s *separation) period() int64 {
	period := int64(1)
	for _, p := range s.all {
		period = lcm(period, p.period())
	}
	return period
}

// cycle returns the cycle of independent bodies, which have one if they all have one velocity.
func (s *separation) cycle(state engine.State) (c cycle, ok bool) {
	common := s.parts[s.joined.find(0)].velocity()
	for _, p := range s.all {
		if p.velocity() != common {
			return c, false
		}
	}
	c = cycle{state: state, period: s.period()}
	c.shift = common.shift.Mul(int(c.period) / common.period)
	if s.board.torus() {
		size := state.Topology.Size
		turns := lcm(int64(size.X/gcd(size.X, abs(c.shift.X))), int64(size.Y/gcd(size.Y, abs(c.shift.Y))))
		c.period, c.shift = product(c.period, turns), image.Point{}
	}
	c.bodies = s.ensemble(state.Generation)
	return c, true
}

// settledVerdict is for independent bodies that move apart.
func (w *Watcher) settledVerdict(ctx context.Context, s *separation, e *ensemble) (Verdict, error) {
	verdict := Verdict{Kind: Settled, Period: s.period() % forever}
	for _, p := range s.all {
		if p.moves() {
			for _, ship := range s.objectsOf(ctx, p.orbit) {
				if verdict.Ships++; ship.Apgcode == gliderCode {
					verdict.Gliders++
				}
			}
		}
	}
	var err error
	if verdict.Since, err = w.periodicSince(ctx, e.population); err != nil {
		return verdict, err
	}
	return verdict, ctx.Err()
}

// periodicSince returns the generation after the last whose population was not
// the expected one. It replays what it no longer remembers.
func (w *Watcher) periodicSince(ctx context.Context, expected func(generation int64) int64) (int64, error) {
	since := w.populations.first()
	for i := len(w.populations.values) - 1; i >= 0; i-- {
		if w.populations.values[i] != expected(since+int64(i)) {
			return since + int64(i) + 1, nil
		}
	}
	for since > w.marks[0].Generation {
		start, until := w.markBefore(since-1), since-1
		generation := start.Generation
		since = generation
		compare := func(populations []int64) {
			for _, population := range populations {
				if generation++; population != expected(generation-1) {
					since = generation
				}
			}
		}
		compare([]int64{start.Cells.Population()})
		if err := newReplay(start, w.scratch()).advance(ctx, until, compare); err != nil || since > start.Generation {
			return since, err
		}
	}
	return since, nil
}
