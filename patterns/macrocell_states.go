package patterns

import (
	"image"

	"lifeline/engine"
)

// Cells keep each bit of their states in a set of its own, and each set can be a
// tree. To write a tree of states, the trees of the bits are walked side by side.

// A bitTree is the distinct nodes of a two-state set, by number. Node 0 is empty at every level.
type bitTree struct {
	nodes []bitNode
	level int // of the root, which is the last node
}

type bitNode struct {
	quarters [4]int32
	block    *engine.Block // at blockLevel
}

func newBitTree(cells *engine.Cells) *bitTree {
	t := &bitTree{nodes: []bitNode{{block: new(engine.Block)}}, level: blockLevel + 1}
	cells.Fold(macrocellCenter,
		func(block *engine.Block) int32 { return t.add(bitNode{block: new(*block)}) },
		func(level int, quarters [4]int32) int32 {
			t.level = level
			return t.add(bitNode{quarters: quarters})
		})
	return t
}

func (t *bitTree) add(n bitNode) int32 {
	t.nodes = append(t.nodes, n)
	return int32(len(t.nodes) - 1)
}

// rootAt puts empty space round the root until it has a level, and returns its number.
func (t *bitTree) rootAt(level int) int32 {
	root := int32(len(t.nodes) - 1)
	for ; t.level < level && root != 0; t.level++ {
		var wider bitNode
		for i, quarter := range t.nodes[root].quarters {
			var corner bitNode
			corner.quarters[len(corner.quarters)-1-i] = quarter
			wider.quarters[i] = t.add(corner)
		}
		root = t.add(wider)
	}
	return root
}

// A stateNode is a square of states, as the number of its node in the tree of each bit.
type stateNode [8]int32

// encodeStates writes cells with leaves of 2x2 states.
func (e *macrocellEncoder) encodeStates(cells *engine.Cells) {
	var trees []*bitTree
	top := 0
	for bit, plane := range cells.Bits() {
		trees = append(trees, newBitTree(plane))
		top = max(top, trees[bit].level)
	}
	var root stateNode
	for bit, tree := range trees {
		root[bit] = tree.rootAt(top)
	}

	known := map[stateNode]int32{{}: 0}
	blocks := make([]*engine.Block, len(trees))
	var encode func(n stateNode, level int) int32
	encode = func(n stateNode, level int) int32 {
		if number, ok := known[n]; ok || failed(e.w) {
			return number
		}
		if level == blockLevel {
			for bit, tree := range trees {
				blocks[bit] = tree.nodes[n[bit]].block
			}
			known[n] = e.encodeStateSquare(blocks, image.Point{}, level)
			return known[n]
		}
		var quarters [4]int32
		for i := range quarters {
			var quarter stateNode
			for bit, tree := range trees {
				quarter[bit] = tree.nodes[n[bit]].quarters[i]
			}
			quarters[i] = encode(quarter, level-1)
		}
		known[n] = e.branch(level, quarters)
		return known[n]
	}
	encode(root, top)
}

// encodeStateSquare is encodeSquare for a block of each bit.
func (e *macrocellEncoder) encodeStateSquare(blocks []*engine.Block, at image.Point, level int) int32 {
	if isEmptySquare(blocks, at, 1<<level) {
		return 0
	}
	var quarters [4]int32
	if level > 1 {
		for i := range quarters {
			quarters[i] = e.encodeStateSquare(blocks, at.Add(quarterOffset(i, level)), level-1)
		}
		return e.branch(level, quarters)
	}
	var key uint64
	for i := range quarters {
		for bit, block := range blocks {
			quarters[i] |= int32(block[at.Y+i/2]>>(at.X+i%2)&1) << bit
		}
		key = key<<8 | uint64(quarters[i])
	}
	number, ok := e.leaves[key]
	if !ok {
		number = e.emitNumbers(level, quarters)
		e.leaves[key] = number
	}
	return number
}

func isEmptySquare(blocks []*engine.Block, at image.Point, side int) bool {
	for _, block := range blocks {
		for _, row := range block[at.Y : at.Y+side] {
			if row>>at.X<<(engine.BlockSize-side) != 0 {
				return false
			}
		}
	}
	return true
}
