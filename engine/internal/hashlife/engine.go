package hashlife

import (
	"errors"
	"sync"
	"sync/atomic"

	"lifeline/engine/internal/kernel"
)

// The ways in which a step can fail. The tree that it started from stays whole.
var (
	ErrInterrupted = errors.New("the step was interrupted")
	ErrFull        = errors.New("the step does not fit in the store")
)

// leastBranches is room for widening a root, and for the first step down from each level.
const leastBranches = 10 * MaxLevel

// pollsBeforeHelpers is how long the first thread works alone, as most small steps are over by then.
const pollsBeforeHelpers = 4

// An Engine steps the trees of its store under one rule, and remembers every result while there is room.
type Engine struct {
	*Store
	// Collections counts the times that the store has been full.
	Collections int

	alternates bool
	workers    []*worker
	pinned     []ID       // what the last step was working on when it stopped
	collected  collection // the last one for the present shortage
	lacking    shortage

	// These are of the step in hand.
	tree        Tree
	interrupted func() bool
	polls       int
	helpers     sync.WaitGroup
	_           [64]byte // keeps halt, which helpers poll, off the cache line of polls
	halt        atomic.Bool
}

// A collection says what a collection keeps. Each frees more than the one before.
type collection uint8

const (
	notCollected   collection = iota
	keepingResults            // of every node that stays
	keepingCells              // and only the results of the pinned nodes
)

// NewEngine returns an engine whose steps keep within limit bytes.
func NewEngine(k kernel.Kernel, rules kernel.Rules, threads int, limit int64) *Engine {
	e := newEngine(threads, limit, func() leafStepper { return kernel.NewSquare(k, [2]*kernel.Rule{rules.Even, rules.Odd}) })
	e.alternates = rules.Alternates
	return e
}

func newEngine(threads int, limit int64, newSquare func() leafStepper) *Engine {
	e := &Engine{Store: NewStore(limit)}
	for i := range threads {
		e.workers = append(e.workers, &worker{
			allocator: allocator{Store: e.Store},
			engine:    e,
			square:    newSquare(),
			backwards: i%2 == 1,
		})
	}
	return e
}

// Advance returns a tree of the store 2^exponent generations later. From an odd
// generation of a rule that alternates, the exponent must be 0. It asks often
// whether it is interrupted, and another call for the same step goes on from there.
//
// Of the store's other trees, only those in also are sure to be whole afterwards.
func (e *Engine) Advance(t Tree, exponent int, odd bool, also []Tree, interrupted func() bool) (Tree, error) {
	e.tree = t
	e.interrupted = interrupted
	e.allocator.finish()
	for _, w := range e.workers {
		w.exponent = exponent + e.Shift()
		w.odd = odd && e.alternates
	}
	for {
		if err := e.makeRoom(append(also, t)); err != nil {
			return t, err
		}
		if later, done := e.attempt(); done {
			return later, nil
		}
		if e.lacking == nothing {
			return t, ErrInterrupted
		}
	}
}

// attempt runs the step until it is done, a pool is full or it is interrupted.
func (e *Engine) attempt() (later Tree, done bool) {
	e.polls = 0
	e.halt.Store(false)
	for _, w := range e.workers {
		w.pinned = w.pinned[:0]
		w.halted = false
		w.untilPoll = pollNodes
		w.shared = w != e.workers[0]
	}
	later = e.workers[0].advance(e.tree)
	done = !e.workers[0].stopped()
	e.halt.Store(true)
	e.helpers.Wait()

	e.pinned = e.pinned[:0]
	for _, w := range e.workers {
		lacked := w.finish()
		if !done {
			e.lacking = max(e.lacking, lacked)
			e.pinned = append(e.pinned, w.pinned...)
		}
	}
	return later, done
}

// poll reports whether a worker should stop. Helpers take on the whole step, as
// the first thread does, and each passes over what another has begun.
func (e *Engine) poll(w *worker) bool {
	if w != e.workers[0] {
		return e.halt.Load()
	}
	e.polls++
	if e.polls == pollsBeforeHelpers {
		for _, helper := range e.workers[1:] {
			w.shared = true
			e.helpers.Go(func() { helper.advance(e.tree) })
		}
	}
	return e.interrupted()
}

// makeRoom grows the pool that was full, or else collects. A collection is enough
// only if it frees a fair share, as the step would otherwise soon be back for another.
func (e *Engine) makeRoom(trees []Tree) error {
	for {
		if !e.doTasks(e.interrupted) {
			return ErrInterrupted
		}
		if e.lacking == nothing {
			return nil
		}
		free := e.branches.free()
		size := e.branches.size
		least := leastBranches
		if e.lacking == ofLeaves {
			free = e.leaves.free()
			size = e.leaves.size
			least = groupSize
		}
		switch {
		case e.collected == notCollected && e.grow(e.lacking, e.limit),
			e.collected == keepingResults && free >= max(size/3, least),
			e.collected == keepingCells && free >= max(size/8, least):
			e.lacking = nothing
			e.collected = notCollected
		case e.collected == keepingCells:
			e.lacking = nothing
			e.collected = notCollected
			return ErrFull
		default:
			e.collected++
			e.Collections++
			for _, t := range trees {
				e.pinned = append(e.pinned, t.root)
			}
			e.collect(e.pinned, e.collected == keepingResults)
		}
	}
}
