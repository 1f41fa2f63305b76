package engine

import (
	"image"
	"math/bits"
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
	Survivor     // lit, as it was a generation ago; also what has been placed rather than born
	Newborn      // lit, and dark a generation ago
)

func (b *board) Render(view View, dots []Dot) {
	clear(dots)
	width := view.Dots.Dx()
	scale := func(p image.Point) image.Point { return image.Pt(p.X>>view.Shift, p.Y>>view.Shift) }
	limits := b.topology.Rect()
	shown := view.Dots.Intersect(image.Rectangle{Min: scale(limits.Min), Max: scale(limits.Max).Add(image.Pt(1, 1))})
	area := image.Rectangle{Min: shown.Min.Mul(1 << view.Shift), Max: shown.Max.Mul(1 << view.Shift)}
	previous := b.present
	if b.stepped {
		previous ^= 1
	}

	// First each dot gathers whether it is lit now, and whether it was.
	const litNow, litBefore Dot = 1, 2
	for t := range b.tilesIn(area) {
		rect := b.rect(t)
		part := rect.Intersect(area)
		corner := scale(part.Min)
		line := dots[(corner.Y-view.Dots.Min.Y)*width:]
		now, before := b.words(t, b.present), b.words(t, previous)
		if scale(rect.Max.Sub(image.Pt(1, 1))) == scale(rect.Min) { // the whole tile is in one dot
			dot := &line[corner.X-view.Dots.Min.X]
			if *dot&litNow == 0 && anyAlive(now) {
				*dot |= litNow
			}
			if *dot&litBefore == 0 && anyAlive(before) {
				*dot |= litBefore
			}
			continue
		}
		columns := lowBits(part.Dx()) << (part.Min.X - rect.Min.X)
		var rowNow, rowBefore uint64
		for y := part.Min.Y; y < part.Max.Y; y++ {
			at := b.tiles.Row(y - rect.Min.Y)
			rowNow, rowBefore = rowNow|now[at], rowBefore|before[at]
			if y+1 == part.Max.Y || (y+1)>>view.Shift != y>>view.Shift {
				line = dots[(y>>view.Shift-view.Dots.Min.Y)*width:][:width]
				view.mark(line, rowNow&columns, rect.Min.X, litNow)
				view.mark(line, rowBefore&columns, rect.Min.X, litBefore)
				rowNow, rowBefore = 0, 0
			}
		}
	}
	kinds := [4]Dot{litNow: Newborn, litNow | litBefore: Survivor}
	for i, dot := range dots {
		dots[i] = kinds[dot&3]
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
