package analysis

import (
	"context"

	"lifeline/engine"
)

// A separation gets more effort the longer the population has been periodic,
// and one that fails is paid off before the next.
const (
	baseEffort          = 1 << 20
	effortPerGeneration = 1 << 8
	repaidPerGeneration = 1 << 6
	maxEffort           = 1 << 24
	maxHorizon          = 1 << 20

	// After one of this much has failed, a trend must first outlast the longest that ended, so many times over.
	costlyEffort = 1 << 16
	lullsToWait  = 4

	bytesPerCell   = 160 // of the board, while it is separated
	bytesPerEffort = 32  // should all of it go into the phases of one orbit

	smallFleet     = 1 << 12 // cells; up to here, ships alone on a torus are not followed round it
	firstHuntSteps = 8

	blindHuntAge   = 1 << 16
	blindHuntSteps = 256

	blindSeparationAge   = 1 << 14
	blindSeparationSpan  = 1 << 10
	blindSeparationCells = 1 << 16
	sparkReach           = 32 // a pattern that has spread farther since the last mark is no collection of oscillators
)

// prove tries to show why the population is periodic. A hunt finds any cycle,
// and is cheap. A separation also finds ships that leave, and needs no waiting.
func (w *Watcher) prove(ctx context.Context, u subject) {
	hunting, long := w.hunts[trendHunt] != nil, w.trend.period > quickPeriod
	if !hunting && (long || u.Topology().Finite()) {
		w.hunts[trendHunt] = newHunt(u.State(), int64(w.trend.period), firstHuntSteps)
		return
	}
	if w.costlyFailure && w.trend.span() < lullsToWait*w.longestLull {
		return
	}
	if u.Generation() < w.nextSeparation || u.Topology().Finite() && !w.isFleetOnTorus(u) {
		return
	}
	// On a tube, bodies that cannot be shown to keep apart may still be one cycle.
	if explained := w.separate(ctx, u, w.trend.span()); (!explained || u.Topology().Bounded()) && !hunting && !w.verdict.Final() {
		w.hunts[trendHunt] = newHunt(u.State(), int64(w.trend.period), firstHuntSteps)
	}
}

// proveBlind looks for a period too long to show in the populations that are
// kept: one of a grid, or that which many oscillators on the plane have together.
// It is called with each new mark.
func (w *Watcher) proveBlind(ctx context.Context, u subject, age int64) {
	earlier, state := w.marks[len(w.marks)-2], w.marks[len(w.marks)-1]
	switch {
	case state.Topology.Finite():
		if age >= blindHuntAge && w.hunts[blindHunt] == nil {
			w.hunts[blindHunt] = newHunt(state, 1, blindHuntSteps)
		}
	case age >= blindSeparationAge && w.trend.span() < age/4 && state.Cells.Population() <= blindSeparationCells:
		if state.Cells.Bounds().In(earlier.Cells.Bounds().Inset(-sparkReach)) {
			w.separate(ctx, u, blindSeparationSpan)
		}
	}
}

// isFleetOnTorus reports whether most of a few cells are elsewhere than when the hunt began.
func (w *Watcher) isFleetOnTorus(u subject) bool {
	if !straight(u.Topology()) || u.Population() > smallFleet {
		return false
	}
	return 2*u.State().Cells.Intersect(w.hunts[trendHunt].anchor.Cells).Population() < u.Population()
}

// separate divides the board into bodies with periods of up to about span, and
// concludes if they never meet. It reports whether all of it was bodies.
func (w *Watcher) separate(ctx context.Context, u subject, span int64) (explained bool) {
	if u.Population() > w.room()/bytesPerCell {
		return false
	}
	room := w.room() - u.Population()*bytesPerCell
	state := engine.State{Rule: u.Rule(), Topology: u.Topology(), Generation: u.Generation()}
	span = min(span, maxHorizon)
	allowed := min(baseEffort+span*effortPerGeneration, maxEffort, room/bytesPerEffort)
	s := w.recent.separate(&effort{ctx, allowed}, u, state, room, int(2*span))
	defer s.forget()
	// A loop of ships would show in the population.
	if 2*span > shortHorizon && (w.trend.period > commonPeriod || !w.trend.flat() || !s.complete() || s.keepsCompany()) {
		s.refine(int(2 * span))
	}
	if age := state.Generation - w.marks[0].Generation; ctx.Err() == nil {
		w.nextSeparation = state.Generation + min((allowed-s.work.left)/repaidPerGeneration, age/4)
		w.costlyFailure = allowed-s.work.left >= costlyEffort
	}
	if !s.independent() {
		return s.complete()
	}
	e := s.ensemble(state.Generation)
	if c, ok := e.cycle(state); ok {
		verdict, err := w.cycleVerdict(ctx, c)
		w.conclude(verdict, e, err)
	} else {
		verdict, err := w.settledVerdict(ctx, &s.tracer, e)
		w.conclude(verdict, e, err)
	}
	return true
}
