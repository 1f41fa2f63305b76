package hashlife

import (
	"image"
	"math/bits"
)

// This file converts between a tree of bytes and planes, which are trees of a bit to a
// cell. The first plane has the cells that are not in state 0, and plane 1+i those of
// them whose state differs from 1 in bit i. A leaf of a plane is a branch of planeLeafLevel.
const planeLeafLevel = LeafLevel + ByteShift

// planeIDs are the nodes of one square in each plane.
type planeIDs [1 + 8]ID

// OfPlanes returns the tree of bytes, about a cell of the board, that has the states of some
// planes. It gives up, and reports false, once the store holds more than limit bytes.
func (s *Store) OfPlanes(planes []Tree, centre image.Point, limit int64) (Tree, bool) {
	from := newScratch()
	aligned := make([]Tree, len(planes))
	level := rootLevel
	for i, plane := range planes {
		aligned[i] = from.Load(plane, centre)
		level = max(level, aligned[i].level)
	}
	var roots planeIDs
	for i, plane := range aligned {
		for plane.level < level {
			plane = plane.widen(from.joinAt)
		}
		roots[i] = plane.root
	}

	known := map[planeIDs]ID{{}: 0}
	var merge func(ids planeIDs) ID
	merge = func(ids planeIDs) ID {
		made, ok := known[ids]
		switch {
		case ok || s.Memory() > limit:
			return made
		case ids[0]&isLeaf != 0:
			var leaves [len(ids)]*Leaf
			for i, id := range ids {
				leaves[i] = from.leaf(id)
			}
			made = s.magnify(leaves[:len(planes)], image.Point{}, planeLeafLevel)
		default:
			var q Quarters
			for i := range q {
				var parts planeIDs
				for plane, id := range ids[:len(planes)] {
					parts[plane] = from.quarters(id)[i]
				}
				q[i] = merge(parts)
			}
			made = s.Join(q)
		}
		known[ids] = made
		return made
	}
	return s.Tree(merge(roots), level+ByteShift, centre.Mul(byteSide)), s.Memory() <= limit
}

// magnify returns the node of a level that has the states of a leaf of each plane, from a cell of those on.
func (s *Store) magnify(planes []*Leaf, at image.Point, level int) ID {
	if level > LeafLevel {
		var q Quarters
		for i := range q {
			q[i] = s.magnify(planes, at.Add(corner(i, level-ByteShift)), level-1)
		}
		return s.Join(q)
	}
	var leaf Leaf
	for y := range byteLeafCells {
		var states uint32
		for i, plane := range planes {
			states ^= spreadBits(plane.Row(at.Y+y)>>at.X) << max(i-1, 0)
		}
		leaf.AddRow(y*byteSide, states)
	}
	return s.Leaf(&leaf)
}

// spreadBits gives each of the low four bits a byte.
func spreadBits(row uint32) uint32 { return row & 15 * 0x00204081 & 0x01010101 }

// gatherBits returns the low bits of four bytes.
func gatherBits(bytes uint32) uint32 { return bytes & 0x01010101 * 0x10204080 >> 28 }

// Planes returns the planes of a tree of bytes that has so many states. Each is frozen, in a store of its own.
func (t Tree) Planes(states int) []Tree {
	for t.level <= planeLeafLevel { // a root must be a branch
		s := newScratch()
		t = s.Load(t, t.centre).widen(s.joinAt)
	}
	stores := make([]*Store, 1+bits.Len(uint(states-1)))
	for i := range stores {
		stores[i] = newScratch()
	}
	known := map[ID]planeIDs{0: {}}
	var separate func(id ID, level int) planeIDs
	separate = func(id ID, level int) planeIDs {
		made, ok := known[id]
		switch {
		case ok:
			return made
		case level == planeLeafLevel:
			var leaves [len(made)]Leaf
			t.store.shrink(leaves[:len(stores)], id, image.Point{}, level)
			for i, s := range stores {
				made[i] = s.Leaf(&leaves[i])
			}
		default:
			var parts [4]planeIDs
			for i, quarter := range t.store.quarters(id) {
				parts[i] = separate(quarter, level-1)
			}
			for i, s := range stores {
				made[i] = s.Join(Quarters{parts[nw][i], parts[ne][i], parts[sw][i], parts[se][i]})
			}
		}
		known[id] = made
		return made
	}
	roots := separate(t.root, t.level)
	planes := make([]Tree, len(stores))
	for i, s := range stores {
		planes[i] = s.Tree(roots[i], t.level-ByteShift, t.centre.Div(byteSide)).FreezeInPlace()
	}
	return planes
}

// shrink is the reverse of magnify.
func (s *Store) shrink(planes []Leaf, id ID, at image.Point, level int) {
	switch {
	case id == 0:
	case level > LeafLevel:
		for i, quarter := range s.quarters(id) {
			s.shrink(planes, quarter, at.Add(corner(i, level-ByteShift)), level-1)
		}
	default:
		for y := range byteLeafCells {
			states := s.leaf(id).Row(y * byteSide)
			ones := uint32(occupied(uint64(states)))
			planes[0].AddRow(at.Y+y, gatherBits(ones)<<at.X)
			for bit := range planes[1:] {
				planes[1+bit].AddRow(at.Y+y, gatherBits((states^ones)>>bit)<<at.X)
			}
		}
	}
}
