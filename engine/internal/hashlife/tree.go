package hashlife

import (
	"image"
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
		q[se-i] = quarter // the opposite corner, which is at the centre
		outer[i] = join(&q)
	}
	t.root = join(&outer)
	t.level++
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
	box.Min.X += t.margin(nw, sw, columns, bits.TrailingZeros32)
	box.Min.Y += t.margin(nw, ne, rows, bits.TrailingZeros32)
	box.Max.X -= t.margin(ne, se, columns, bits.LeadingZeros32)
	box.Max.Y -= t.margin(sw, se, rows, bits.LeadingZeros32)
	return box
}

// margin returns the depth of the empty space along the side that two quarters
// share. In a leaf, lines gives a bit for each live line parallel to that side,
// and empty counts the dead ones before the first.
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
			near = far
			depth += 1 << (level - 1)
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
