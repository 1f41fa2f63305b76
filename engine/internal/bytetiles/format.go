package bytetiles

import (
	"image"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/cellset"
)

// A format is how tiles hold their cells. A corner is the top left cell of a block of a tile.
// A mask is anyState or one bit, and selects the cells whose state has a bit of it.
type format interface {
	// allocate gives a tile two empty buffers, of bufferBytes each.
	allocate(t *tile)
	bufferBytes() int
	// grain returns the size of the pieces that are stepped and counted whole.
	grain() image.Point

	// step writes the next generation of a tile's area, and returns the population of the whole tile.
	// If it tracks, it also returns a box around the cells that differ from those it overwrote.
	step(w *worker, t *tile, track bool) (population int, changed image.Rectangle)
	// flip flips states in this generation. Those cells get the same in the one before, so that they do not show as newborn.
	flip(t *tile, corner image.Point, flips *cellset.ByteBlock)

	// count returns how many cells are selected in the pieces that overlap an area.
	count(t *tile, buffer int, area image.Rectangle, mask uint8) int
	// pack fills a block with the cells that are selected.
	pack(block *bitmap.Block, t *tile, buffer int, corner image.Point, mask uint8)
	// read copies this generation of a source into rows of bytes.
	read(to []uint8, stride int, from source)
}
