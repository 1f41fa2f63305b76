package hashlife

import (
	"math/bits"
	"sync/atomic"
	"unsafe"

	"lifeline/engine/internal/pages"
)

const (
	pageShift = 14
	pageSize  = 1 << pageShift

	// Places are handed out in groups, each a word of a bitmap.
	groupSize = 64
	// A leaf's ID has a flag, and an index is larger than its pool.
	maxPlaces = 3 << 29
	// An index is at most this many sixteenths full.
	maxLoad = 11
)

// A pool holds the nodes of one kind, and finds them by their content. Place 0
// is the empty node. Growing copies at most the last page.
type pool[T branch | Leaf] struct {
	pages []*T
	size  int
	used  []uint64 // a bit for each place
	// index is probed linearly from the high bits of a hash. A slot has a place
	// in its low bits, and more of the hash in those that are left.
	index []uint32
	shift uint // turns a hash into a slot

	_        [64]byte      // threads write what follows, and read the rest
	nextWord atomic.Uint32 // of used, where the search for free places goes on
	_        [64]byte
}

// at returns the node at a place, which must exist.
func (p *pool[T]) at(place uint32) *T {
	page := p.pages[place>>pageShift]
	return (*T)(unsafe.Add(unsafe.Pointer(page), uintptr(place%pageSize)*unsafe.Sizeof(*page)))
}

// memoryFor returns the bytes of a pool of so many places, with its two bitmaps.
func (p *pool[T]) memoryFor(size, slots int) int64 {
	return int64(size)*int64(unsafe.Sizeof(*p.pages[0])) + int64(size/4+4*slots)
}

func (p *pool[T]) memory() int64 { return p.memoryFor(p.size, len(p.index)) }

// memoryInUse returns the bytes of the places that have a node.
func (p *pool[T]) memoryInUse() int64 { return p.memoryFor(p.size-p.free(), 0) }

// slotsFor returns how large the index of so many places must be.
func (p *pool[T]) slotsFor(size int) int {
	return max(len(p.index), 1<<bits.Len(uint((size*16-1)/maxLoad)))
}

// extend adds places up to size.
func (p *pool[T]) extend(size int) {
	for p.size < size {
		number := p.size / pageSize
		held := p.size % pageSize
		page := make([]T, min(size-number*pageSize, pageSize))
		if number >= smallPages {
			pages.PreferHuge(page)
		}
		if held > 0 {
			copy(page, unsafe.Slice(p.pages[number], held))
		}
		p.pages = append(p.pages[:number], &page[0])
		p.size = number*pageSize + len(page)
	}
}

// So few pages would not fill the huge pages that they were given.
const smallPages = 1

// grow adds places up to size, and returns the task of indexing them afresh, if there is need.
func (p *pool[T]) grow(size int, hash func(*T) uint64) task {
	p.extend(size)
	p.used = append(p.used, make([]uint64, size/groupSize-len(p.used))...)
	p.used[0] |= 1
	slots := p.slotsFor(size)
	if slots == len(p.index) {
		return func() bool { return true }
	}
	pages.Discard(p.index)
	p.index = make([]uint32, slots)
	p.shift = uint(64 - bits.TrailingZeros(uint(slots)))
	if slots >= 1<<19 {
		pages.PreferHuge(p.index)
	}
	return p.reindex(hash)
}

// reindex returns the task of entering every node in an empty index.
func (p *pool[T]) reindex(hash func(*T) uint64) task {
	return p.eachGroup(func(word int, places uint64) {
		// Loads that wait for nothing overlap, so the slots are fetched before any is chosen.
		var hashes [groupSize]uint64
		index := p.index
		mask := uint32(len(p.index) - 1)
		for rest := places; rest != 0; rest &= rest - 1 {
			i := bits.TrailingZeros64(rest) % groupSize
			hashes[i] = hash(p.at(uint32(word*groupSize + i)))
		}
		fetchSlots(index, &hashes, p.shift)
		for rest := places; rest != 0; rest &= rest - 1 {
			i := bits.TrailingZeros64(rest) % groupSize
			slot := uint32(hashes[i] >> p.shift)
			for index[slot] != 0 {
				slot = (slot + 1) & mask
			}
			index[slot] = uint32(hashes[i])&^mask | uint32(word*groupSize+i)
		}
	})
}

// fetchSlots prefetches the slot of each hash, in a loop so short that many loads are under way at once.
func fetchSlots(index []uint32, hashes *[groupSize]uint64, shift uint) {
	for _, hash := range hashes {
		prefetch(&index[hash>>(shift&63)])
	}
}

// prefetch starts to bring a word into the cache. The compiler keeps an atomic load though nothing uses it.
func prefetch(word *uint32) { atomic.LoadUint32(word) }

// eachGroup returns the task of visiting the places that have a node, but for the empty one.
func (p *pool[T]) eachGroup(visit func(word int, places uint64)) task {
	return inSlices(len(p.used), taskNodes/groupSize, func(from, to int) {
		for word := from; word < to; word++ {
			places := p.used[word]
			if word == 0 {
				places &^= 1
			}
			visit(word, places)
		}
	})
}

// A group is the free places of one word of a pool's bitmap, which one thread fills.
type group struct {
	first uint32
	free  uint64
}

func (g *group) next() uint32 { return g.first + uint32(bits.TrailingZeros64(g.free)) }

// claim returns a group, which is empty if the pool is full.
func (p *pool[T]) claim() group {
	for {
		word := p.nextWord.Add(1) - 1
		if int(word) >= len(p.used) {
			p.nextWord.Store(uint32(len(p.used)))
			return group{}
		}
		if free := ^p.used[word]; free != 0 {
			p.used[word] = ^uint64(0)
			return group{word * groupSize, free}
		}
	}
}

// release gives back what is left of a group.
func (p *pool[T]) release(g *group) {
	if g.free != 0 {
		p.used[g.first/groupSize] &^= g.free
		p.nextWord.Store(min(p.nextWord.Load(), g.first/groupSize))
	}
	*g = group{}
}

// free returns how many places have no node.
func (p *pool[T]) free() int {
	free := p.size
	for _, word := range p.used {
		free -= bits.OnesCount64(word)
	}
	return free
}
