package bytetiles

import (
	"bytes"
	"encoding/binary"
	"image"
	"math/bits"

	"lifeline/engine/internal/automaton"
	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/bytewise"
	"lifeline/engine/internal/cellset"
)

// byteFormat holds a byte to a cell, in reading order, and steps by the rule's own kernel.
type byteFormat struct{ *Board }

func (f byteFormat) bufferBytes() int   { return f.side * f.side }
func (f byteFormat) grain() image.Point { return image.Pt(bytewise.Lanes, 1) }

func (f byteFormat) allocate(t *tile) {
	size := f.bufferBytes()
	cells := make([]uint8, 2*size)
	t.bytes = [2][]uint8{cells[:size:size], cells[size:]}
}

// window returns the cells of a buffer in an area of a tile, which must not be empty.
func (f byteFormat) window(t *tile, buffer int, area image.Rectangle) automaton.Window {
	first := (area.Min.Y-t.rect.Min.Y)*f.side + area.Min.X - t.rect.Min.X
	return automaton.Window{Cells: t.bytes[buffer][first:], Stride: f.side, Rect: area}
}

func (f byteFormat) step(w *worker, t *tile, track bool) (population int, changed image.Rectangle) {
	next := f.present() ^ 1
	to := f.window(t, next, t.area)
	if track {
		w.spare = bytewise.Reuse(w.spare.Cells, t.area, t.area.Dx())
		f.routines.Copy(w.spare.Cells, w.spare.Stride, to.Cells, to.Stride, t.area.Dx(), t.area.Dy())
	}
	f.runKernel(w, to, f.gather(w, t.area.Inset(-f.rule.Range), t.sources, t.covered))
	if track {
		changed = differences(to, w.spare)
	}
	return f.count(t, next, t.area, f.alive), changed
}

// differences returns the box of the cells in which two windows of one rectangle differ.
func differences(a, b automaton.Window) image.Rectangle {
	width := a.Rect.Dx()
	same := func(y int) bool { return bytes.Equal(a.Cells[y*a.Stride:][:width], b.Cells[y*b.Stride:][:width]) }
	top, bottom := 0, a.Rect.Dy()
	for top < bottom && same(top) {
		top++
	}
	if top == bottom {
		return image.Rectangle{}
	}
	for same(bottom - 1) {
		bottom--
	}
	// Eight columns at a time. The last eight may overlap those before, and fewer are not worth searching.
	if width < 8 {
		return image.Rect(0, top, width, bottom).Add(a.Rect.Min)
	}
	differing := func(x int) (columns uint64) {
		for y := top; y < bottom; y++ {
			columns |= binary.LittleEndian.Uint64(a.Cells[y*a.Stride+x:]) ^ binary.LittleEndian.Uint64(b.Cells[y*b.Stride+x:])
		}
		return columns
	}
	left, right := 0, width
	for skipped := 8; skipped == 8; left += skipped {
		left = min(left, width-8)
		skipped = bits.TrailingZeros64(differing(left)) / 8
	}
	for skipped := 8; skipped == 8; right -= skipped {
		right = max(right, 8)
		skipped = bits.LeadingZeros64(differing(right-8)) / 8
	}
	return image.Rect(left, top, right, bottom).Add(a.Rect.Min)
}

func (f byteFormat) flip(t *tile, corner image.Point, flips *cellset.ByteBlock) {
	order := binary.LittleEndian
	now, before := f.window(t, f.present(), bitmap.Rect(corner)).Cells, f.window(t, f.present()^1, bitmap.Rect(corner)).Cells
	for i := 0; i < len(flips); i += 8 {
		if eight := order.Uint64(flips[i:]); eight != 0 {
			at := i/bitmap.Size*f.side + i%bitmap.Size
			flipped := bytewise.NonZero(eight) * 0xff
			eight ^= order.Uint64(now[at:])
			order.PutUint64(now[at:], eight)
			order.PutUint64(before[at:], eight&flipped|order.Uint64(before[at:])&^flipped)
		}
	}
}

func (f byteFormat) count(t *tile, buffer int, area image.Rectangle, mask uint8) int {
	w := f.window(t, buffer, f.widen(area, f.grain()))
	return f.routines.Count(w.Cells, w.Stride, w.Rect.Dx(), w.Rect.Dy(), mask)
}

func (f byteFormat) pack(block *bitmap.Block, t *tile, buffer int, corner image.Point, mask uint8) {
	f.routines.Pack(block, f.window(t, buffer, bitmap.Rect(corner)).Cells, f.side, mask)
}

func (f byteFormat) read(to []uint8, stride int, from source) {
	cells := from.tile.bytes[f.present()]
	if from.right == 1 && from.down > 0 {
		f.routines.Copy(to, stride, cells[from.first:], int(from.down), from.area.Dx(), from.area.Dy())
		return
	}
	for y := range from.area.Dy() {
		for x := range from.area.Dx() {
			to[y*stride+x] = cells[from.index(x, y)]
		}
	}
}
