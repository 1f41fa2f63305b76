package hashlife

import (
	"image"
	"iter"
	"math/bits"
)

// Word returns the 64 cells from p rightward, with p in bit 0.
func (t Tree) Word(p image.Point) (word uint64) {
	for at, id := range t.Nodes(image.Rect(p.X, p.Y, p.X+64, p.Y+1), LeafLevel) {
		row := uint64(t.store.leaf(id).Row(p.Y - at.Y))
		word |= row << max(at.X-p.X, 0) >> max(p.X-at.X, 0)
	}
	return word
}

// BlockOf returns the node of BlockLevel that holds a live cell: the one that
// comes after a share of them all, from 0 to 1. The tree must not be empty.
func (t Tree) BlockOf(share float64) ID {
	id, rank := t.root, share*t.Population().float()
	for range t.level - BlockLevel {
		for _, quarter := range t.store.quarters(id) {
			if quarter == 0 {
				continue
			}
			count := t.store.count(quarter).float()
			id = quarter
			if rank < count {
				break
			}
			rank -= count
		}
	}
	return id
}

// A Placed is a node with its top left cell.
type Placed struct {
	At image.Point
	ID ID
}

// Bands yields the rows of nodes of BlockLevel that have live cells, from the top, and each from the left.
func (t Tree) Bands() iter.Seq[[]Placed] {
	return func(yield func([]Placed) bool) {
		var split func(band []Placed, level int) bool
		split = func(band []Placed, level int) bool {
			if len(band) == 0 || level == BlockLevel {
				return len(band) == 0 || yield(band)
			}
			var halves [2][]Placed
			for _, node := range band {
				for i, quarter := range t.store.quarters(node.ID) {
					if quarter != 0 {
						halves[i/2] = append(halves[i/2], Placed{node.At.Add(corner(i, level)), quarter})
					}
				}
			}
			return split(halves[0], level-1) && split(halves[1], level-1)
		}
		split([]Placed{{t.Square().Min, t.root}}, t.level)
	}
}

// A Part is an area of a node, from its top left cell.
type Part struct {
	id    ID
	level int
	area  image.Rectangle
}

func partOf(id ID, level int, area image.Rectangle) Part {
	return Part{id, level, area.Intersect(square(image.Point{}, level))}
}

func (p Part) none() bool  { return p.id == 0 || p.area.Empty() }
func (p Part) whole() bool { return p.area == square(image.Point{}, p.level) }

func (p Part) quarter(i int, id ID) Part {
	return partOf(id, p.level-1, p.area.Sub(corner(i, p.level)))
}

// Parts cuts an area of the tree along the borders of dots of 2^shift cells a
// side, which are no smaller than a leaf. It yields each part with a cell of its dot.
func (t Tree) Parts(area image.Rectangle, shift int) iter.Seq2[image.Point, Part] {
	return func(yield func(image.Point, Part) bool) {
		// Unless the centre lies between dots, a node of their size overlaps up to four.
		shift := min(shift, MaxLevel)
		level := min(shift, t.level-1)
		for at, id := range t.Nodes(area, level) {
			shown := square(at, level).Intersect(area)
			for y := shown.Min.Y >> shift; y <= (shown.Max.Y-1)>>shift; y++ {
				for x := shown.Min.X >> shift; x <= (shown.Max.X-1)>>shift; x++ {
					if dot := image.Pt(x<<shift, y<<shift); !yield(dot, partOf(id, level, square(dot, shift).Sub(at))) {
						return
					}
				}
			}
		}
	}
}

// A Gauge measures the parts of one tree, and each distinct part once.
type Gauge struct {
	store  *Store
	counts map[Part]float32
}

// Gauge returns a new one.
func (t Tree) Gauge() Gauge { return Gauge{t.store, map[Part]float32{}} }

// Lives reports whether a part has a live cell.
func (g Gauge) Lives(p Part) bool {
	if p.none() || p.whole() || p.level == LeafLevel {
		return !p.none() && (p.whole() || g.Count(p) != 0)
	}
	if count, known := g.counts[p]; known {
		return count != 0
	}
	for i, id := range g.store.quarters(p.id) {
		if id != 0 && g.Lives(p.quarter(i, id)) {
			return true
		}
	}
	g.counts[p] = 0
	return false
}

// Count returns about how many live cells a part has.
func (g Gauge) Count(p Part) float32 {
	switch {
	case p.none():
		return 0
	case p.whole():
		return float32(g.store.count(p.id).float())
	case p.level == LeafLevel:
		leaf, columns, count := g.store.leaf(p.id), columnsOf(p.area), 0
		for y := p.area.Min.Y; y < p.area.Max.Y; y++ {
			count += bits.OnesCount32(leaf.Row(y) & columns)
		}
		return float32(count)
	}
	count, known := g.counts[p]
	if !known {
		for i, id := range g.store.quarters(p.id) {
			count += g.Count(p.quarter(i, id))
		}
		g.counts[p] = count
	}
	return count
}

// columnsOf returns the bits of a leaf's row that lie in an area of it.
func columnsOf(area image.Rectangle) uint32 { return uint32(uint64(1)<<area.Max.X - 1<<area.Min.X) }

// Fold works out a number for each distinct node from BlockLevel up, quarters
// first, and returns the root's. That of an empty node is 0.
func Fold[T int32 | Count](t Tree, block func(ID) T, join func(level int, quarters [4]T) T) T {
	var none T
	known := map[ID]T{0: none}
	var fold func(id ID, level int) T
	fold = func(id ID, level int) T {
		folded, ok := known[id]
		switch {
		case ok:
			return folded
		case level == BlockLevel:
			folded = block(id)
		default:
			var quarters [4]T
			for i, quarter := range t.store.quarters(id) {
				quarters[i] = fold(quarter, level-1)
			}
			folded = join(level, quarters)
		}
		known[id] = folded
		return folded
	}
	return fold(t.root, t.level)
}

// BlocksIn yields the blocks of a tree that overlap an area, each with its top
// left cell, which can be anywhere. A block is valid until the next.
func (t Tree) BlocksIn(area image.Rectangle) iter.Seq2[image.Point, *Block] {
	return func(yield func(image.Point, *Block) bool) {
		var block Block
		for at, id := range t.Nodes(area, BlockLevel) {
			t.ReadBlock(id, &block)
			if !yield(at, &block) {
				return
			}
		}
	}
}
