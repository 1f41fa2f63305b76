package history

import (
	"math"
	"slices"
	"sort"
	"time"
	"unsafe"

	"lifeline/engine"
)

// Checkpoints are spaced by the time that a replay takes, not by generations:
// a generation costs anything from a nanosecond to a tenth of a second.
const (
	nearGap            = 5 * time.Millisecond  // beside the present, so that a step back is instant
	farGap             = 80 * time.Millisecond // anywhere else, while memory lasts
	nanosecondsPerByte = 8                     // of a checkpoint; keeps copying a big board to a small part of the work
	maxCheckpoints     = 2048

	// So few cost little, and keep every step back quick however many are taken.
	fewCheckpoints = 256
	littleMemory   = 64 << 20
)

// checkpoint is a state to replay from. It never changes once taken.
type checkpoint struct {
	state  engine.State
	edits  int           // how many of the run's edits the state includes
	work   time.Duration // to get here from the checkpoint before
	memory int64
}

func newCheckpoint(state engine.State, edits int, work time.Duration) checkpoint {
	return checkpoint{state, edits, work, state.Cells.Memory() + int64(unsafe.Sizeof(checkpoint{}))}
}

// checkpoints are in order of generation. The first is the run's origin and is
// never given up; a timeline without Rewind has none at all.
type checkpoints struct {
	list   []checkpoint
	memory int64 // of all but the origin
}

func (c *checkpoints) originMemory() int64 {
	if len(c.list) == 0 {
		return 0
	}
	return c.list[0].memory
}

// search returns how many checkpoints lie before a generation.
func (c *checkpoints) search(generation int64) int {
	return sort.Search(len(c.list), func(i int) bool { return c.list[i].state.Generation >= generation })
}

// before returns the checkpoint to replay from to reach a generation. It is
// an earlier one, as only a step shows which cells are newborn, unless that may take a leap.
func (c *checkpoints) before(generation int64) checkpoint {
	const farGenerations = 1 << 16
	i := c.search(generation)
	if i > 0 && i < len(c.list) && c.list[i].state.Generation == generation &&
		(c.list[i].state.Cells.FlatMemory() > c.list[i].memory || generation-c.list[i-1].state.Generation > farGenerations) {
		return c.list[i]
	}
	return c.list[max(0, i-1)]
}

// upTo returns how many checkpoints lie at or before a generation.
func (c *checkpoints) upTo(generation int64) int {
	return sort.Search(len(c.list), func(i int) bool { return c.list[i].state.Generation > generation })
}

// latest returns the last checkpoint at or before a generation of the run.
func (c *checkpoints) latest(generation int64) checkpoint { return c.list[c.upTo(generation)-1] }

// next returns the generation of the first checkpoint after the given one, or else the last generation.
func (c *checkpoints) next(generation int64) int64 {
	if i := c.upTo(generation); i < len(c.list) {
		return c.list[i].state.Generation
	}
	return engine.MaxGeneration
}

func (c *checkpoints) insert(added checkpoint) {
	i := c.search(added.state.Generation)
	if i < len(c.list) {
		c.list[i].work = max(0, c.list[i].work-added.work)
	}
	c.list = slices.Insert(c.list, i, added)
	c.memory += added.memory
}

func (c *checkpoints) remove(i int) {
	if i+1 < len(c.list) {
		c.list[i+1].work += c.list[i].work
	}
	c.memory -= c.list[i].memory
	c.list = slices.Delete(c.list, i, i+1)
}

// cut drops the checkpoints that lie after a generation or include more than
// the given number of edits.
func (c *checkpoints) cut(generation int64, edits int) {
	for i := len(c.list) - 1; c.list[i].state.Generation > generation || c.list[i].edits > edits; i-- {
		c.remove(i)
	}
}

// thin drops the checkpoints that seeking does not need, and then the least
// useful ones until the rest fit in room.
func (c *checkpoints) thin(present, room int64) {
	for len(c.list) > 1 && (len(c.list) > fewCheckpoints || c.memory > min(room, littleMemory)) {
		i, loss := c.leastUseful(present)
		if loss > 1 && c.memory <= room && len(c.list) <= maxCheckpoints {
			return
		}
		c.remove(i)
	}
}

// leastUseful returns the checkpoint whose loss leaves the smallest gap,
// relative to the gap that is wanted at its distance from the present.
func (c *checkpoints) leastUseful(present int64) (index int, loss float64) {
	var ahead time.Duration // the work from checkpoint i to the last one before the present
	for _, earlier := range c.list[1:max(1, c.search(present))] {
		ahead += earlier.work
	}
	index, loss = len(c.list)-1, math.Inf(1)
	for i := 1; i+1 < len(c.list); i++ {
		ahead -= c.list[i].work
		wanted := min(max(ahead.Abs()/2, nearGap), farGap)
		if l := float64(c.list[i].work+c.list[i+1].work) / float64(wanted); l < loss {
			index, loss = i, l
		}
	}
	return index, loss
}
