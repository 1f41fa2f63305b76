package engine

import (
	"image"
	"math/bits"
	"sync"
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
const litNow, litBefore Dot = 1, 2

var dotKinds = [4]Dot{litNow: Newborn, litNow | litBefore: Survivor}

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

// index returns the place among a view's dots of the one that covers a cell.
func (v View) index(cell image.Point) int {
	at := v.dotOf(cell).Sub(v.Dots.Min)
	return at.Y*v.Dots.Dx() + at.X
}

// inOneDot reports whether a single dot covers an area.
func (v View) inOneDot(area image.Rectangle) bool {
	return v.dotOf(area.Min) == v.dotOf(area.Max.Sub(image.Pt(1, 1)))
}

// cellsWithin returns the cells of the dots that lie within limits, or just beyond.
func (v View) cellsWithin(limits image.Rectangle) image.Rectangle {
	shown := v.Dots.Intersect(image.Rectangle{Min: v.dotOf(limits.Min), Max: v.dotOf(limits.Max).Add(image.Pt(1, 1))})
	return image.Rectangle{Min: shown.Min.Mul(1 << v.Shift), Max: shown.Max.Mul(1 << v.Shift)}
}

func (b *board) Render(view View, dots []Dot) {
	clear(dots)
	width, area := view.Dots.Dx(), view.cellsWithin(b.topology.Rect())
	previous := b.present
	if b.stepped {
		previous ^= 1
	}
	for t := range b.tilesIn(area) {
		rect := b.rect(t)
		part := rect.Intersect(area)
		now, before := b.words(t, b.present), b.words(t, previous)
		switch skipped := part.Min.X - rect.Min.X; {
		case view.Shift == 0:
			for y := part.Min.Y; y < part.Max.Y; y++ {
				if at := b.tiles.Row(y - rect.Min.Y); now[at] != 0 {
					spread(dots[view.index(image.Pt(part.Min.X, y)):][:part.Dx()], now[at]>>skipped, before[at]>>skipped)
				}
			}
		case view.inOneDot(rect):
			dot := &dots[view.index(rect.Min)]
			if *dot&litNow == 0 && anyAlive(now) {
				*dot |= litNow
			}
			if *dot&litBefore == 0 && anyAlive(before) {
				*dot |= litBefore
			}
		default:
			columns := lowBits(part.Dx()) << skipped
			var rowNow, rowBefore uint64
			for y := part.Min.Y; y < part.Max.Y; y++ {
				at := b.tiles.Row(y - rect.Min.Y)
				rowNow, rowBefore = rowNow|now[at], rowBefore|before[at]
				if y+1 == part.Max.Y || (y+1)>>view.Shift != y>>view.Shift {
					line := dots[(y>>view.Shift-view.Dots.Min.Y)*width:][:width]
					view.mark(line, rowNow&columns, rect.Min.X, litNow)
					view.mark(line, rowBefore&columns, rect.Min.X, litBefore)
					rowNow, rowBefore = 0, 0
				}
			}
		}
	}
	if view.Shift > 0 {
		sumUp(dots)
	}
}

func sumUp(dots []Dot) {
	for i, dot := range dots {
		dots[i] = dotKinds[dot&3]
	}
}

// spread gives each of a row's cells a dot.
func spread(dots []Dot, now, before uint64) {
	table := fourDots()
	for ; len(dots) >= 4; dots, now, before = dots[4:], now>>4, before>>4 {
		*(*[4]Dot)(dots) = table[now&15|before&15<<4]
	}
	if len(dots) > 0 {
		copy(dots, table[now&15|before&15<<4][:])
	}
}

// mark adds a flag to each dot of a line that covers a live cell of row, whose bit 0 is in column left.
func (v View) mark(line []Dot, row uint64, left int, flag Dot) {
	shift := uint(v.Shift) & 63
	for row != 0 {
		x := (left + bits.TrailingZeros64(row)) >> shift
		line[x-v.Dots.Min.X] |= flag
		row &^= lowBits((x+1)<<shift - left)
	}
}

func (b *board) Count(view View, counts []float32) {
	clear(counts)
	area := view.cellsWithin(b.topology.Rect())
	var rows Block
	for t := range b.tilesIn(area) {
		rect := b.rect(t)
		if view.inOneDot(rect) {
			counts[view.index(rect.Min)] += float32(countCells(b.words(t, b.present)))
			continue
		}
		b.readRows(t, b.present, &rows)
		view.count(counts, &rows, rect.Min, rect.Intersect(area))
	}
}

// count adds the cells in a part of a block, whose top left cell is at origin, to their dots.
func (v View) count(counts []float32, block *Block, origin image.Point, part image.Rectangle) {
	shift := uint(v.Shift) & 63
	var columns [BlockSize]uint64 // of each dot across
	across := columns[:0]
	for x := part.Min.X; x < part.Max.X; x = (x>>shift + 1) << shift {
		across = append(across, lowBits((x>>shift+1)<<shift-origin.X)&^lowBits(x-origin.X))
	}
	for y := part.Min.Y; y < part.Max.Y; y = (y>>shift + 1) << shift {
		end := min((y>>shift+1)<<shift, part.Max.Y)
		rows := block[y-origin.Y : end-origin.Y]
		if !anyAlive(rows) {
			continue
		}
		line := counts[v.index(image.Pt(part.Min.X, y)):][:len(across)]
		if (shift == 1 || shift == 2) && len(across)<<shift == BlockSize && len(rows) == 1<<shift && origin.X&3 == 0 {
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

// countSmall is count for whole dots of two or four cells a side, which it sums side by side in a word.
func countSmall(line []float32, rows []uint64) {
	const pairs, nibbles, bytes = 0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f
	var even, odd uint64 // the pairs of columns, four bits to each
	for _, row := range rows {
		row -= row >> 1 & pairs
		even, odd = even+row&nibbles, odd+row>>2&nibbles
	}
	lane := uint64(4)
	if len(rows) == 4 {
		even, odd, lane = even&bytes+odd&bytes, even>>4&bytes+odd>>4&bytes, 8
	}
	for mask := uint64(1)<<lane - 1; len(line) >= 2; line, even, odd = line[2:], even>>(lane&63), odd>>(lane&63) {
		line[0], line[1] = float32(int32(even&mask)), float32(int32(odd&mask))
	}
}
