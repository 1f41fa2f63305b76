package objects

import (
	"fmt"
	"image"
	"strconv"
	"sync/atomic"

	"lifeline/engine/analysis/internal/arith"
)

// Orbit is every phase of some cells that repeat when left alone. It is shared
// between goroutines, and its exported fields never change.
type Orbit struct {
	Phases   []Phase
	Shift    image.Point     // in a period
	Box      image.Rectangle // holds every phase, and the first one again
	Velocity Velocity

	lane image.Rectangle // see [Body.Lane]
	// confined cells repeat only on their own grid, and lie where they do on it.
	confined bool

	// These are found when first needed.
	objects atomic.Pointer[[]Object]
	whole   atomic.Pointer[Object] // all of it, taken as one
}

// Phase is one generation of an orbit.
type Phase struct {
	Cells  []Cell
	Bounds image.Rectangle
}

// Period returns the number of phases.
func (o *Orbit) Period() int64 { return int64(len(o.Phases)) }

// TotalCells returns how many cells there are in all phases.
func (o *Orbit) TotalCells() (total int) {
	for _, p := range o.Phases {
		total += len(p.Cells)
	}
	return total
}

// Moves reports whether the orbit is a spaceship's.
func (o *Orbit) Moves() bool { return o.Shift != image.Point{} }

// Body is an orbit at a place on the board, in its first phase.
type Body struct {
	*Orbit
	At image.Point // what to add to the orbit's cells
}

// After returns the phase that many generations later, or earlier, and how far to move it.
func (b Body) After(generations int64) (Phase, image.Point) {
	periods := int(arith.FloorDiv(generations, b.Period()))
	return b.Phases[arith.FloorMod(generations, b.Period())], b.At.Add(b.Shift.Mul(periods))
}

// Lane returns a box that always holds the body, if the box moves steadily at the body's speed.
func (b Body) Lane() image.Rectangle { return b.lane.Add(b.At) }

// Velocity is a shift in a period, in lowest terms, so that equal ones compare equal.
type Velocity struct {
	shift  image.Point
	period int
}

func velocityOf(shift image.Point, period int) Velocity {
	common := arith.GCD(arith.GCD(arith.Abs(shift.X), arith.Abs(shift.Y)), period)
	return Velocity{shift.Div(common), period / common}
}

// FormatSpeed writes a velocity in lowest terms, as Life's literature does: c is a cell a generation.
func FormatSpeed(dx, dy int, period int64) string {
	far := int64(max(arith.Abs(dx), arith.Abs(dy)))
	near := int64(min(arith.Abs(dx), arith.Abs(dy)))
	common := arith.GCD(arith.GCD(far, near), period)
	far, near, period = far/common, near/common, period/common

	distance := strconv.FormatInt(far, 10)
	direction := "diagonal"
	switch {
	case near == 0:
		direction = "orthogonal"
	case near != far:
		distance = fmt.Sprintf("(%d,%d)", far, near)
		direction = "oblique"
	}
	if distance == "1" {
		distance = ""
	}
	if period == 1 {
		return fmt.Sprintf("%sc %s", distance, direction)
	}
	return fmt.Sprintf("%sc/%d %s", distance, period, direction)
}
