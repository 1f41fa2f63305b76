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
		var states uint64
		for i, plane := range planes {
			states ^= spreadBits(uint8(plane.Row(at.Y+y)>>at.X)) << max(i-1, 0)
		}
		addStateRow(&leaf, y, states)
	}
	return s.Leaf(&leaf)
}

const lowBitOfEachByte = 0x0101010101010101

// spreadBits gives each of eight bits a byte.
func spreadBits(eight uint8) uint64 {
	return (uint64(eight)*lowBitOfEachByte&0x8040201008040201 + 0x7f*lowBitOfEachByte) >> 7 & lowBitOfEachByte
}

// gatherBits returns the low bits of eight bytes.
func gatherBits(bytes uint64) uint32 {
	return uint32(bytes & lowBitOfEachByte * 0x0102040810204080 >> 56)
}

// Planes returns the planes of a tree of bytes that has so many states. Each is frozen, in a store of its own.
func (t Tree) Planes(states int) []Tree {
	if t.level == planeLeafLevel { // a root must be a branch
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
			states := stateRow(s.leaf(id), y)
			occupied := states | states>>4
			occupied |= occupied >> 2
			occupied = (occupied | occupied>>1) & lowBitOfEachByte
			planes[0].AddRow(at.Y+y, gatherBits(occupied)<<at.X)
			for bit := range planes[1:] {
				planes[1+bit].AddRow(at.Y+y, gatherBits((states^occupied)>>bit)<<at.X)
			}
		}
	}
}
