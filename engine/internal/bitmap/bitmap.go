// Package bitmap is the 64x64 block of cells, in which the engine's packages
// speak to each other, and the arithmetic of its rows and its places.
package bitmap

import (
	"cmp"
	"image"
	"iter"
	"math"
	"math/bits"
)

const (
	// Size is the width and the height of a Block, in cells.
	Size = 1 << Shift
	// Shift turns a cell's coordinate into its block's.
	Shift = 6
	// Mask turns a cell's coordinate into its place within its block.
	Mask = Size - 1
	// Memory is the bytes of a block, with its share of the map that holds it.
	Memory = Size*8 + 64
)

// A Block is a square of cells, a row to a word, with bit 0 leftmost.
type Block [Size]uint64

// Origin returns the top left cell of the block that holds p.
func Origin(p image.Point) image.Point {
	return image.Pt(p.X&^Mask, p.Y&^Mask)
}

// Rect returns the cells of the block whose top left cell is origin.
func Rect(origin image.Point) image.Rectangle {
	return image.Rectangle{Min: origin, Max: origin.Add(image.Pt(Size, Size))}
}

// LowBits returns a word whose lowest n bits are set, or all of them from 64 on.
func LowBits(n int) uint64 { return 1<<uint(n) - 1 }

// AnyAlive reports whether the rows have a live cell.
func AnyAlive(rows []uint64) bool {
	for _, row := range rows {
		if row != 0 {
			return true
		}
	}
	return false
}

// Population returns how many live cells the rows have.
func Population(rows []uint64) (population int) {
	for ; len(rows) >= 4; rows = rows[4:] {
		population += bits.OnesCount64(rows[0]) + bits.OnesCount64(rows[1]) + bits.OnesCount64(rows[2]) + bits.OnesCount64(rows[3])
	}
	for _, row := range rows {
		population += bits.OnesCount64(row)
	}
	return population
}

// Columns returns the columns that have a live cell in any of the rows.
func Columns(rows []uint64) (columns uint64) {
	for ; len(rows) >= 8; rows = rows[8:] {
		columns |= rows[0] | rows[1] | rows[2] | rows[3] | rows[4] | rows[5] | rows[6] | rows[7]
	}
	for _, row := range rows {
		columns |= row
	}
	return columns
}

// Bounds returns the box of the live cells, relative to the block's top left cell.
func (b *Block) Bounds() image.Rectangle {
	columns := Columns(b[:])
	if columns == 0 {
		return image.Rectangle{}
	}
	top, bottom := 0, Size
	for b[top] == 0 {
		top++
	}
	for b[bottom-1] == 0 {
		bottom--
	}
	return image.Rect(bits.TrailingZeros64(columns), top, bits.Len64(columns), bottom)
}

// Crop kills the cells outside area, which is relative to the block's top left cell.
func (b *Block) Crop(area image.Rectangle) {
	area = area.Intersect(Rect(image.Point{}))
	if area == Rect(image.Point{}) {
		return
	}
	clear(b[:area.Min.Y])
	clear(b[area.Max.Y:])
	columns := LowBits(area.Dx()) << area.Min.X
	for y := area.Min.Y; y < area.Max.Y; y++ {
		b[y] &= columns
	}
}

// transpose swaps rows for columns, by swapping ever smaller squares across the diagonal.
func (b *Block) transpose() {
	left := LowBits(Size / 2)
	for side := Size / 2; side > 0; side /= 2 {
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

// Empty reports whether no cell is alive.
func (b *Block) Empty() bool { return !AnyAlive(b[:]) }

// Origins yields the top left cell of every block that overlaps area, in reading order.
func Origins(area image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		first := Origin(area.Min)
		for y := first.Y; y < area.Max.Y; y += Size {
			for x := first.X; x < area.Max.X; x += Size {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// ReadingOrder compares points by row, and then from the left.
func ReadingOrder(p, q image.Point) int {
	if p.Y != q.Y {
		return cmp.Compare(p.Y, q.Y)
	}
	return cmp.Compare(p.X, q.X)
}

// SaturatingProduct multiplies numbers that are not negative, and stops at math.MaxInt64.
// The blocks of an area, and their bytes, can be more than that.
func SaturatingProduct(factors ...int64) int64 {
	product := uint64(1)
	for _, factor := range factors {
		high, low := bits.Mul64(product, uint64(factor))
		if high != 0 || low > math.MaxInt64 {
			return math.MaxInt64
		}
		product = low
	}
	return int64(product)
}
