package history

import (
	"cmp"
	"context"
	"time"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/engine/internal/replay"
)

// edit flips cells at a generation. Its cells never change once recorded.
type edit struct {
	generation int64
	cells      *engine.Cells
	proof      *analysis.Watcher // of the run up to here from the edit before, or nil

	followsEdit bool // at its generation, with no step between them
}

// Player steps a universe through a run, making the run's edits as it reaches
// them. It records nothing.
type Player struct {
	universe engine.Universe
	edits    []edit            // the whole run's, in order
	applied  int               // how many of them the universe has had
	proof    *analysis.Watcher // has the final verdict on the run after its last edit, or is nil
	options  engine.Options
	budget   replay.Budget
	pace     pace
	buffer   []int64       // of the populations that Step returns
	work     time.Duration // spent stepping since the last checkpoint
}

// Universe returns the board. Read it only.
func (p *Player) Universe() engine.Universe { return p.universe }

// Step advances by one batch of at most limit generations and a few
// milliseconds, and returns their populations, which are valid until the next
// call. With an error it returns the generations that were completed.
func (p *Player) Step(ctx context.Context, limit int64) ([]int64, error) {
	if err := ctx.Err(); err != nil || limit <= 0 {
		return nil, err
	}
	if err := p.applyEdits(); err != nil {
		return nil, err
	}
	size := p.untilNextEdit(min(limit, p.pace.size))
	p.buffer = grow(p.buffer[:0], int(size), maxBatch)

	began := p.pace.now()
	n, err := p.stepUniverse(ctx, p.buffer[:size])
	took := p.pace.now().Sub(began)
	p.pace.measured(n, took)
	p.work += took

	populations := p.buffer[:n]
	if err != nil {
		return populations, p.budget.Restate(err)
	}
	err = p.applyEdits()
	populations[n-1] = p.universe.Population() // an edit may have changed it
	return populations, err
}

// untilNextEdit shortens a number of generations, so that they do not pass an edit.
func (p *Player) untilNextEdit(generations int64) int64 {
	if p.applied < len(p.edits) {
		return min(generations, p.edits[p.applied].generation-p.universe.Generation())
	}
	return generations
}

// stepUniverse steps a generation for each population, and returns how many it did.
// One generation of a tree can take long, so ctx can stop that part-way.
func (p *Player) stepUniverse(ctx context.Context, populations []int64) (int, error) {
	if !p.universe.IsTree() {
		return p.universe.Step(populations)
	}
	for n := range populations {
		if err := engine.Advance(ctx, p.universe, 1); err != nil {
			return n, err
		}
		populations[n] = p.universe.Population()
	}
	return len(populations), nil
}

// Advance goes on to a generation, by the quickest means.
func (p *Player) Advance(ctx context.Context, generation int64) error {
	for p.universe.Generation() < generation {
		if err := p.leap(ctx, generation-p.universe.Generation(), nil); err != nil {
			return err
		}
	}
	return nil
}

// leap advances by at most limit generations, and no further than the next edit.
func (p *Player) leap(ctx context.Context, limit int64, pause func() bool) error {
	if err := cmp.Or(ctx.Err(), p.applyEdits()); err != nil || limit <= 0 {
		return err
	}
	limit = p.untilNextEdit(limit)
	var err error
	began := p.pace.now()
	if p.projects(limit) {
		err = p.project(ctx, limit)
	} else {
		if proof := p.currentProof(); proof != nil && proof.Verdict().Since > p.universe.Generation() {
			limit = min(limit, proof.Verdict().Since-p.universe.Generation())
		}
		err = p.universe.Leap(limit, func() bool { return ctx.Err() != nil || pause != nil && pause() })
	}
	p.work += p.pace.now().Sub(began)
	if limit > p.pace.size {
		p.pace.restart()
	}
	return cmp.Or(p.budget.Restate(err), p.applyEdits(), ctx.Err())
}

// currentProof returns the proof that holds from here to the next edit, or nil.
func (p *Player) currentProof() *analysis.Watcher {
	if p.applied < len(p.edits) {
		return p.edits[p.applied].proof
	}
	return p.proof
}

// projects reports whether arithmetic is the quickest way over so many generations.
func (p *Player) projects(generations int64) bool {
	const worthwhile = 1024 // generations
	proof := p.currentProof()
	if proof == nil || generations < worthwhile || p.universe.Generation() < proof.Verdict().Since {
		return false
	}
	_, counted := proof.PopulationAt(p.universe.Generation())
	return counted || generations/4 > proof.Verdict().Period
}

// project goes on by so many generations, with the arithmetic of the current proof.
func (p *Player) project(ctx context.Context, generations int64) error {
	state, err := p.currentProof().Project(ctx, p.universe.State(), p.universe.Generation()+generations)
	if err != nil {
		return err
	}
	universe, err := engine.Reuse(p.universe, state, p.budget.Restrict(p.options))
	if err == nil {
		p.universe = universe
	}
	return err
}

// applyEdits makes the edits that are due at this generation.
func (p *Player) applyEdits() error {
	for p.applied < len(p.edits) && p.edits[p.applied].generation == p.universe.Generation() {
		if err := p.toggle(p.edits[p.applied].cells); err != nil {
			return err
		}
		p.applied++
	}
	return nil
}

func (p *Player) toggle(cells *engine.Cells) error {
	p.pace.restart()
	return p.budget.Restate(p.universe.Toggle(cells))
}

// from returns a player of the same run that stands at a checkpoint. It takes over a tree.
func (p *Player) from(start replay.Checkpoint) (*Player, error) {
	universe, err := engine.Reuse(p.universe, start.State, p.budget.Restrict(p.options))
	if err != nil {
		return nil, p.budget.Restate(err)
	}
	player := &Player{
		universe: universe,
		edits:    p.edits,
		applied:  start.Edits,
		proof:    p.proof,
		options:  p.options,
		budget:   p.budget,
		pace:     p.pace,
	}
	player.pace.restart()
	return player, player.applyEdits()
}
