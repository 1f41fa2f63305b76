package cellset

import (
	"image"
	"iter"
	"math"

	"lifeline/engine/internal/bitmap"
)

// States is a Set whose cells are not all in state 1. As a Set it is the cells
// that are not in state 0, but its copies keep their states.
type States struct {
	Set
	// Planes[i] has the cells whose state differs from 1 in bit i. So cells that
	// are all in state 1 need none, and each is a subset of Set. The last is not empty.
	Planes []Set
}

// WithPlanes returns a two-state set with [States.Planes], which it takes over. If all are empty, that is the set itself.
func WithPlanes(set Set, planes []Set) Set {
	for len(planes) > 0 && planes[len(planes)-1].Empty() {
		planes = planes[:len(planes)-1]
	}
	if len(planes) == 0 {
		return set
	}
	return States{Set: set, Planes: planes}
}

// Split is the reverse of WithPlanes.
func Split(s Set) (set Set, planes []Set) {
	if states, ok := s.(States); ok {
		return states.Set, states.Planes
	}
	return s, nil
}

// each applies a change of place or extent to the set and to its planes.
func (s States) each(change func(Set) Set) Set {
	planes := make([]Set, len(s.Planes))
	for i, plane := range s.Planes {
		planes[i] = change(plane)
	}
	return WithPlanes(change(s.Set), planes)
}

// total adds up a measure of the set and its planes, and stops at math.MaxInt64.
func (s States) total(bytes func(Set) int64) int64 {
	sum := bytes(s.Set)
	for _, plane := range s.Planes {
		sum += min(bytes(plane), math.MaxInt64-sum)
	}
	return sum
}

// Memory implements [Set].
func (s States) Memory() int64 { return s.total(Set.Memory) }

// FlatMemory implements [Set].
func (s States) FlatMemory() int64 { return s.total(Set.FlatMemory) }

// Clone implements [Set].
func (s States) Clone() Set { return s.each(Set.Clone) }

// Crop implements [Set].
func (s States) Crop(area image.Rectangle) Set {
	return s.each(func(plane Set) Set { return plane.Crop(area) })
}

// Translate implements [Set].
func (s States) Translate(offset image.Point) Set {
	return s.each(func(plane Set) Set { return plane.Translate(offset) })
}

// Transform implements [Set].
func (s States) Transform(t bitmap.Transform) Set {
	return s.each(func(plane Set) Set { return plane.Transform(t) })
}

// Flatten returns a set with all its planes as Blocks, however many that takes. They may be the set's own.
func Flatten(s Set) Set {
	if states, ok := s.(States); ok {
		return states.each(Flatten)
	}
	return s.Flat()
}

// A ByteBlock is the states of the cells of a bitmap.Block, row by row.
type ByteBlock [bitmap.Size * bitmap.Size]uint8

// ByteBlocks yields, in no fixed order, the states in each block of a set that has a cell. A block is valid until the next.
func ByteBlocks(s Set) iter.Seq2[image.Point, *ByteBlock] {
	return func(yield func(image.Point, *ByteBlock) bool) {
		set, planes := Split(Flatten(s))
		var cells ByteBlock
		for origin, block := range set.All() {
			clear(cells[:])
			cells.flip(block, 0)
			for bit, plane := range planes {
				if differing := plane.Flat()[origin]; differing != nil {
					cells.flip(differing, bit)
				}
			}
			if !yield(origin, &cells) {
				return
			}
		}
	}
}
