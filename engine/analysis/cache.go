package analysis

import (
	"image"
	"sync"

	"lifeline/engine"
)

const (
	quickPeriod = 16 // the longest period that is tried on every cluster, and cached
	shapeSide   = 16
	cachedCells = 1 << 16 // in all phases: a few megabytes
)

// shape is a small pattern, wherever it lies.
type shape struct {
	rule engine.Rule
	rows [shapeSide]uint16
}

func shapeOf(rule engine.Rule, cells []cell, bounds image.Rectangle) (key shape, small bool) {
	if bounds.Dx() > shapeSide || bounds.Dy() > shapeSide {
		return key, false
	}
	key.rule = rule
	for _, c := range cells {
		key.rows[c.Y-bounds.Min.Y] |= 1 << (c.X - bounds.Min.X)
	}
	return key, true
}

// commonOrbits spares tracing and naming: a few dozen shapes make up nearly all that soups leave.
var commonOrbits orbitCache

type orbitCache struct {
	mutex  sync.RWMutex
	orbits map[shape]*orbit
	cells  int
}

func (c *orbitCache) get(key shape) *orbit {
	c.mutex.RLock()
	defer c.mutex.RUnlock()
	return c.orbits[key]
}

// put keeps an orbit, unless it is nil. A full cache starts afresh.
func (c *orbitCache) put(key shape, found *orbit) {
	if found == nil {
		return
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.orbits == nil || c.cells > cachedCells {
		c.orbits, c.cells = make(map[shape]*orbit), 0
	}
	c.orbits[key] = found
	for _, p := range found.phases {
		c.cells += len(p.cells)
	}
}
