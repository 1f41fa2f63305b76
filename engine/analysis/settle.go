package analysis

import (
	"context"
	"image"

	"lifeline/engine"
)

// independent reports whether the board is bodies that never meet each other
// or an edge, so that its whole future is known.
func (s *separation) independent() bool {
	return len(s.meetings) == 0 && s.complete() && (!s.board.topology.Bounded() || s.keepApart()) && s.work.ctx.Err() == nil
}

// keepApart rules out what the meetings leave open on a grid: that a ship hits
// a dead edge, or goes round and comes upon a body of another velocity.
func (s *separation) keepApart() bool {
	topology := s.board.topology
	if joined(topology) && !straight(topology) {
		return false
	}
	// position is how far along the infinite axis a point is, if there is one.
	position := func(p image.Point) int { p = alongOpenAxes(topology, p); return p.X + p.Y }
	staysBehind := func(a, b body) bool {
		return position(b.lane().Min)-position(a.lane().Max) >= reach && position(a.shift)*len(b.phases) <= position(b.shift)*len(a.phases)
	}
	for _, ship := range s.all {
		if alongOpenAxes(topology, ship.shift) == ship.shift && (!ship.moves() || !joined(topology)) {
			continue
		} else if !joined(topology) || s.work.ctx.Err() != nil {
			return false
		}
		for _, other := range s.all {
			if other.velocity != ship.velocity && !staysBehind(ship.body, other.body) && !staysBehind(other.body, ship.body) {
				return false
			}
		}
	}
	return true
}

// period returns the time in which every body gets its shape back.
func (e *ensemble) period() int64 {
	period := int64(1)
	for _, counts := range e.counts {
		period = lcm(period, int64(len(counts)))
	}
	return period
}

// cycle returns the cycle of the bodies, which have one if none leaves the others behind.
func (e *ensemble) cycle(state engine.State) (c cycle, ok bool) {
	topology, first, turns := state.Topology, e.bodies[0], int64(1)
	drift := alongOpenAxes(topology, first.shift)
	c = cycle{state: state, period: e.period(), bodies: e}
	for _, b := range e.bodies {
		if alongOpenAxes(topology, b.shift).Mul(len(first.phases)) != drift.Mul(len(b.phases)) {
			return c, false
		}
		if joined(topology) && b.moves() {
			shift, size := b.shift.Mul(int(c.period/b.period())), sidesOf(topology)
			turns = lcm(turns, lcm(int64(size.X/gcd(size.X, abs(shift.X))), int64(size.Y/gcd(size.Y, abs(shift.Y)))))
		}
	}
	c.period = product(c.period, turns)
	c.shift = drift.Mul(int(c.period / first.period()))
	return c, true
}

// sidesOf returns the size of a grid, with 1 for an infinite side.
func sidesOf(t engine.Topology) image.Point { return image.Pt(max(t.Size.X, 1), max(t.Size.Y, 1)) }

// settledVerdict is for bodies that move apart.
func (w *Watcher) settledVerdict(ctx context.Context, t *tracer, e *ensemble) (Verdict, error) {
	verdict := Verdict{Kind: Settled, Period: e.period() % forever}
	for _, b := range e.bodies {
		if alongOpenAxes(e.topology, b.shift) != (image.Point{}) {
			for _, ship := range t.objectsOf(ctx, b.orbit) {
				verdict.Ships++
				if ship.Name == gliderName {
					verdict.Gliders++
				}
			}
		}
	}
	var err error
	if verdict.Since, err = w.ensembleStart(ctx, e); err != nil {
		return verdict, err
	}
	return verdict, ctx.Err()
}

// ensembleStart returns the first generation in which the board is an ensemble.
// That is nearly always within three of when their populations first agree.
func (w *Watcher) ensembleStart(ctx context.Context, e *ensemble) (int64, error) {
	const near = 8
	from := w.earliest(e.population)
	if run := w.snapshotBefore(from); run != nil {
		defer release(run)
		for now, last := &w.recent.scratch, min(from+near, e.generation); from < last; from++ {
			if w.recent.advance(ctx, run, from) != nil || !now.take(run, w.room()) {
				break
			} else if run.Population() == e.population(from) && now.within(e) { // the escaped gliders are in both
				return from, nil
			}
		}
	}
	return w.entry(ctx, e.cells, from, e.generation)
}

// earliest returns the generation after the last that is known not to have had
// the expected population, or else the first that was watched.
func (w *Watcher) earliest(expected func(generation int64) int64) int64 {
	first := w.populations.first()
	for i := len(w.populations.values) - 1; i >= 0; i-- {
		if w.populations.values[i] != expected(first+int64(i)) {
			return first + int64(i) + 1
		}
	}
	return w.marks[0].Generation
}

// extinction dates an empty board.
func (w *Watcher) extinction(ctx context.Context) (Verdict, error) {
	since := w.earliest(func(int64) int64 { return 0 })
	if since > w.marks[0].Generation {
		return Verdict{Kind: Extinct, Since: since}, nil
	}
	nothing := func(context.Context, int64) (*engine.Cells, error) { return nil, nil }
	since, err := w.entry(ctx, nothing, since, w.populations.first())
	return Verdict{Kind: Extinct, Since: since}, err
}
