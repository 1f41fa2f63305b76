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
func (w *Watcher) Check(ctx context.Context, u engine.Universe) { w.check(ctx, u) }

func (w *Watcher) check(ctx context.Context, u subject) {
	if now := u.Generation(); !w.verdict.Final() && now != w.populations.last {
		w.observe(ctx, u, []int64{u.Population()})
	}
	if w.verdict.Final() {
		return
	}
	w.verdict = w.observed(ctx, u, w.populations.follow(w.trend, maxPopulations))
	if w.verdict.Kind == Growing || 2*u.Memory() > w.room() {
		return
	}
	state := u.State()
	copied, err := engine.New(state, w.scratch())
	if err != nil {
		return
	}
	ahead := w.clone()
	ahead.options.MaxMemory -= 2 * u.Memory()
	ahead.nextProof, ahead.nextSeparation, ahead.naming.next, ahead.costlyFailure = 0, 0, forever, false
	end := u.Generation() + min(max(aheadBytes/(state.Cells.Memory()+1), minAhead), maxAhead, engine.GenerationsLeft(u.Generation()))
	var buffer [longestInterval]int64
	for err == nil && !ahead.verdict.Final() && copied.Generation() < end {
		_, err = ahead.step(ctx, copied, buffer[:min(end-copied.Generation(), longestInterval)])
	}
	if ahead.verdict.Final() && ahead.verdict.Since <= u.Generation() {
		w.conclude(ahead.verdict, ahead.proof, nil)
	}
}

func (w *Watcher) clone() *Watcher {
	c := *w
	c.marks, c.populations.values = slices.Clone(w.marks), slices.Clone(w.populations.values)
	c.recent = &snapshots{last: w.recent.last}
	for _, s := range c.recent.all() {
		s.tiles.Tiles, s.tiles.Words = slices.Clone(s.tiles.Tiles), slices.Clone(s.tiles.Words)
	}
	for i, h := range w.hunts {
		if h != nil {
			own := *h
			own.seen = maps.Clone(h.seen)
			c.hunts[i] = &own
		}
	}
	return &c
}
