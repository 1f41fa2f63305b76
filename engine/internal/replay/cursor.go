package replay

import (
	"context"

	"lifeline/engine"
)

// Cursor steps a private copy of a run that has no edits.
//
// It can go back, but only as a bisection does: asking for a later generation
// promises that none before the one asked for last will be wanted. So it needs
// only two states, however long the run.
type Cursor struct {
	options  engine.Options
	earliest engine.State    // the first that can still be asked for
	latest   engine.State    // what At returned last
	universe engine.Universe // nil until there is something to step
}

// NewCursor returns a cursor that stands at a state, whose cells must not change afterwards.
func NewCursor(start engine.State, options engine.Options) *Cursor {
	return &Cursor{options: options, earliest: start, latest: start}
}

// At goes to a generation and returns its cells, which must not be changed.
func (c *Cursor) At(ctx context.Context, generation int64) (*engine.Cells, error) {
	if generation < c.latest.Generation {
		c.Release()
	} else {
		c.earliest = c.latest
	}
	if generation == c.earliest.Generation {
		c.latest = c.earliest
		return c.latest.Cells, nil
	}
	if c.universe == nil {
		u, err := engine.New(c.earliest, c.options)
		if err != nil {
			return nil, err
		}
		c.universe = u
	}
	if err := engine.Advance(ctx, c.universe, generation-c.universe.Generation()); err != nil {
		return nil, err
	}
	c.latest = c.universe.State()
	return c.latest.Cells, nil
}

// State returns the state whose cells At returned last.
func (c *Cursor) State() engine.State { return c.latest }

// Release gives up the universe. At makes another if it needs one.
func (c *Cursor) Release() {
	Release(c.universe)
	c.universe = nil
}
