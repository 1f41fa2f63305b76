package patterns

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"math"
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
	square    uint64   // up to leafLevel: the cells, a byte to a row
	quarters  [4]int32 // north-west, north-east, south-west, south-east
	level     int32
	populated bool // some cell is alive
	used      bool // by a later node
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

func (t *quadtree) addSquare(level int, square uint64) {
	t.add(node{level: int32(level), square: square, populated: square != 0})
}

func (t *quadtree) addBranch(level int, quarters [4]int32) error {
	if level < 2 {
		return fmt.Errorf("a node cannot have level %d", level)
	}
	n := node{level: int32(level), quarters: quarters}
	for i, number := range quarters {
		if number >= t.count {
			return fmt.Errorf("node %d is used before it is defined", number)
		}
		quarter := t.node(number)
		if number != 0 && quarter.level != n.level-1 {
			return fmt.Errorf("node %d has level %d, so it cannot be a quarter of a node of level %d", number, quarter.level, level)
		}
		quarter.used = true
		n.populated = n.populated || quarter.populated
		if level <= leafLevel {
			at := quarterOffset(i, level)
			n.square |= quarter.square << (at.Y*leafSize + at.X)
		}
	}
	if level <= leafLevel {
		t.addSquare(level, n.square)
		return nil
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
	const allowance = 1 << 20 // so few nodes may end as blocks, in less
	tree := engine.NewQuadtree()
	made := make([]engine.Node, t.count) // by the file's numbers; 0 if empty or not yet built
	var build func(n *node) engine.Node
	build = func(n *node) engine.Node {
		if n.level <= blockLevel {
			var block engine.Block
			margin := (engine.BlockSize - 1<<n.level) / 2 // round a small root
			t.draw(&block, n, image.Pt(margin, margin))
			return tree.Block(&block)
		}
		err = cmp.Or(err, ctx.Err(), checkTreeRoom(tree.Memory(), max(maxMemory, allowance)))
		if err != nil {
			return 0
		}
		for _, number := range n.quarters {
			if made[number] == 0 && t.node(number).populated {
				made[number] = build(t.node(number))
			}
		}
		return tree.Join(made[n.quarters[0]], made[n.quarters[1]], made[n.quarters[2]], made[n.quarters[3]])
	}
	top := build(&root)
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
	if !root.populated {
		return node{}, nil
	}
	for ; root.level > planeLevel; root.level-- {
		for i, number := range root.quarters {
			inner := len(root.quarters) - 1 - i
			for j, part := range t.node(number).quarters {
				if j != inner && t.node(part).populated {
					return node{}, canvas.ErrTooFar
				}
			}
			root.quarters[i] = t.node(number).quarters[inner]
		}
	}
	return root, nil
}

// draw puts a node of up to blockLevel into a block, with its top left corner at the given cell.
func (t *quadtree) draw(block *engine.Block, n *node, at image.Point) {
	if n.level <= leafLevel || !n.populated {
		for y, square := at.Y, n.square; square != 0; y, square = y+1, square>>leafSize {
			block[y] |= square & 0xff << at.X
		}
		return
	}
	for i, number := range n.quarters {
		t.draw(block, t.node(number), at.Add(quarterOffset(i, int(n.level))))
	}
}
