package engine

import (
	"lifeline/engine/internal/stepper"
	"lifeline/engine/internal/surface"
)

// The limits of a run. Stepping, reading and writing all keep to these, so that
// whatever a run can reach can be saved, and whatever is saved opens again.
const (
	// MaxGeneration is the last generation. A run can stand there, and go no further.
	MaxGeneration = stepper.MaxGeneration

	// MaxCoordinate is the farthest that a cell can lie from the origin, on either axis.
	MaxCoordinate = surface.MaxCoordinate

	maxSide = 2 * MaxCoordinate // of a grid
)

// ErrLastGeneration reports a step past [MaxGeneration].
var ErrLastGeneration = stepper.ErrLastGeneration

// GenerationsLeft returns how many generations can follow one. Adding no more than that cannot overflow.
func GenerationsLeft(generation int64) int64 { return stepper.GenerationsLeft(generation) }
