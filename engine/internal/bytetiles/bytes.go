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
	whole := f.window(t, next, f.widen(t.area, f.grain()))
	width, height := whole.Rect.Dx(), whole.Rect.Dy()
	if track {
		w.spare = bytewise.Reuse(w.spare.Cells, whole.Rect, width)
		f.routines.Copy(w.spare.Cells, width, whole.Cells, whole.Stride, width, height)
	}
	// Count the tile once, or the area before and after: whichever is less.
	counted := t.rect
	if 2*width*height < f.side*f.side {
		counted = t.area
		population = t.population[next] - f.count(t, next, counted, f.alive)
	}
	f.runKernel(w, f.window(t, next, t.area), f.gather(w, t.area.Inset(-f.rule.Range), t.sources, t.covered))
	if track {
		changed = f.differences(whole, w.spare)
	}
	return population + f.count(t, next, counted, f.alive), changed
}

// differences returns the box of the cells in which two windows of the same whole pieces differ.
func (f byteFormat) differences(a, b automaton.Window) image.Rectangle {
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
	differing := func(x int) uint32 {
		return f.routines.Differing(a.Cells[top*a.Stride+x:], a.Stride, b.Cells[top*b.Stride+x:], b.Stride, bottom-top)
	}
	left, right := 0, width
	for skipped := bytewise.Lanes; skipped == bytewise.Lanes; left += skipped {
		skipped = bits.TrailingZeros32(differing(left))
	}
	for skipped := bytewise.Lanes; skipped == bytewise.Lanes; right -= skipped {
		skipped = bits.LeadingZeros32(differing(right - bytewise.Lanes))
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
