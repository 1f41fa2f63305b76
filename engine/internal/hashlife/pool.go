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

	// Places are handed out by the word of a bitmap.
	lotSize = 64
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
	shift uint

	_        [64]byte // threads write what follows, and read the rest
	nextWord atomic.Uint32
	_        [64]byte
}

func (p *pool[T]) at(place uint32) *T {
	page := p.pages[place>>pageShift]
	return (*T)(unsafe.Add(unsafe.Pointer(page), uintptr(place%pageSize)*unsafe.Sizeof(*page)))
}

// memoryFor returns the bytes of a pool of so many places, with its two bitmaps.
func (p *pool[T]) memoryFor(size, slots int) int64 {
	return int64(size)*int64(unsafe.Sizeof(*p.pages[0])) + int64(size/4+4*slots)
}

func (p *pool[T]) memory() int64 { return p.memoryFor(p.size, len(p.index)) }

// slotsFor returns how large the index of so many places must be.
func (p *pool[T]) slotsFor(size int) int {
	return max(len(p.index), 1<<bits.Len(uint(size*16/maxLoad)))
}

// extend adds places up to size.
func (p *pool[T]) extend(size int) {
	for p.size < size {
		number, held := p.size/pageSize, p.size%pageSize
		page := make([]T, min(size-number*pageSize, pageSize))
		if number >= smallPages {
			pages.PreferHuge(page)
		}
		if held > 0 {
			copy(page, unsafe.Slice(p.pages[number], held))
		}
		p.pages, p.size = append(p.pages[:number], &page[0]), number*pageSize+len(page)
	}
}

// So few pages would not fill the huge pages that they were given.
const smallPages = 1

// grow adds places up to size, and returns the chore of indexing them afresh, if there is need.
func (p *pool[T]) grow(size int, hash func(*T) uint64) chore {
	p.extend(size)
	p.used = append(p.used, make([]uint64, size/lotSize-len(p.used))...)
	p.used[0] |= 1
	slots := p.slotsFor(size)
	if slots == len(p.index) {
		return func() bool { return true }
	}
	pages.Discard(p.index)
	p.index, p.shift = make([]uint32, slots), uint(64-bits.TrailingZeros(uint(slots)))
	if slots >= 1<<19 {
		pages.PreferHuge(p.index)
	}
	return p.reindex(hash)
}

// reindex returns the chore of entering every node in an empty index.
func (p *pool[T]) reindex(hash func(*T) uint64) chore {
	return p.eachLot(func(word int, places uint64) {
		// Loads that wait for nothing overlap, so the slots are fetched before any is chosen.
		var hashes [lotSize]uint64
		index, mask := p.index, uint32(len(p.index)-1)
		for rest := places; rest != 0; rest &= rest - 1 {
			i := bits.TrailingZeros64(rest) % lotSize
			hashes[i] = hash(p.at(uint32(word*lotSize + i)))
			touch(&index[hashes[i]>>p.shift])
		}
		for rest := places; rest != 0; rest &= rest - 1 {
			i := bits.TrailingZeros64(rest) % lotSize
			slot := uint32(hashes[i] >> p.shift)
			for index[slot] != 0 {
				slot = (slot + 1) & mask
			}
			index[slot] = uint32(hashes[i])&^mask | uint32(word*lotSize+i)
		}
	})
}

// touch starts to bring a word into the cache. The compiler keeps an atomic load though nothing uses it.
func touch(word *uint32) { atomic.LoadUint32(word) }

// eachLot returns the chore of visiting the places that have a node, but for the empty one.
func (p *pool[T]) eachLot(visit func(word int, places uint64)) chore {
	return inSlices(len(p.used), choreNodes/lotSize, func(from, to int) {
		for word := from; word < to; word++ {
			visit(word, p.used[word]&^uint64(1-min(word, 1)))
		}
	})
}

// A lot is the free places of one word of a pool's bitmap, which one thread fills.
type lot struct {
	first uint32
	free  uint64
}

func (l *lot) next() uint32 { return l.first + uint32(bits.TrailingZeros64(l.free)) }

// claim returns a lot, which is empty if the pool is full.
func (p *pool[T]) claim() lot {
	for {
		word := p.nextWord.Add(1) - 1
		if int(word) >= len(p.used) {
			p.nextWord.Store(uint32(len(p.used)))
			return lot{}
		}
		if free := ^p.used[word]; free != 0 {
			p.used[word] = ^uint64(0)
			return lot{word * lotSize, free}
		}
	}
}

// release gives back what is left of a lot.
func (p *pool[T]) release(l *lot) {
	if l.free != 0 {
		p.used[l.first/lotSize] &^= l.free
		p.nextWord.Store(min(p.nextWord.Load(), l.first/lotSize))
	}
	*l = lot{}
}

// free returns how many places have no node.
func (p *pool[T]) free() int {
	free := p.size
	for _, word := range p.used {
		free -= bits.OnesCount64(word)
	}
	return free
}
