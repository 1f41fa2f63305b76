package hashlife

import "math/bits"

// A task is work on a whole store, which can take seconds. Each call does a
// little of it, and reports whether it is done. No node moves, so trees can be read meanwhile.
type task func() (done bool)

// taskNodes is how many nodes a call deals with.
const taskNodes = 1 << 13

// inSlices returns the task of calling do for the range from 0 to total, a slice at a time.
func inSlices(total, slice int, do func(from, to int)) task {
	from := 0
	return func() bool {
		to := min(from+slice, total)
		do(from, to)
		from = to
		return to == total
	}
}

// doTasks works until it is interrupted, and reports whether all are done.
func (s *Store) doTasks(interrupted func() bool) bool {
	for len(s.tasks) > 0 {
		if s.tasks[0]() {
			s.tasks = s.tasks[1:]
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

// growPool doubles a small pool, and adds an eighth to a large one, or a sixteenth
// past the store's own limit. If that does not fit it tries less.
func growPool[T branch | Leaf](s *Store, p *pool[T], hash func(*T) uint64, limit int64) bool {
	more := p.size
	if p.size >= pageSize {
		more = max(p.size/8&^(pageSize-1), pageSize)
	}
	if s.limit < limit {
		more = max(p.size/16&^(groupSize-1), groupSize)
	}
	// A larger index costs far more than the places, so the one that there is fills first.
	if indexed := len(p.index) / 16 * maxLoad &^ (pageSize - 1); indexed-p.size >= max(p.size/64, 1) {
		more = min(more, indexed-p.size)
	}
	// Half of what is left at most, so that the other pool can grow too.
	room := limit - s.Memory()
	for ; more >= groupSize && more >= p.size/64; more = more / 2 &^ (groupSize - 1) {
		size := p.size + more
		extra := p.memoryFor(size, p.slotsFor(size)) - p.memory()
		if size <= maxPlaces && extra <= room && p.memoryFor(more, 0) <= room/2 {
			s.tasks = append(s.tasks, p.grow(size, hash))
			return true
		}
	}
	return false
}

// collect starts the tasks that free every node that is not part of a root or
// of a root's result. With allResults, the results of all the nodes that stay are kept too.
func (s *Store) collect(roots []ID, allResults bool) {
	branches := make([]uint64, len(s.branches.used))
	leaves := make([]uint64, len(s.leaves.used))
	branches[0] = 1
	leaves[0] = 1
	// These bitmaps mark what stays, and become those of the pools.
	mark := func(id ID) (word *uint64, bit uint64) {
		if id&isLeaf != 0 {
			return &leaves[(id&^isLeaf)/groupSize], 1 << (id % groupSize)
		}
		return &branches[id/groupSize], 1 << (id % groupSize)
	}
	kept := func(id ID) bool {
		word, bit := mark(id)
		return *word&bit != 0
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
		for n := 0; n < taskNodes && len(stack) > 0; n++ {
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
	// Nothing that stays may refer to a node that goes.
	forgetting := s.branches.eachGroup(func(word int, places uint64) {
		for ; places != 0 && (len(s.counts) > 0 || !allResults); places &= places - 1 {
			id := ID(word*groupSize + bits.TrailingZeros64(places))
			b := s.branch(id)
			if !kept(id) && b.memo>>countShift == manyCells {
				delete(s.counts, id)
			} else if !kept(ID(b.memo)) {
				b.memo &= countMask
			}
		}
	})
	s.tasks = append(s.tasks, marking, forgetting)
	s.tasks = append(s.tasks, s.branches.keepOnly(branches, hashBranch)...)
	s.tasks = append(s.tasks, s.leaves.keepOnly(leaves, hashLeaf)...)
}

// keepOnly returns the tasks that free the places that a bitmap does not have by then.
func (p *pool[T]) keepOnly(kept []uint64, hash func(*T) uint64) []task {
	return []task{
		inSlices(len(p.index), 64*taskNodes, func(from, to int) {
			p.used = kept
			p.nextWord.Store(0)
			clear(p.index[from:to])
		}),
		p.reindex(hash),
	}
}
