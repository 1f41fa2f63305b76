package objects

import (
	"image"
	"sync/atomic"

	"lifeline/engine/analysis/internal/arith"
)

const (
	shapeSide   = 16  // cells; nothing larger is cached
	cachedCells = 512 // the most, in all phases of one orbit
	cacheShift  = 10  // the bits of a hash
)

// shape is a small pattern, wherever it lies.
type shape struct {
	rule *RuleTable
	rows [shapeSide / 4]uint64 // a bit for each cell, four rows to a word
}

// shapeOf returns the key of some cells in the cache, if they are small enough to have one.
func shapeOf(rule *RuleTable, cells []Cell, bounds image.Rectangle) (key shape, small bool) {
	if bounds.Dx() > shapeSide || bounds.Dy() > shapeSide {
		return key, false
	}
	key.rule = rule
	for _, c := range cells {
		bit := uint((c.Y-bounds.Min.Y)*shapeSide + c.X - bounds.Min.X)
		key.rows[bit/64%4] |= 1 << (bit % 64)
	}
	return key, true
}

// commonOrbits spares tracing and naming: a few dozen shapes make up nearly all
// that soups leave. Reading it writes nothing, so it does not slow other cores.
var commonOrbits orbitCache

// orbitCache keeps the latest few shapes of each hash.
type orbitCache [1 << cacheShift][4]atomic.Pointer[knownShape]

type knownShape struct {
	shape
	orbit *Orbit
}

func (c *orbitCache) slots(key *shape) []atomic.Pointer[knownShape] {
	hash := arith.Mix(key.rows[0], key.rows[1]) + arith.Mix(key.rows[2], key.rows[3])
	return c[hash*0x9e3779b97f4a7c15>>(64-cacheShift)][:]
}

// get returns the orbit of a shape, or nil.
func (c *orbitCache) get(key *shape) *Orbit {
	slots := c.slots(key)
	for i := range slots {
		if known := slots[i].Load(); known != nil && known.rows[0] == key.rows[0] && known.shape == *key {
			return known.orbit
		}
	}
	return nil
}

// put keeps an orbit, unless it is nil or large.
func (c *orbitCache) put(key *shape, found *Orbit) {
	if found == nil || found.TotalCells() > cachedCells {
		return
	}
	slots := c.slots(key)
	known := &knownShape{*key, found}
	for i := 0; i < len(slots) && known != nil; i++ {
		known = slots[i].Swap(known) // each moves down, and the oldest drops out
	}
}
