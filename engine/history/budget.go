package history

import (
	"errors"
	"unsafe"

	"lifeline/engine"
)

// One budget covers the universe and its history. It is spent in this order:
//
//  1. the series, a small fixed share, and the first state;
//  2. the universe, the edits, the watcher and what the caller reserves;
//  3. checkpoints, in what is left.
//
// So checkpoints make way for a growing pattern, and only then is it stopped.
const (
	seriesShare     = 64 // the series gets about one part in this many
	checkpointShare = 4  // checkpoints get at most one part in this many

	maxBuckets     = 1 << 13
	maxExact       = 1 << 21
	maxExactNoSeek = 1 << 16 // enough for a chart, which is all that reads it
	maxCycle       = 1 << 20
	minSeriesItems = 16

	bucketBytes = int64(unsafe.Sizeof(Summary{}))
	exactBytes  = 8
)

// seriesLimits are the most buckets of full width, exact values and values of a cycle that a Series holds.
type seriesLimits struct{ buckets, exact, cycle int }

func limitsFor(budget int64, rewind bool) seriesLimits {
	half := budget / seriesShare / 2
	limits := seriesLimits{
		buckets: int(min(max(half/bucketBytes, minSeriesItems), maxBuckets)),
		exact:   int(min(max(half/exactBytes, minSeriesItems), maxExact)),
		cycle:   int(min(max(half/cycleBytes, 4*minSeriesItems), maxCycle)),
	}
	if !rewind {
		limits.exact = min(limits.exact, maxExactNoSeek)
	}
	return limits
}

// perDoubling is how many narrower buckets there may be for each doubling of the run's age.
func (l seriesLimits) perDoubling() int { return l.buckets / 256 }

func (l seriesLimits) allBuckets() int { return l.buckets + 64*l.perDoubling() }

func (l seriesLimits) memory() int64 {
	return int64(l.allBuckets())*bucketBytes + int64(l.exact)*exactBytes + int64(l.cycle)*cycleBytes
}

func (s *Series) memory() int64 {
	return int64(cap(s.buckets))*bucketBytes + int64(cap(s.exact)+cap(s.lap))*exactBytes + s.cycle.memory()
}

// budget is the whole limit, and the part of it that a universe cannot have.
type budget struct{ limit, fixed int64 }

func budgetOf(options engine.Options) budget {
	if options.MaxMemory <= 0 {
		return budget{limit: engine.DefaultMaxMemory}
	}
	return budget{limit: options.MaxMemory}
}

// restrict gives a universe the rest of the budget.
func (b budget) restrict(options engine.Options) engine.Options {
	options.MaxMemory = max(1, b.limit-b.fixed)
	return options
}

// restate puts a universe's memory error in terms of the whole budget, which
// is the limit that the user set.
func (b budget) restate(err error) error {
	if memory, ok := errors.AsType[*engine.MemoryError](err); ok {
		return &engine.MemoryError{Need: max(memory.Need, memory.Need+b.fixed), Limit: b.limit}
	}
	return err
}

// Memory returns the bytes that the timeline holds, its universe included.
func (t *Timeline) Memory() int64 { return t.essentialMemory() + t.checkpoints.memory }

// Reserve sets how much of the budget is in use elsewhere, such as by undo
// steps, and thins the checkpoints at once to make room for it.
func (t *Timeline) Reserve(bytes int64) {
	t.reserved = bytes
	t.thin()
}

// essentialMemory is what thinning cannot free.
func (t *Timeline) essentialMemory() int64 {
	memory := t.player.universe.Memory() + t.series.memory() + t.checkpoints.originMemory() + t.editMemory
	if t.watcher != nil {
		memory += t.watcher.Memory()
	}
	return memory
}

// free returns what the essentials leave of the budget.
func (t *Timeline) free() int64 { return t.player.budget.limit - t.reserved - t.essentialMemory() }

// checkpointRoom returns how much memory the checkpoints may hold just now.
// They leave room for a second universe, which a seek or a growing plane needs.
func (t *Timeline) checkpointRoom() int64 {
	return min(t.player.budget.limit/checkpointShare, t.free()-max(t.spare, t.copyMemory()))
}

// copyMemory returns about what a second board would take. A tree holds far
// more than its cells, and is reused.
func (t *Timeline) copyMemory() int64 {
	if t.player.universe.IsTree() && t.options.Rewind {
		return t.checkpoints.latest(t.generation()).memory
	}
	return t.player.universe.Memory()
}

// restrictWatcher lets the watcher work in what is free.
func (t *Timeline) restrictWatcher() {
	if t.watcher != nil {
		options := t.player.options
		options.MaxMemory = max(1, t.watcher.Memory()+t.free()-t.checkpoints.memory)
		t.watcher.Restrict(options)
	}
}

func (t *Timeline) thin() {
	if room := t.checkpointRoom(); t.checkpoints.memory > max(room, 0) {
		t.checkpoints.thin(t.generation(), room)
	}
}

// afford reports whether more bytes fit, were every checkpoint given up.
func (t *Timeline) afford(more int64) error {
	need := t.essentialMemory() + t.reserved + more
	if limit := t.player.budget.limit; need > limit {
		return &engine.MemoryError{Need: need, Limit: limit}
	}
	return nil
}
