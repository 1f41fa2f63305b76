package engine

import (
	"image"
	"math/bits"
	"slices"

	"lifeline/engine/internal/cellset"
)

// This file has the methods that tell one live state from another. A set keeps
// them in planes: plane i has the cells whose state differs from 1 in bit i.

// withStates returns the form that holds the cells and their states.
func (c *Cells) withStates() cellset.Set {
	if !c.hasStates() {
		return c.set()
	}
	planes := make([]cellset.Set, len(c.planes))
	for i, plane := range c.planes {
		planes[i] = plane.set()
	}
	return cellset.WithPlanes(c.set(), planes)
}

// hasStates reports whether any cell is in a state above 1.
func (c *Cells) hasStates() bool { return c != nil && len(c.planes) > 0 }

// plane returns one of the planes, or nil, which reads as empty.
func (c *Cells) plane(bit int) *Cells {
	if c == nil || bit >= len(c.planes) {
		return nil
	}
	return c.planes[bit]
}

// withoutStates returns the live cells, all in state 1. It shares them with c, and must not be changed.
func (c *Cells) withoutStates() *Cells {
	if !c.hasStates() {
		return c
	}
	return &Cells{blocks: c.blocks, tree: c.tree}
}

// growPlanes makes sure that there are so many planes. trimPlanes must follow.
func (c *Cells) growPlanes(count int) {
	for len(c.planes) < count {
		c.planes = append(c.planes, new(Cells))
	}
}

func (c *Cells) trimPlanes() {
	for len(c.planes) > 0 && c.planes[len(c.planes)-1].Empty() {
		c.planes = c.planes[:len(c.planes)-1]
	}
}

// State returns the state of the cell at p, which is 0 unless it is alive.
func (c *Cells) State(p image.Point) uint8 {
	if !c.Alive(p) {
		return 0
	}
	state := uint8(1)
	for bit, plane := range c.planes {
		if plane.Alive(p) {
			state ^= 1 << bit
		}
	}
	return state
}

// SetState puts the cell at p in a state.
func (c *Cells) SetState(p image.Point, state uint8) {
	c.Set(p, state != 0)
	if state == 0 {
		return
	}
	c.growPlanes(bits.Len8(state ^ 1))
	for bit, plane := range c.planes {
		plane.Set(p, (state^1)>>bit&1 != 0)
	}
	c.trimPlanes()
}

// WithState returns the live cells, all in one state.
func (c *Cells) WithState(state uint8) *Cells {
	if state == 0 {
		return new(Cells)
	}
	painted := c.withoutStates().Clone()
	painted.growPlanes(bits.Len8(state ^ 1))
	for bit, plane := range painted.planes {
		if (state^1)>>bit&1 != 0 {
			plane.Add(c.withoutStates())
		}
	}
	painted.trimPlanes()
	return painted
}

// InState returns, in state 1, the cells that are in a state other than 0.
func (c *Cells) InState(state uint8) *Cells {
	cells := c.withoutStates().Clone()
	for bit := range 8 {
		if (state^1)>>bit&1 != 0 {
			cells = cells.Intersect(c.plane(bit))
		} else {
			cells.Remove(c.plane(bit))
		}
	}
	return cells
}

// Bits returns a two-state set for each bit of the states, from the lowest to
// the highest that is in use. There is always one.
func (c *Cells) Bits() []*Cells {
	odd := c.withoutStates().Clone()
	odd.Remove(c.plane(0))
	planes := []*Cells{odd}
	for bit := 1; c.plane(bit) != nil; bit++ {
		planes = append(planes, c.plane(bit).Clone())
	}
	return planes
}

// CellsOfBits is the reverse of [Cells.Bits], for up to eight two-state sets. It uses them up.
func CellsOfBits(planes ...*Cells) *Cells {
	cells := new(Cells)
	cells.growPlanes(len(planes))
	for bit, plane := range planes {
		if plane != nil {
			cells.planes[bit] = plane
			cells.combine(plane, cellset.Or, (*cellset.Builder).Add)
		}
	}
	if len(planes) > 0 {
		cells.planes[0].Toggle(cells.withoutStates())
	}
	cells.trimPlanes()
	return cells
}

// MaxState returns the highest state of any cell.
func (c *Cells) MaxState() uint8 {
	if !c.hasStates() {
		if c.Empty() {
			return 0
		}
		return 1
	}
	var state uint8
	highest := c.withoutStates() // the cells that have the bits found so far
	for bit, plane := range slices.Backward(c.Bits()) {
		if with := highest.Intersect(plane); !with.Empty() {
			highest = with
			state |= 1 << bit
		}
	}
	return state
}

// Populations returns how many cells are in each state from 1 to [Cells.MaxState].
func (c *Cells) Populations() []int64 {
	if c.Empty() {
		return nil
	}
	var counts [256]int64
	var split func(cells *Cells, bit int, state uint8)
	split = func(cells *Cells, bit int, state uint8) {
		switch {
		case cells.Empty():
		case bit == len(c.planes):
			counts[state] = cells.Population()
		default:
			differing := cells.Intersect(c.planes[bit])
			cells.Remove(differing)
			split(cells, bit+1, state)
			split(differing, bit+1, state^1<<bit)
		}
	}
	split(c.withoutStates().Clone(), 0, 1)
	last := len(counts) - 1
	for counts[last] == 0 {
		last--
	}
	return slices.Clone(counts[1 : last+1])
}

// toggleStates is Toggle where either set has states.
func (c *Cells) toggleStates(other *Cells) {
	planes := c.Bits()
	for bit, flips := range other.Bits() {
		if bit == len(planes) {
			planes = append(planes, new(Cells))
		}
		planes[bit].Toggle(flips)
	}
	*c = *CellsOfBits(planes...)
}
