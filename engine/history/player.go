package history

import (
	"cmp"
	"context"
	"time"

	"lifeline/engine"
	"lifeline/engine/analysis"
)

// edit flips cells at a generation. Its cells never change once recorded.
type edit struct {
	generation int64
	cells      *engine.Cells
	proof      *analysis.Watcher // of the run up to here from the edit before, or nil
}

// Player steps a universe through a run, making the run's edits as it reaches
// them. It records nothing.
type Player struct {
	universe engine.Universe
	edits    []edit            // the whole run's, in order
	applied  int               // how many of them the universe has had
	proof    *analysis.Watcher // has the final verdict on the run after its last edit, or is nil
	options  engine.Options
	budget   budget
	pace     pace
	buffer   []int64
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
	size := min(limit, p.pace.size)
	if p.applied < len(p.edits) {
		size = min(size, p.edits[p.applied].generation-p.universe.Generation())
	}
	p.buffer = grow(p.buffer[:0], int(size), maxBatch)

	began := p.pace.now()
	n, err := p.fill(ctx, p.buffer[:size])
	took := p.pace.now().Sub(began)
	p.pace.measured(n, took)
	p.work += took

	populations := p.buffer[:n]
	if err != nil {
		return populations, p.budget.restate(err)
	}
	err = p.applyEdits()
	populations[n-1] = p.universe.Population()
	return populations, err
}

// fill is the universe's Step, but one that ctx can stop within the long generation of a tree.
func (p *Player) fill(ctx context.Context, populations []int64) (int, error) {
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
	if p.applied < len(p.edits) {
		limit = min(limit, p.edits[p.applied].generation-p.universe.Generation())
	}
	var err error
	began := p.pace.now()
	if p.projects(limit) {
		err = p.project(ctx, limit)
	} else {
		if proof := p.nextProof(); proof != nil && proof.Verdict().Since > p.universe.Generation() {
			limit = min(limit, proof.Verdict().Since-p.universe.Generation())
		}
		err = p.universe.Leap(limit, func() bool { return ctx.Err() != nil || pause != nil && pause() })
	}
	p.work += p.pace.now().Sub(began)
	if limit > p.pace.size {
		p.pace.restart()
	}
	return cmp.Or(p.budget.restate(err), p.applyEdits(), ctx.Err())
}

// nextProof returns that of the run from here to the next edit, or nil.
func (p *Player) nextProof() *analysis.Watcher {
	if p.applied < len(p.edits) {
		return p.edits[p.applied].proof
	}
	return p.proof
}

// projects reports whether arithmetic is the quickest way over so many generations.
func (p *Player) projects(generations int64) bool {
	const worthwhile = 1024
	proof := p.nextProof()
	if proof == nil || generations < worthwhile || p.universe.Generation() < proof.Verdict().Since {
		return false
	}
	_, counted := proof.PopulationAt(p.universe.Generation())
	return counted || generations/4 > proof.Verdict().Period
}

func (p *Player) project(ctx context.Context, generations int64) error {
	state, err := p.nextProof().Project(ctx, p.universe.State(), p.universe.Generation()+generations)
	if err != nil {
		return err
	}
	universe, err := engine.Reuse(p.universe, state, p.budget.restrict(p.options))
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
	return p.budget.restate(p.universe.Toggle(cells))
}

// from returns a player of the same run that stands at a checkpoint. It takes over a tree.
func (p *Player) from(start checkpoint) (*Player, error) {
	universe, err := engine.Reuse(p.universe, start.state, p.budget.restrict(p.options))
	if err != nil {
		return nil, p.budget.restate(err)
	}
	player := &Player{
		universe: universe, edits: p.edits, applied: start.edits, proof: p.proof,
		options: p.options, budget: p.budget, pace: p.pace,
	}
	player.pace.restart()
	return player, player.applyEdits()
}
