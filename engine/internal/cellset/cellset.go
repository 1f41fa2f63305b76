// Package cellset holds a set of live cells in one of two forms, behind one
// interface: [Blocks], a map of the 64x64 blocks that have any, or a [Tree],
// whose cost follows its distinct nodes. It is what engine.Cells is made of,
// and what steppers take and give.
//
// Cells in more than one live state are [States], which has a set for each bit.
//
// Only blocks can be changed in place, through a [Builder]. An operation on a
// tree makes a new set, which is blocks again if it is small.
package cellset

import (
	"image"
	"iter"
	"maps"
	"math/big"
	"slices"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/hashlife"
	"lifeline/engine/internal/kernel"
)

// A Set is live cells in either form. No method changes it, and the sets that
// they return share nothing with it that can change.
type Set interface {
	Empty() bool
	// Population stops at math.MaxInt64.
	Population() int64
	BigPopulation() *big.Int
	// Bounds returns the smallest box that holds every live cell, or the zero rectangle.
	Bounds() image.Rectangle
	// Memory returns about how many bytes the set holds.
	Memory() int64
	// FlatMemory returns what Memory would be for Flat. It stops at math.MaxInt64.
	FlatMemory() int64

	// Row returns the row of the block that holds p.
	Row(p image.Point) uint64
	// All yields, in no fixed order, the blocks that have a live cell, at multiples of their size.
	All() iter.Seq2[image.Point, *bitmap.Block]
	// Bands yields those blocks row by row, in reading order. A row is valid until the next.
	Bands() iter.Seq[[]Placed]
	// Squares is a cheaper All, whose blocks can lie anywhere. A block is valid until the next.
	Squares() iter.Seq2[image.Point, *bitmap.Block]
	// SquaresIn yields those of the Squares that overlap an area.
	SquaresIn(area image.Rectangle) iter.Seq2[image.Point, *bitmap.Block]

	Clone() Set
	Crop(area image.Rectangle) Set
	Translate(offset image.Point) Set
	Transform(t bitmap.Transform) Set
	// Next returns the generation that follows an even one on the plane.
	Next(rules kernel.Rules) Set

	// Flat returns the cells as blocks, however many that takes. They may be the set's own.
	Flat() Blocks
	// Quadtree returns the cells as a tree, which must not be changed.
	Quadtree() hashlife.Tree
}

// A Placed is a block with its top left cell.
type Placed struct {
	Origin image.Point
	Block  *bitmap.Block
}

// IsTree reports whether a set or a plane of it is a Tree, and so may have more cells than can be visited.
func IsTree(s Set) bool {
	set, planes := Split(s)
	_, ok := set.(*Tree)
	return ok || slices.ContainsFunc(planes, IsTree)
}

// Or is the operation that keeps the cells of either set.
func Or(a, b uint64) uint64 { return a | b }

// AndNot is the operation that keeps the cells that are only in the first set.
func AndNot(a, b uint64) uint64 { return a &^ b }

// Xor is the operation that keeps the cells that are in just one set.
func Xor(a, b uint64) uint64 { return a ^ b }

func and(a, b uint64) uint64 { return a & b }

// Combine applies an operation to two sets of any form, by way of their trees.
func Combine(a, b Set, op hashlife.Operation) Set {
	return Of(hashlife.Combine(a.Quadtree(), b.Quadtree(), op))
}

// Equal reports whether both sets hold the same cells in the same places and states.
func Equal(a, b Set) bool {
	a, planesOfA := Split(a)
	b, planesOfB := Split(b)
	if !slices.EqualFunc(planesOfA, planesOfB, Equal) {
		return false
	}
	if !IsTree(a) && !IsTree(b) {
		return maps.EqualFunc(a.Flat(), b.Flat(), func(x, y *bitmap.Block) bool { return *x == *y })
	}
	if a.Population() != b.Population() || a.Bounds() != b.Bounds() {
		return false
	}
	return hashlife.Combine(a.Quadtree(), b.Quadtree(), Xor).Empty()
}

// Intersect returns the cells that are alive in both sets, in the states that they have in a.
func Intersect(a, b Set) Set {
	if states, ok := a.(States); ok {
		return states.each(func(plane Set) Set { return Intersect(plane, b) })
	}
	if IsTree(a) || IsTree(b) {
		return Combine(a, b, and)
	}
	fewer, more := a.Flat(), b.Flat()
	if len(fewer) > len(more) {
		fewer, more = more, fewer
	}
	var shared Builder
	for origin, block := range fewer {
		if mask := more[origin]; mask != nil {
			kept := *block
			for y, row := range mask {
				kept[y] &= row
			}
			shared.storeCopy(origin, &kept)
		}
	}
	return shared.blocks
}
