package analysis

import (
	"context"

	"lifeline/engine"
	"lifeline/engine/analysis/internal/arith"
	"lifeline/engine/analysis/internal/escape"
	"lifeline/engine/analysis/internal/objects"
	"lifeline/engine/analysis/internal/period"
)

// A watcher names the sources of growth on a board of up to so many cells, with so much effort.
const (
	namingCells  = 1 << 16
	namingEffort = 1 << 21
)

// growthSources is what a watcher has found of the guns and puffers behind a trend.
type growthSources struct {
	trend   period.Trend
	largest Species // that adds most in a generation
	count   int
	nextTry int64 // the first generation in which to look again, while count is 0
}

// trendVerdict returns what a trend alone can say, with the sources of its growth if they can be found.
func (w *Watcher) trendVerdict(ctx context.Context, u engine.Universe, trend period.Trend) Verdict {
	if !trend.Growing() {
		return Verdict{Kind: Unsettled}
	}
	if !trend.Continues(w.sources.trend) {
		w.sources = growthSources{trend: trend, nextTry: w.sources.nextTry}
	}
	if w.sources.count == 0 && u.Generation() >= w.sources.nextTry && u.Rule().Plain() {
		w.findSources(ctx, u)
	}
	generations := arith.LCM(int64(trend.Period), int64(period.Stride(u.Rule())))
	return Verdict{
		Kind:    Growing,
		Since:   trend.From,
		Period:  generations,
		Growth:  trend.Gain * generations / int64(trend.Period),
		Source:  w.sources.largest,
		Sources: w.sources.count,
	}
}

// findSources looks for guns and puffers, if the board is small enough.
func (w *Watcher) findSources(ctx context.Context, u engine.Universe) {
	room := w.room() - u.Population()*objects.BytesPerCell
	if u.Population() > namingCells || room <= 0 {
		return
	}
	state := u.State()
	allowed := min(namingEffort, room/objects.BytesPerEffort)
	s := objects.Separate(objects.NewEffort(ctx, allowed/4), boardOf(state), state.Cells, objects.ShortHorizon)
	found := escape.FindSources(ctx, s, state, allowed)
	if ctx.Err() != nil {
		return
	}
	age := state.Generation - w.origin()
	w.sources.nextTry = state.Generation + age/2
	w.sources.count = len(found)
	for _, source := range found {
		if largest := &w.sources.largest; source.Growth*int64(largest.Period) >= largest.Growth*int64(source.Period) {
			*largest = Species(source.Species)
		}
	}
}
