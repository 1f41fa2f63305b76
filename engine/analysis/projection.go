package analysis

import (
	"context"
	"errors"
	"image"

	"lifeline/engine"
	"lifeline/engine/analysis/internal/arith"
	"lifeline/engine/analysis/internal/geometry"
)

var (
	errNoProof   = errors.New("only a run with a final verdict can be projected, from the verdict's generation on")
	errMarksBack = errors.New("marks cannot be projected backwards")
	errTooFar    = errors.New("life would pass the coordinate limit of ±2^40")
)

// PopulationAt returns the population of any generation from a final verdict's
// Since on, if the proof knows it, as that of [Settled] always does. Otherwise
// the populations of one Period, which repeat, have to be stepped.
func (w *Watcher) PopulationAt(generation int64) (population int64, known bool) {
	switch {
	case !w.verdict.Final() || generation < w.verdict.Since:
		return 0, false
	case w.ash != nil:
		return w.ash.PopulationAt(generation), true
	}
	return 0, w.verdict.Kind == Extinct
}

// Project returns any generation from a final verdict's Since on, by
// arithmetic. It takes a state of the run from Since on, and steps less than two periods.
// A proof says nothing of marks, so those are stepped until they repeat too, or leapt.
func (w *Watcher) Project(ctx context.Context, state engine.State, generation int64) (engine.State, error) {
	var err error
	switch verdict := w.verdict; {
	case !verdict.Final() || min(state.Generation, generation) < verdict.Since:
		return state, errNoProof
	case state.Rule.HasMarks():
		return w.projectMarks(ctx, state, generation)
	case w.ash != nil:
		state.Cells, err = w.ash.CellsAt(ctx, generation)
	case verdict.Kind != Extinct:
		state, err = w.projectCycle(ctx, state, generation)
	}
	state.Generation = generation
	if err == nil && !state.Cells.Bounds().In(state.Topology.Rect()) {
		err = errTooFar
	}
	return state, err
}

// projectCycle steps a cycle to the phase of a generation, and moves it for the periods left out.
func (w *Watcher) projectCycle(ctx context.Context, state engine.State, generation int64) (engine.State, error) {
	periods := arith.FloorDiv(generation-state.Generation, w.verdict.Period)
	if periods > 0 && state.Topology.Edges == engine.EdgesDead && state.EdgeContact == 0 {
		periods-- // the first contact with the edge may be yet to come
	}
	u, err := engine.New(state, w.options)
	if err == nil {
		err = engine.Advance(ctx, u, generation-state.Generation-periods*w.verdict.Period)
	}
	if err != nil {
		return state, err
	}
	state = u.State()
	shift := image.Pt(w.verdict.Dx, w.verdict.Dy).Mul(int(periods))
	state.Cells = geometry.Shifted(state.Cells, geometry.SafeShift(state.Topology, shift))
	return state, nil
}

// projectMarks takes a board with marks on. If its live cells stay in place, it looks
// for a cycle of the whole by Brent's method, a period of theirs at a time.
func (w *Watcher) projectMarks(ctx context.Context, state engine.State, generation int64) (engine.State, error) {
	if generation < state.Generation {
		return state, errMarksBack
	}
	u, err := engine.New(state, w.options)
	if err != nil {
		return state, err
	}
	period := w.verdict.Period
	if w.verdict.Kind == Extinct {
		period = 1
	}
	inPlace := period > 0 && w.verdict.Kind != Spaceship && w.verdict.Kind != Settled
	end := generation // less any whole cycles
	for saved := state; inPlace && end-u.Generation() > period; {
		if err := engine.Advance(ctx, u, period); err != nil {
			return state, err
		}
		now := u.State()
		cycle := now.Generation - saved.Generation
		if now.Cells.Equal(saved.Cells) {
			end = now.Generation + (end-now.Generation)%cycle
			break
		}
		if cycle > saved.Generation-state.Generation {
			saved = now
		}
	}
	if err := engine.Advance(ctx, u, end-u.Generation()); err != nil {
		return state, err
	}
	state = u.State()
	state.Generation = generation
	return state, nil
}
