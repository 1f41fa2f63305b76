package hashlife

import "sync/atomic"

// A memo's tag is 0 if it has no result, and e+1 for a result 2^e generations
// on. Two more tags are special.
const (
	oddTag  = 126 << tagShift // one generation from an odd one, under a rule that alternates
	busyTag = 127 << tagShift // a thread is at work on it, or was
)

const (
	// From this level a thread leaves alone what another is working on, while it has anything else to do.
	sharedLevel = 8
	// pollNodes is how many results are worked out between looks at the time.
	pollNodes = 256
)

// A leafStepper steps the smallest branches, for one thread.
type leafStepper interface {
	// Middle returns the middle of four leaves, in reading order, up to 16 generations
	// later. The result is valid until the next call.
	Middle(quarters *[4]*Leaf, generations int, odd bool) *Leaf
}

// A worker is one thread's part in a step. It stops when a pool is full or it
// is told to, and pins what it was working on. As its results are remembered,
// starting again from the root then brings it quickly to the same place.
type worker struct {
	allocator
	engine    *Engine
	square    leafStepper
	leaves    [4]*Leaf // the argument of square, which would otherwise be allocated
	exponent  int      // the step is 2^exponent generations
	odd       bool     // it starts from an odd generation of a rule that alternates
	backwards bool     // it takes its nodes in the other order, to keep out of the way
	untilPoll int      // in results
	halted    bool
	pinned    []ID
	_         [64]byte // no two workers share a cache line
}

func (w *worker) stopped() bool { return w.halted || w.lacks != nothing }

// tag says how far a node of this level is stepped: a quarter of its side at most.
func (w *worker) tag(level int) uint64 {
	if w.odd {
		return oddTag
	}
	return uint64(min(w.exponent, level-2)+1) << tagShift
}

// results finds the result of each node of a level: its middle, later on. They
// are not valid if the worker has stopped.
func (w *worker) results(nodes, results []ID, level int) {
	tag := w.tag(level)
	var missing uint // a bit for each node without a result
	for i, id := range nodes {
		memo := atomic.LoadUint64(&w.branch(id).memo)
		results[i] = ID(memo)
		if memo&tagMask != tag && id != 0 {
			missing |= 1 << i
		}
	}
	// A first pass leaves the nodes that other threads are busy with, and a second takes what is left.
	for skipBusy := w.shared && level >= sharedLevel; missing != 0; skipBusy = false {
		for n := range nodes {
			i := n
			if w.backwards {
				i = len(nodes) - 1 - n
			}
			if missing&(1<<i) == 0 {
				continue
			}
			b := w.branch(nodes[i])
			memo := atomic.LoadUint64(&b.memo)
			if memo&tagMask != tag {
				if skipBusy && (memo&tagMask == busyTag || !atomic.CompareAndSwapUint64(&b.memo, memo, memo&countMask|busyTag)) {
					continue
				}
				result := w.compute(&b.quarters, level)
				if w.stopped() {
					return
				}
				memo = memo&countMask | tag | uint64(result)
				if w.shared {
					atomic.StoreUint64(&b.memo, memo)
				} else {
					b.memo = memo
				}
			}
			results[i] = ID(memo)
			missing &^= 1 << i
		}
	}
}

