package hashlife

import (
	"image"
	"math"
	"math/big"
	"math/bits"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/kernel"
)

// The levels of a leaf, of a Block, and of the smallest root.
const (
	LeafLevel  = 5
	BlockLevel = 6
	rootLevel  = 7

	leafSize = 1 << LeafLevel
)

// An ID names a node of a store. 0 is the empty node of every level.
type ID uint32

// isLeaf is set in the ID of a leaf, so that a branch's quarters imply its level.
const isLeaf ID = 1 << 31

// Quarters are in reading order.
type Quarters [4]ID

const (
	nw = iota
	ne
	sw
	se
)

// A Leaf is 32x32 cells.
type Leaf = kernel.Quarter

// A Block is 64x64 cells, a row to a word with bit 0 leftmost.
type Block = bitmap.Block

type branch struct {
	quarters Quarters
	// memo is what has been worked out about the branch. From the lowest bit:
	// its middle at some later time, the tag that says which, and one more than its population.
	memo uint64
}

const (
	tagShift   = 32
	countShift = 39
	tagMask    = 1<<countShift - 1<<tagShift
	countMask  = math.MaxUint64 &^ (1<<countShift - 1)
	// manyCells stands for a population that is too large for a memo. The store
	// then has it in its counts. 0 stands for one that is not known yet.
	manyCells = countMask >> countShift
)

// corner returns where a quarter starts within a node of the given level.
func corner(quarter, level int) image.Point {
	return image.Pt(quarter&1<<(level-1), quarter>>1<<(level-1))
}

// square returns the cells of a node of a level whose top left cell is at.
func square(at image.Point, level int) image.Rectangle {
	return image.Rectangle{Min: at, Max: at.Add(image.Pt(1<<level, 1<<level))}
}

// A Count is a number of cells, of which the plane can hold 2^82.
type Count struct{ high, low uint64 }

func (c Count) plus(d Count) Count {
	low, carry := bits.Add64(c.low, d.low, 0)
	return Count{c.high + d.high + carry, low}
}

// Int64 returns the count, or math.MaxInt64 if it is more.
func (c Count) Int64() int64 {
	if c.high != 0 {
		return math.MaxInt64
	}
	return int64(min(c.low, math.MaxInt64))
}

func (c Count) float() float64 { return float64(c.high)*(1<<64) + float64(c.low) }

// Big returns the count.
func (c Count) Big() *big.Int {
	n := new(big.Int).SetUint64(c.high)
	return n.Add(n.Lsh(n, 64), new(big.Int).SetUint64(c.low))
}

// mix hashes two words into one.
func mix(a, b uint64) uint64 {
	high, low := bits.Mul64(a^0xa0761d6478bd642f, b^0xe7037ed1a0b428db)
	return high ^ low
}

// golden is 2^64 over the golden ratio, which spreads a hash into its high bits.
const golden = 0x9e3779b97f4a7c15

// A key is Quarters in two words, which stay in registers. Putting Quarters
// together in memory would stall the loads that follow.
type key struct{ north, south uint64 }

// pair returns two nodes side by side, as half of a key.
func pair(west, east ID) uint64 { return uint64(west) | uint64(east)<<32 }

func (q *Quarters) key() key { return key{pair(q[nw], q[ne]), pair(q[sw], q[se])} }

func (k key) quarters() Quarters {
	return Quarters{ID(k.north), ID(k.north >> 32), ID(k.south), ID(k.south >> 32)}
}

func (k key) hash() uint64 { return mix(k.north, k.south) * golden }

// between returns the pair that straddles two pairs.
func between(west, east uint64) uint64 { return west>>32 | east<<32 }

func hashLeaf(l *Leaf) uint64 {
	return mix(
		mix(mix(l[0], l[1]), mix(l[2], l[3]))+mix(mix(l[4], l[5]), mix(l[6], l[7]))*golden,
		mix(mix(l[8], l[9]), mix(l[10], l[11]))+mix(mix(l[12], l[13]), mix(l[14], l[15]))*golden,
	) * golden
}
