package patterns

import (
	"cmp"
	"context"
	"encoding/binary"
	"fmt"
	"image"
	"math"
	"math/bits"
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

// A quadtree is the nodes of a macrocell file, by number. They are kept in
// pages, as a list that grew by copying would take three times their memory.
type quadtree struct {
	pages [][]node
	count int32
}

const pageNodes = 1 << 10

type node struct {
	square   uint64   // of a leaf of 8x8: the cells, a byte to a row; of 2x2: a byte for each state
	quarters [4]int32 // north-west, north-east, south-west, south-east
	level    int32
	bits     uint8 // those that any of its cells' states has
	used     bool  // by a later node
}

// newQuadtree starts with node 0, which is empty at every level.
func newQuadtree() *quadtree {
	t := new(quadtree)
	t.add(node{used: true})
	return t
}

func (t *quadtree) add(n node) {
	if t.count%pageNodes == 0 {
		t.pages = append(t.pages, make([]node, pageNodes))
	}
	*t.node(t.count) = n
	t.count++
}

func (t *quadtree) node(number int32) *node { return &t.pages[number/pageNodes][number%pageNodes] }
func (t *quadtree) root() *node             { return t.node(t.count - 1) }
func (t *quadtree) empty() bool             { return t.count == 1 }

// hasLooseNodes reports whether a node besides the root is part of no other.
func (t *quadtree) hasLooseNodes() bool {
	for number := range t.count - 1 {
		if !t.node(number).used {
			return true
		}
	}
	return false
}

// noteFrame reads "#FRAME 2 15", with which a timeline uses a node as an earlier generation.
func (t *quadtree) noteFrame(text []byte) {
	var frame, number uint
	if _, err := fmt.Sscanf(string(text), "#FRAME %d %d", &frame, &number); err == nil && number < uint(t.count) {
		t.node(int32(number)).used = true
	}
}

// checkRoom keeps the nodes to half the budget, and leaves the rest for the cells
// that are made of them. A small budget is meant for those alone, which take less room.
func (t *quadtree) checkRoom(maxMemory int64) error {
	const allowance = 24 << 20
	const perNode = int64(unsafe.Sizeof(node{}) + unsafe.Sizeof(engine.Node(0)))
	if int64(t.count)*perNode > max(maxMemory/2, allowance) || t.count == math.MaxInt32 {
		return &engine.MemoryError{Need: math.MaxInt64, Limit: maxMemory}
	}
	return nil
}

func (t *quadtree) addLeaf(square uint64) {
	t.add(node{level: leafLevel, square: square, bits: uint8(min(square, 1))})
}

func (t *quadtree) addStates(states [4]uint8) {
	square := binary.LittleEndian.Uint32(states[:])
	t.add(node{level: 1, square: uint64(square), bits: states[0] | states[1] | states[2] | states[3]})
}

func (t *quadtree) addBranch(level int, quarters [4]int32) error {
	if level < 2 {
		return fmt.Errorf("a node cannot have level %d", level)
	}
	n := node{level: int32(level), quarters: quarters}
	for _, number := range quarters {
		if number >= t.count {
			return fmt.Errorf("node %d is used before it is defined", number)
		}
		quarter := t.node(number)
		if number != 0 && quarter.level != n.level-1 {
			return fmt.Errorf("node %d has level %d, so it cannot be a quarter of a node of level %d", number, quarter.level, level)
		}
		quarter.used = true
		n.bits |= quarter.bits
	}
	t.add(n)
	return nil
}

// quarterOffset returns where a quarter starts within a node of the given level.
func quarterOffset(quarter, level int) image.Point {
	return image.Pt(quarter%2, quarter/2).Mul(1 << (level - 1))
}

// cells returns those of the last node. They stay a tree, unless they are few.
func (t *quadtree) cells(ctx context.Context, maxMemory int64) (*engine.Cells, error) {
	root, err := t.shrink(*t.root())
	if err != nil {
		return nil, err
	}
	if root.bits <= 1 {
		return t.plane(ctx, &root, 0, maxMemory)
	}
	planes := make([]*engine.Cells, bits.Len8(root.bits))
	for bit := range planes {
		planes[bit], err = t.plane(ctx, &root, bit, maxMemory)
		if err != nil {
			return nil, err
		}
	}
	cells := engine.CellsOfBits(planes...)
	return cells, checkTreeRoom(cells.Memory(), maxMemory)
}

// plane returns the cells of a node whose states have a bit.
func (t *quadtree) plane(ctx context.Context, root *node, bit int, maxMemory int64) (*engine.Cells, error) {
	var err error
	const allowance = 1 << 20 // so few nodes may end as blocks, in less
	tree := engine.NewQuadtree()
	made := make([]engine.Node, t.count) // by the file's numbers; 0 if empty or not yet built
	var build func(n *node) engine.Node
	build = func(n *node) engine.Node {
		if n.level <= blockLevel {
			var block engine.Block
			margin := (engine.BlockSize - 1<<n.level) / 2 // round a small root
			t.draw(&block, n, bit, image.Pt(margin, margin))
			return tree.Block(&block)
		}
		err = cmp.Or(err, ctx.Err(), checkTreeRoom(tree.Memory(), max(maxMemory, allowance)))
		if err != nil {
			return 0
		}
		for _, number := range n.quarters {
			if made[number] == 0 && t.node(number).bits>>bit&1 != 0 {
				made[number] = build(t.node(number))
			}
		}
		return tree.Join(made[n.quarters[0]], made[n.quarters[1]], made[n.quarters[2]], made[n.quarters[3]])
	}
	top := build(root)
	if err != nil {
		return nil, err
	}
	cells, err := tree.Cells(top, max(int(root.level), blockLevel), macrocellCenter)
	if err != nil {
		return nil, canvas.ErrTooFar
	}
	return cells, checkTreeRoom(cells.Memory(), maxMemory)
}

// checkTreeRoom leaves room for a universe's copy of a tree.
func checkTreeRoom(memory, maxMemory int64) error {
	if 2*memory > maxMemory {
		return &engine.MemoryError{Need: math.MaxInt64, Limit: maxMemory}
	}
	return nil
}

// shrink drops the empty outskirts of a root that is wider than the plane.
func (t *quadtree) shrink(root node) (node, error) {
	if root.bits == 0 {
		return node{}, nil
	}
	for ; root.level > planeLevel; root.level-- {
		for i, number := range root.quarters {
			inner := len(root.quarters) - 1 - i
			for j, part := range t.node(number).quarters {
				if j != inner && t.node(part).bits != 0 {
					return node{}, canvas.ErrTooFar
				}
			}
			root.quarters[i] = t.node(number).quarters[inner]
		}
	}
	return root, nil
}

// draw puts one bit of a node of up to blockLevel into a block, with its top left corner at the given cell.
func (t *quadtree) draw(block *engine.Block, n *node, bit int, at image.Point) {
	switch {
	case n.bits>>bit&1 == 0:
	case n.level == 1:
		for i := range 4 {
			block[at.Y+i/2] |= n.square >> (8*i + bit) & 1 << (at.X + i%2)
		}
	case n.square != 0:
		for y, square := at.Y, n.square; square != 0; y, square = y+1, square>>leafSize {
			block[y] |= square & 0xff << at.X
		}
	default:
		for i, number := range n.quarters {
			t.draw(block, t.node(number), bit, at.Add(quarterOffset(i, int(n.level))))
		}
	}
}
