package engine

import "image"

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
	Population() int64

	// Bounds returns the smallest box that holds every live cell, or the zero rectangle if there is none.
	Bounds() image.Rectangle

	// Step advances one generation for each element of populations, and stores
	// the population of each there. Long batches are quicker than single steps.
	// It returns how many generations it did, which is fewer only with an
	// error: a *MemoryError, or life at the limit of the coordinates. The board
	// is then whole, at the last generation done.
	Step(populations []int64) (int, error)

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
	u := newTiles(state, k, options)
	if err := u.Toggle(state.Cells); err != nil {
		return nil, err
	}
	return u, nil
}
