package hashlife

import (
	"image"
	"iter"
	"math/bits"
)

// Block returns the node of BlockLevel that has these cells.
func (s *Store) Block(block *Block) ID {
	var q Quarters
	for i := range q {
		var leaf Leaf
		at := corner(i, BlockLevel)
		for y, row := range block[at.Y:][:leafSize] {
			leaf.AddRow(y, uint32(row>>at.X))
		}
		q[i] = s.Leaf(&leaf)
	}
	return s.Join(q)
}

// assemble returns the tree of some nodes of one level, each under its top left
// cell. Those lie at multiples of the nodes' side from the centre.
func (s *Store) assemble(nodes map[image.Point]ID, level int, centre image.Point) Tree {
	for ; ; level++ {
		var root Quarters
		central := true // every node touches the centre, so root has them all
		parents := make(map[image.Point]Quarters, len(nodes)/2)
		for at, id := range nodes {
			at = at.Sub(centre)
			x, y := at.X>>level, at.Y>>level
			parent := image.Pt(x>>1<<(level+1), y>>1<<(level+1)).Add(centre)
			q := parents[parent]
			q[y&1*2+x&1] = id
			root[se-y&1*2-x&1] = id
			parents[parent] = q
			central = central && uint(x+1) < 2 && uint(y+1) < 2
		}
		if central {
			return s.Tree(s.Join(root), level+1, centre)
		}
		nodes = make(map[image.Point]ID, len(parents))
		for at, q := range parents {
			nodes[at] = s.Join(q)
		}
	}
}

// OfBlocks returns the tree of blocks that lie at multiples of their side from the origin.
func (s *Store) OfBlocks(blocks iter.Seq2[image.Point, *Block]) Tree {
	nodes := map[image.Point]ID{}
	for at, block := range blocks {
		nodes[at] = s.Block(block)
	}
	return s.assemble(nodes, BlockLevel, image.Point{})
}

// OfBlocks returns such a tree in a store of its own.
func OfBlocks(blocks iter.Seq2[image.Point, *Block]) Tree { return newScratch().OfBlocks(blocks) }

// Load returns a tree of this store with the cells of t, about another centre.
func (s *Store) Load(t Tree, centre image.Point) Tree {
	c := newCopier(t.store, s)
	if t.centre == centre {
		return Tree{s, c.copy(t.root), t.level, centre}
	}
	nodes := map[image.Point]ID{}
	for _, w := range t.rootWindows(centre) {
		nodes[w.at] = c.window(w)
	}
	return s.assemble(nodes, t.level, centre)
}

// Recentre returns a tree with the same cells about another centre.
func (t Tree) Recentre(centre image.Point) Tree {
	if centre == t.centre {
		return t
	}
	return newScratch().Load(t, centre)
}

// A copier makes nodes in one store from those of another.
type copier struct {
	from, to *Store
	copies   map[ID]ID
	windows  map[Quarters]ID
}

func newCopier(from, to *Store) *copier {
	return &copier{from, to, map[ID]ID{0: 0}, map[Quarters]ID{{}: 0}}
}

func (c *copier) copy(id ID) ID { return c.turn(id, nil) }

// turn copies a node with its cells moved by a symmetry of the square, unless
// that is nil. It takes a point in a square of the given side.
func (c *copier) turn(id ID, move func(p image.Point, side int) image.Point) ID {
	made, known := c.copies[id]
	switch {
	case known:
		return made
	case id&isLeaf == 0:
		var q Quarters
		for i, quarter := range c.from.quarters(id) {
			if move != nil {
				p := move(corner(i, 1), 2)
				i = 2*p.Y + p.X
			}
			q[i] = c.turn(quarter, move)
		}
		made = c.to.Join(q)
	case move == nil:
		made = c.to.Leaf(c.from.leaf(id))
	default:
		var leaf Leaf
		for y := range leafSize {
			for row := c.from.leaf(id).Row(y); row != 0; row &= row - 1 {
				p := move(image.Pt(bits.TrailingZeros32(row), y), leafSize)
				leaf.AddRow(p.Y, 1<<p.X)
			}
		}
		made = c.to.Leaf(&leaf)
	}
	c.copies[id] = made
	return made
}

// window returns the node that has the cells of a window. All those of one copier are of one lattice.
func (c *copier) window(w window) ID {
	q := w.nodes
	offset := w.offset
	made, known := c.windows[q]
	switch {
	case known:
		return made
	case offset == image.Point{}:
		return c.copy(q[nw])
	case w.level == LeafLevel:
		var leaf Leaf
		for y := range leafSize {
			side := q[(y+offset.Y)/leafSize*2:]
			row := (y + offset.Y) % leafSize
			west, east := c.from.leaf(side[0]).Row(row), c.from.leaf(side[1]).Row(row)
			leaf.AddRow(y, west>>offset.X|east<<(leafSize-offset.X))
		}
		made = c.to.Leaf(&leaf)
	default:
		var parts Quarters
		for i, quarter := range c.from.split(w) {
			parts[i] = c.window(quarter)
		}
		made = c.to.Join(parts)
	}
	c.windows[q] = made
	return made
}
