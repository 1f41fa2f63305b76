package engine

import (
	"lifeline/engine/internal/kernel"
	"lifeline/engine/internal/notation"
)

// A Neighbourhood is a cell and the eight around it, with a bit for each that
// is alive. The values run from 0 to 511, and the bits are in reading order:
//
//	0 1 2
//	3 4 5
//	6 7 8
type Neighbourhood uint16

// Centre is the cell itself.
const Centre Neighbourhood = 1 << 4

const (
	// allAlive is the last neighbourhood.
	allAlive Neighbourhood = kernel.Neighbourhoods - 1
	// moore is the eight cells around the centre.
	moore = Neighbourhood(notation.Moore)
)

// Count returns how many cells are alive, apart from the centre.
func (n Neighbourhood) Count() int { return notation.Neighbourhood(n).Count() }

// Letter returns Hensel's letter for the way in which the live neighbours lie,
// such as "a" for two side by side. It is empty for none and for all eight.
func (n Neighbourhood) Letter() string { return notation.Neighbourhood(n).Letter() }
