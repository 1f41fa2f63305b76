package history

import (
	"context"
	"fmt"
	"slices"
	"time"

	"lifeline/engine"
	"lifeline/engine/analysis"
)

// Options say what a Timeline records. Engine.MaxMemory is the budget for the
// universe and its history together.
type Options struct {
	Engine        engine.Options
	Rewind        bool // keep what is needed to go back and to edit
	Watch         bool // look for a verdict
	StopAtVerdict bool // as Watch, and Step does nothing once the verdict is final
	Leap          bool // a Seek far past Last may leap, and leave samples in the series
}

// Timeline is a universe with its run so far. Its present may lie anywhere
// from First to Last. It is not safe for concurrent use.
type Timeline struct {
	options     Options
	player      *Player
	series      *Series
	checkpoints checkpoints
	watcher     *analysis.Watcher // has seen the last edit or leap to Last; nil until needed
	proving     bool              // Advance wants a watcher
	watchWork   float64           // the seconds that watchers have taken
	blind       bool              // the board is too large for one, or it did not pay
	leaptTo     int64             // where the last leap that left a sample ended, or 0
	editMemory  int64
	spare       int64 // the memory of the board that a seek would go back to
	reserved    int64
}

// New starts a timeline. With Rewind it keeps the state's cells, which must
// not change afterwards.
func New(start engine.State, options Options) (*Timeline, error) {
	t := &Timeline{options: options}
	run := newRecording(start, options.Engine).run
	limits := limitsFor(run.budget.limit, options.Rewind)
	if options.Rewind {
		t.checkpoints.list = []checkpoint{newCheckpoint(start, 0, 0)}
		run.pace.target = interactiveBatch
	}
	run.budget.fixed = limits.memory() + t.checkpoints.originMemory()

	var err error
	if t.player, err = run.from(checkpoint{state: start}); err != nil {
		return nil, err
	}
	t.series = newSeries(t.player.universe, limits)
	return t, nil
}

// Universe returns the board at the present generation. Read it only, and ask
// again after Step, Seek, Undo or Redo, which may replace it.
func (t *Timeline) Universe() engine.Universe { return t.player.universe }

// First returns the generation at which the run starts.
func (t *Timeline) First() int64 { return t.series.First() }

// Last returns the furthest generation that the run has reached.
func (t *Timeline) Last() int64 { return t.series.Last() }

// Series returns the populations from First to Last. It changes with the timeline.
func (t *Timeline) Series() *Series { return t.series }

func (t *Timeline) generation() int64 { return t.player.universe.Generation() }

// Step advances by one batch of at most limit generations and a few
// milliseconds, and returns their populations, which are valid until the next
// call. Before Last it replays the run, edits included. With an error it
// returns the generations that were completed, and the board is whole. At the last
// generation that is [engine.ErrLastGeneration], as it is for Advance and Leap.
func (t *Timeline) Step(ctx context.Context, limit int64) ([]int64, error) {
	if t.options.StopAtVerdict && t.generation() == t.Last() && t.Verdict().Final() {
		return nil, nil
	}
	return t.step(ctx, limit)
}

func (t *Timeline) step(ctx context.Context, limit int64) (populations []int64, err error) {
	from := t.generation()
	if from < t.Last() {
		populations, err = t.player.Step(ctx, min(limit, t.Last()-from, t.checkpoints.next(from)-from))
	} else {
		populations, err = t.extend(ctx, limit)
	}
	t.checkpointAfter(from)
	return populations, err
}

// extend steps past Last, and records what happens.
func (t *Timeline) extend(ctx context.Context, limit int64) ([]int64, error) {
	if err := t.prepare(true); err != nil {
		return nil, err
	}
	limit = min(limit, engine.GenerationsLeft(t.Last()))
	if t.watcher != nil {
		limit = min(limit, int64(t.watcher.Due()))
	}
	populations, err := t.player.Step(ctx, limit)
	if len(populations) == 0 {
		return nil, err
	}
	if t.options.StopAtVerdict && err == nil {
		populations, err = t.endAtExtinction(populations)
	}
	t.record(ctx, populations)
	return populations, err
}

// prepare makes sure that the run can go past Last.
func (t *Timeline) prepare(watched bool) error {
	if t.Last() == engine.MaxGeneration {
		return engine.ErrLastGeneration
	}
	if watched {
		if err := t.watch(); err != nil && t.watches() {
			return err
		}
	}
	t.restrictWatcher()
	if !t.options.Rewind && t.watcher == nil {
		return nil
	}
	err := t.afford(0)
	if err != nil && t.watcher != nil && !t.watches() { // it was only to save time
		t.watcher, t.blind = nil, true
		return t.prepare(false)
	}
	return err
}

func (t *Timeline) record(ctx context.Context, populations []int64) {
	if t.watcher != nil && t.watcher.Verdict().Final() {
		t.series.addRepeating(populations, periodOf(t.watcher.Verdict()))
	} else if t.series.add(populations); t.watcher != nil {
		began := t.player.pace.now()
		t.watcher.Observe(ctx, t.player.universe, populations)
		t.watchWork += t.player.pace.now().Sub(began).Seconds()
	}
	t.keepProof()
}

// keepProof gives the player a copy of a watcher whose verdict is final, which nothing changes.
func (t *Timeline) keepProof() {
	if t.player.proof == nil && t.watcher != nil && t.watcher.Verdict().Final() {
		t.player.proof = new(*t.watcher)
	}
}

