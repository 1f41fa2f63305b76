package analysis

import (
	"image"
	"math/bits"

	"lifeline/engine"
)

// Hashes only say where to look: whatever they suggest is then compared cell by cell.

// mix folds the 128-bit product of two words, each offset by an arbitrary constant.
func mix(a, b uint64) uint64 {
	high, low := bits.Mul64(a^0x9e3779b97f4a7c15, b^0xd1b54a32d192ed03)
	return high ^ low
}

func hashPoint(p image.Point) uint64 { return mix(mix(uint64(p.X), 0), uint64(p.Y)) }

func hashCells(cells *engine.Cells) (sum uint64) {
	for origin, block := range cells.Blocks() {
		place := hashPoint(origin)
		for y, row := range block {
			if row != 0 {
				sum += mix(mix(row, place), uint64(y))
			}
		}
	}
	return sum
}
