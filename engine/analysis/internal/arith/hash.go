package arith

import (
	"image"
	"math/bits"
)

// Hashes only say where to look: whatever they suggest is then compared cell by cell.

// Mix hashes two words. It folds their 128-bit product, each offset by an arbitrary constant.
func Mix(a, b uint64) uint64 {
	high, low := bits.Mul64(a^0x9e3779b97f4a7c15, b^0xd1b54a32d192ed03)
	return high ^ low
}

// HashPoint hashes a cell's place. A sum of these hashes a set of cells, in any order.
func HashPoint(p image.Point) uint64 { return Mix(Mix(uint64(p.X), 0), uint64(p.Y)) }
