package engine

import (
	"cmp"
	"image"
	"math/big"
)

// A State is all that is needed to start or continue a run.
type State struct {
	Rule       Rule
	Topology   Topology
	Generation int64
	Cells      *Cells
	// EdgeContact is the first generation that dead edges made different from
	// the infinite plane, or 0 if they have not.
	EdgeContact int64
}

// A Universe is a board that can be stepped, read and edited. It is not safe
// for concurrent use, and holds nothing that needs closing.
type Universe interface {
	Rule() Rule
	Topology() Topology
	Generation() int64

	// Population returns the number of live cells, or math.MaxInt64 if they are more.
	Population() int64
	// BigPopulation returns it however large it is.
	BigPopulation() *big.Int

	// Bounds returns the smallest box that holds every live cell, or the zero rectangle if there is none.
	Bounds() image.Rectangle

	// Step advances one generation for each element of populations, and stores
	// the population of each there. Long batches are quicker than single steps.
	// It returns how many generations it did, which is fewer only with an
	// error: a *MemoryError, ErrLastGeneration, or life at the limit of the
	// coordinates. The board is then whole, at the last generation done.
	Step(populations []int64) (int, error)

	// Leap advances so many generations by the quickest means, and keeps no
	// populations. On the plane it moves between tiles and HashLife by what each
	// is measured to gain, and the cells never depend on that. Its errors are those of Step.
	//
	// It calls stop every few milliseconds, and ends early if that says so, with
	// the board whole. A later call for the rest of the way loses none of the work.
	Leap(generations int64, stop func() bool) error

	// IsTree reports whether the cells are held as a tree just now. They may then
	// be far more than Memory suggests, most of which is results that save time.
	IsTree() bool

	// Cells returns a copy of the live cells inside area.
	Cells(area image.Rectangle) *Cells

	// Toggle flips the given cells. If any lies outside the topology, or they
	// need too much memory, it flips none and returns an error.
	Toggle(cells *Cells) error

	// Render fills dots, row by row, with a picture of the view. It must hold
	// an element for each dot. The cost follows what is in view.
	Render(view View, dots []Dot)

	// Count is like Render, but gives the number of live cells under each dot.
	// Those of 2^24 and more are rounded.
	Count(view View, counts []float32)

	// State returns a copy of the universe, from which New continues the same run.
	State() State

	// EdgeContact returns the value described at [State].
	EdgeContact() int64

	// Memory returns about how many bytes the universe holds.
	Memory() int64

	// CopyMemory estimates what the cells of State would take on top of that, without
	// making them. It errs low on a sparse board, and is 0 for a tree, which leaves room for its copy.
	CopyMemory() int64

	// sealed keeps implementations in this package, so that methods can be added.
	sealed()
}

// New returns a universe that starts from a copy of state. A grid or a pattern
// that is too large for the options gets a *MemoryError.
func New(state State, options Options) (Universe, error) {
	if err := Check(state.Topology, options); err != nil {
		return nil, err
	}
	k, err := options.kernel()
	if err != nil {
		return nil, err
	}
	var u Universe
	switch {
	case state.Topology.Finite():
		u = newGrid(state, k, options)
	case state.Topology.Bounded():
		u = newPlane(state, k, options)
	default:
		return newWorld(state, k, options)
	}
	if err := u.Toggle(state.Cells); err != nil {
		return nil, err
	}
	return u, nil
}

// Reuse is New, unless old is a tree with the same rule and options. That then
// becomes the new universe, and keeps the results that it has worked out.
func Reuse(old Universe, state State, options Options) (Universe, error) {
	w, ok := old.(*world)
	if !ok || w.tree == nil || w.options != options || state.Rule != w.Rule() || state.Topology.Bounded() {
		return New(state, options)
	}
	if err := cmp.Or(state.Topology.checkHolds(state.Cells), w.tree.makeRoom(state.Cells.Memory())); err != nil {
		return nil, err
	}
	w.tree.set(state)
	w.goal, w.ledger.pending = goal{}, 0
	return w, nil
}
