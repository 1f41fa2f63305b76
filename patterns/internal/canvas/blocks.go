package canvas

import (
	"cmp"
	"image"
	"math"
	"math/bits"
	"slices"

	"lifeline/engine"
)

// To read more than could be run would only put the refusal off. A grid needs
// two generations of each block, and the plane half as much again to grow into.
const (
	gridBlockCost  = 2 * engine.BlockSize * engine.BlockSize / 8
	planeBlockCost = gridBlockCost * 3 / 2
)

// checkBlocks returns an *engine.MemoryError if so many blocks of cells could
// not be run in maxMemory bytes.
func checkBlocks(blocks int64, topology engine.Topology, maxMemory int64) error {
	if topology.Finite() {
		return checkCost(blocks, gridBlockCost, maxMemory)
	}
	return checkCost(blocks, planeBlockCost, maxMemory)
}

func checkCost(blocks, blockCost, maxMemory int64) error {
	switch {
	case blocks <= maxMemory/blockCost:
		return nil
	case blocks > math.MaxInt64/blockCost:
		return &engine.MemoryError{Need: math.MaxInt64, Limit: maxMemory}
	}
	return &engine.MemoryError{Need: blocks * blockCost, Limit: maxMemory}
}

// A blockCounter counts the distinct blocks that a drawing touches.
type blockCounter struct {
	maxMemory int64
	spans     []span // the first `merged` are sorted and disjoint
	merged    int
	atMost    int64 // blocks; exact when all spans are merged
	room      int64 // how many blocks fit; 0 until the first mergeSpans
}

// A span is the blocks from left up to right in one row of blocks.
type span struct{ row, left, right int }

// add counts a box that is one cell high.
func (f *blockCounter) add(box image.Rectangle) error {
	shift := bits.TrailingZeros(engine.BlockSize)
	next := span{box.Min.Y >> shift, box.Min.X >> shift, (box.Max.X-1)>>shift + 1}
	if n := len(f.spans); n > 0 && f.spans[n-1].joins(next) && (n > f.merged || next.right <= f.spans[n-1].right) {
		f.atMost += f.spans[n-1].extend(next)
	} else {
		f.spans = append(f.spans, next)
		f.atMost += int64(next.right - next.left)
	}

	// Merging only after the list has grown by a share of its length keeps the total cost near linear.
	fresh := len(f.spans) - f.merged
	if fresh > 3*f.merged+1024 || f.atMost > f.room && fresh > f.merged/8 {
		return f.mergeSpans()
	}
	return nil
}

// mergeSpans makes the count exact, and checks it against the least that it could cost.
func (f *blockCounter) mergeSpans() error {
	slices.SortFunc(f.spans, func(a, b span) int {
		if a.row != b.row {
			return cmp.Compare(a.row, b.row)
		}
		return cmp.Compare(a.left, b.left)
	})
	kept := f.spans[:0]
	f.atMost = 0
	for _, next := range f.spans {
		if n := len(kept); n > 0 && kept[n-1].joins(next) {
			f.atMost += kept[n-1].extend(next)
		} else {
			kept = append(kept, next)
			f.atMost += int64(next.right - next.left)
		}
	}
	f.spans = kept
	f.merged = len(kept)
	f.room = f.maxMemory / gridBlockCost
	return checkCost(f.atMost, gridBlockCost, f.maxMemory)
}

// joins reports whether next starts inside s or just after it.
func (s span) joins(next span) bool {
	return s.row == next.row && s.left <= next.left && next.left <= s.right
}

// extend makes s cover a span that joins it, and returns how many blocks that adds.
func (s *span) extend(next span) int64 {
	added := max(0, next.right-s.right)
	s.right += added
	return int64(added)
}
