package history

import (
	"context"

	"lifeline/engine"
)

// Follow gives t the future that another run has after a generation: it makes that run's later
// edits, and goes on to its Last, all later by shift generations. It is for a timeline that
// comes to the same board by another way. It leaves the present at Last, or where it failed.
func (t *Timeline) Follow(ctx context.Context, other *Timeline, after, shift int64) error {
	seek := func(generation int64) error {
		return t.Seek(ctx, generation+min(shift, engine.GenerationsLeft(generation)), nil)
	}
	for _, e := range other.player.edits {
		if e.generation <= after {
			continue
		}
		if err := seek(e.generation); err != nil {
			return err
		}
		if _, err := t.Edit(e.cells); err != nil {
			return err
		}
	}
	return seek(other.Last())
}
