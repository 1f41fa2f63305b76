package analysis

import (
	"context"
	"errors"
	"slices"
	"sync"

	"lifeline/engine"
	"lifeline/engine/analysis/internal/objects"
	"lifeline/engine/internal/replay"
)

// Run steps about this many bytes of universe between two looks at its context.
const batchBytes = 1 << 26

// Outcome is how a run ended.
type Outcome struct {
	Verdict Verdict

	Generation, Population int64 // where the run stopped
	Peak, PeakGeneration   int64 // the highest population, and when it was first reached

	watcher  *Watcher
	universe engine.Universe // nil if the watcher's ash is of this generation
	board    engine.State    // without cells
	memory   int64           // the limit, in bytes
}

// Run steps a state until its verdict is final, or for at most so many
// generations. Where it stops depends on the state alone.
//
// An error that comes after the start, of ctx or of the engine, comes with the
// outcome so far. With an [*engine.MemoryError] its verdict is [Outgrew].
func Run(ctx context.Context, state engine.State, generations int64, options engine.Options) (*Outcome, error) {
	// The watcher keeps the first cells to the end, and the universe has the rest of the budget.
	budget := replay.BudgetOf(options)
	budget.Fixed = state.Cells.Memory()
	u, err := engine.New(state, budget.Restrict(options))
	if err != nil {
		return nil, budget.Restate(err)
	}
	o := &Outcome{
		Generation:     state.Generation,
		Population:     u.Population(),
		Peak:           u.Population(),
		PeakGeneration: state.Generation,
		universe:       u,
		memory:         budget.Limit,
	}
	end := state.Generation + min(generations, engine.GenerationsLeft(state.Generation))
	err = o.watchUntil(ctx, state, end, options)

	o.board = engine.State{Rule: state.Rule, Topology: state.Topology, Generation: o.Generation, EdgeContact: u.EdgeContact()}
	if ash := o.watcher.ash; ash != nil && ash.Generation == o.Generation && !state.Rule.HasMarks() {
		replay.Release(u)
		o.universe = nil
	}
	o.Verdict = o.watcher.verdict
	if _, outgrown := errors.AsType[*engine.MemoryError](err); outgrown {
		o.Verdict = Verdict{Kind: Outgrew}
	} else if o.Verdict.Kind == Extinct && !state.Rule.HasMarks() { // marks can change after that
		o.Generation = o.Verdict.Since
	}
	return o, budget.Restate(err)
}

// workspace is the memory that one run can leave to the next.
type workspace struct {
	batch       [longestInterval]int64
	populations [1 << 14]int64
	recent      replay.Recent
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

// watchUntil steps and watches the universe until its verdict is final, or to generation end.
func (o *Outcome) watchUntil(ctx context.Context, start engine.State, end int64, options engine.Options) (err error) {
	space, _ := workspaces.Get().(*workspace)
	space.recent.Clear()
	w := newWatcher(start, o.Population, &space.recent)
	o.watcher = w
	if o.memory >= populationShare*populationBytes*int64(len(space.populations)) {
		w.populations.Values = append(space.populations[:0], w.populations.Values...)
	}
	for err == nil && o.Generation < end && !w.verdict.Final() {
		options.MaxMemory = max(1, o.memory-o.universe.Memory())
		w.Restrict(options)
		var populations []int64
		populations, err = w.step(ctx, o.universe, space.batch[:min(end-o.Generation, longestInterval)])
		o.record(populations)
	}
	if err == nil {
		w.Check(ctx, o.universe)
		err = ctx.Err()
	}
	// An outcome needs no more of the watcher than its verdict, and checkpoints that the caller cannot change.
	w.recent = nil
	w.populations.Values = nil
	if w.verdict.Kind == Growing {
		origin := &w.checkpoints.Origin().State
		origin.Cells = origin.Cells.Clone()
	}
	workspaces.Put(space)
	return err
}

// step takes u on by a batch that fits in a buffer, observes it, and returns its populations.
func (w *Watcher) step(ctx context.Context, u engine.Universe, buffer []int64) ([]int64, error) {
	const block = 8 // generations that the engine steps together
	affordable := max(batchBytes/(u.Memory()+1)/block*block, block)
	done, err := u.Step(buffer[:min(int(affordable), w.Due(), len(buffer))])
	w.Observe(ctx, u, buffer[:done])
	if err == nil {
		err = ctx.Err()
	}
	return buffer[:done], err
}

// memoryLimit returns the bytes that options allow.
func memoryLimit(options engine.Options) int64 { return replay.BudgetOf(options).Limit }

// record takes the populations of the generations that have just been stepped.
func (o *Outcome) record(populations []int64) {
	if len(populations) == 0 {
		return
	}
	if most := slices.Max(populations); most > o.Peak {
		o.Peak = most
		o.PeakGeneration = o.Generation + 1 + int64(slices.Index(populations, most))
	}
	o.Generation += int64(len(populations))
	o.Population = populations[len(populations)-1]
}

// State returns the board where the run stopped.
func (o *Outcome) State() engine.State {
	state := o.board
	state.Generation = o.Generation
	if o.universe == nil {
		state.Cells, _ = o.watcher.ash.CellsAt(context.Background(), o.Generation)
	} else {
		state.Cells = o.universe.State().Cells
	}
	return state
}

// Census counts what the run has left. If it is [Growing], that is the board
// soon after the growth began, so that a gun or a puffer counts but not all that it goes on to make.
// Its errors are those of [CensusWithin].
func (o *Outcome) Census(ctx context.Context) ([]Tally, error) {
	w := o.watcher
	if o.universe == nil {
		c := counter{topology: o.board.Topology, tallies: make([]Tally, 0, 8)}
		objects.NewTracer(ctx, boardOf(o.board)).VisitObjects(w.ash.Bodies, c.count)
		return c.sorted(ctx)
	}
	options := engine.Options{MaxMemory: o.memory}
	inUse := o.universe.Memory()
	if o.Verdict.Kind != Growing {
		return CensusWithin(ctx, o.State(), options, inUse)
	}
	const lastTry = 8 // periods; the cells can take longer than the population to become regular
	run := replay.NewCursor(w.checkpoints.Latest(o.Verdict.Since).State, w.replayOptions())
	for periods := int64(1); ; periods *= 2 {
		if _, err := run.At(ctx, min(o.Verdict.Since+periods*o.Verdict.Period, o.Generation)); err != nil {
			return nil, err
		}
		tallies, err := CensusWithin(ctx, run.State(), options, inUse)
		if periods == lastTry || !slices.ContainsFunc(tallies, Tally.Changing) {
			return tallies, err
		}
	}
}
