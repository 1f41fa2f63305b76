package bytetiles

import (
	"encoding/binary"
	"image"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/bytewise"
	"lifeline/engine/internal/cellset"
)

// Toggle implements stepper.Stepper.
func (b *Board) Toggle(cells cellset.Set) error {
	set, _ := cellset.Split(cells)
	// A tree can have far too many cells to visit.
	blocksPerTile := int64(b.side/bitmap.Size) * int64(b.side/bitmap.Size)
	if err := b.checkRoom(max(0, set.FlatMemory()/bitmap.Memory/blocksPerTile-int64(len(b.tiles)))); err != nil {
		return err
	}
	missing := map[image.Point]bool{}
	for origin, block := range set.All() {
		for corner := range b.corners(block.Bounds().Add(origin), b.side) {
			if b.byCorner[corner] == nil {
				missing[corner] = true
			}
		}
	}
	if err := b.checkRoom(int64(len(missing))); err != nil {
		return err
	}
	var block bitmap.Block
	for origin, flips := range cellset.ByteBlocks(cells) {
		b.routines.Pack(&block, flips[:], bitmap.Size, anyState)
		box := block.Bounds().Add(origin)
		for corner := range b.corners(box, b.side) {
			t := b.byCorner[corner]
			if t == nil {
				t = b.create(corner)
			}
			part := box.Intersect(t.rect)
			offset := part.Min.Sub(origin)
			b.flip(t, part, flips[offset.Y*bitmap.Size+offset.X:])
		}
	}
	return nil
}

// flip flips the states in an area of a tile, by rows that lie as in a block.
// The generation before gets the new states too, so that they do not show as newborn.
func (b *Board) flip(t *tile, area image.Rectangle, flips []uint8) {
	recount := func(sign int) {
		for buffer := range t.buffers {
			count := sign * b.count(t, buffer, area, b.alive)
			t.population[buffer] += count
			b.population[buffer] += int64(count)
		}
	}
	recount(-1)
	now, before := t.window(b.present(), area), t.window(b.present()^1, area)
	for y := range area.Dy() {
		flipRow(now.Row(area.Min.Y+y), before.Row(area.Min.Y+y), flips[y*bitmap.Size:])
	}
	recount(1)
	t.edited = t.edited.Union(area)
	t.changed = t.changed.Union(area)
	b.wake(t)
}

func flipRow(now, before, flips []uint8) {
	order := binary.LittleEndian
	x := 0
	for ; x+8 <= len(now); x += 8 {
		eight := order.Uint64(flips[x:])
		flipped := bytewise.NonZero(eight) * 0xff
		eight ^= order.Uint64(now[x:])
		order.PutUint64(now[x:], eight)
		order.PutUint64(before[x:], eight&flipped|order.Uint64(before[x:])&^flipped)
	}
	for ; x < len(now); x++ {
		if flips[x] != 0 {
			now[x] ^= flips[x]
			before[x] = now[x]
		}
	}
}
