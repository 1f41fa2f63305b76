package engine

import (
	"fmt"
	"image"
	"iter"
	"math"
	"math/big"
	"math/bits"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/cellset"
)

// BlockSize is the width and the height of a [Block].
const BlockSize = bitmap.Size

// A Block is a square of cells, a row to a word, with bit 0 leftmost.
type Block [BlockSize]uint64

// Cells is a set of live cells, stored as the blocks that hold any. It is how
// cells travel between universes, files and editors.
//
// A large set that comes from a [Quadtree], or from a universe that is a tree,
// is stored as a tree instead. Its methods then cost what its distinct nodes
// cost, even those that change one cell. Only Blocks and Points visit every
// cell, and [Cells.Flat] says whether that is within reach.
//
// Under a rule of more than two states, a cell is alive here in any state but 0.
// It keeps its state in every copy: see [Cells.State].
//
// The zero value is empty and ready to use, and a nil *Cells reads as empty.
// Several goroutines may read one set at once.
type Cells struct {
	blocks cellset.Builder
	tree   *cellset.Tree // if not nil, it has the cells, and blocks is empty
	planes []*Cells      // of the states, as in cellset.States; none if all are 1
}

// set returns the form that holds the cells, without their states.
func (c *Cells) set() cellset.Set {
	switch {
	case c == nil:
		return cellset.Blocks(nil)
	case c.tree != nil:
		return c.tree
	}
	return c.blocks.Blocks()
}

// cellsOf returns Cells that own a set.
func cellsOf(set cellset.Set) *Cells {
	set, planes := cellset.Split(set)
	cells := new(Cells)
	cells.adopt(set)
	for _, plane := range planes {
		cells.planes = append(cells.planes, cellsOf(plane))
	}
	return cells
}

// adopt makes a two-state set the live cells, and leaves the planes as they are.
func (c *Cells) adopt(set cellset.Set) {
	c.blocks = cellset.Builder{}
	c.tree, _ = set.(*cellset.Tree)
	if c.tree == nil {
		c.blocks = cellset.Edit(set.Flat())
	}
}

// CellsAt returns the set of the given cells.
func CellsAt(points ...image.Point) *Cells {
	cells := new(Cells)
	for _, p := range points {
		cells.Set(p, true)
	}
	return cells
}

// Empty reports whether no cell is alive.
func (c *Cells) Empty() bool { return c.set().Empty() }

// Memory returns about how many bytes the set holds.
func (c *Cells) Memory() int64 { return c.withStates().Memory() }

// FlatMemory returns about how many bytes the set would take as blocks, which is
// also the measure of any work that visits them all. It stops at math.MaxInt64.
func (c *Cells) FlatMemory() int64 { return c.withStates().FlatMemory() }

// Alive reports whether the cell at p is alive.
func (c *Cells) Alive(p image.Point) bool {
	if blocks, ok := c.set().(cellset.Blocks); ok { // which spares a call through the interface
		return blocks.Row(p)>>(p.X&bitmap.Mask)&1 != 0
	}
	return c.set().Row(p)>>(p.X&bitmap.Mask)&1 != 0
}

// Word returns the 64 cells from p rightward, with p in bit 0.
func (c *Cells) Word(p image.Point) uint64 {
	set := c.set()
	offset := p.X & bitmap.Mask
	word := set.Row(p) >> offset
	if offset != 0 {
		word |= set.Row(image.Pt(p.X+BlockSize, p.Y)) << (BlockSize - offset)
	}
	return word
}

// Population returns the number of live cells, or math.MaxInt64 if they are more.
func (c *Cells) Population() int64 { return c.set().Population() }

// BigPopulation returns the number of live cells, however many they are.
func (c *Cells) BigPopulation() *big.Int { return c.set().BigPopulation() }

// Bounds returns the smallest box that holds every live cell, or the zero rectangle if there is none.
func (c *Cells) Bounds() image.Rectangle { return c.set().Bounds() }

