package history

import (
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
	maxPeriod      = 1 << 20
	minSeriesItems = 16

	bucketBytes = int64(unsafe.Sizeof(Summary{}))
	exactBytes  = 8
)

// seriesLimits are the most buckets of full width, exact values and values of one period that a Series holds.
type seriesLimits struct{ buckets, exact, period int }

// limitsFor divides the series' share of a budget in bytes.
func limitsFor(budget int64, rewind bool) seriesLimits {
	half := budget / seriesShare / 2
	limits := seriesLimits{
		buckets: int(min(max(half/bucketBytes, minSeriesItems), maxBuckets)),
		exact:   int(min(max(half/exactBytes, minSeriesItems), maxExact)),
		period:  int(min(max(half/periodicBytes, 4*minSeriesItems), maxPeriod)),
	}
	if !rewind {
		limits.exact = min(limits.exact, maxExactNoSeek)
	}
	return limits
}

// perDoubling is how many narrower buckets there may be for each doubling of the run's age.
func (l seriesLimits) perDoubling() int { return l.buckets / 256 }

// allBuckets is the most buckets of any width. An age doubles fewer than 64 times.
func (l seriesLimits) allBuckets() int { return l.buckets + 64*l.perDoubling() }

func (l seriesLimits) memory() int64 {
	return int64(l.allBuckets())*bucketBytes + int64(l.exact)*exactBytes + int64(l.period)*periodicBytes
}

// Memory returns the bytes that the series holds.
func (s *Series) Memory() int64 {
	return int64(cap(s.buckets))*bucketBytes + int64(cap(s.exact)+cap(s.firstPeriod))*exactBytes + s.periodic.memory()
}

// Memory returns the bytes that the timeline holds, its universe included.
func (t *Timeline) Memory() int64 { return t.essentialMemory() + t.checkpoints.LaterMemory() }

// Reserve sets how much of the budget is in use elsewhere, such as by undo
// steps, and thins the checkpoints at once to make room for it.
func (t *Timeline) Reserve(bytes int64) {
	t.reserved = bytes
	t.thin()
}

// Lend is Reserve for a second user of the budget, such as the other runs that this one is compared with.
func (t *Timeline) Lend(bytes int64) {
	t.lent = bytes
	t.thin()
}

// Spare returns the bytes that could be lent in all, were every checkpoint given up.
func (t *Timeline) Spare() int64 { return max(t.free()+t.lent, 0) }

// essentialMemory is what thinning cannot free.
func (t *Timeline) essentialMemory() int64 {
	return t.player.universe.Memory() + t.series.Memory() + t.checkpoints.OriginMemory() + t.editMemory + t.search.memory()
}

// free returns what the essentials leave of the budget.
func (t *Timeline) free() int64 {
	return t.player.budget.Limit - t.reserved - t.lent - t.essentialMemory()
}

// checkpointRoom returns how much memory the checkpoints may hold just now.
// They leave room for a second universe, which a seek or a growing plane needs.
func (t *Timeline) checkpointRoom() int64 {
	return min(t.player.budget.Limit/checkpointShare, t.free()-max(t.returnMemory, t.copyMemory()))
}

// copyMemory returns about what a second board would take. A tree holds far
// more than its cells, and is reused.
func (t *Timeline) copyMemory() int64 {
	if t.player.universe.IsTree() && t.options.Rewind {
		return t.checkpoints.Latest(t.generation()).Memory
	}
	return t.player.universe.Memory()
}

// restrictWatcher lets the watcher work in what is free.
func (t *Timeline) restrictWatcher() {
	if watcher := t.search.watcher; watcher != nil {
		options := t.player.options
		options.MaxMemory = max(1, watcher.Memory()+t.free()-t.checkpoints.LaterMemory())
		watcher.Restrict(options)
	}
}

// thin gives up the checkpoints that no longer fit, and the watcher's if the universe has grown into their room.
func (t *Timeline) thin() {
	if t.free() < 0 {
		t.restrictWatcher()
	}
	if room := t.checkpointRoom(); t.checkpoints.LaterMemory() > max(room, 0) {
		t.checkpoints.thin(t.generation(), room)
	}
}

// checkRoom returns an error unless more bytes would fit, were every checkpoint given up.
func (t *Timeline) checkRoom(more int64) error {
	need := t.essentialMemory() + t.reserved + t.lent + more
	if limit := t.player.budget.Limit; need > limit {
		return &engine.MemoryError{Need: need, Limit: limit}
	}
	return nil
}
