package engine

import (
	"fmt"
	"image"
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

// Options say how a universe does its work. None of them changes a result.
type Options struct {
	Threads   int    // the most to use; 0 means one for each core
	Kernel    string // one of Kernels(); "" means the best
	MaxMemory int64  // in bytes; 0 means DefaultMaxMemory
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

	// State returns a copy of the universe, from which New continues the same run.
	State() State

	// EdgeContact returns the value described at [State].
	EdgeContact() int64

	// Memory returns about how many bytes the universe holds.
	Memory() int64
}

// Kernels lists the implementations of the step that this CPU can run, best first.
func Kernels() []string { return []string{"portable"} }

// Check returns the error that New would give for an empty universe of this
// topology, without allocating it.
func Check(topology Topology, options Options) error {
	if err := topology.check(); err != nil {
		return err
	}
	if options.Kernel != "" && options.Kernel != "portable" {
		return fmt.Errorf("this CPU has no kernel %q", options.Kernel)
	}
	if need := CellsMemory(topology.Size); topology.Bounded() && need > options.maxMemory() {
		return &MemoryError{need, options.maxMemory()}
	}
	return nil
}

func (o Options) maxMemory() int64 {
	if o.MaxMemory <= 0 {
		return DefaultMaxMemory
	}
	return o.MaxMemory
}

// New returns a universe that starts from a copy of state. A grid or a pattern
// that is too large for the options gets a *MemoryError.
func New(state State, options Options) (Universe, error) {
	if err := Check(state.Topology, options); err != nil {
		return nil, err
	}
	if err := state.Topology.checkHolds(state.Cells); err != nil {
		return nil, err
	}
	state.Cells = state.Cells.Clone()
	return &plain{state: state, previous: state.Cells.Clone(), limit: options.maxMemory()}, nil
}
