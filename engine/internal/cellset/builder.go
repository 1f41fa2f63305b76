package cellset

import (
	"image"

	"lifeline/engine/internal/bitmap"
)

// A Builder changes Blocks in place. The zero Builder holds the empty set.
type Builder struct {
	blocks Blocks

	// The block last written, which spares most writes a map lookup.
	recent       *bitmap.Block
	recentOrigin image.Point
}

// Edit returns a Builder that owns the blocks.
func Edit(blocks Blocks) Builder { return Builder{blocks: blocks} }

// Blocks returns the cells, which are still the builder's own.
func (b *Builder) Blocks() Blocks { return b.blocks }

// AddRun brings to life n cells, from p rightward.
func (b *Builder) AddRun(p image.Point, n int) {
	for n > 0 {
		offset := p.X & bitmap.Mask
		count := min(n, bitmap.Size-offset)
		b.AddToRow(p, bitmap.LowBits(count)<<offset)
		p.X += count
		n -= count
	}
}

// AddWord brings to life the cells whose bits are set in word, from p in bit 0 rightward.
func (b *Builder) AddWord(p image.Point, word uint64) {
	offset := p.X & bitmap.Mask
	b.AddToRow(p, word<<offset)
	b.AddToRow(image.Pt(p.X+bitmap.Size, p.Y), word>>(bitmap.Size-offset))
}

// AddRows brings to life the live cells of some rows, whose top left cell is at p, which can be anywhere.
func (b *Builder) AddRows(p image.Point, rows []uint64) {
	offset := uint(p.X & bitmap.Mask)
	for len(rows) > 0 {
		top := p.Y & bitmap.Mask
		part := rows[:min(len(rows), bitmap.Size-top)]
		columns := bitmap.Columns(part)
		if columns<<offset != 0 {
			left := b.writable(bitmap.Origin(p))[top:]
			for y, row := range part {
				left[y] |= row << offset
			}
		}
		if columns>>(bitmap.Size-offset) != 0 {
			right := b.writable(bitmap.Origin(p).Add(image.Pt(bitmap.Size, 0)))[top:]
			for y, row := range part {
				right[y] |= row >> (bitmap.Size - offset)
			}
		}
		p.Y += len(part)
		rows = rows[len(part):]
	}
}

// Add brings to life the live cells of other.
func (b *Builder) Add(other Blocks) {
	for origin, added := range other {
		block := b.writable(origin)
		for y, row := range added {
			block[y] |= row
		}
	}
}

// Remove kills the cells that are alive in other.
func (b *Builder) Remove(other Blocks) {
	for origin, removed := range other {
		if block := b.blocks[origin]; block != nil {
			for y, row := range removed {
				block[y] &^= row
			}
			b.dropIfEmpty(origin, block)
		}
	}
}

// Toggle flips the cells that are alive in other.
func (b *Builder) Toggle(other Blocks) {
	for origin, flipped := range other {
		block := b.writable(origin)
		for y, row := range flipped {
			block[y] ^= row
		}
		b.dropIfEmpty(origin, block)
	}
}

// AddToRow sets bits in the row of the block that holds p.
func (b *Builder) AddToRow(p image.Point, row uint64) {
	if row != 0 {
		b.writable(bitmap.Origin(p))[p.Y&bitmap.Mask] |= row
	}
}

// Kill makes the cell at p dead.
func (b *Builder) Kill(p image.Point) {
	if block := b.blocks[bitmap.Origin(p)]; block != nil {
		block[p.Y&bitmap.Mask] &^= 1 << (p.X & bitmap.Mask)
		b.dropIfEmpty(bitmap.Origin(p), block)
	}
}

// writable returns the block at origin, making it if need be. The caller must not leave it empty.
func (b *Builder) writable(origin image.Point) *bitmap.Block {
	if b.recent == nil || b.recentOrigin != origin {
		block := b.blocks[origin]
		if block == nil {
			block = new(bitmap.Block)
			b.store(origin, block)
		}
		b.recent = block
		b.recentOrigin = origin
	}
	return b.recent
}

// storeCopy adds a copy of block, unless it is empty, where the set has no block yet.
func (b *Builder) storeCopy(origin image.Point, block *bitmap.Block) {
	if !block.Empty() {
		owned := *block
		b.store(origin, &owned)
	}
}

func (b *Builder) store(origin image.Point, block *bitmap.Block) {
	if b.blocks == nil {
		b.blocks = make(Blocks)
	}
	b.blocks[origin] = block
}

func (b *Builder) dropIfEmpty(origin image.Point, block *bitmap.Block) {
	if block.Empty() {
		delete(b.blocks, origin)
		b.recent = nil
	}
}