// endAtExtinction takes back the part of a batch that came after the last cell died.
func (t *Timeline) endAtExtinction(populations []int64) ([]int64, error) {
	if n := len(populations); n < 2 || populations[n-2] != 0 {
		return populations, nil
	}
	lived := slices.Index(populations, 0) + 1
	state := t.player.universe.State()
	state.Generation -= int64(len(populations) - lived)
	player, err := t.player.from(checkpoint{state: state, edits: t.player.applied})
	if err != nil {
		return populations, err
	}
	t.player = player
	return populations[:lived], nil
}

// checkpointAfter keeps the present state if enough work has been done since the
// last one. The batch just stepped from a generation ended at or before the next checkpoint.
func (t *Timeline) checkpointAfter(from int64) {
	if !t.options.Rewind || t.generation() == from {
		return
	}
	player := t.player
	size := t.checkpoints.before(t.generation()).memory
	switch latest := &t.checkpoints.list[t.checkpoints.upTo(t.generation())-1]; {
	case latest.state.Generation == t.generation():
		latest.work, player.work = player.work, 0
	case player.work >= max(nearGap, time.Duration(size*nanosecondsPerByte)) && t.checkpointRoom() >= t.copyMemory()/2:
		t.keep()
		t.checkpoints.thin(t.generation(), t.checkpointRoom())
	}
	t.thin()
}

func (t *Timeline) keep() {
	t.checkpoints.insert(newCheckpoint(t.player.universe.State(), t.player.applied, t.player.work))
	t.player.work = 0
}

// Seek goes to any generation from First on, extending the run if it lies past
// Last. It calls progress, unless that is nil, every few milliseconds. If it fails
// or is cancelled on the way back, the present stays where it was, provided that
// the budget has room for two boards; otherwise it stays where it got to.
func (t *Timeline) Seek(ctx context.Context, generation int64, progress func(at int64)) error {
	goBack := func() {}
	if player := t.player; generation < t.generation() && t.free()-t.checkpoints.memory >= t.copyMemory() {
		t.spare, goBack = t.copyMemory(), func() { t.player = player }
		if player.universe.IsTree() { // which the next player takes over
			present := checkpoint{state: player.universe.State(), edits: player.applied}
			goBack = func() { _ = t.restart(present) }
		}
	}
	defer func() {
		t.spare = 0
		t.thin()
	}()
	if err := t.approach(generation); err != nil {
		return err
	}
	for r := t.route(generation); t.generation() < generation; {
		if err := t.travel(ctx, r, t.player.pace.timer()); err != nil {
			goBack()
			return err
		}
		if progress != nil {
			progress(t.generation())
		}
	}
	return nil
}

func (t *Timeline) restart(start checkpoint) error {
	player, err := t.player.from(start)
	if err == nil {
		t.player = player
	}
	return err
}

// approach moves to the best place from which to step to a generation.
func (t *Timeline) approach(generation int64) error {
	present := t.generation()
	switch {
	case generation < t.First():
		return fmt.Errorf("cannot go to generation %d: the run starts at %d", generation, t.First())
	case !t.options.Rewind && generation < present:
		return errNoRewind
	case !t.options.Rewind:
		return nil
	}
	start := t.checkpoints.before(generation)
	if start.state.Generation <= present && present <= generation {
		return nil
	}
	return t.restart(start)
}

// Verdict says what the run has become by Last, going by what happened after its
// last edit or leap. Without Watch it is always unsettled, as it is for a tree of
// more cells than can be watched.
func (t *Timeline) Verdict() analysis.Verdict {
	if t.leaptTo != t.Last() || t.leaptTo == 0 { // after a leap another is likely
		_ = t.watch() // the next step reports it
	}
	if t.watcher == nil || !t.watches() {
		return analysis.Verdict{Kind: analysis.Unsettled}
	}
	verdict := t.watcher.Verdict()
	verdict.AtLatest = verdict.Final() && t.leaptTo != 0 && verdict.Since == t.leaptTo
	return verdict
}

// watch starts the watcher as late as it can, so that a stroke of many edits
// pays for one. Its error is that there is no room for the watcher's copy of the board.
func (t *Timeline) watch() error {
	if t.watcher != nil || t.blind || !t.watches() && !t.proving || t.generation() != t.Last() {
		return nil
	}
	if err := t.afford(t.player.universe.CopyMemory()); err != nil {
		t.blind = !t.watches() // it was only to save time
		return err
	}
	t.watcher = t.watcherOf(t.player.universe)
	t.blind = t.watcher == nil
	t.thin()
	return nil
}

// watcherOf returns nil for a large tree, as a watcher visits every cell.
func (t *Timeline) watcherOf(u engine.Universe) *analysis.Watcher {
	largest := int64(32 << 20)
	if t.options.StopAtVerdict {
		largest = t.player.budget.limit / 2
	}
	if u.IsTree() && u.State().Cells.FlatMemory() > largest {
		return nil
	}
	return analysis.NewWatcher(u)
}

func (t *Timeline) watches() bool { return t.options.Watch || t.options.StopAtVerdict }

// Examine looks for a verdict now, rather than when the watcher is next due,
// provided that the present is Last. It is for the end of a run and for pauses.
func (t *Timeline) Examine(ctx context.Context) analysis.Verdict {
	if t.watch() == nil && t.watcher != nil && t.generation() == t.Last() {
		t.restrictWatcher()
		t.watcher.Check(ctx, t.player.universe)
		t.keepProof()
		t.thin()
	}
	return t.Verdict()
}
