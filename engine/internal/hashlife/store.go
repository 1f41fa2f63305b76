package hashlife

import (
	"math"
	"math/bits"
	"sync/atomic"
)

// A Store holds nodes, each once. It is not safe for concurrent use, unless it
// is that of a frozen tree, which never changes.
type Store struct {
	branches pool[branch]
	leaves   pool[Leaf]
	counts   map[ID]Count // of the branches with manyCells
	limit    int64        // the bytes that stepping may fill
	chores   []chore      // no node can be made until these are done
	maker    maker        // for all but stepping
}

// NewStore returns an empty store. Stepping keeps it within limit bytes, and all else grows it as far as need be.
func NewStore(limit int64) *Store {
	s := &Store{limit: limit, counts: map[ID]Count{}}
	s.maker.Store = s
	s.chores = []chore{s.branches.grow(16*lotSize, hashBranch), s.leaves.grow(2*lotSize, hashLeaf)}
	return s
}

func newScratch() *Store { return NewStore(math.MaxInt64) }

func hashBranch(b *branch) uint64 { return b.quarters.key().hash() }

// Memory returns about how many bytes the store holds.
func (s *Store) Memory() int64 {
	const bytesPerCount = 48
	return s.branches.memory() + s.leaves.memory() + int64(len(s.counts))*bytesPerCount
}

// Used returns how many of those bytes are nodes.
func (s *Store) Used() int64 {
	return s.branches.memoryFor(s.branches.size-s.branches.free(), 0) + s.leaves.memoryFor(s.leaves.size-s.leaves.free(), 0)
}

func (s *Store) branch(id ID) *branch    { return s.branches.at(uint32(id)) }
func (s *Store) quarters(id ID) Quarters { return s.branches.at(uint32(id)).quarters }
func (s *Store) leaf(id ID) *Leaf        { return s.leaves.at(uint32(id &^ isLeaf)) }

// Join returns the branch that has these quarters.
func (s *Store) Join(q Quarters) ID {
	return s.insist(func() ID { return s.maker.join(&q) })
}

// Leaf returns the leaf that has these cells.
func (s *Store) Leaf(cells *Leaf) ID {
	return s.insist(func() ID { return s.maker.intern(cells) })
}

// insist makes a node, even past the limit.
func (s *Store) insist(makeNode func() ID) ID {
	for {
		s.doChores(func() bool { return false })
		if id := makeNode(); s.maker.lacks == nothing {
			return id
		}
		if lacking := s.maker.finish(); !s.grow(lacking, s.limit) {
			s.grow(lacking, math.MaxInt64)
		}
	}
}

// count returns the population of a node.
func (s *Store) count(id ID) (total Count) {
	if id&isLeaf != 0 {
		for _, word := range s.leaf(id) {
			total.low += uint64(bits.OnesCount64(word))
		}
		return total
	}
	b := s.branch(id)
	switch known := b.memo >> countShift; {
	case known == manyCells:
		return s.counts[id]
	case known != 0 || id == 0:
		return Count{low: known}
	}
	for _, quarter := range b.quarters {
		total = total.plus(s.count(quarter))
	}
	known := min(uint64(total.Int64()), manyCells)
	b.memo |= known << countShift
	if known == manyCells {
		s.counts[id] = total
	}
	return total
}

// A shortage is the kind of node for which there was no room.
type shortage uint8

const (
	nothing shortage = iota
	ofBranches
	ofLeaves
)

// A maker finds and makes nodes for one thread. If a pool is full it notes what it lacks, and returns 0.
type maker struct {
	*Store
	branchLot, leafLot lot
	lacks              shortage
	shared             bool // other threads are making nodes too
}

// finish gives back the maker's lots, and returns what it lacked.
func (m *maker) finish() (lacked shortage) {
	m.branches.release(&m.branchLot)
	m.leaves.release(&m.leafLot)
	lacked, m.lacks = m.lacks, nothing
	return lacked
}

// publish fills an empty slot, unless another thread has done so first.
func (m *maker) publish(slot *uint32, entry uint32) bool {
	if m.shared {
		return atomic.CompareAndSwapUint32(slot, 0, entry)
	}
	*slot = entry
	return true
}

func (m *maker) join(q *Quarters) ID { return m.find(q.key(), q.key().hash()) }

func (m *maker) find(k key, hash uint64) ID {
	if k.north|k.south == 0 {
		return 0
	}
	p := &m.branches
	mask := uint32(len(p.index) - 1)
	tag := uint32(hash) &^ mask
	for slot := uint32(hash >> (p.shift & 63)); ; {
		entry := atomic.LoadUint32(&p.index[slot])
		if entry != 0 {
			if place := entry ^ tag; place <= mask && p.at(place).quarters.key() == k {
				return ID(place)
			}
			slot = (slot + 1) & mask
			continue
		}
		if m.branchLot.free == 0 {
			m.branchLot = p.claim()
			if m.branchLot.free == 0 {
				m.lacks = ofBranches
				return 0
			}
		}
		place := m.branchLot.next()
		b := p.at(place)
		b.quarters[nw], b.quarters[ne], b.quarters[sw], b.quarters[se], b.memo = ID(k.north), ID(k.north>>32), ID(k.south), ID(k.south>>32), 0
		if m.publish(&p.index[slot], tag|place) {
			m.branchLot.free &= m.branchLot.free - 1
			return ID(place)
		}
	}
}

// intern is find for a leaf. One generic function for both would be much slower.
func (m *maker) intern(cells *Leaf) ID {
	if *cells == (Leaf{}) {
		return 0
	}
	p, hash := &m.leaves, hashLeaf(cells)
	mask := uint32(len(p.index) - 1)
	tag := uint32(hash) &^ mask
	for slot := uint32(hash >> (p.shift & 63)); ; {
		entry := atomic.LoadUint32(&p.index[slot])
		if entry != 0 {
			if place := entry ^ tag; place <= mask && *p.at(place) == *cells {
				return ID(place) | isLeaf
			}
			slot = (slot + 1) & mask
			continue
		}
		if m.leafLot.free == 0 {
			m.leafLot = p.claim()
			if m.leafLot.free == 0 {
				m.lacks = ofLeaves
				return 0
			}
		}
		place := m.leafLot.next()
		*p.at(place) = *cells
		if m.publish(&p.index[slot], tag|place) {
			m.leafLot.free &= m.leafLot.free - 1
			return ID(place) | isLeaf
		}
	}
}
