package engine

import "image"

// Set makes the cell at p alive or dead.
func (c *Cells) Set(p image.Point, alive bool) {
	bit := uint64(1) << (p.X & blockMask)
	if alive {
		c.addToBlockRow(p, bit)
	} else if c.isTree() {
		c.Remove(CellsAt(p))
	} else if block := c.blocks[blockOrigin(p)]; block != nil {
		block[p.Y&blockMask] &^= bit
		c.dropIfEmpty(blockOrigin(p), block)
	}
}

// AddRun brings to life n cells, from p rightward.
func (c *Cells) AddRun(p image.Point, n int) {
	if c.isTree() {
		c.addDrawn(func(flat *Cells) { flat.AddRun(p, n) })
		return
	}
	for n > 0 {
		offset := p.X & blockMask
		count := min(n, BlockSize-offset)
		c.addToBlockRow(p, lowBits(count)<<offset)
		p.X, n = p.X+count, n-count
	}
}

// AddWord brings to life the cells whose bits are set in word, from p in bit 0 rightward.
func (c *Cells) AddWord(p image.Point, word uint64) {
	offset := p.X & blockMask
	c.addToBlockRow(p, word<<offset)
	c.addToBlockRow(image.Pt(p.X+BlockSize, p.Y), word>>(BlockSize-offset))
}

// AddBlock brings to life the live cells of block, with its top left cell at p, which can be anywhere.
func (c *Cells) AddBlock(p image.Point, block *Block) {
	if c.isTree() {
		c.addDrawn(func(flat *Cells) { flat.AddBlock(p, block) })
		return
	}
	c.addRows(p, block[:])
}

// addDrawn adds to a tree what is drawn on an empty set.
func (c *Cells) addDrawn(draw func(flat *Cells)) {
	flat := new(Cells)
	draw(flat)
	c.Add(flat)
}

// addRows is AddBlock for up to a block's rows.
func (c *Cells) addRows(p image.Point, rows []uint64) {
	offset := uint(p.X & blockMask)
	for len(rows) > 0 {
		top := p.Y & blockMask
		part := rows[:min(len(rows), BlockSize-top)]
		columns := union(part)
		if columns<<offset != 0 {
			left := c.writable(blockOrigin(p))[top:]
			for y, row := range part {
				left[y] |= row << offset
			}
		}
		if columns>>(BlockSize-offset) != 0 {
			right := c.writable(blockOrigin(p).Add(image.Pt(BlockSize, 0)))[top:]
			for y, row := range part {
				right[y] |= row >> (BlockSize - offset)
			}
		}
		p.Y, rows = p.Y+len(part), rows[len(part):]
	}
}

// Add brings to life the live cells of other.
func (c *Cells) Add(other *Cells) {
	if c.combine(other, either) {
		return
	}
	for origin, added := range other.stored() {
		block := c.writable(origin)
		for y, row := range added {
			block[y] |= row
		}
	}
}

// Remove kills the cells that are alive in other.
func (c *Cells) Remove(other *Cells) {
	if c.combine(other, onlyFirst) {
		return
	}
	for origin, removed := range other.stored() {
		if block := c.blocks[origin]; block != nil {
			for y, row := range removed {
				block[y] &^= row
			}
			c.dropIfEmpty(origin, block)
		}
	}
}

// Toggle flips the cells that are alive in other.
func (c *Cells) Toggle(other *Cells) {
	if c.combine(other, justOne) {
		return
	}
	for origin, flipped := range other.stored() {
		block := c.writable(origin)
		for y, row := range flipped {
			block[y] ^= row
		}
		c.dropIfEmpty(origin, block)
	}
}

// addToBlockRow sets bits in the row of a block that holds p.
func (c *Cells) addToBlockRow(p image.Point, row uint64) {
	switch {
	case row == 0:
	case c.tree != nil:
		c.addDrawn(func(flat *Cells) { flat.addToBlockRow(p, row) })
	default:
		c.writable(blockOrigin(p))[p.Y&blockMask] |= row
	}
}

// writable returns the block at origin, making it if need be. The caller must not leave it empty.
func (c *Cells) writable(origin image.Point) *Block {
	if c.recent == nil || c.recentOrigin != origin {
		block := c.blocks[origin]
		if block == nil {
			block = new(Block)
			c.store(origin, block)
		}
		c.recent, c.recentOrigin = block, origin
	}
	return c.recent
}

// storeCopy adds a copy of block, unless it is empty, where the set has no block yet.
func (c *Cells) storeCopy(origin image.Point, block *Block) {
	if !block.empty() {
		owned := *block
		c.store(origin, &owned)
	}
}

func (c *Cells) store(origin image.Point, block *Block) {
	if c.blocks == nil {
		c.blocks = make(map[image.Point]*Block)
	}
	c.blocks[origin] = block
}

func (c *Cells) dropIfEmpty(origin image.Point, block *Block) {
	if block.empty() {
		delete(c.blocks, origin)
		c.recent = nil
	}
}
