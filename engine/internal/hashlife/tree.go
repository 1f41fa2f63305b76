package hashlife

import (
	"image"
	"iter"
	"math/bits"
	"slices"
)

// A Tree is cells at their places on the plane.
type Tree struct {
	store  *Store
	root   ID
	level  int
	centre image.Point
}

// MaxLevel is the largest tree whose coordinates can be worked out.
const MaxLevel = 60

// Tree returns the tree that has this root, which is a branch.
func (s *Store) Tree(root ID, level int, centre image.Point) Tree {
	t := Tree{s, root, level, centre}
	for t.level < rootLevel {
		t = t.widen(s.joinAt)
	}
	return t.narrow(s.joinAt)
}

func (s *Store) joinAt(q *Quarters) ID { return s.Join(*q) }

// widen puts empty space round a tree.
func (t Tree) widen(join func(*Quarters) ID) Tree {
	var outer Quarters
	for i, quarter := range t.store.quarters(t.root) {
		var q Quarters
		q[se-i] = quarter
		outer[i] = join(&q)
	}
	t.root, t.level = join(&outer), t.level+1
	return t
}

// narrow takes away the empty space round a tree.
func (t Tree) narrow(join func(*Quarters) ID) Tree {
	for ; t.level > rootLevel; t.level-- {
		outer := t.store.quarters(t.root)
		for i, quarter := range outer {
			q := t.store.quarters(quarter)
			q[se-i] = 0
			if q != (Quarters{}) {
				return t
			}
		}
		middle := t.store.middle(outer.key()).quarters()
		t.root = join(&middle)
	}
	return t
}

// Empty reports whether no cell is alive.
func (t Tree) Empty() bool { return t.root == 0 }

// Centre returns the top left cell of the root's south-east quarter.
func (t Tree) Centre() image.Point { return t.centre }

// Memory returns that of the tree's store.
func (t Tree) Memory() int64 { return t.store.Memory() }

// Population returns the number of live cells.
func (t Tree) Population() Count { return t.store.count(t.root) }

// Translate returns the tree moved by offset.
func (t Tree) Translate(offset image.Point) Tree {
	t.centre = t.centre.Add(offset)
	return t
}

// Square returns what the root covers.
func (t Tree) Square() image.Rectangle { return square(t.centre.Sub(corner(se, t.level)), t.level) }

// In reports whether every live cell lies in area.
func (t Tree) In(area image.Rectangle) bool { return t.Square().In(area) || t.Bounds().In(area) }

// Bounds returns the smallest box that holds every live cell, or the zero rectangle if there is none.
func (t Tree) Bounds() image.Rectangle {
	if t.Empty() {
		return image.Rectangle{}
	}
	columns := func(l *Leaf) (live uint32) {
		for y := range leafSize {
			live |= l.Row(y)
		}
		return live
	}
	rows := func(l *Leaf) (live uint32) {
		for y := range leafSize {
			live |= min(l.Row(y), 1) << y
		}
		return live
	}
	box := t.Square()
	box.Min = box.Min.Add(image.Pt(t.margin(nw, sw, columns, bits.TrailingZeros32), t.margin(nw, ne, rows, bits.TrailingZeros32)))
	box.Max = box.Max.Sub(image.Pt(t.margin(ne, se, columns, bits.LeadingZeros32), t.margin(sw, se, rows, bits.LeadingZeros32)))
	return box
}

// margin returns the depth of the empty space along the side of two quarters.
func (t Tree) margin(first, second int, lines func(*Leaf) uint32, empty func(uint32) int) (depth int) {
	nearest := []ID{t.root}
	for level := t.level; level > LeafLevel; level-- {
		var near, far []ID
		for _, id := range nearest {
			for i, quarter := range t.store.quarters(id) {
				switch {
				case quarter == 0:
				case i == first || i == second:
					near = append(near, quarter)
				default:
					far = append(far, quarter)
				}
			}
		}
		if len(near) == 0 {
			near, depth = far, depth+1<<(level-1)
		}
		slices.Sort(near)
		nearest = slices.Compact(near)
	}
	var live uint32
	for _, id := range nearest {
		live |= lines(t.store.leaf(id))
	}
	return depth + empty(live)
}

// Nodes yields the nodes of a level that overlap area and have live cells, with
// their top left cells. Above the level of the root's quarters, it yields those.
func (t Tree) Nodes(area image.Rectangle, level int) iter.Seq2[image.Point, ID] {
	return func(yield func(image.Point, ID) bool) {
		var walk func(id ID, at image.Point, above int) bool
		walk = func(id ID, at image.Point, above int) bool {
			for i, quarter := range t.store.quarters(id) {
				p := at.Add(corner(i, above))
				switch {
				case quarter == 0 || !square(p, above-1).Overlaps(area):
				case above-1 <= level && !yield(p, quarter), above-1 > level && !walk(quarter, p, above-1):
					return false
				}
			}
			return true
		}
		walk(t.root, t.Square().Min, t.level)
	}
}

// Leaf returns the cells of one of the tree's leaves, which must not be changed.
func (t Tree) Leaf(id ID) *Leaf { return t.store.leaf(id) }

// ReadBlock copies out the cells of one of the tree's nodes of BlockLevel.
func (t Tree) ReadBlock(id ID, block *Block) {
	q := t.store.quarters(id)
	for top := 0; top < len(q); top += 2 {
		west, east, rows := t.store.leaf(q[top]), t.store.leaf(q[top+1]), block[top/2*leafSize:]
		for y := range leafSize {
			rows[y] = uint64(west.Row(y)) | uint64(east.Row(y))<<leafSize
		}
	}
}

// Blocks returns how many nodes of BlockLevel have live cells, or math.MaxInt64 if they are more.
func (t Tree) Blocks() int64 {
	return Fold(t, func(ID) Count { return Count{low: 1} }, func(_ int, q [4]Count) Count {
		return q[nw].plus(q[ne]).plus(q[sw]).plus(q[se])
	}).Int64()
}

// Seal is Freeze for a tree whose store has little else, and is not used again.
func (t Tree) Seal() Tree {
	s := t.store
	s.branches.index, s.leaves.index, s.chores = nil, nil, nil
	t.Population() // so that no later count writes
	return t
}

// Freeze returns a copy of the tree in a store of its own, which has nothing
// else and never changes. Any number of goroutines may read it.
func (t Tree) Freeze() Tree {
	leaves := []ID{0}
	renamed := map[ID]ID{0: 0}
	var copies []Quarters
	var visit func(id ID) ID
	visit = func(id ID) ID {
		name, known := renamed[id]
		switch {
		case known:
			return name
		case id&isLeaf != 0:
			name, leaves = ID(len(leaves))|isLeaf, append(leaves, id)
		default:
			q := t.store.quarters(id)
			copied := Quarters{visit(q[nw]), visit(q[ne]), visit(q[sw]), visit(q[se])}
			name, copies = ID(len(copies)+1), append(copies, copied)
		}
		renamed[id] = name
		return name
	}
	frozen := Tree{&Store{counts: map[ID]Count{}}, visit(t.root), t.level, t.centre}
	frozen.store.branches.extend(len(copies) + 1)
	frozen.store.leaves.extend(len(leaves))
	for i, q := range copies {
		frozen.store.branch(ID(i + 1)).quarters = q
	}
	for i, id := range leaves {
		*frozen.store.leaf(ID(i)) = *t.store.leaf(id)
	}
	return frozen.Seal()
}
