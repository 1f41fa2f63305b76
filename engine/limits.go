package engine

import (
	"errors"
	"math"
)

// The limits of a run. Stepping, reading and writing all keep to these, so that
// whatever a run can reach can be saved, and whatever is saved opens again.
const (
	// MaxGeneration is the last generation. A run can stand there, and go no further.
	MaxGeneration = math.MaxInt64

	// MaxCoordinate is the farthest that a cell can lie from the origin, on either axis.
	MaxCoordinate = 1 << 40

	maxSide = 2 * MaxCoordinate // of a grid
)

var (
	// ErrLastGeneration reports a step past [MaxGeneration].
	ErrLastGeneration = errors.New("the generation count is at its limit of 2^63-1")

	errCoordinateLimit = errors.New("life has reached the coordinate limit of ±2^40")
)

// GenerationsLeft returns how many generations can follow one. Adding no more than that cannot overflow.
func GenerationsLeft(generation int64) int64 { return MaxGeneration - max(generation, 0) }
