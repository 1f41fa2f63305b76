package bytetiles

import (
	"image"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/cellset"
)

// Toggle implements stepper.Stepper.
func (b *Board) Toggle(cells cellset.Set) error {
	set, _ := cellset.Split(cells)
	// A tree can have far too many cells to visit.
	if err := b.checkRoom(max(0, set.FlatMemory()/bitmap.Memory/b.blocksPerTile()-int64(len(b.tiles)))); err != nil {
		return err
	}
	// From the origin, each block lies in one tile.
	if b.origin != (image.Point{}) {
		cells = cellset.Flatten(cells).Translate(b.origin.Mul(-1))
	}
	missing := map[image.Point]bool{}
	for offset := range cells.All() {
		if corner := b.cornerOf(b.origin.Add(offset), b.side); b.byCorner[corner] == nil {
			missing[corner] = true
		}
	}
	if err := b.checkRoom(int64(len(missing))); err != nil {
		return err
	}
	for offset, flips := range cellset.ByteBlocks(cells) {
		b.flip(b.origin.Add(offset), flips)
	}
	b.dismissWorkers()
	return nil
}

// flip flips the states in the block at a corner.
func (b *Board) flip(corner image.Point, flips *cellset.ByteBlock) {
	t := b.byCorner[b.cornerOf(corner, b.side)]
	if t == nil {
		t = b.create(b.cornerOf(corner, b.side))
	}
	recount := func(sign int) {
		for buffer := range t.population {
			count := sign * b.format.count(t, buffer, bitmap.Rect(corner), b.alive)
			t.population[buffer] += count
			b.population[buffer] += int64(count)
		}
	}
	recount(-1)
	b.format.flip(t, corner, flips)
	recount(1)

	var flipped bitmap.Block
	b.routines.Pack(&flipped, flips[:], bitmap.Size, anyState)
	t.edited = t.edited.Union(flipped.Bounds().Add(corner))
	t.changed = t.changed.Union(t.edited)
	b.wake(t)
}
