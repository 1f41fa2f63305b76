package history

import (
	"context"
	"time"

	"lifeline/engine"
)

// edit flips cells at a generation. Its cells never change once recorded.
type edit struct {
	generation int64
	cells      *engine.Cells
}

// Player steps a universe through a run, making the run's edits as it reaches
// them. It records nothing.
type Player struct {
	universe engine.Universe
	edits    []edit // the whole run's, in order
	applied  int    // how many of them the universe has had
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
	n, err := p.universe.Step(p.buffer[:size])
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

// Advance steps on to a generation.
func (p *Player) Advance(ctx context.Context, generation int64) error {
	for p.universe.Generation() < generation {
		if _, err := p.Step(ctx, generation-p.universe.Generation()); err != nil {
			return err
		}
	}
	return nil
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

// from returns a player of the same run that stands at a checkpoint.
func (p *Player) from(start checkpoint) (*Player, error) {
	universe, err := engine.New(start.state, p.budget.restrict(p.options))
	if err != nil {
		return nil, p.budget.restate(err)
	}
	player := &Player{
		universe: universe, edits: p.edits, applied: start.edits,
		options: p.options, budget: p.budget, pace: p.pace,
	}
	player.pace.restart()
	return player, player.applyEdits()
}
