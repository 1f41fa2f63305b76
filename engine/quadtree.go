package engine

import (
	"errors"
	"fmt"
	"image"
	"math"

	"lifeline/engine/internal/cellset"
	"lifeline/engine/internal/hashlife"
	"lifeline/engine/internal/surface"
)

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
	nodes := q.store.Tree(hashlife.ID(root), level, centre)
	if !nodes.In(surface.Limits()) {
		return nil, errPastLimit
	}
	return cellsOf(cellset.Sharing(nodes.FreezeInPlace())), nil
}

// Fold takes the cells as a quadtree about a centre, and has each distinct node
// numbered once, quarters first: those of level 6 by block, and the others by
// join. An empty node is 0 and is left out. The root comes last.
func (c *Cells) Fold(centre image.Point, block func(*Block) int32, join func(level int, quarters [4]int32) int32) {
	nodes := c.Translate(centre.Mul(-1)).set().Quadtree().Recentre(image.Point{})
	var cells Block
	hashlife.Fold(nodes, func(id hashlife.ID) int32 {
		nodes.ReadBlock(id, (*hashlife.Block)(&cells))
		return block(&cells)
	}, join)
}
