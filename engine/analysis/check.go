package analysis

import (
	"context"
	"maps"
	"slices"

	"lifeline/engine"
)

// Check runs ahead by so many bytes of cells, within these numbers of generations.
const (
	aheadBytes = 1 << 27
	minAhead   = 2 * shortestInterval
	maxAhead   = 1024
)

// Check looks for a verdict now, by running a copy of u some way ahead. It takes
// only a verdict that holds since the present generation or an earlier one.
func (w *Watcher) Check(ctx context.Context, u engine.Universe) {
	if now := u.Generation(); !w.verdict.Final() && now != w.populations.last {
		w.Observe(ctx, u, []int64{u.Population()})
	}
	if w.verdict.Final() {
		return
	}
	w.verdict = w.populations.follow(w.trend, maxPopulations).verdict()
	if w.verdict.Kind == Growing || 2*u.Memory() > w.room() {
		return
	}
	ahead, run := w.clone(), newReplay(u.State(), w.scratch())
	ahead.options.MaxMemory -= 2 * u.Memory()
	ahead.nextProof, ahead.nextSeparation = 0, 0
	end := u.Generation() + min(max(aheadBytes/(run.base.Cells.Memory()+1), minAhead), maxAhead)
	observe := func(populations []int64) { ahead.Observe(ctx, run.universe, populations) }
	for !ahead.verdict.Final() && ahead.populations.last < end {
		if run.advance(ctx, min(end, ahead.populations.last+int64(ahead.Due())), observe) != nil {
			return
		}
	}
	if ahead.verdict.Final() && ahead.verdict.Since <= u.Generation() {
		w.conclude(ahead.verdict, ahead.proof, nil)
	}
}

func (w *Watcher) clone() *Watcher {
	c := *w
	c.marks, c.populations.values = slices.Clone(w.marks), slices.Clone(w.populations.values)
	for i, h := range w.hunts {
		if h != nil {
			own := *h
			own.seen = maps.Clone(h.seen)
			c.hunts[i] = &own
		}
	}
	return &c
}
