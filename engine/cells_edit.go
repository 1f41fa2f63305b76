package engine

import (
	"image"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/cellset"
	"lifeline/engine/internal/hashlife"
)

// Set makes the cell at p alive or dead.
func (c *Cells) Set(p image.Point, alive bool) {
	switch {
	case alive:
		c.blocks.AddToRow(p, 1<<(p.X&bitmap.Mask))
		c.keepOneForm()
	case c.tree == nil:
		c.blocks.Kill(p)
	default:
		c.Remove(CellsAt(p))
	}
}

// AddRun brings to life n cells, from p rightward.
func (c *Cells) AddRun(p image.Point, n int) {
	c.blocks.AddRun(p, n)
	c.keepOneForm()
}

// AddWord brings to life the cells whose bits are set in word, from p in bit 0 rightward.
func (c *Cells) AddWord(p image.Point, word uint64) {
	c.blocks.AddWord(p, word)
	c.keepOneForm()
}

// AddBlock brings to life the live cells of block, with its top left cell at p, which can be anywhere.
func (c *Cells) AddBlock(p image.Point, block *Block) {
	c.blocks.AddRows(p, block[:])
	c.keepOneForm()
}

// Add brings to life the live cells of other.
func (c *Cells) Add(other *Cells) { c.combine(other, cellset.Or, (*cellset.Builder).Add) }

// Remove kills the cells that are alive in other.
func (c *Cells) Remove(other *Cells) { c.combine(other, cellset.AndNot, (*cellset.Builder).Remove) }

// Toggle flips the cells that are alive in other.
func (c *Cells) Toggle(other *Cells) { c.combine(other, cellset.Xor, (*cellset.Builder).Toggle) }

// keepOneForm follows every addition to the blocks. A tree cannot change in
// place, so what is added to one is drawn on its empty blocks, and merged here.
func (c *Cells) keepOneForm() {
	if c.tree != nil {
		c.mergeBlocksIntoTree() // apart, so that the test is inlined
	}
}

func (c *Cells) mergeBlocksIntoTree() {
	if drawn := c.blocks.Blocks(); !drawn.Empty() {
		*c = *cellsOf(cellset.Combine(c.tree, drawn, cellset.Or))
	}
}

// combine replaces c by an operation on it and other. If both are blocks, inPlace does the same quicker.
func (c *Cells) combine(other *Cells, op hashlife.Operation, inPlace func(*cellset.Builder, cellset.Blocks)) {
	if cellset.IsTree(c.set()) || cellset.IsTree(other.set()) {
		*c = *cellsOf(cellset.Combine(c.set(), other.set(), op))
	} else if !other.Empty() {
		inPlace(&c.blocks, other.set().Flat())
	}
}
