// Package replay is how a past generation of a run is had again: from the last
// checkpoint before it, by stepping.
//
// Both history and analysis keep their past in [Checkpoints], within a [Budget].
// Which checkpoints to keep is each one's own choice. History spaces them by
// measured time, so that a step back feels instant. Analysis spaces them by
// generations, so that a verdict comes at the same one on every machine.
//
// A [Cursor] replays a run that has no edits. [Recent] keeps the last two checkpoints
// of a small universe as copies of its memory, so that a replay is only a few generations.
package replay

import (
	"slices"
	"sort"
	"time"

	"lifeline/engine"
)

// Checkpoint is a state to replay from. Its cells never change once it is taken.
type Checkpoint struct {
	State  engine.State
	Memory int64 // the bytes that keeping it costs

	Edits int           // how many of the run's edits the state includes
	Work  time.Duration // to get here from the checkpoint before, if that is measured
}

// Checkpoints are those of one run, in order of generation. The first is the
// run's origin, which is never removed. The zero value has none at all.
type Checkpoints struct {
	list        []Checkpoint
	laterMemory int64 // the sum of Memory over all but the origin
}

// StartingAt returns the checkpoints of a run that has only its origin.
func StartingAt(origin Checkpoint) Checkpoints { return Checkpoints{list: []Checkpoint{origin}} }

// Clone returns a list that can change on its own. The states are shared.
func (c *Checkpoints) Clone() Checkpoints { return Checkpoints{slices.Clone(c.list), c.laterMemory} }

// Len returns how many there are, the origin included.
func (c *Checkpoints) Len() int { return len(c.list) }

// At returns a checkpoint by its index. The pointer is valid until the list changes.
func (c *Checkpoints) At(i int) *Checkpoint { return &c.list[i] }

// Origin returns the first checkpoint.
func (c *Checkpoints) Origin() *Checkpoint { return &c.list[0] }

// Latest returns the last checkpoint at or before a generation, or else the origin.
func (c *Checkpoints) Latest(generation int64) *Checkpoint {
	return &c.list[max(0, c.CountUpTo(generation)-1)]
}

// CountBefore returns how many checkpoints lie before a generation.
func (c *Checkpoints) CountBefore(generation int64) int {
	return sort.Search(len(c.list), func(i int) bool { return c.list[i].State.Generation >= generation })
}

// CountUpTo returns how many checkpoints lie at or before a generation.
func (c *Checkpoints) CountUpTo(generation int64) int {
	return sort.Search(len(c.list), func(i int) bool { return c.list[i].State.Generation > generation })
}

// OriginMemory returns the bytes of the origin, which cannot be freed.
func (c *Checkpoints) OriginMemory() int64 {
	if len(c.list) == 0 {
		return 0
	}
	return c.list[0].Memory
}

// LaterMemory returns the bytes of all but the origin.
func (c *Checkpoints) LaterMemory() int64 { return c.laterMemory }

// Insert adds a checkpoint after the origin. It takes its Work from the one that follows it.
func (c *Checkpoints) Insert(added Checkpoint) {
	i := c.CountBefore(added.State.Generation)
	if i < len(c.list) {
		c.list[i].Work = max(0, c.list[i].Work-added.Work)
	}
	c.list = slices.Insert(c.list, i, added)
	c.laterMemory += added.Memory
}

// Remove drops a checkpoint other than the origin. It leaves its Work to the one that follows it.
func (c *Checkpoints) Remove(i int) {
	if i+1 < len(c.list) {
		c.list[i+1].Work += c.list[i].Work
	}
	c.laterMemory -= c.list[i].Memory
	c.list = slices.Delete(c.list, i, i+1)
}

// RemoveFunc drops the checkpoints, other than the origin, for which unwanted is true.
func (c *Checkpoints) RemoveFunc(unwanted func(*Checkpoint) bool) {
	for i := len(c.list) - 1; i > 0; i-- {
		if unwanted(&c.list[i]) {
			c.Remove(i)
		}
	}
}
