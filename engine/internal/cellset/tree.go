package cellset

import (
	"image"
	"iter"
	"math"
	"math/big"
	"sync"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/hashlife"
	"lifeline/engine/internal/kernel"
)

// Cells that take no more bytes than this as blocks are never held as a tree.
const smallSet = 256 << 10

// A Tree is the Set of a quadtree that never changes, with what is slow to learn about it.
type Tree struct {
	nodes  hashlife.Tree
	blocks int64 // how many have a live cell
	bounds func() image.Rectangle
}

// NewTree returns the cells of a frozen quadtree as a Tree, however few they are.
func NewTree(frozen hashlife.Tree) *Tree {
	return &Tree{frozen, frozen.Blocks(), sync.OnceValue(frozen.Bounds)}
}

// Of returns the cells of a quadtree, in the form that suits their size. They share nothing with it.
func Of(nodes hashlife.Tree) Set { return Sharing(nodes.Freeze()) }

// Sharing is Of without the copy. The set is valid while the quadtree's store does not change.
func Sharing(nodes hashlife.Tree) Set {
	t := NewTree(nodes)
	if t.FlatMemory() <= smallSet {
		return t.Flat()
	}
	return t
}

// Empty implements [Set]. The empty set is small, so it is never a Tree.
func (t *Tree) Empty() bool { return false }

// Memory implements [Set].
func (t *Tree) Memory() int64 { return t.nodes.Memory() }

// FlatMemory implements [Set].
func (t *Tree) FlatMemory() int64 { return bitmap.SaturatingProduct(t.blocks, bitmap.Memory) }

// Population implements [Set].
func (t *Tree) Population() int64 { return t.nodes.Population().Int64() }

// BigPopulation implements [Set].
func (t *Tree) BigPopulation() *big.Int { return t.nodes.Population().Big() }

// Bounds implements [Set].
func (t *Tree) Bounds() image.Rectangle { return t.bounds() }

// Row implements [Set].
func (t *Tree) Row(p image.Point) uint64 { return t.nodes.Word(image.Pt(p.X&^bitmap.Mask, p.Y)) }

// Quadtree implements [Set].
func (t *Tree) Quadtree() hashlife.Tree { return t.nodes }

// Flat implements [Set].
func (t *Tree) Flat() Blocks {
	var flat Builder
	for at, block := range t.Squares() {
		flat.AddRows(at, block[:])
	}
	return flat.blocks
}

// Squares implements [Set].
func (t *Tree) Squares() iter.Seq2[image.Point, *bitmap.Block] {
	return t.nodes.BlocksIn(t.nodes.Square())
}

// SquaresIn implements [Set].
func (t *Tree) SquaresIn(area image.Rectangle) iter.Seq2[image.Point, *bitmap.Block] {
	return t.nodes.BlocksIn(area)
}

// All implements [Set].
func (t *Tree) All() iter.Seq2[image.Point, *bitmap.Block] {
	return func(yield func(image.Point, *bitmap.Block) bool) {
		for band := range t.Bands() {
			for _, b := range band {
				if !yield(b.Origin, b.Block) {
					return
				}
			}
		}
	}
}

// Bands implements [Set].
func (t *Tree) Bands() iter.Seq[[]Placed] {
	return func(yield func([]Placed) bool) {
		aligned := t.nodes
		if centre := aligned.Centre(); centre != bitmap.Origin(centre) {
			aligned = aligned.Recentre(image.Point{})
		}
		for nodes := range aligned.Bands() {
			band := make([]Placed, len(nodes))
			blocks := make([]bitmap.Block, len(nodes))
			for i, node := range nodes {
				aligned.ReadBlock(node.ID, &blocks[i])
				band[i] = Placed{node.At, &blocks[i]}
			}
			if !yield(band) {
				return
			}
		}
	}
}

// Clone implements [Set].
func (t *Tree) Clone() Set { return t }

// Crop implements [Set].
func (t *Tree) Crop(area image.Rectangle) Set { return Of(t.nodes.Crop(area)) }

// Translate implements [Set].
func (t *Tree) Translate(offset image.Point) Set {
	moved := t.nodes.Translate(offset)
	return &Tree{moved, t.blocks, sync.OnceValue(moved.Bounds)}
}

// Transform implements [Set].
func (t *Tree) Transform(turn bitmap.Transform) Set { return Of(t.nodes.Transform(turn.Apply)) }

// Next implements [Set].
func (t *Tree) Next(rules kernel.Rules) Set {
	engine := hashlife.NewEngine(kernel.Available()[0], rules, 1, math.MaxInt64/2)
	now := engine.Load(t.nodes, t.nodes.Centre())
	next, _ := engine.Advance(now, 0, false, nil, func() bool { return false }) // it has no limit to fail by
	return Of(next)
}
