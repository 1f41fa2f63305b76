package tiles

import (
	"image"
	"iter"
	"math/bits"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/surface"
)

// watchDeadEdge notes the first birth that a dead edge prevents. While that is
// yet to come, it returns how many generations can pass without it.
func (b *board) watchDeadEdge() (safe int, watching bool) {
	if b.surface.Edges != surface.Dead || b.edgeContact != 0 {
		return maxBatch, false
	}
	if safe := b.safeGenerations(b.surface.Rect()); safe > 0 {
		return safe, true
	}
	b.edgeContact = b.generation + 1
	return maxBatch, false
}

// safeGenerations returns how many generations can pass with no birth outside a
// rectangle. It is 0 if the next has one.
func (b *board) safeGenerations(inside image.Rectangle) int {
	near := false
	for range b.awakeCellsOutside(inside.Inset(maxBatch)) {
		near = true
		break
	}
	if !near {
		return maxBatch
	}
	rule := b.tiles.Rules[b.present]
	for cell := range b.awakeCellsOutside(inside.Inset(1)) {
		for _, offset := range offsets {
			if beyond := cell.Add(offset); !beyond.In(inside) && rule.Lives(b.neighbourhood(beyond)) {
				return 0
			}
		}
	}
	return 1
}

// awakeCellsOutside yields the live cells of the awake tiles that are not in area.
func (b *board) awakeCellsOutside(area image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for _, t := range b.awake {
			rect := b.rect(t)
			if rect.In(area) {
				continue
			}
			var outside bitmap.Block
			b.readRows(t, b.present, &outside)
			inner := outside
			inner.Crop(area.Sub(rect.Min))
			for y, row := range outside {
				for row &^= inner[y]; row != 0; row &= row - 1 {
					if !yield(rect.Min.Add(image.Pt(bits.TrailingZeros64(row), y))) {
						return
					}
				}
			}
		}
	}
}

// neighbourhood returns the live cells around a dead one, as an index of a kernel.Table.
func (b *board) neighbourhood(cell image.Point) (around uint) {
	for _, offset := range offsets {
		p := cell.Add(offset)
		t := b.layout.tileAt(b.placeOf(p))
		p = p.Sub(b.origin)
		row := b.words(t, b.present)[b.tiles.Row(p.Y&(b.tiles.Height()-1))]
		around |= uint(row>>(p.X&bitmap.Mask)&1) << (3*offset.Y + offset.X + 4)
	}
	return around
}
