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
	id := t.root
	rank := share * t.Population().float()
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
			if len(band) == 0 {
				return true
			}
			if level == BlockLevel {
				return yield(band)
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

// Fold works out a number for each distinct node from BlockLevel up, quarters
// first, and returns the root's. That of an empty node is 0.
func Fold(t Tree, block func(ID) int32, join func(level int, quarters [4]int32) int32) int32 {
	known := map[ID]int32{0: 0}
	var fold func(id ID, level int) int32
	fold = func(id ID, level int) int32 {
		folded, ok := known[id]
		switch {
		case ok:
			return folded
		case level == BlockLevel:
			folded = block(id)
		default:
			var quarters [4]int32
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

// Nodes yields the nodes of a level that overlap area and have live cells, with
// their top left cells. Above the level of the root's quarters, it yields those.
func (t Tree) Nodes(area image.Rectangle, level int) iter.Seq2[image.Point, ID] {
	return func(yield func(image.Point, ID) bool) {
		var walk func(id ID, at image.Point, above int) bool // of a node that overlaps area
		walk = func(id ID, at image.Point, above int) bool {
			quarters := t.store.quarters(id)
			for some := quartersIn(area, at.Add(corner(se, above))); some != 0; some &= some - 1 {
				i := bits.TrailingZeros(some)
				quarter, p := quarters[i&3], at.Add(corner(i, above))
				if quarter == 0 {
					continue
				}
				var more bool
				if above-1 <= level {
					more = yield(p, quarter)
				} else {
					more = walk(quarter, p, above-1)
				}
				if !more {
					return false
				}
			}
			return true
		}
		if t.Square().Overlaps(area) {
			walk(t.root, t.Square().Min, t.level)
		}
	}
}

// quartersIn returns a bit for each quarter that overlaps an area, of a node that does, given its middle.
func quartersIn(area image.Rectangle, middle image.Point) uint {
	some := uint(1<<nw | 1<<ne | 1<<sw | 1<<se)
	if area.Min.X >= middle.X {
		some &= 1<<ne | 1<<se
	}
	if area.Max.X <= middle.X {
		some &= 1<<nw | 1<<sw
	}
	if area.Min.Y >= middle.Y {
		some &= 1<<sw | 1<<se
	}
	if area.Max.Y <= middle.Y {
		some &= 1<<nw | 1<<ne
	}
	return some
}

// ReadBlock copies out the cells of one of the tree's nodes of BlockLevel.
func (t Tree) ReadBlock(id ID, block *Block) {
	q := t.store.quarters(id)
	for top := 0; top < len(q); top += 2 {
		west := t.store.leaf(q[top])
		east := t.store.leaf(q[top+1])
		rows := block[top/2*leafSize:]
		for y := range leafSize {
			rows[y] = uint64(west.Row(y)) | uint64(east.Row(y))<<leafSize
		}
	}
}

// Blocks returns how many nodes of BlockLevel have live cells, or math.MaxInt64 if they are more.
func (t Tree) Blocks() int64 {
	const leastKnown = BlockLevel + 3 // a smaller node is quicker to count again than to look up
	known := map[ID]Count{}
	var count func(id ID, level int) Count
	count = func(id ID, level int) (blocks Count) {
		if id == 0 || level == BlockLevel {
			return Count{low: uint64(min(id, 1))}
		}
		if level >= leastKnown {
			if blocks, ok := known[id]; ok {
				return blocks
			}
		}
		for _, quarter := range t.store.quarters(id) {
			blocks = blocks.plus(count(quarter, level-1))
		}
		if level >= leastKnown {
			known[id] = blocks
		}
		return blocks
	}
	return count(t.root, t.level).Int64()
}
