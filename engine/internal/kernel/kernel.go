// Package kernel steps tiles of cells by one generation, in portable Go or
// with the vector instructions of the CPU.
//
// A tile is 64 cells wide, a row to a word with bit 0 leftmost. It is stored as
// eight lines, each one vector wide, and lane l of line i holds row 8l+i:
//
//	          lane 0  lane 1  lane 2  lane 3
//	line 0    row 0   row 8   row 16  row 24
//	line 1    row 1   row 9   row 17  row 25
//	...
//	line 7    row 7   row 15  row 23  row 31
//
// So the rows above and below a line are the lines before and after it, and
// the cells to its left and right are the same line of the next tile. Every
// load is aligned, and lanes are crossed only twice a tile. A tile is 32 rows
// high with four lanes, and 64 with eight.
package kernel

import "sync"

//go:generate go run ./gen

const (
	// Width is the number of cells in a row of a tile.
	Width = 64
	// MaxHeight is the number of rows in the tallest kernel's tiles.
	MaxHeight = lines * maxLanes

	lines    = 8
	maxLanes = 8
)

// A Kernel is one implementation of the step.
type Kernel struct {
	Name      string
	laneShift uint // a line has 1<<laneShift lanes
	step      batchFunc
	square    func(cells *squareCells, first, second *Rule, generations int)
}

// A batchFunc steps the listed tiles a generation for each element of earlier, where it
// stores their populations, and then one more, which it may track and whose population
// it returns. The rules take turns, as do the buffers.
type batchFunc func(b *Board, rule, nextRule *Rule, source, target *uint64, list []uint32, earlier []int64, track bool) int64

// oneByOne makes a batchFunc of a step of one generation. The x86 kernels have
// this loop in them, as a call costs them half as much as a tile.
func oneByOne(step func(b *Board, rule *Rule, source, target *uint64, list []uint32, track bool) int64) batchFunc {
	return func(b *Board, rule, nextRule *Rule, source, target *uint64, list []uint32, earlier []int64, track bool) int64 {
		for g := range earlier {
			earlier[g] = step(b, rule, source, target, list, false)
			rule, nextRule = nextRule, rule
			source, target = target, source
		}
		return step(b, rule, source, target, list, track)
	}
}

// Available lists the kernels that this CPU can run, best first.
// The list must not be changed.
func Available() []Kernel { return available() }

var available = sync.OnceValue(func() []Kernel {
	return append(vectorKernels(), Kernel{"portable", portableLaneShift, oneByOne(stepPortable), squarePortable})
})

// Height returns the number of rows in a tile, which is also its size in words.
func (k *Kernel) Height() int { return lines << (k.laneShift & 3) }

// HeightShift returns the base 2 logarithm of Height.
func (k *Kernel) HeightShift() uint { return (3 + k.laneShift) & 7 }

// Row returns which word of a tile holds row y.
func (k *Kernel) Row(y int) int { return (y&(lines-1))<<(k.laneShift&3) | y>>3 }
