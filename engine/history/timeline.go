package history

import (
	"context"
	"slices"

	"lifeline/engine"
	"lifeline/engine/internal/replay"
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
	player      *Player // stands at the present
	series      *Series
	checkpoints checkpoints // none without Rewind
	search      verdictSearch

	// Bytes of the budget that are in use besides.
	editMemory   int64
	returnMemory int64 // during a seek, of the board to go back to if it fails
	reserved     int64 // see Reserve
	lent         int64 // see Lend
}

// New starts a timeline. With Rewind it keeps the state's cells, which must
// not change afterwards.
func New(start engine.State, options Options) (*Timeline, error) {
	t := &Timeline{options: options}
	t.search.required = options.Watch || options.StopAtVerdict
	template := newRecording(start, options.Engine).template
	limits := limitsFor(template.budget.Limit, options.Rewind)
	if options.Rewind {
		t.checkpoints.Checkpoints = replay.StartingAt(newCheckpoint(start, 0, 0))
		template.pace.target = interactiveBatch
	}
	template.budget.Fixed = limits.memory() + t.checkpoints.OriginMemory()

	var err error
	t.player, err = template.from(replay.Checkpoint{State: start})
	if err != nil {
		return nil, err
	}
	t.series = newSeries(t.player.universe, limits)
	return t, nil
}

// Universe returns the board at the present generation. Read it only, and ask
// again after Step, Seek, Undo or Redo, which may replace it.
func (t *Timeline) Universe() engine.Universe { return t.player.universe }

// Origin returns the state that the run starts from, before any edit. Read it only, and only with Rewind.
func (t *Timeline) Origin() engine.State { return t.checkpoints.Origin().State }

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

// step is Step, whatever the verdict.
func (t *Timeline) step(ctx context.Context, limit int64) (populations []int64, err error) {
	from := t.generation()
	if from < t.Last() {
		populations, err = t.player.Step(ctx, t.replayLimit(limit))
	} else {
		populations, err = t.extend(ctx, limit)
	}
	t.checkpointAfter(from)
	return populations, err
}

// replayLimit shortens a move before Last, so that it stops there and at the next checkpoint.
func (t *Timeline) replayLimit(limit int64) int64 {
	now := t.generation()
	return min(limit, t.Last()-now, t.checkpoints.nextGeneration(now)-now)
}

// extend steps past Last, and records what happens.
func (t *Timeline) extend(ctx context.Context, limit int64) ([]int64, error) {
	if err := t.prepare(true); err != nil {
		return nil, err
	}
	limit = min(limit, engine.GenerationsLeft(t.Last()))
	if watcher := t.search.watcher; watcher != nil {
		limit = min(limit, int64(watcher.Due()))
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

// prepare makes sure that the run can go past Last. It starts a watcher only if
// every population on the way will be known.
func (t *Timeline) prepare(everyPopulation bool) error {
	if t.Last() == engine.MaxGeneration {
		return engine.ErrLastGeneration
	}
	if everyPopulation {
		if err := t.startWatcher(); err != nil && t.search.required {
			return err
		}
	}
	t.restrictWatcher()
	if !t.options.Rewind && t.search.watcher == nil {
		return nil
	}
	err := t.checkRoom(0)
	if err != nil && t.search.isOptional() {
		t.search.abandon()
		return t.prepare(false)
	}
	return err
}

// record adds the populations of the generations just stepped past Last.
func (t *Timeline) record(ctx context.Context, populations []int64) {
	if t.search.isProved() {
		t.series.addPeriodic(populations, t.search.populationPeriod())
	} else {
		t.series.add(populations)
		t.search.observe(ctx, t.player, populations)
	}
	t.keepProof()
}

// endAtExtinction takes back the part of a batch that came after the last cell died.
// It cannot do so with marks, which may have changed since.
func (t *Timeline) endAtExtinction(populations []int64) ([]int64, error) {
	if n := len(populations); n < 2 || populations[n-2] != 0 || t.player.universe.Rule().HasMarks() {
		return populations, nil
	}
	lived := slices.Index(populations, 0) + 1
	state := t.player.universe.State()
	state.Generation -= int64(len(populations) - lived)
	player, err := t.player.from(replay.Checkpoint{State: state, Edits: t.player.applied})
	if err != nil {
		return populations, err
	}
	t.player = player
	return populations[:lived], nil
}
