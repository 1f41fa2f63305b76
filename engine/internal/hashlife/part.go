package hashlife

import (
	"image"
	"iter"
	"math/bits"
)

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
					dot := image.Pt(x<<shift, y<<shift)
					if !yield(dot, partOf(id, level, square(dot, shift).Sub(at))) {
						return
					}
				}
			}
		}
	}
}

// A PartCounter counts the cells in the parts of one tree, and each distinct part once.
type PartCounter struct {
	store  *Store
	counts map[Part]float32
}

// PartCounter returns a new one for the tree.
func (t Tree) PartCounter() PartCounter { return PartCounter{t.store, map[Part]float32{}} }

// Lives reports whether a part has a live cell.
func (c PartCounter) Lives(p Part) bool {
	switch {
	case p.none():
		return false
	case p.whole() && c.store.rule == nil:
		return true
	case p.whole() || p.level == LeafLevel:
		return c.Count(p) != 0
	}
	if count, known := c.counts[p]; known {
		return count != 0
	}
	for i, id := range c.store.quarters(p.id) {
		if id != 0 && c.Lives(p.quarter(i, id)) {
			return true
		}
	}
	c.counts[p] = 0
	return false
}

// Count returns about how many live cells a part has.
func (c PartCounter) Count(p Part) float32 {
	switch {
	case p.none():
		return 0
	case p.whole():
		return float32(c.store.count(p.id).float())
	case p.level == LeafLevel:
		leaf := *c.store.leaf(p.id)
		c.store.keepLive(leaf[:])
		columns := columnsOf(p.area)
		count := 0
		for y := p.area.Min.Y; y < p.area.Max.Y; y++ {
			count += bits.OnesCount32(leaf.Row(y) & columns)
		}
		return float32(count)
	}
	count, known := c.counts[p]
	if !known {
		for i, id := range c.store.quarters(p.id) {
			count += c.Count(p.quarter(i, id))
		}
		c.counts[p] = count
	}
	return count
}

// columnsOf returns the bits of a leaf's row that lie in an area of it.
func columnsOf(area image.Rectangle) uint32 { return uint32(uint64(1)<<area.Max.X - 1<<area.Min.X) }