// Equal reports whether both sets hold the same cells in the same places and states.
func (c *Cells) Equal(other *Cells) bool { return cellset.Equal(c.withStates(), other.withStates()) }

// Blocks yields, in no fixed order, every block that has a live cell, with its
// top left cell, whose coordinates are multiples of [BlockSize].
// The blocks belong to the set and must not be changed.
func (c *Cells) Blocks() iter.Seq2[image.Point, *Block] {
	return func(yield func(image.Point, *Block) bool) {
		// Ranging over the map itself takes a quarter fewer instructions than All.
		blocks, ok := c.set().(cellset.Blocks)
		if !ok {
			c.set().All()(func(origin image.Point, block *bitmap.Block) bool { return yield(origin, (*Block)(block)) })
			return
		}
		for origin, block := range blocks {
			if !yield(origin, (*Block)(block)) {
				return
			}
		}
	}
}

// Points yields every live cell in reading order: rows from the top, each from the left.
func (c *Cells) Points() iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for start, word := range c.words() {
			for ; word != 0; word &= word - 1 {
				if !yield(image.Pt(start.X+bits.TrailingZeros64(word), start.Y)) {
					return
				}
			}
		}
	}
}

// words yields every row of a block that has a live cell, with its leftmost cell, in reading order.
func (c *Cells) words() iter.Seq2[image.Point, uint64] {
	return func(yield func(image.Point, uint64) bool) {
		for band := range c.set().Bands() {
			for y := range bitmap.Size {
				for _, b := range band {
					if b.Block[y] != 0 && !yield(image.Pt(b.Origin.X, b.Origin.Y+y), b.Block[y]) {
						return
					}
				}
			}
		}
	}
}

// Clone returns a copy that no change to c affects.
func (c *Cells) Clone() *Cells { return cellsOf(c.withStates().Clone()) }

// Crop returns the cells that lie inside area.
func (c *Cells) Crop(area image.Rectangle) *Cells { return cellsOf(c.withStates().Crop(area)) }

// Translate returns the cells moved by offset.
func (c *Cells) Translate(offset image.Point) *Cells {
	return cellsOf(c.withStates().Translate(offset))
}

// Transform returns the cells turned or mirrored about the origin.
func (c *Cells) Transform(t Transform) *Cells {
	return cellsOf(c.withStates().Transform(bitmap.Transform(t)))
}

// Intersect returns the cells that are alive in both sets, in the states that they have in c.
func (c *Cells) Intersect(other *Cells) *Cells {
	return cellsOf(cellset.Intersect(c.withStates(), other.set()))
}

// Next returns the generation that follows c on the plane. For more than a few
// generations a [Universe] is much quicker. If the rule alternates, c is taken
// to be an even generation: for another, pass [Rule.At].
// A cell in a state that the rule lacks counts as one in state 1.
func (c *Cells) Next(rule Rule) *Cells {
	if rule.Plain() {
		return cellsOf(c.set().Next(rule.compiled()))
	}
	state := State{Rule: rule, Cells: c}.WithRule(rule)
	u, err := New(state, Options{Threads: 1, MaxMemory: math.MaxInt64 / 2})
	if err == nil {
		_, err = u.Step(make([]int64, 1))
	}
	if err != nil { // the cells are at the coordinate limit, where they stay
		return state.Cells.Clone()
	}
	return u.State().Cells
}

// Flat returns the set as blocks, for work that visits every cell. That is c
// itself unless it is a tree. If the blocks would pass limit, the error wraps a *MemoryError.
func (c *Cells) Flat(limit int64) (*Cells, error) {
	if !cellset.IsTree(c.withStates()) {
		return c, nil
	}
	if need := c.FlatMemory(); need > limit {
		return nil, fmt.Errorf("laying out all %s cells %w", FormatBigCount(c.BigPopulation()), &MemoryError{need, limit})
	}
	return cellsOf(cellset.Flatten(c.withStates())), nil
}
