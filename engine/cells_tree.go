package engine

import (
	"errors"
	"fmt"
	"image"
	"iter"
	"math"
	"math/big"
	"sync"

	"lifeline/engine/internal/hashlife"
)

// Cells that take no more than this as blocks are never held as a tree.
const smallCells = 256 << 10

// A frozen is a tree that never changes, with what is slow to learn about it.
type frozen struct {
	hashlife.Tree
	blocks int64
	bounds func() image.Rectangle
}

// cellsOf returns the cells of a tree, in the form that suits their size. They share nothing with it.
func cellsOf(tree hashlife.Tree) *Cells { return cellsOfFrozen(tree.Freeze()) }

func cellsOfFrozen(tree hashlife.Tree) *Cells {
	cells := &Cells{tree: &frozen{tree, tree.Blocks(), sync.OnceValue(tree.Bounds)}}
	if cells.FlatMemory() <= smallCells {
		return cells.flat()
	}
	return cells
}

func (f *frozen) translate(offset image.Point) *frozen {
	moved := f.Translate(offset)
	return &frozen{moved, f.blocks, sync.OnceValue(moved.Bounds)}
}

func (c *Cells) isTree() bool { return c != nil && c.tree != nil }

// asTree returns the cells as a tree, which must not be changed.
func (c *Cells) asTree() hashlife.Tree {
	if c.isTree() {
		return c.tree.Tree
	}
	return hashlife.OfBlocks(c.plainBlocks())
}

func (c *Cells) plainBlocks() iter.Seq2[image.Point, *hashlife.Block] {
	return func(yield func(image.Point, *hashlife.Block) bool) {
		for origin, block := range c.Blocks() {
			if !yield(origin, (*hashlife.Block)(block)) {
				return
			}
		}
	}
}

// flat returns the cells as blocks, however many that takes.
func (c *Cells) flat() *Cells {
	if !c.isTree() {
		return c
	}
	flat := new(Cells)
	for at, block := range c.squares() {
		flat.AddBlock(at, block)
	}
	return flat
}

// squares yields blocks that hold the cells between them, each with its top left
// cell, which can be anywhere. A block is valid until the next.
func (c *Cells) squares() iter.Seq2[image.Point, *Block] {
	if !c.isTree() {
		return c.Blocks()
	}
	return blocksIn(c.tree.Tree, c.tree.Square())
}

// aligned returns the tree with its blocks at multiples of their side.
func (f *frozen) aligned() hashlife.Tree {
	if blockOrigin(f.Centre()) == f.Centre() {
		return f.Tree
	}
	return f.Recentre(image.Point{})
}

// bands yields the rows of blocks of a tree, in reading order.
func (f *frozen) bands() iter.Seq[[]placedBlock] {
	return func(yield func([]placedBlock) bool) {
		tree := f.aligned()
		for nodes := range tree.Bands() {
			band, blocks := make([]placedBlock, len(nodes)), make([]Block, len(nodes))
			for i, node := range nodes {
				tree.ReadBlock(node.ID, (*hashlife.Block)(&blocks[i]))
				band[i] = placedBlock{node.At, &blocks[i]}
			}
			if !yield(band) {
				return
			}
		}
	}
}

// combine replaces c by an operation on it and other, and reports true, if either is a tree.
func (c *Cells) combine(other *Cells, op hashlife.Operation) bool {
	if !c.isTree() && !other.isTree() {
		return false
	}
	*c = *cellsOf(hashlife.Combine(c.asTree(), other.asTree(), op))
	return true
}

func either(a, b uint64) uint64    { return a | b }
func both(a, b uint64) uint64      { return a & b }
func onlyFirst(a, b uint64) uint64 { return a &^ b }
func justOne(a, b uint64) uint64   { return a ^ b }

// BigPopulation returns the number of live cells, however many they are.
func (c *Cells) BigPopulation() *big.Int {
	if c.isTree() {
		return c.tree.Population().Big()
	}
	return big.NewInt(c.Population())
}

// FlatMemory returns about how many bytes the set would take as blocks, which is
// also the measure of any work that visits them all. It stops at math.MaxInt64.
func (c *Cells) FlatMemory() int64 {
	if c.isTree() {
		return saturatingProduct(c.tree.blocks, blockMemory)
	}
	return c.Memory()
}

// Flat returns the set as blocks, for work that visits every cell. That is c
// itself unless it is a tree. If the blocks would pass limit, the error wraps a *MemoryError.
func (c *Cells) Flat(limit int64) (*Cells, error) {
	if need := c.FlatMemory(); c.isTree() && need > limit {
		return nil, fmt.Errorf("laying out all %s cells %w", FormatBigCount(c.BigPopulation()), &MemoryError{need, limit})
	}
	return c.flat(), nil
}

// A Node is a square of a [Quadtree]. 0 is the empty one of every size.
type Node uint32

// A Quadtree builds cells from squares, of which equal ones are stored once, as
// a macrocell file does. A node of level n is 2^n cells on a side.
type Quadtree struct{ store *hashlife.Store }

// NewQuadtree returns a tree with no nodes.
func NewQuadtree() Quadtree { return Quadtree{hashlife.NewStore(math.MaxInt64)} }

// Block returns a node of level 6.
func (q Quadtree) Block(cells *Block) Node { return Node(q.store.Block((*hashlife.Block)(cells))) }

// Join returns the node that has four of one level as its quarters, in reading order.
func (q Quadtree) Join(nw, ne, sw, se Node) Node {
	return Node(q.store.Join(hashlife.Quarters{hashlife.ID(nw), hashlife.ID(ne), hashlife.ID(sw), hashlife.ID(se)}))
}

// Memory returns about how many bytes the nodes hold.
func (q Quadtree) Memory() int64 { return q.store.Memory() }

var errPastLimit = errors.New("cells lie past the coordinate limit of ±2^40")

// Cells returns the cells of a node of level 6 to 60, whose south-east quarter
// starts at centre. It uses the Quadtree up.
func (q Quadtree) Cells(root Node, level int, centre image.Point) (*Cells, error) {
	if level < hashlife.BlockLevel || level > hashlife.MaxLevel {
		return nil, fmt.Errorf("a tree cannot have level %d", level)
	}
	tree := q.store.Tree(hashlife.ID(root), level, centre)
	if !withinLimit(tree) {
		return nil, errPastLimit
	}
	return cellsOfFrozen(tree.Seal()), nil
}

func withinLimit(tree hashlife.Tree) bool {
	limit := Topology{}.Rect()
	return tree.Square().In(limit) || tree.Bounds().In(limit)
}

// Fold takes the cells as a quadtree about a centre, and has each distinct node
// numbered once, quarters first: those of level 6 by block, and the others by
// join. An empty node is 0 and is left out. The root comes last.
func (c *Cells) Fold(centre image.Point, block func(*Block) int32, join func(level int, quarters [4]int32) int32) {
	tree := c.Translate(centre.Mul(-1)).asTree().Recentre(image.Point{})
	var cells Block
	hashlife.Fold(tree, func(id hashlife.ID) int32 {
		tree.ReadBlock(id, (*hashlife.Block)(&cells))
		return block(&cells)
	}, join)
}
