package analysis

import (
	"context"
	"errors"
	"slices"
	"sync"

	"lifeline/engine"
)

// Run steps about this many bytes of universe between two looks at its context.
const batchBytes = 1 << 26

// Outcome is how a run ended.
type Outcome struct {
	Verdict Verdict

	Generation, Population int64 // where the run stopped
	Peak, PeakGeneration   int64 // the highest population, and when it was first reached

	watcher  *Watcher
	universe subject      // nil if the watcher's proof is of this generation
	board    engine.State // without cells
	memory   int64        // the budget
}

// Run steps a state until its verdict is final, or for at most so many
// generations. Where it stops depends on the state alone.
//
// An error that comes after the start, of ctx or of the engine, comes with the
// outcome so far. With an [*engine.MemoryError] its verdict is [Outgrew].
func Run(ctx context.Context, state engine.State, generations int64, options engine.Options) (*Outcome, error) {
	// The watcher keeps the first cells to the end, and the universe has the rest of the budget.
	kept, rest := state.Cells.Memory(), options
	rest.MaxMemory = max(1, memoryOf(options)-kept)
	restate := func(err error) error {
		if memory, ok := errors.AsType[*engine.MemoryError](err); ok {
			return &engine.MemoryError{Need: max(memory.Need, memory.Need+kept), Limit: memoryOf(options)}
		}
		return err
	}
	u, err := engine.New(state, rest)
	if err != nil {
		return nil, restate(err)
	}
	o := &Outcome{
		Generation: state.Generation, Population: u.Population(), Peak: u.Population(), PeakGeneration: state.Generation,
		universe: u, memory: memoryOf(options),
	}
	if canLighten(state, generations) {
		o.universe = &lightened{subject: u}
	}
	err = o.run(ctx, state, state.Generation+min(generations, engine.GenerationsLeft(state.Generation)), options)
	o.board = engine.State{Rule: state.Rule, Topology: state.Topology, Generation: o.Generation, EdgeContact: u.EdgeContact()}
	if proof := o.watcher.proof; proof != nil && proof.generation == o.Generation {
		release(u)
		o.universe = nil
	}
	o.Verdict = o.watcher.verdict
	if _, outgrown := errors.AsType[*engine.MemoryError](err); outgrown {
		o.Verdict = Verdict{Kind: Outgrew}
	} else if o.Verdict.Kind == Extinct {
		o.Generation = o.Verdict.Since
	}
	return o, restate(err)
}

// workspace is the memory that one run can leave to the next.
type workspace struct {
	batch       [longestInterval]int64
	populations [1 << 14]int64
	recent      snapshots
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

func (o *Outcome) run(ctx context.Context, start engine.State, end int64, options engine.Options) (err error) {
	space, _ := workspaces.Get().(*workspace)
	space.recent.forget()
	space.recent.lifter.reset(ctx, start)
	w, u := newWatcher(start, o.Population, &space.recent), o.universe
	o.watcher = w
	if o.memory >= populationShare*8*int64(len(space.populations)) {
		w.populations.values = append(space.populations[:0], w.populations.values...)
	}
	for err == nil && o.Generation < end && !w.verdict.Final() {
		options.MaxMemory = max(1, o.memory-u.Memory())
		w.Restrict(options)
		var populations []int64
		populations, err = w.step(ctx, u, space.batch[:min(end-o.Generation, longestInterval)])
		o.note(populations)
	}
	if err == nil {
		w.check(ctx, u)
		err = ctx.Err()
	}
	// An outcome needs no more of the watcher than its verdict, and marks that the caller cannot change.
	w.recent, w.populations.values = nil, nil
	if w.verdict.Kind == Growing {
		w.marks[0].Cells = start.Cells.Clone()
	}
	workspaces.Put(space)
	return err
}

// step takes u on by a batch that fits in a buffer, observes it, and returns its populations.
func (w *Watcher) step(ctx context.Context, u subject, buffer []int64) ([]int64, error) {
	done, err := u.Step(buffer[:min(int(max(batchBytes/(u.Memory()+1)&^7, 8)), w.Due(), len(buffer))])
	w.observe(ctx, u, buffer[:done])
	if err == nil {
		err = ctx.Err()
	}
	return buffer[:done], err
}

func memoryOf(options engine.Options) int64 {
	if options.MaxMemory <= 0 {
		return engine.DefaultMaxMemory
	}
	return options.MaxMemory
}

// note takes the populations of the generations that have just been stepped.
func (o *Outcome) note(populations []int64) {
	if len(populations) == 0 {
		return
	}
	if most := slices.Max(populations); most > o.Peak {
		o.Peak, o.PeakGeneration = most, o.Generation+1+int64(slices.Index(populations, most))
	}
	o.Generation, o.Population = o.Generation+int64(len(populations)), populations[len(populations)-1]
}

// State returns the board where the run stopped.
func (o *Outcome) State() engine.State {
	state := o.board
	state.Generation = o.Generation
	if o.universe == nil {
		state.Cells, _ = o.watcher.proof.cells(context.Background(), o.Generation)
	} else {
		state.Cells = o.universe.State().Cells
	}
	return state
}

// Census counts what the run has left. If it is [Growing], that is the board
// soon after the growth began, so that a gun or a puffer counts but not all that it goes on to make.
func (o *Outcome) Census(ctx context.Context) ([]Tally, error) {
	w := o.watcher
	if o.universe == nil {
		c := counter{topology: o.board.Topology, tallies: make([]Tally, 0, 8)}
		newTracer(ctx, o.board).visitObjects(ctx, w.proof.bodies, c.count)
		return c.sorted(ctx)
	}
	options, inUse := engine.Options{MaxMemory: o.memory}, o.universe.Memory()
	if o.Verdict.Kind != Growing {
		return CensusWithin(ctx, o.State(), options, inUse)
	}
	const lastTry = 8 // periods; the cells can take longer than the population to become regular
	run := newReplay(w.markBefore(o.Verdict.Since), w.scratch())
	for periods := int64(1); ; periods *= 2 {
		if _, err := run.at(ctx, min(o.Verdict.Since+periods*o.Verdict.Period, o.Generation)); err != nil {
			return nil, err
		}
		tallies, err := CensusWithin(ctx, run.latest, options, inUse)
		if periods == lastTry || !slices.ContainsFunc(tallies, Tally.Changing) {
			return tallies, err
		}
	}
}
