package analysis

import (
	"context"
	"errors"
	"image"

	"lifeline/engine"
)

var (
	errNoProof = errors.New("only a run with a final verdict can be projected, from the verdict's generation on")
	errTooFar  = errors.New("life would pass the coordinate limit of ±2^40")
)

// ensemble is bodies that never meet, so that any generation can be worked out without stepping.
type ensemble struct {
	topology   engine.Topology
	bodies     []body
	generation int64     // in which they are in their first phases
	counts     [][]int64 // the population, by phase, of the bodies of each period
}

func (s *separation) ensemble(generation int64) *ensemble {
	e := &ensemble{topology: s.board.topology, generation: generation, bodies: make([]body, 0, len(s.parts)), counts: make([][]int64, 0, 3)}
	for _, p := range s.all {
		e.bodies = append(e.bodies, p.body)
		i := 0
		for i < len(e.counts) && len(e.counts[i]) != len(p.phases) {
			i++
		}
		if i == len(e.counts) {
			e.counts = append(e.counts, make([]int64, len(p.phases)))
		}
		for t, then := range p.phases {
			e.counts[i][t] += int64(len(then.cells))
		}
	}
	return e
}

func (e *ensemble) memory() int64 {
	const bodyBytes = 24
	return int64(cap(e.bodies)) * bodyBytes
}

// population is that of any generation, as if the bodies had always been there.
func (e *ensemble) population(generation int64) (population int64) {
	for _, counts := range e.counts {
		population += counts[floorMod(generation-e.generation, int64(len(counts)))]
	}
	return population
}

// cells is a [source], as if the bodies had always been there.
func (e *ensemble) cells(ctx context.Context, generation int64) (*engine.Cells, error) {
	cells := new(engine.Cells)
	for _, b := range e.bodies {
		then, at := b.after(generation - e.generation)
		at = b.at.Add(safeShift(e.topology, at.Sub(b.at)))
		for _, c := range then.cells {
			cells.Set(wrap(e.topology, c.Add(at)), true)
		}
	}
	return cells, ctx.Err()
}

// safeShift returns a shift that can be added to a cell without overflow, as that
// of a fast ship by the last generation cannot. It leads to the same cell, or else also past the coordinate limit.
func safeShift(t engine.Topology, shift image.Point) image.Point {
	const beyond = 4 * engine.MaxCoordinate
	along := func(shift, side int) int {
		if straight(t) && side > 0 {
			return shift % side
		}
		return min(max(shift, -beyond), beyond)
	}
	return image.Pt(along(shift.X, t.Size.X), along(shift.Y, t.Size.Y))
}

// PopulationAt returns the population of any generation from a final verdict's
// Since on, if the proof knows it, as that of [Settled] always does. Otherwise
// the populations of one Period, which repeat, have to be stepped.
func (w *Watcher) PopulationAt(generation int64) (population int64, known bool) {
	switch {
	case !w.verdict.Final() || generation < w.verdict.Since:
		return 0, false
	case w.proof != nil:
		return w.proof.population(generation), true
	}
	return 0, w.verdict.Kind == Extinct
}

// Project returns any generation from a final verdict's Since on, by
// arithmetic. It takes a state of the run from Since on, and steps less than two periods.
func (w *Watcher) Project(ctx context.Context, state engine.State, generation int64) (engine.State, error) {
	var err error
	switch verdict := w.verdict; {
	case !verdict.Final() || min(state.Generation, generation) < verdict.Since:
		return state, errNoProof
	case w.proof != nil:
		state.Cells, err = w.proof.cells(ctx, generation)
	case verdict.Kind != Extinct:
		state, err = w.goRound(ctx, state, generation)
	}
	state.Generation = generation
	if err == nil && !state.Cells.Bounds().In(state.Topology.Rect()) {
		err = errTooFar
	}
	return state, err
}

// goRound steps a cycle to the phase of a generation, and moves it for the periods left out.
func (w *Watcher) goRound(ctx context.Context, state engine.State, generation int64) (engine.State, error) {
	period := w.verdict.Period
	periods := floorDiv(generation-state.Generation, period)
	if periods > 0 && state.Topology.Edges == engine.EdgesDead && state.EdgeContact == 0 {
		periods-- // the first contact with the edge may be yet to come
	}
	u, err := engine.New(state, w.options)
	if err == nil {
		err = engine.Advance(ctx, u, generation-state.Generation-periods*period)
	}
	if err != nil {
		return state, err
	}
	state = u.State()
	state.Cells = shifted(state.Cells, safeShift(state.Topology, image.Pt(w.verdict.Dx, w.verdict.Dy).Mul(int(periods))))
	return state, nil
}