// compute returns the result of a branch. Nine overlapping squares of half its
// side are stepped, and then four that are made of their results:
//
//	0 1 2
//	3 4 5  →  0134 1245  →  the result
//	6 7 8     3467 4578
//
// In a step that is short for this level, the four only give up their middles.
func (w *worker) compute(q *Quarters, level int) ID {
	w.untilPoll--
	if w.untilPoll < 0 {
		w.halted = w.engine.poll(w)
		w.untilPoll = pollNodes
		if w.halted {
			return 0
		}
	}
	if level == BlockLevel {
		return w.stepLeaves(q, 1<<min(w.exponent, level-2))
	}
	// Four of the nine are the quarters. The others, 1, 3, 4, 5 and 7, straddle them.
	a := w.key(q[nw])
	b := w.key(q[ne])
	c := w.key(q[sw])
	d := w.key(q[se])
	var squares [5]key
	squares[0] = key{between(a.north, b.north), between(a.south, b.south)}
	squares[1] = key{a.south, c.north}
	squares[2] = key{between(a.south, b.south), between(c.north, d.north)}
	squares[3] = key{b.south, d.north}
	squares[4] = key{between(c.north, d.north), between(c.south, d.south)}
	var made [5]ID
	w.joinAll(squares[:], made[:])
	nine := [9]ID{q[nw], made[0], q[ne], made[1], made[2], made[3], q[sw], made[4], q[se]}
	var r [9]ID
	var four, result Quarters
	if !w.stopped() {
		w.results(nine[:], r[:], level-1)
	}
	if !w.stopped() {
		squares[nw] = key{pair(r[0], r[1]), pair(r[3], r[4])}
		squares[ne] = key{pair(r[1], r[2]), pair(r[4], r[5])}
		squares[sw] = key{pair(r[3], r[4]), pair(r[6], r[7])}
		squares[se] = key{pair(r[4], r[5]), pair(r[7], r[8])}
		if w.exponent < level-2 {
			w.middles(squares[:4], &result, level-1)
		} else {
			w.joinAll(squares[:4], four[:])
			if !w.stopped() {
				w.results(four[:], result[:], level-1)
			}
		}
	}
	if !w.stopped() {
		if id := w.join(&result); !w.stopped() {
			return id
		}
	}
	w.pinned = append(w.pinned, nine[:]...)
	w.pinned = append(w.pinned, four[:]...)
	return 0
}

// joinAll is join for several branches. Their misses of the cache overlap:
// first those of the index, and then those of the nodes that it leads to.
func (w *worker) joinAll(squares []key, ids []ID) {
	var hashes [5]uint64
	var places [5]uint32
	p := &w.branches
	index := p.index
	shift := p.shift & 63
	mask := uint32(len(p.index) - 1)
	for i, k := range squares {
		hash := k.hash()
		hashes[i] = hash
		places[i] = atomic.LoadUint32(&index[hash>>shift]) ^ uint32(hash)&^mask
	}
	for i := range squares {
		place := places[i]
		if place > mask {
			place = 0
		}
		prefetch((*uint32)(&p.at(place).quarters[nw]))
		places[i] = place
	}
	for i, k := range squares {
		if p.at(places[i]).quarters.key() == k {
			ids[i] = ID(places[i])
		} else {
			ids[i] = w.findBranch(k, hashes[i])
		}
	}
}

// middles finds the middles of four squares of a level, as they are now.
func (w *worker) middles(squares []key, middles *Quarters, level int) {
	for i, k := range squares {
		if q := k.quarters(); level == BlockLevel {
			middles[i] = w.stepLeaves(&q, 0)
		} else {
			squares[i] = w.middle(k)
		}
	}
	if level > BlockLevel {
		w.joinAll(squares, middles[:])
	}
}

func (s *Store) key(id ID) key { return s.branch(id).quarters.key() }

// middle returns the square at the centre of four branches, which is as large as one of them.
func (s *Store) middle(k key) key {
	return key{
		north: between(s.key(ID(k.north)).south, s.key(ID(k.north>>32)).south),
		south: between(s.key(ID(k.south)).north, s.key(ID(k.south>>32)).north),
	}
}

// stepLeaves returns the middle of four leaves, up to 16 generations later.
func (w *worker) stepLeaves(q *Quarters, generations int) ID {
	if *q == (Quarters{}) {
		return 0
	}
	for i, id := range q {
		w.leaves[i] = w.leaf(id)
	}
	return w.findLeaf(w.square.Middle(&w.leaves, generations, w.odd))
}

// advance returns a tree 2^exponent generations later, unless the worker stops.
func (w *worker) advance(t Tree) Tree {
	// Life spreads a cell a generation at most, and must stay in the middle that is kept.
	level := max(t.level+2, w.exponent+3)
	for t.level < level && !w.stopped() {
		t = t.widen(w.join)
	}
	root := []ID{t.root}
	result := []ID{0}
	if !w.stopped() {
		w.results(root, result, t.level)
	}
	t.root = result[0]
	t.level--
	if !w.stopped() {
		t = t.narrow(w.join)
	}
	w.pinned = append(w.pinned, root[0])
	return t
}
