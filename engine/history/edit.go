package history

import (
	"context"
	"errors"
	"slices"
	"unsafe"

	"lifeline/engine"
	"lifeline/engine/analysis"
)

var (
	errNoRewind = errors.New("this timeline keeps no history")
	errOrder    = errors.New("changes must be undone newest first, and redone oldest first")
)

// A watcher that holds more bytes than this is not worth keeping for an undo; a new
// one starts from a replay of the edit before.
const maxKeptWatcher = 1 << 18

// Change is an edit that can be undone and redone.
type Change struct {
	edit
	index   int    // among the run's edits
	dropped branch // empty while the change is undone
}

// branch is all that a run has from one edit on. It holds no checkpoints: a
// replay lays them again.
type branch struct {
	edits   []edit
	series  *Series           // nil if the run ended at the edit, and is not known to be periodic
	watcher *analysis.Watcher // nil if there was none, or it was too large to keep
	proof   *analysis.Watcher // as [Player.proof]
	leapEnd int64             // as [verdictSearch.leapEnd]
}

// Memory returns the bytes that the change holds: its cells, and the summary
// of any future that it dropped.
func (c *Change) Memory() int64 {
	memory := int64(unsafe.Sizeof(*c)) + c.cells.Memory() + memoryOf(c.dropped.edits...)
	if c.dropped.series != nil {
		memory += c.dropped.series.Memory()
	}
	if c.dropped.watcher != nil {
		memory += c.dropped.watcher.Memory()
	}
	return memory
}

// memoryOf returns the bytes that edits hold.
func memoryOf(edits ...edit) (memory int64) {
	for _, e := range edits {
		memory += int64(unsafe.Sizeof(e)) + e.cells.Memory()
	}
	return memory
}

// Edits returns the generations at which the board was edited, in order.
func (t *Timeline) Edits() []int64 {
	var generations []int64
	for _, e := range t.player.edits {
		if n := len(generations); n == 0 || generations[n-1] != e.generation {
			generations = append(generations, e.generation)
		}
	}
	return generations
}

// Edit flips cells at the present generation and starts a new future there.
// It keeps toggled, which must not change afterwards. An error changes nothing.
func (t *Timeline) Edit(toggled *engine.Cells) (*Change, error) {
	if !t.options.Rewind {
		return nil, errNoRewind
	}
	change := &Change{edit: edit{generation: t.generation(), cells: toggled}, index: t.player.applied}
	change.followsEdit = change.index > 0 && t.player.edits[change.index-1].generation == t.Last()
	if err := t.apply(context.Background(), change); err != nil {
		return nil, err
	}
	return change, nil
}

// Redo goes to the generation of the change that was undone last, and makes
// it again. An error leaves the run as it was, though the present may move.
func (t *Timeline) Redo(ctx context.Context, change *Change) error {
	if err := t.Seek(ctx, change.generation, nil); err != nil {
		return err
	}
	if change.index != t.player.applied {
		return errOrder
	}
	return t.apply(ctx, change)
}

// apply makes a change at the present generation.
func (t *Timeline) apply(ctx context.Context, change *Change) error {
	head, err := t.bucketHead(ctx, change.generation)
	if err != nil {
		return err
	}
	if err := t.checkRoom(memoryOf(change.edit)); err != nil {
		return err
	}
	if t.player.universe.IsTree() && t.checkpoints.Latest(change.generation).State.Generation < change.generation {
		t.takeCheckpoint() // a replay has none of the tree's results, and could take as long as the whole leap
	}
	if err := t.player.toggle(change.cells); err != nil {
		return err
	}
	change.proof = t.player.currentProof()
	change.dropped = branch{
		edits:   slices.Clone(t.player.edits[change.index:]),
		proof:   t.player.proof,
		leapEnd: t.search.leapEnd,
	}
	if change.generation < t.Last() || t.series.periodic != nil {
		change.dropped.series = t.series.tail(change.generation)
	}
	if t.search.memory() <= maxKeptWatcher {
		change.dropped.watcher = t.search.watcher
	}
	head.add([]int64{t.player.universe.Population()})
	t.switchBranch(change, branch{edits: []edit{change.edit}, series: head})
	t.player.applied++
	return nil
}

// Undo goes to the generation of the newest change, takes it back, and brings
// back the future that it dropped. An error leaves the run as it was, though
// the present may move.
func (t *Timeline) Undo(ctx context.Context, change *Change) error {
	if edits := t.player.edits; change.index != len(edits)-1 || edits[change.index] != change.edit {
		return errOrder
	}
	if err := t.Seek(ctx, change.generation, nil); err != nil {
		return err
	}
	restored := change.dropped
	joint := change.generation // where the restored series begins
	if restored.series != nil {
		joint = restored.series.first
	}
	head, err := t.bucketHead(ctx, joint)
	if err != nil {
		return err
	}
	if restored.watcher == nil && restored.proof != nil {
		restored.watcher = new(*restored.proof)
	} else if restored.watcher == nil && t.search.required && restored.leapEnd == 0 {
		edits := slices.Concat(t.player.edits[:change.index], restored.edits)
		restored.watcher, err = t.rewatch(ctx, edits, change)
		if err != nil {
			return err
		}
	}
	if err := t.player.toggle(change.cells); err != nil {
		return err
	}
	if restored.series != nil {
		head.splice(restored.series)
	} else {
		head.add([]int64{t.player.universe.Population()})
	}
	restored.series = head
	change.dropped = branch{}
	t.switchBranch(change, restored)
	t.player.applied--
	return nil
}

// rewatch returns a watcher of the run that has these edits instead of a change.
// It starts at the last of them, so that its verdict is the one that was dropped.
func (t *Timeline) rewatch(ctx context.Context, edits []edit, undone *Change) (*analysis.Watcher, error) {
	from := t.First()
	if len(edits) > 0 {
		from = edits[len(edits)-1].generation
	}
	recording := t.Recording(min(from, undone.generation))
	recording.first = from
	recording.template.edits = edits
	player, err := recording.Play(ctx)
	if err != nil {
		return nil, err
	}
	return t.watcherOf(player.universe), nil
}

// switchBranch replaces all that follows from a change, the change included.
func (t *Timeline) switchBranch(change *Change, next branch) {
	edits := t.player.edits
	t.editMemory += memoryOf(next.edits...) - memoryOf(edits[change.index:]...)
	t.player.edits = slices.Replace(edits, change.index, len(edits), next.edits...)
	t.checkpoints.cut(change.generation, change.index)
	t.series.splice(next.series)
	t.player.proof = next.proof
	t.search.resume(next.watcher, next.leapEnd)
	t.thin()
}

// bucketHead returns the part of a generation's bucket that lies before it, which is
// what remains of the bucket when the run is cut there.
func (t *Timeline) bucketHead(ctx context.Context, generation int64) (*Series, error) {
	const longestReplay = 64 // of generations that were never stepped
	series := t.series
	bucket := series.buckets[series.bucketOf(generation)]
	from := bucket.From
	head := emptySeries(from, series.limits)
	lastExact := series.lastExact()
	switch {
	case from == generation:
	case from >= series.exactFrom() && generation-1 <= lastExact:
		head.add(series.values(from, generation-1))
	case from > lastExact:
		head.periodic = series.periodic
		head.addSkipped(generation - from)
	case bucket.Skipped && generation-from > longestReplay:
		origin, _ := t.checkpoints.Origin().State.Unmarked()
		return series.cutShort(generation, Sample{t.First(), origin.Cells.Population()}), nil
	default:
		return t.Recording(from).Series(ctx, generation-1)
	}
	return head, nil
}
