// Package raster turns rows and blocks of cells into the dots of a view, for every stepper.
//
// At one cell to a dot, DrawRow writes dots directly. Otherwise a stepper marks
// each dot with LitNow and LitBefore as it meets live cells, and then calls Resolve.
package raster

import (
	"image"
	"math/bits"
	"sync"

	"lifeline/engine/internal/bitmap"
)

// A View is a part of a universe at some scale: the dot at (x, y) covers the
// square of 2^Shift cells a side whose top left cell is (x<<Shift, y<<Shift).
type View struct {
	Dots  image.Rectangle
	Shift int
}

// A Dot sums up the cells that it covers. One live cell is enough to light it.
type Dot uint8

// The kinds of dot.
const (
	Dead     Dot = iota
	Survivor     // lit, as it was a generation ago; also what has been placed rather than born, or leapt to
	Newborn      // lit, and dark a generation ago
)

// While a view is rendered, each dot gathers whether it is lit now, and whether it was.
const (
	LitNow    Dot = 1
	LitBefore Dot = 2
)

var dotKinds = [4]Dot{LitNow: Newborn, LitNow | LitBefore: Survivor}

// fourDots holds the dots of four cells, by their bits now and, above those, before.
var fourDots = sync.OnceValue(func() (table *[256][4]Dot) {
	table = new([256][4]Dot)
	for cells := range table {
		for x := range 4 {
			table[cells][x] = dotKinds[cells>>x&1|cells>>(x+3)&2]
		}
	}
	return table
})

// dotOf returns the dot that covers a cell.
func (v View) dotOf(cell image.Point) image.Point { return image.Pt(cell.X>>v.Shift, cell.Y>>v.Shift) }

// Index returns the place among a view's dots of the one that covers a cell.
func (v View) Index(cell image.Point) int {
	at := v.dotOf(cell).Sub(v.Dots.Min)
	return at.Y*v.Dots.Dx() + at.X
}

// InOneDot reports whether a single dot covers an area.
func (v View) InOneDot(area image.Rectangle) bool {
	return v.dotOf(area.Min) == v.dotOf(area.Max.Sub(image.Pt(1, 1)))
}

// CellsWithin returns the cells of the dots that lie within limits, or just beyond.
func (v View) CellsWithin(limits image.Rectangle) image.Rectangle {
	shown := v.Dots.Intersect(image.Rectangle{Min: v.dotOf(limits.Min), Max: v.dotOf(limits.Max).Add(image.Pt(1, 1))})
	return image.Rectangle{Min: shown.Min.Mul(1 << v.Shift), Max: shown.Max.Mul(1 << v.Shift)}
}

// Resolve turns the flags that each dot has gathered into its kind.
func Resolve(dots []Dot) {
	for i, dot := range dots {
		dots[i] = dotKinds[dot&3]
	}
}

// DrawRow gives each of a row's cells a dot, from its bits now and a generation before.
func DrawRow(dots []Dot, now, before uint64) {
	table := fourDots()
	for len(dots) >= 4 {
		*(*[4]Dot)(dots) = table[now&15|before&15<<4]
		dots = dots[4:]
		now >>= 4
		before >>= 4
	}
	if len(dots) > 0 {
		copy(dots, table[now&15|before&15<<4][:])
	}
}

// MarkRow adds a flag to each dot of a line that covers a live cell of row, whose bit 0 is in column left.
func (v View) MarkRow(line []Dot, row uint64, left int, flag Dot) {
	shift := uint(v.Shift) & 63
	for row != 0 {
		x := (left + bits.TrailingZeros64(row)) >> shift
		line[x-v.Dots.Min.X] |= flag
		row &^= bitmap.LowBits((x+1)<<shift - left)
	}
}

// CountBlock adds the cells in a part of a block, whose top left cell is at origin, to their dots.
func (v View) CountBlock(counts []float32, block *bitmap.Block, origin image.Point, part image.Rectangle) {
	shift := uint(v.Shift) & 63
	var columns [bitmap.Size]uint64 // of each dot across
	across := columns[:0]
	for x := part.Min.X; x < part.Max.X; x = (x>>shift + 1) << shift {
		across = append(across, bitmap.LowBits((x>>shift+1)<<shift-origin.X)&^bitmap.LowBits(x-origin.X))
	}
	for y := part.Min.Y; y < part.Max.Y; y = (y>>shift + 1) << shift {
		end := min((y>>shift+1)<<shift, part.Max.Y)
		rows := block[y-origin.Y : end-origin.Y]
		if !bitmap.AnyAlive(rows) {
			continue
		}
		line := counts[v.Index(image.Pt(part.Min.X, y)):][:len(across)]
		if (shift == 1 || shift == 2) && len(across)<<shift == bitmap.Size && len(rows) == 1<<shift && origin.X&3 == 0 {
			countSmall(line, rows)
			continue
		}
		for i, mask := range across {
			alive := 0
			for _, row := range rows {
				alive += bits.OnesCount64(row & mask)
			}
			line[i] += float32(alive)
		}
	}
}

// countSmall is CountBlock for whole dots of two or four cells a side, which it sums side by side in a word.
func countSmall(line []float32, rows []uint64) {
	const pairs, nibbles, bytes = 0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f
	var even, odd uint64 // the pairs of columns, four bits to each
	for _, row := range rows {
		row -= row >> 1 & pairs
		even, odd = even+row&nibbles, odd+row>>2&nibbles
	}
	lane := uint64(4) // the bits of one sum
	if len(rows) == 4 {
		even, odd = even&bytes+odd&bytes, even>>4&bytes+odd>>4&bytes
		lane = 8
	}
	mask := uint64(1)<<lane - 1
	for ; len(line) >= 2; line = line[2:] {
		line[0], line[1] = float32(int32(even&mask)), float32(int32(odd&mask))
		even, odd = even>>(lane&63), odd>>(lane&63)
	}
}

// MarkBlock is MarkRow for a part of a block, whose top left cell is at origin.
func (v View) MarkBlock(dots []Dot, block *bitmap.Block, origin image.Point, part image.Rectangle, flag Dot) {
	columns := bitmap.LowBits(part.Dx()) << (part.Min.X - origin.X)
	rows := uint64(0)
	width := v.Dots.Dx()
	for y := part.Min.Y; y < part.Max.Y; y++ {
		rows |= block[y-origin.Y]
		if y+1 == part.Max.Y || (y+1)>>v.Shift != y>>v.Shift {
			v.MarkRow(dots[(y>>v.Shift-v.Dots.Min.Y)*width:][:width], rows&columns, origin.X, flag)
			rows = 0
		}
	}
}
