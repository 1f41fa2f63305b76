package hashlife

import (
	"math"
	"math/bits"
	"sync/atomic"

	"lifeline/engine/internal/automaton"
)

// A Store holds nodes, each once. It is not safe for concurrent use, unless it
// is that of a frozen tree, which never changes.
type Store struct {
	branches  pool[branch]
	leaves    pool[Leaf]
	counts    map[ID]Count // of the branches with manyCells
	limit     int64        // the bytes that stepping may fill
	tasks     []task       // no node can be made until these are done
	allocator allocator    // for all but stepping

	rule *automaton.Rule // says which states are alive, if its trees are of bytes; or else nil
}

// NewStore returns an empty store. Stepping keeps it within limit bytes, and all else grows it as far as need be.
func NewStore(limit int64) *Store {
	s := &Store{limit: limit, counts: map[ID]Count{}}
	s.allocator.Store = s
	s.tasks = []task{s.branches.grow(16*groupSize, hashBranch), s.leaves.grow(2*groupSize, hashLeaf)}
	return s
}

// newScratch returns a store with no limit, for the result of one operation.
func newScratch() *Store { return NewStore(math.MaxInt64) }

func hashBranch(b *branch) uint64 { return b.quarters.key().hash() }

// Memory returns about how many bytes the store holds.
func (s *Store) Memory() int64 {
	const bytesPerCount = 48
	return s.branches.memory() + s.leaves.memory() + int64(len(s.counts))*bytesPerCount
}

// Used returns how many of those bytes are nodes.
func (s *Store) Used() int64 {
	return s.branches.memoryInUse() + s.leaves.memoryInUse()
}

func (s *Store) branch(id ID) *branch    { return s.branches.at(uint32(id)) }
func (s *Store) quarters(id ID) Quarters { return s.branches.at(uint32(id)).quarters }
func (s *Store) leaf(id ID) *Leaf        { return s.leaves.at(uint32(id &^ isLeaf)) }

// Join returns the branch that has these quarters.
func (s *Store) Join(q Quarters) ID {
	return s.makePastLimit(func() ID { return s.allocator.join(&q) })
}

// Leaf returns the leaf that has these cells.
func (s *Store) Leaf(cells *Leaf) ID {
	return s.makePastLimit(func() ID { return s.allocator.findLeaf(cells) })
}

// makePastLimit makes a node, even past the limit.
func (s *Store) makePastLimit(makeNode func() ID) ID {
	for {
		s.doTasks(func() bool { return false })
		if id := makeNode(); s.allocator.lacks == nothing {
			return id
		}
		if lacking := s.allocator.finish(); !s.grow(lacking, s.limit) {
			s.grow(lacking, math.MaxInt64)
		}
	}
}

// count returns the population of a node, and remembers it in the memo.
func (s *Store) count(id ID) (total Count) {
	if id&isLeaf != 0 {
		leaf := *s.leaf(id)
		s.keepLive(leaf[:])
		for _, word := range &leaf {
			total.low += uint64(bits.OnesCount64(word))
		}
		return total
	}
	b := s.branch(id)
	switch known := b.memo >> countShift; {
	case known == manyCells:
		return s.counts[id]
	case known != 0:
		return Count{low: known - 1}
	case id == 0:
		return Count{}
	}
	for _, quarter := range b.quarters {
		total = total.plus(s.count(quarter))
	}
	known := min(uint64(total.Int64())+1, manyCells)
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

// An allocator finds and makes nodes for one thread. If a pool is full it notes what it lacks, and returns 0.
type allocator struct {
	*Store
	freeBranches, freeLeaves group
	lacks                    shortage
	shared                   bool // other threads are making nodes too
}

// finish gives back the allocator's groups, and returns what it lacked.
func (a *allocator) finish() (lacked shortage) {
	a.branches.release(&a.freeBranches)
	a.leaves.release(&a.freeLeaves)
	lacked = a.lacks
	a.lacks = nothing
	return lacked
}

// publish fills an empty slot, unless another thread has done so first.
func (a *allocator) publish(slot *uint32, entry uint32) bool {
	if a.shared {
		return atomic.CompareAndSwapUint32(slot, 0, entry)
	}
	*slot = entry
	return true
}

// join returns the branch that has these quarters.
func (a *allocator) join(q *Quarters) ID { return a.findBranch(q.key(), q.key().hash()) }

// findBranch is join for a key whose hash is known. It looks the branch up in the index,
// and makes it at the first empty slot.
func (a *allocator) findBranch(k key, hash uint64) ID {
	if k.north|k.south == 0 {
		return 0
	}
	p := &a.branches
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
		if a.freeBranches.free == 0 {
			a.freeBranches = p.claim()
			if a.freeBranches.free == 0 {
				a.lacks = ofBranches
				return 0
			}
		}
		place := a.freeBranches.next()
		b := p.at(place)
		b.quarters[nw] = ID(k.north)
		b.quarters[ne] = ID(k.north >> 32)
		b.quarters[sw] = ID(k.south)
		b.quarters[se] = ID(k.south >> 32)
		b.memo = 0
		if a.publish(&p.index[slot], tag|place) {
			a.freeBranches.free &= a.freeBranches.free - 1
			return ID(place)
		}
	}
}

// findLeaf is findBranch for a leaf. One generic function for both would be much slower.
func (a *allocator) findLeaf(cells *Leaf) ID {
	if *cells == (Leaf{}) {
		return 0
	}
	p := &a.leaves
	hash := hashLeaf(cells)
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
		if a.freeLeaves.free == 0 {
			a.freeLeaves = p.claim()
			if a.freeLeaves.free == 0 {
				a.lacks = ofLeaves
				return 0
			}
		}
		place := a.freeLeaves.next()
		*p.at(place) = *cells
		if a.publish(&p.index[slot], tag|place) {
			a.freeLeaves.free &= a.freeLeaves.free - 1
			return ID(place) | isLeaf
		}
	}
}
