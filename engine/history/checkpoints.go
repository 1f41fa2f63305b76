package history

import (
	"math"
	"time"
	"unsafe"

	"lifeline/engine"
	"lifeline/engine/internal/replay"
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

// newCheckpoint counts its own record in its memory, as there can be thousands.
func newCheckpoint(state engine.State, edits int, work time.Duration) replay.Checkpoint {
	memory := state.Cells.Memory() + int64(unsafe.Sizeof(replay.Checkpoint{}))
	return replay.Checkpoint{State: state, Memory: memory, Edits: edits, Work: work}
}

// checkpoints adds a timeline's choice of which to keep, and which to start from.
type checkpoints struct{ replay.Checkpoints }

// startFor returns the checkpoint to replay from to reach a generation. It is
// an earlier one, as only a step shows which cells are newborn, unless that may take a leap.
func (c *checkpoints) startFor(generation int64) replay.Checkpoint {
	const farGenerations = 1 << 16
	i := c.CountBefore(generation)
	earlier := c.At(max(0, i-1))
	if i > 0 && i < c.Len() && c.At(i).State.Generation == generation {
		exact := c.At(i)
		isTree := exact.State.Cells.FlatMemory() > exact.Memory
		if isTree || generation-earlier.State.Generation > farGenerations {
			return *exact
		}
	}
	return *earlier
}

// nextGeneration returns that of the first checkpoint after a generation, or else the last generation of all.
func (c *checkpoints) nextGeneration(generation int64) int64 {
	if i := c.CountUpTo(generation); i < c.Len() {
		return c.At(i).State.Generation
	}
	return engine.MaxGeneration
}

// cut drops the checkpoints that lie after a generation or include more than
// the given number of edits.
func (c *checkpoints) cut(generation int64, edits int) {
	for i := c.Len() - 1; c.At(i).State.Generation > generation || c.At(i).Edits > edits; i-- {
		c.Remove(i)
	}
}

// thin drops the checkpoints that seeking does not need, and then the least
// useful ones until the rest fit in room, which is in bytes.
func (c *checkpoints) thin(present, room int64) {
	for c.Len() > 1 && (c.Len() > fewCheckpoints || c.LaterMemory() > min(room, littleMemory)) {
		i, loss := c.leastUseful(present)
		if loss > 1 && c.LaterMemory() <= room && c.Len() <= maxCheckpoints {
			return
		}
		c.Remove(i)
	}
}

// leastUseful returns the checkpoint whose loss leaves the smallest gap,
// relative to the gap that is wanted at its distance from the present.
func (c *checkpoints) leastUseful(present int64) (index int, loss float64) {
	var ahead time.Duration // the work from checkpoint i to the last one before the present
	for i, end := 1, c.CountBefore(present); i < end; i++ {
		ahead += c.At(i).Work
	}
	index, loss = c.Len()-1, math.Inf(1)
	for i := 1; i+1 < c.Len(); i++ {
		ahead -= c.At(i).Work
		wanted := min(max(ahead.Abs()/2, nearGap), farGap)
		if l := float64(c.At(i).Work+c.At(i+1).Work) / float64(wanted); l < loss {
			index, loss = i, l
		}
	}
	return index, loss
}

// checkpointAfter keeps the present state if enough work has been done since the
// last one. The batch just stepped from a generation ended at or before the next checkpoint.
func (t *Timeline) checkpointAfter(from int64) {
	now := t.generation()
	if !t.options.Rewind || now == from {
		return
	}
	player := t.player
	copying := time.Duration(t.checkpoints.startFor(now).Memory * nanosecondsPerByte)
	switch latest := t.checkpoints.Latest(now); {
	case latest.State.Generation == now:
		latest.Work = player.work
		player.work = 0
	case player.work >= max(nearGap, copying) && t.checkpointRoom() >= t.copyMemory()/2:
		t.takeCheckpoint()
		t.checkpoints.thin(now, t.checkpointRoom())
	}
	t.thin()
}

func (t *Timeline) takeCheckpoint() {
	t.checkpoints.Insert(newCheckpoint(t.player.universe.State(), t.player.applied, t.player.work))
	t.player.work = 0
}
