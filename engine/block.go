package engine

import (
	"image"
	"math/bits"
)

// BlockSize is the width and the height of a [Block].
const BlockSize = 1 << blockShift

const (
	blockShift = 6
	blockMask  = BlockSize - 1

	// blockMemory is a block and its share of the map that holds it.
	blockMemory = BlockSize*8 + 64
)

// A Block is a square of cells, a row to a word, with bit 0 leftmost.
type Block [BlockSize]uint64

// blockOrigin returns the top left cell of the block that holds p.
func blockOrigin(p image.Point) image.Point {
	return image.Pt(p.X&^blockMask, p.Y&^blockMask)
}

func blockRect(origin image.Point) image.Rectangle {
	return image.Rectangle{Min: origin, Max: origin.Add(image.Pt(BlockSize, BlockSize))}
}

// lowBits returns a word whose lowest n bits are set, or all of them from 64 on.
func lowBits(n int) uint64 { return 1<<uint(n) - 1 }

func (b *Block) empty() bool { return !anyAlive(b[:]) }

func anyAlive(rows []uint64) bool {
	for _, row := range rows {
		if row != 0 {
			return true
		}
	}
	return false
}

func countCells(rows []uint64) (population int) {
	for _, row := range rows {
		population += bits.OnesCount64(row)
	}
	return population
}

// union returns the columns that have a live cell in any of the rows.
func union(rows []uint64) (columns uint64) {
	for _, row := range rows {
		columns |= row
	}
	return columns
}

// bounds returns the box of the live cells, relative to the block's top left cell.
func (b *Block) bounds() image.Rectangle {
	var columns, rows uint64
	for y, row := range b {
		columns |= row
		if row != 0 {
			rows |= 1 << y
		}
	}
	if rows == 0 {
		return image.Rectangle{}
	}
	return image.Rect(bits.TrailingZeros64(columns), bits.TrailingZeros64(rows), bits.Len64(columns), bits.Len64(rows))
}

// crop kills the cells outside area, which is relative to the block's top left cell.
func (b *Block) crop(area image.Rectangle) {
	area = area.Intersect(blockRect(image.Point{}))
	if area == blockRect(image.Point{}) {
		return
	}
	clear(b[:area.Min.Y])
	clear(b[area.Max.Y:])
	columns := lowBits(area.Dx()) << area.Min.X
	for y := area.Min.Y; y < area.Max.Y; y++ {
		b[y] &= columns
	}
}

// transpose swaps rows for columns, by swapping ever smaller squares across the diagonal.
func (b *Block) transpose() {
	left := lowBits(BlockSize / 2)
	for side := BlockSize / 2; side > 0; side /= 2 {
		for y := range b {
			if y&side == 0 {
				differing := (b[y]>>side ^ b[y+side]) & left
				b[y] ^= differing << side
				b[y+side] ^= differing
			}
		}
		left ^= left << (side / 2)
	}
}
