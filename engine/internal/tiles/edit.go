package tiles

import (
	"image"
	"iter"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/kernel"
)

// awakeAfterEdit is how many generations it takes until both buffers follow from an edit.
const awakeAfterEdit = 2

// A piece is the part of a block that lies in one tile.
type piece struct {
	place       image.Point
	top         int      // the tile's row that rows start at
	rows        []uint64 // the block's own
	left, right uint     // how far to shift them
}

// pieces cuts cells along the borders of tiles, and yields the pieces that have
// a live cell.
func (b *board) pieces(squares iter.Seq2[image.Point, *bitmap.Block]) iter.Seq[piece] {
	return func(yield func(piece) bool) {
		height := b.tiles.Height()
		for corner, block := range squares {
			box := block.Bounds()
			if box.Empty() {
				continue
			}
			places := b.placesOf(box.Add(corner))
			for i := range places.Dx() * places.Dy() { // an iterator would allocate for each block
				place := places.Min.Add(image.Pt(i%places.Dx(), i/places.Dx()))
				offset := corner.Sub(b.origin).Sub(image.Pt(place.X*kernel.Width, place.Y*height))
				first := max(-offset.Y, box.Min.Y)
				p := piece{
					place: place,
					top:   offset.Y + first,
					rows:  block[first:min(height-offset.Y, box.Max.Y)],
					left:  uint(max(offset.X, 0)),
					right: uint(max(-offset.X, 0)),
				}
				if bitmap.Columns(p.rows)<<p.left>>p.right != 0 && !yield(p) {
					return
				}
			}
		}
	}
}

// flip toggles cells whose tiles all exist.
func (b *board) flip(squares iter.Seq2[image.Point, *bitmap.Block]) {
	for p := range b.pieces(squares) {
		t := b.layout.tileAt(p.place)
		b.wake(t)
		tile := &b.tiles.Tiles[t]
		now := b.words(t, b.present)
		before := b.words(t, b.present^1)
		if !tile.Blank {
			b.population -= int64(bitmap.Population(now))
		}
		var columns [kernel.MaxHeight / kernel.SquareSize]uint64 // that are flipped in each row of squares
		for i, row := range p.rows {
			y := uint(p.top+i) % kernel.MaxHeight
			row = row << (p.left & bitmap.Mask) >> (p.right & bitmap.Mask)
			at := b.tiles.Row(int(y))
			now[at] ^= row
			columns[y/kernel.SquareSize] |= row
			if b.stepped {
				before[at] |= row // placed cells are not newborn
			}
		}
		for i, flipped := range columns[:len(now)/kernel.SquareSize] {
			tile.Changed |= kernel.SquaresOf(flipped, i*kernel.SquareSize)
		}
		b.population += int64(bitmap.Population(now))
		tile.Blank = false
		b.noSleepFor = awakeAfterEdit
	}
}
