package analysis

import (
	"image"
	"sync/atomic"
)

const (
	quickPeriod = 16 // the longest period that is tried on every cluster, and cached
	shapeSide   = 16
	cachedCells = 512 // in all phases of one orbit
	cacheShift  = 10
)

// shape is a small pattern, wherever it lies.
type shape struct {
	laws *laws
	rows [shapeSide / 4]uint64
}

func shapeOf(l *laws, cells []cell, bounds image.Rectangle) (key shape, small bool) {
	if bounds.Dx() > shapeSide || bounds.Dy() > shapeSide {
		return key, false
	}
	key.laws = l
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
	orbit *orbit
}

func (c *orbitCache) slots(key *shape) []atomic.Pointer[knownShape] {
	hash := mix(key.rows[0], key.rows[1]) + mix(key.rows[2], key.rows[3])
	return c[hash*0x9e3779b97f4a7c15>>(64-cacheShift)][:]
}

func (c *orbitCache) get(key *shape) *orbit {
	slots := c.slots(key)
	for i := range slots {
		if known := slots[i].Load(); known != nil && known.rows[0] == key.rows[0] && known.shape == *key {
			return known.orbit
		}
	}
	return nil
}

// put keeps an orbit, unless it is nil or large.
func (c *orbitCache) put(key *shape, found *orbit) {
	if found == nil || found.cells() > cachedCells {
		return
	}
	slots := c.slots(key)
	for i, known := 0, (&knownShape{*key, found}); i < len(slots) && known != nil; i++ {
		known = slots[i].Swap(known)
	}
}
