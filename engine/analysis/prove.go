package analysis

import (
	"context"

	"lifeline/engine"
	"lifeline/engine/analysis/internal/escape"
	"lifeline/engine/analysis/internal/geometry"
	"lifeline/engine/analysis/internal/objects"
	"lifeline/engine/analysis/internal/period"
)

// A separation gets more effort, in cells stepped, the longer the population has
// been periodic. One that fails is paid off, by generations, before the next.
const (
	baseEffort          = 1 << 20
	effortPerGeneration = 1 << 8
	repaidPerGeneration = 1 << 6
	maxEffort           = 1 << 24
	maxSpan             = 1 << 20 // generations of a trend; a longer one earns no more

	// After one of this much has failed, a trend must first outlast the longest that ended, so many times over.
	costlyEffort = 1 << 16
	timesToWait  = 4
)

const (
	fewShipCells     = 1 << 12 // up to here, ships alone on a torus are not followed round it
	trendSearchSteps = 8       // the first baby steps of a search

	// A period too long for a trend is sought on a grid by a search, from this age on.
	longSearchAge   = 1 << 16
	longSearchSteps = 256

	// On the plane it is sought by a separation, as if the trend had this span.
	longSeparationAge   = 1 << 14
	longSeparationSpan  = 1 << 10
	longSeparationCells = 1 << 16
	sparkReach          = 32 // cells; what has spread farther since the last checkpoint is no collection of oscillators
)

// proveTrend tries to show why the population is periodic. A search finds any
// cycle, and is cheap. A separation also finds ships that leave, and needs no waiting.
func (w *Watcher) proveTrend(ctx context.Context, u engine.Universe) {
	topology := u.Topology()
	searching := w.searches[trendSearch] != nil
	plain := u.Rule().Plain()
	if !searching && (w.trend.Period > objects.QuickPeriod || topology.Finite() || !plain) {
		w.startTrendSearch(u)
		return
	}
	if !plain || w.costlyFailure && w.trend.Span() < timesToWait*w.longestEndedTrend {
		return
	}
	if u.Generation() < w.nextSeparation || topology.Finite() && !w.looksLikeShipsOnTorus(u) {
		return
	}
	allBodies := w.proveBySeparation(ctx, u, w.trend.Span())
	// On a tube, bodies that cannot be shown to keep apart may still be one cycle.
	if (!allBodies || topology.Bounded()) && !searching && !w.verdict.Final() {
		w.startTrendSearch(u)
	}
}

// proveLongPeriod looks for a period too long to show in the populations that are
// kept: one of a grid, or that which many oscillators on the plane have together.
// It is called with each new checkpoint.
func (w *Watcher) proveLongPeriod(ctx context.Context, u engine.Universe, age int64) {
	last := w.checkpoints.Len() - 1
	earlier, state := w.checkpoints.At(last-1).State, w.checkpoints.At(last).State
	switch {
	case state.Topology.Finite():
		if age >= longSearchAge && w.searches[longPeriodSearch] == nil {
			w.searches[longPeriodSearch] = period.NewSearch(state, 1, longSearchSteps)
		}
	case !state.Rule.Plain():
	case age >= longSeparationAge && w.trend.Span() < age/4 && state.Cells.Population() <= longSeparationCells:
		if state.Cells.Bounds().In(earlier.Cells.Bounds().Inset(-sparkReach)) {
			w.proveBySeparation(ctx, u, longSeparationSpan)
		}
	}
}

func (w *Watcher) startTrendSearch(u engine.Universe) {
	w.searches[trendSearch] = period.NewSearch(u.State(), int64(w.trend.Period), trendSearchSteps)
}

// continueSearch lets a search look at u if it is due, and concludes if it finds
// a cycle. It ends a search whose generation was missed.
func (w *Watcher) continueSearch(ctx context.Context, u engine.Universe, which int) {
	search := w.searches[which]
	now := u.Generation()
	if now > search.Next() {
		w.searches[which] = nil
	}
	if now != search.Next() {
		return
	}
	cycle, found := search.Look(ctx, u, w.replayOptions())
	if !found {
		return
	}
	w.searches[which] = nil
	if kept := w.populations.Values; cycle.Period <= int64(len(kept)) {
		cycle.Populations = kept[len(kept)-int(cycle.Period):]
	}
	if verdict, err := w.cycleVerdict(ctx, cycle, nil); err == nil {
		w.conclude(verdict, nil)
	}
}

// looksLikeShipsOnTorus reports whether most of a few cells are elsewhere than when the trend's search began.
func (w *Watcher) looksLikeShipsOnTorus(u engine.Universe) bool {
	if !geometry.WrapsStraight(u.Topology()) || u.Population() > fewShipCells {
		return false
	}
	inPlace := u.State().Cells.Intersect(w.searches[trendSearch].StartCells())
	return 2*inPlace.Population() < u.Population()
}

// proveBySeparation divides the board into bodies with periods of up to about span,
// and concludes if they never meet. It reports whether all of the board was bodies.
func (w *Watcher) proveBySeparation(ctx context.Context, u engine.Universe, span int64) (allBodies bool) {
	if u.Population() > w.room()/objects.BytesPerCell {
		return false
	}
	room := w.room() - u.Population()*objects.BytesPerCell
	state := engine.State{Rule: u.Rule(), Topology: u.Topology(), Generation: u.Generation()}
	span = min(span, maxSpan)
	horizon := int(2 * span)
	allowed := min(baseEffort+span*effortPerGeneration, maxEffort, room/objects.BytesPerEffort)
	work := objects.NewEffort(ctx, allowed)

	s := objects.SeparateUniverse(work, boardOf(state), u, horizon)
	defer s.Release()
	if horizon > objects.ShortHorizon {
		// Ships that are going to meet may be a loop, but that would show in the population.
		commonTrend := w.trend.Flat() && w.trend.Period <= objects.CommonPeriod
		if !commonTrend || !s.Complete() || s.HasMeetingAtOneVelocity() {
			s.Refine(horizon)
		}
	}
	if ctx.Err() == nil {
		spent := allowed - work.Left()
		age := state.Generation - w.origin()
		w.nextSeparation = state.Generation + min(spent/repaidPerGeneration, age/4)
		w.costlyFailure = spent >= costlyEffort
	}
	ash := escape.Settle(ctx, s, state.Generation)
	if ash == nil {
		return s.Complete()
	}
	if verdict, err := w.ashVerdict(ctx, &s.Tracer, ash, state); err == nil {
		w.conclude(verdict, ash)
	}
	return true
}
