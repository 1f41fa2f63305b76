package analysis

import (
	"context"
	"slices"

	"lifeline/engine"
	"lifeline/engine/analysis/internal/arith"
	"lifeline/engine/analysis/internal/period"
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
	u = w.watched(u)
	now := u.Generation()
	if !w.verdict.Final() && now != w.populations.Last {
		w.Observe(ctx, u, []int64{u.Population()})
	}
	if w.verdict.Final() {
		return
	}
	w.verdict = w.trendVerdict(ctx, u, w.populations.Follow(w.trend, period.MaxPopulations))
	if w.verdict.Kind == Growing || 2*u.Memory() > w.room() {
		return
	}
	state := u.State()
	copied, err := engine.New(state, w.replayOptions())
	if err != nil {
		return
	}
	ahead := w.eagerClone()
	ahead.options.MaxMemory -= 2 * u.Memory()
	affordable := aheadBytes / (state.Cells.Memory() + 1)
	end := now + min(max(affordable, minAhead), maxAhead, engine.GenerationsLeft(now))
	var buffer [longestInterval]int64
	for err == nil && !ahead.verdict.Final() && copied.Generation() < end {
		_, err = ahead.step(ctx, copied, buffer[:min(end-copied.Generation(), longestInterval)])
	}
	if ahead.verdict.Final() && ahead.verdict.Since <= now {
		w.conclude(ahead.verdict, ahead.ash)
	}
}

// eagerClone returns a watcher that goes on by itself, tries its proofs without
// waiting, and spends nothing on naming growth.
func (w *Watcher) eagerClone() *Watcher {
	clone := *w
	clone.checkpoints = w.checkpoints.Clone()
	clone.recent = w.recent.Clone()
	clone.populations.Values = slices.Clone(w.populations.Values)
	for i, search := range w.searches {
		if search != nil {
			clone.searches[i] = search.Clone()
		}
	}
	clone.nextProof = 0
	clone.nextSeparation = 0
	clone.costlyFailure = false
	clone.sources.nextTry = arith.Forever
	return &clone
}
