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

// soloPolls is how long the first thread works alone, as most small steps are over by then.
const soloPolls = 4

// An Engine steps the trees of its store under one rule, and remembers every result while there is room.
type Engine struct {
	*Store
	// Collections counts the times that the store has been full.
	Collections int

	alternates bool
	workers    []*worker
	pinned     []ID // what the last step was working on when it stopped
	relief     relief
	lacking    shortage

	// These are of the step in hand.
	tree        Tree
	interrupted func() bool
	polls       int
	helpers     sync.WaitGroup
	_           [64]byte
	halt        atomic.Bool
}

// A relief is a way to make room, each more drastic than the one before.
type relief uint8

const (
	noRelief relief = iota
	keepingResults
	keepingCells
)

// NewEngine returns an engine whose steps keep within limit bytes.
func NewEngine(k kernel.Kernel, rules kernel.Rules, threads int, limit int64) *Engine {
	e := &Engine{Store: NewStore(limit), alternates: rules.Alternates}
	for i := range threads {
		e.workers = append(e.workers, &worker{
			maker:     maker{Store: e.Store},
			engine:    e,
			square:    kernel.NewSquare(k, [2]*kernel.Rule{rules.Even, rules.Odd}),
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
	e.tree, e.interrupted = t, interrupted
	e.maker.finish()
	for _, w := range e.workers {
		w.exponent, w.odd = exponent, odd && e.alternates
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
		w.pinned, w.halted, w.untilPoll, w.shared = w.pinned[:0], false, pollNodes, w != e.workers[0]
	}
	later = e.workers[0].advance(e.tree)
	done = !e.workers[0].stopped()
	e.halt.Store(true)
	e.helpers.Wait()

	e.pinned = e.pinned[:0]
	for _, w := range e.workers {
		if lacked := w.finish(); !done {
			e.lacking, e.pinned = max(e.lacking, lacked), append(e.pinned, w.pinned...)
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
	if e.polls == soloPolls {
		for _, helper := range e.workers[1:] {
			w.shared = true
			e.helpers.Go(func() { helper.advance(e.tree) })
		}
	}
	return e.interrupted()
}

// makeRoom grows the pool that was full, or else collects.
func (e *Engine) makeRoom(trees []Tree) error {
	for {
		if !e.doChores(e.interrupted) {
			return ErrInterrupted
		}
		if e.lacking == nothing {
			return nil
		}
		free, size, least := e.branches.free(), e.branches.size, leastBranches
		if e.lacking == ofLeaves {
			free, size, least = e.leaves.free(), e.leaves.size, lotSize
		}
		switch {
		case e.relief == noRelief && e.grow(e.lacking, e.limit),
			e.relief == keepingResults && free >= max(size/3, least),
			e.relief == keepingCells && free >= max(size/8, least):
			e.lacking, e.relief = nothing, noRelief
		case e.relief == keepingCells:
			e.lacking, e.relief = nothing, noRelief
			return ErrFull
		default:
			e.relief++
			e.Collections++
			for _, t := range trees {
				e.pinned = append(e.pinned, t.root)
			}
			e.collect(e.pinned, e.relief == keepingResults)
		}
	}
}
