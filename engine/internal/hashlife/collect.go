package hashlife

import (
	"math/bits"
	"slices"
)

// A chore is work on a whole store, which can take seconds. Each call does a
// little of it, and reports whether it is done. No node moves, so trees can be read meanwhile.
type chore func() (done bool)

// choreNodes is how many nodes a call deals with.
const choreNodes = 1 << 13

func inSlices(total, slice int, do func(from, to int)) chore {
	from := 0
	return func() bool {
		to := min(from+slice, total)
		do(from, to)
		from = to
		return to == total
	}
}

// doChores reports whether all are done.
func (s *Store) doChores(interrupted func() bool) bool {
	for len(s.chores) > 0 {
		if s.chores[0]() {
			s.chores = s.chores[1:]
		} else if interrupted() {
			return false
		}
	}
	return true
}

// grow gives more places to a pool, if the store then stays within limit.
func (s *Store) grow(lacking shortage, limit int64) bool {
	if lacking == ofLeaves {
		return growPool(s, &s.leaves, hashLeaf, limit)
	}
	return growPool(s, &s.branches, hashBranch, limit)
}

func growPool[T branch | Leaf](s *Store, p *pool[T], hash func(*T) uint64, limit int64) bool {
	more := p.size
	if p.size >= pageSize {
		more = max(p.size/8&^(pageSize-1), pageSize)
	}
	if s.limit < limit {
		more = max(p.size/16&^(lotSize-1), lotSize)
	}
	// A quarter of what is left at most, so that the other pool can grow too.
	room := limit - s.Memory()
	for ; more >= lotSize && more >= p.size/64; more = more / 2 &^ (lotSize - 1) {
		size := p.size + more
		if size <= maxPlaces && p.memoryFor(size, p.slotsFor(size))-p.memory() <= room && p.memoryFor(more, 0) <= room/2 {
			s.chores = append(s.chores, p.grow(size, hash))
			return true
		}
	}
	return false
}

// collect starts the chores that free every node that is not part of a root or
// of a root's result. With allResults, the results of all the nodes that stay are kept too.
func (s *Store) collect(roots []ID, allResults bool) {
	branches, leaves := make([]uint64, len(s.branches.used)), make([]uint64, len(s.leaves.used))
	branches[0], leaves[0] = 1, 1
	mark := func(id ID) (word *uint64, bit uint64) {
		if id&isLeaf != 0 {
			return &leaves[(id&^isLeaf)/lotSize], 1 << (id % lotSize)
		}
		return &branches[id/lotSize], 1 << (id % lotSize)
	}
	var stack []ID
	keep := func(id ID) {
		if word, bit := mark(id); *word&bit == 0 {
			*word |= bit
			if id&isLeaf == 0 {
				stack = append(stack, id)
			}
		}
	}
	for _, root := range roots {
		keep(root)
		if root&isLeaf == 0 {
			keep(ID(s.branch(root).memo))
		}
	}
	marking := func() bool {
		for n := 0; n < choreNodes && len(stack) > 0; n++ {
			b := s.branch(stack[len(stack)-1])
			stack = stack[:len(stack)-1]
			for _, quarter := range b.quarters {
				keep(quarter)
			}
			if allResults {
				keep(ID(b.memo))
			}
		}
		return len(stack) == 0
	}
	forgetting := s.branches.eachLot(func(word int, places uint64) {
		for ; places != 0 && (len(s.counts) > 0 || !allResults); places &= places - 1 {
			id := ID(word*lotSize + bits.TrailingZeros64(places))
			b := s.branch(id)
			if kept, bit := mark(id); *kept&bit == 0 && b.memo>>countShift == manyCells {
				delete(s.counts, id)
			} else if kept, bit = mark(ID(b.memo)); *kept&bit == 0 {
				b.memo &= countMask
			}
		}
	})
	s.chores = slices.Concat(s.chores, []chore{marking, forgetting}, s.branches.keepOnly(branches, hashBranch), s.leaves.keepOnly(leaves, hashLeaf))
}

// keepOnly returns the chores that free the places that a bitmap does not have by then.
func (p *pool[T]) keepOnly(kept []uint64, hash func(*T) uint64) []chore {
	return []chore{
		inSlices(len(p.index), 64*choreNodes, func(from, to int) {
			p.used = kept
			p.nextWord.Store(0)
			clear(p.index[from:to])
		}),
		p.reindex(hash),
	}
}
