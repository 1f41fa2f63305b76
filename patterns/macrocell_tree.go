package patterns

import (
	"context"
	"fmt"
	"image"
	"math"
	"slices"
	"unsafe"

	"lifeline/engine"
	"lifeline/patterns/internal/canvas"
)

// A node of level n is a square of 2^n cells on a side.
const (
	leafLevel  = 3
	leafSize   = 1 << leafLevel
	blockLevel = 6  // engine.BlockSize
	planeLevel = 42 // the first that holds every coordinate
)

// macrocellCenter is the top left cell of the root's south-east quarter. Golly
// stores y upside down, which moves it by one.
var macrocellCenter = image.Point{Y: 1}

// A quadtree is the nodes of a macrocell file. Each knows how many blocks it
// would fill, so a tree that unfolds to trillions of cells is refused unopened.
type quadtree struct{ nodes []node }

type node struct {
	square   uint64   // up to leafLevel: the cells, a byte to a row
	blocks   int64    // how many block-sized nodes in it have life; saturates
	quarters [4]int32 // north-west, north-east, south-west, south-east
	level    int32
	used     bool // by a later node
}

// newQuadtree starts with node 0, which is empty at every level.
func newQuadtree() *quadtree { return &quadtree{nodes: []node{{used: true}}} }

func (t *quadtree) empty() bool { return len(t.nodes) == 1 }

func (t *quadtree) hasLooseNodes() bool {
	return slices.ContainsFunc(t.nodes[:len(t.nodes)-1], func(n node) bool { return !n.used })
}

// noteFrame reads "#FRAME 2 15", with which a timeline uses a node as an earlier generation.
func (t *quadtree) noteFrame(text []byte) {
	var frame, number uint
	if _, err := fmt.Sscanf(string(text), "#FRAME %d %d", &frame, &number); err == nil && number < uint(len(t.nodes)) {
		t.nodes[number].used = true
	}
}

// checkRoom bounds the tree itself. The file's size bounds it too, and a small
// budget is meant for cells, which take less room than their nodes.
func (t *quadtree) checkRoom(maxMemory int64) error {
	const allowance = 64 << 20
	const perNode = 3 * int64(unsafe.Sizeof(node{})) // while the list grows, its old copies are held too
	if need := int64(len(t.nodes)) * perNode; need > max(maxMemory, allowance) {
		return &engine.MemoryError{Need: math.MaxInt64, Limit: maxMemory}
	}
	return nil
}

func (t *quadtree) addSquare(level int, square uint64) {
	n := node{level: int32(level), square: square}
	if square != 0 {
		n.blocks = 1
	}
	t.nodes = append(t.nodes, n)
}

func (t *quadtree) addBranch(level int, quarters [4]int32) error {
	if level < 2 {
		return fmt.Errorf("a node cannot have level %d", level)
	}
	n := node{level: int32(level), quarters: quarters}
	for i, number := range quarters {
		if int(number) >= len(t.nodes) {
			return fmt.Errorf("node %d is used before it is defined", number)
		}
		quarter := &t.nodes[number]
		if number != 0 && quarter.level != n.level-1 {
			return fmt.Errorf("node %d has level %d, so it cannot be a quarter of a node of level %d", number, quarter.level, level)
		}
		quarter.used = true
		n.blocks = min(n.blocks+quarter.blocks, math.MaxInt64/2)
		if level <= leafLevel {
			at := quarterOffset(i, level)
			n.square |= quarter.square << (at.Y*leafSize + at.X)
		}
	}
	if level <= leafLevel {
		t.addSquare(level, n.square)
		return nil
	}
	if level <= blockLevel {
		n.blocks = min(n.blocks, 1)
	}
	t.nodes = append(t.nodes, n)
	return nil
}

// quarterOffset returns where a quarter starts within a node of the given level.
func quarterOffset(quarter, level int) image.Point {
	return image.Pt(quarter%2, quarter/2).Mul(1 << (level - 1))
}

// cells unfolds the tree.
func (t *quadtree) cells(ctx context.Context, topology engine.Topology, maxMemory int64) (*engine.Cells, error) {
	root, err := t.shrink(t.nodes[len(t.nodes)-1])
	if err != nil {
		return nil, err
	}
	if err := canvas.CheckBlocks(root.blocks, topology, maxMemory); err != nil {
		return nil, err
	}
	cells := new(engine.Cells)
	half := 1 << root.level / 2
	t.unfold(ctx, cells, &root, macrocellCenter.Sub(image.Pt(half, half)))
	return cells, ctx.Err()
}

// shrink drops the empty outskirts of a root that is wider than the plane.
func (t *quadtree) shrink(root node) (node, error) {
	if root.blocks == 0 {
		return node{}, nil
	}
	for ; root.level > planeLevel; root.level-- {
		for i, number := range root.quarters {
			inner := len(root.quarters) - 1 - i
			for j, part := range t.nodes[number].quarters {
				if j != inner && t.nodes[part].blocks > 0 {
					return node{}, canvas.ErrTooFar
				}
			}
			root.quarters[i] = t.nodes[number].quarters[inner]
		}
	}
	return root, nil
}

func (t *quadtree) unfold(ctx context.Context, cells *engine.Cells, n *node, origin image.Point) {
	switch {
	case n.blocks == 0:
	case n.level <= blockLevel:
		var block engine.Block
		t.draw(&block, n, image.Point{})
		cells.AddBlock(origin, &block)
	case ctx.Err() == nil:
		for i, number := range n.quarters {
			t.unfold(ctx, cells, &t.nodes[number], origin.Add(quarterOffset(i, int(n.level))))
		}
	}
}

func (t *quadtree) draw(block *engine.Block, n *node, at image.Point) {
	if n.level <= leafLevel {
		for y, square := at.Y, n.square; square != 0; y, square = y+1, square>>leafSize {
			block[y] |= square & 0xff << at.X
		}
		return
	}
	for i, number := range n.quarters {
		t.draw(block, &t.nodes[number], at.Add(quarterOffset(i, int(n.level))))
	}
}
