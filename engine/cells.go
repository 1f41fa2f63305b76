package engine

import (
	"cmp"
	"image"
	"iter"
	"maps"
	"math/bits"
	"slices"

	"lifeline/engine/internal/hashlife"
)

// Cells is a set of live cells, stored as the blocks that hold any. It is how
// cells travel between universes, files and editors.
//
// A large set that comes from a [Quadtree], or from a universe that is a tree,
// is stored as a tree instead. Its methods then cost what its distinct nodes
// cost, even those that change one cell. Only Blocks and Points visit every
// cell, and [Cells.Flat] says whether that is within reach.
//
// The zero value is empty and ready to use, and a nil *Cells reads as empty.
// Several goroutines may read one set at once.
type Cells struct {
	// blocks is keyed by top left cell, and holds no empty block.
	blocks map[image.Point]*Block

	tree *frozen // in place of the blocks

	// The block last written, which spares most writes a map lookup.
	recent       *Block
	recentOrigin image.Point
}

// CellsAt returns the set of the given cells.
func CellsAt(points ...image.Point) *Cells {
	cells := new(Cells)
	for _, p := range points {
		cells.Set(p, true)
	}
	return cells
}

func (c *Cells) stored() map[image.Point]*Block {
	if c == nil {
		return nil
	}
	return c.blocks
}

// Empty reports whether no cell is alive.
func (c *Cells) Empty() bool { return len(c.stored()) == 0 && !c.isTree() }

// Memory returns about how many bytes the set holds.
func (c *Cells) Memory() int64 {
	if c.isTree() {
		return c.tree.Memory()
	}
	return int64(len(c.stored())) * blockMemory
}

// Alive reports whether the cell at p is alive.
func (c *Cells) Alive(p image.Point) bool {
	return c.blockRow(p)>>(p.X&blockMask)&1 != 0
}

// Word returns the 64 cells from p rightward, with p in bit 0.
func (c *Cells) Word(p image.Point) uint64 {
	offset := p.X & blockMask
	word := c.blockRow(p) >> offset
	if offset != 0 {
		word |= c.blockRow(image.Pt(p.X+BlockSize, p.Y)) << (BlockSize - offset)
	}
	return word
}

// blockRow returns the row of a block that holds p.
func (c *Cells) blockRow(p image.Point) uint64 {
	if c.isTree() {
		return c.tree.Word(image.Pt(p.X&^blockMask, p.Y))
	}
	if block := c.stored()[blockOrigin(p)]; block != nil {
		return block[p.Y&blockMask]
	}
	return 0
}

// Population returns the number of live cells, or math.MaxInt64 if they are more.
func (c *Cells) Population() int64 {
	if c.isTree() {
		return c.tree.Population().Int64()
	}
	var population int64
	for _, block := range c.stored() {
		population += int64(countCells(block[:]))
	}
	return population
}

// Bounds returns the smallest box that holds every live cell, or the zero rectangle if there is none.
func (c *Cells) Bounds() image.Rectangle {
	if c.isTree() {
		return c.tree.bounds()
	}
	var bounds image.Rectangle
	for origin, block := range c.stored() {
		if !blockRect(origin).In(bounds) {
			bounds = bounds.Union(block.bounds().Add(origin))
		}
	}
	return bounds
}

// Equal reports whether both sets hold the same cells in the same places.
func (c *Cells) Equal(other *Cells) bool {
	if c.isTree() || other.isTree() {
		return c.Population() == other.Population() && c.Bounds() == other.Bounds() && hashlife.Combine(c.asTree(), other.asTree(), justOne).Empty()
	}
	return maps.EqualFunc(c.stored(), other.stored(), func(a, b *Block) bool { return *a == *b })
}

// Blocks yields, in no fixed order, every block that has a live cell, with its
// top left cell, whose coordinates are multiples of [BlockSize].
// The blocks belong to the set and must not be changed.
func (c *Cells) Blocks() iter.Seq2[image.Point, *Block] {
	if !c.isTree() {
		return maps.All(c.stored())
	}
	return func(yield func(image.Point, *Block) bool) {
		for band := range c.bands() {
			for _, b := range band {
				if !yield(b.origin, b.block) {
					return
				}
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
		for band := range c.bands() {
			for y := range BlockSize {
				for _, b := range band {
					if b.block[y] != 0 && !yield(image.Pt(b.origin.X, b.origin.Y+y), b.block[y]) {
						return
					}
				}
			}
		}
	}
}

type placedBlock struct {
	origin image.Point
	block  *Block
}

// bands yields the rows of blocks in reading order. Each is valid until the next.
func (c *Cells) bands() iter.Seq[[]placedBlock] {
	if c.isTree() {
		return c.tree.bands()
	}
	return func(yield func([]placedBlock) bool) {
		origins := slices.SortedFunc(maps.Keys(c.stored()), readingOrder)
		var band []placedBlock
		for ; len(origins) > 0; origins = origins[len(band):] {
			band = band[:0]
			for len(band) < len(origins) && origins[len(band)].Y == origins[0].Y {
				band = append(band, placedBlock{origins[len(band)], c.blocks[origins[len(band)]]})
			}
			if !yield(band) {
				return
			}
		}
	}
}

// readingOrder compares points by row, and then from the left.
func readingOrder(p, q image.Point) int {
	if p.Y != q.Y {
		return cmp.Compare(p.Y, q.Y)
	}
	return cmp.Compare(p.X, q.X)
}
