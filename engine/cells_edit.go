package engine

import (
	"image"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/cellset"
	"lifeline/engine/internal/hashlife"
)

// Set makes the cell at p alive or dead. Here and in AddRun, AddWord and
// AddBlock, a cell that comes to life is in state 1, and a live one keeps its state.
func (c *Cells) Set(p image.Point, alive bool) {
	switch {
	case alive:
		c.blocks.AddToRow(p, 1<<(p.X&bitmap.Mask))
		c.keepOneForm()
	case c.tree == nil && !c.hasStates():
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

// Add brings to life the live cells of other, in the states that they have there.
func (c *Cells) Add(other *Cells) {
	if other.hasStates() {
		c.growPlanes(len(other.planes))
	}
	for bit, plane := range c.planes {
		kept := other.plane(bit).Clone() // as other may be c
		plane.Remove(other)
		plane.Add(kept)
	}
	c.trimPlanes()
	c.combine(other, cellset.Or, (*cellset.Builder).Add)
}

// Remove kills the cells that are alive in other.
func (c *Cells) Remove(other *Cells) {
	for _, plane := range c.planes {
		plane.Remove(other)
	}
	c.trimPlanes()
	c.combine(other, cellset.AndNot, (*cellset.Builder).Remove)
}

// Toggle flips the cells that are alive in other. In general, each state becomes the exclusive or of the two.
func (c *Cells) Toggle(other *Cells) {
	if c.hasStates() || other.hasStates() {
		c.toggleStates(other)
		return
	}
	c.combine(other, cellset.Xor, (*cellset.Builder).Toggle)
}

// keepOneForm follows every addition to the blocks. A tree cannot change in
// place, so what is added to one is drawn on its empty blocks, and merged here.
func (c *Cells) keepOneForm() {
	if c.tree != nil {
		c.mergeBlocksIntoTree() // apart, so that the test is inlined
	}
}

func (c *Cells) mergeBlocksIntoTree() {
	if drawn := c.blocks.Blocks(); !drawn.Empty() {
		c.adopt(cellset.Combine(c.tree, drawn, cellset.Or))
	}
}

// combine replaces the live cells by an operation on them and those of other. If both are blocks, inPlace does the same quicker.
func (c *Cells) combine(other *Cells, op hashlife.Operation, inPlace func(*cellset.Builder, cellset.Blocks)) {
	if cellset.IsTree(c.set()) || cellset.IsTree(other.set()) {
		c.adopt(cellset.Combine(c.set(), other.set(), op))
	} else if !other.Empty() {
		inPlace(&c.blocks, other.set().Flat())
	}
}
