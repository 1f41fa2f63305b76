// Package stepper is the interface between a universe and what steps its cells.
//
// A new stepper is a package that implements [Stepper] from a [Config], and a
// line in the table in engine/steppers.go.
package stepper

import (
	"errors"
	"fmt"
	"image"
	"math"
	"math/big"

	"lifeline/engine/internal/automaton"
	"lifeline/engine/internal/cellset"
	"lifeline/engine/internal/kernel"
	"lifeline/engine/internal/raster"
	"lifeline/engine/internal/surface"
)

// A Stepper holds the cells of one universe. Where nothing else is said, a
// method means what that of engine.Universe does. After an error the cells are whole.
type Stepper interface {
	// Step advances a generation for each element of populations, and returns how many it did.
	Step(populations []int64) (int, error)
	// Toggle flips all the cells or none. The caller has checked that they lie on the surface, and that the rule has the states that result.
	Toggle(cells cellset.Set) error
	// Render and Count draw a view.
	Render(view raster.View, dots []raster.Dot)
	Count(view raster.View, counts []float32)
	// Snapshot returns a copy of the live cells inside area.
	Snapshot(area image.Rectangle) cellset.Set

	Measures
}

// Measures are what a Stepper tells about itself.
type Measures interface {
	Generation() int64
	Population() int64
	BigPopulation() *big.Int
	Bounds() image.Rectangle
	EdgeContact() int64
	Memory() int64
	CopyMemory() int64
}

// A Leaper is a Stepper that has a quicker way to a far generation than Step.
type Leaper interface {
	Leap(generations int64, stop func() bool) error
}

// A StateRenderer is a Stepper of a Config.Automaton. Its sets can be cellset.States. Its
// populations, Render and Count have the cells that the rule calls alive, and all else has every state but 0.
type StateRenderer interface {
	RenderStates(view raster.View, states []uint8)
}

// A Config is all that a Stepper starts from, besides its cells.
type Config struct {
	Rules       kernel.Rules    // of a rule of two states on the 3x3 neighbourhood
	Automaton   *automaton.Rule // of any other
	Surface     surface.Surface
	Generation  int64
	EdgeContact int64

	Kernel    kernel.Kernel
	Threads   int   // the most to use; at least 1
	MaxMemory int64 // in bytes
}

// MaxGeneration is the last generation.
const MaxGeneration = math.MaxInt64

// GenerationsLeft returns how many generations can follow one. Adding no more than that cannot overflow.
func GenerationsLeft(generation int64) int64 { return MaxGeneration - max(generation, 0) }

// The limits at which a step stops.
var (
	ErrLastGeneration  = errors.New("the generation count is at its limit of 2^63-1")
	ErrCoordinateLimit = errors.New("life has reached the coordinate limit of ±2^40")
)

// A MemoryError reports work that would pass Config.MaxMemory. Users see it as an engine.MemoryError.
type MemoryError struct {
	Need, Limit int64 // in bytes
}

func (e *MemoryError) Error() string {
	return fmt.Sprintf("needs %d bytes, over the limit of %d", e.Need, e.Limit)
}
