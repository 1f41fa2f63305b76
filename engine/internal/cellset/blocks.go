package cellset

import (
	"image"
	"iter"
	"maps"
	"math/big"
	"slices"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/hashlife"
)

// Blocks is the Set of the blocks that have a live cell, by their top left
// cells, which are multiples of their size. No block is empty. The nil map is the empty set.
type Blocks map[image.Point]*bitmap.Block

// Empty implements [Set].
func (s Blocks) Empty() bool { return len(s) == 0 }

// Memory implements [Set].
func (s Blocks) Memory() int64 { return int64(len(s)) * bitmap.Memory }

// FlatMemory implements [Set].
func (s Blocks) FlatMemory() int64 { return s.Memory() }

// Flat implements [Set].
func (s Blocks) Flat() Blocks { return s }

// Quadtree implements [Set].
func (s Blocks) Quadtree() hashlife.Tree { return hashlife.OfBlocks(s.All()) }

// Population implements [Set].
func (s Blocks) Population() int64 {
	var population int64
	for _, block := range s {
		population += int64(bitmap.Population(block[:]))
	}
	return population
}

// BigPopulation implements [Set].
func (s Blocks) BigPopulation() *big.Int { return big.NewInt(s.Population()) }

// Bounds implements [Set].
func (s Blocks) Bounds() image.Rectangle {
	var bounds image.Rectangle
	for origin, block := range s {
		if !bitmap.Rect(origin).In(bounds) {
			bounds = bounds.Union(block.Bounds().Add(origin))
		}
	}
	return bounds
}

// Row implements [Set].
func (s Blocks) Row(p image.Point) uint64 {
	if block := s[bitmap.Origin(p)]; block != nil {
		return block[p.Y&bitmap.Mask]
	}
	return 0
}

// All implements [Set].
func (s Blocks) All() iter.Seq2[image.Point, *bitmap.Block] { return maps.All(s) }

// Squares implements [Set].
func (s Blocks) Squares() iter.Seq2[image.Point, *bitmap.Block] { return s.All() }

// Bands implements [Set].
func (s Blocks) Bands() iter.Seq[[]Placed] {
	return func(yield func([]Placed) bool) {
		origins := slices.SortedFunc(maps.Keys(s), bitmap.ReadingOrder)
		var band []Placed
		for i, origin := range origins {
			band = append(band, Placed{origin, s[origin]})
			if i+1 < len(origins) && origins[i+1].Y == origin.Y {
				continue
			}
			if !yield(band) {
				return
			}
			band = band[:0]
		}
	}
}

// Clone implements [Set].
func (s Blocks) Clone() Set {
	clone := make(Blocks, len(s))
	for origin, block := range s {
		clone[origin] = new(*block)
	}
	return clone
}

// Crop implements [Set].
func (s Blocks) Crop(area image.Rectangle) Set {
	var cropped Builder
	for origin, block := range s.SquaresIn(area) {
		inside := *block
		inside.Crop(area.Sub(origin))
		cropped.storeCopy(origin, &inside)
	}
	return cropped.blocks
}

// Translate implements [Set].
func (s Blocks) Translate(offset image.Point) Set {
	var moved Builder
	for origin, block := range s {
		moved.AddRows(origin.Add(offset), block[:])
	}
	return moved.blocks
}

// Transform implements [Set].
func (s Blocks) Transform(t bitmap.Transform) Set {
	var result Builder
	for origin, block := range s {
		turned := *block
		turned.Transform(t)
		result.AddRows(bitmap.MapRect(bitmap.Rect(origin), t.Apply).Min, turned[:])
	}
	return result.blocks
}

// SquaresIn yields the blocks that overlap area. It walks the area or the map, whichever is smaller.
func (s Blocks) SquaresIn(area image.Rectangle) iter.Seq2[image.Point, *bitmap.Block] {
	return func(yield func(image.Point, *bitmap.Block) bool) {
		if area.Empty() {
			return
		}
		across := func(from, to int) int64 { return int64(to>>bitmap.Shift - from>>bitmap.Shift + 1) }
		if bitmap.SaturatingProduct(across(area.Min.X, area.Max.X), across(area.Min.Y, area.Max.Y)) > int64(len(s)) {
			for origin, block := range s {
				if bitmap.Rect(origin).Overlaps(area) && !yield(origin, block) {
					return
				}
			}
			return
		}
		for origin := range bitmap.Origins(area) {
			if block := s[origin]; block != nil && !yield(origin, block) {
				return
			}
		}
	}
}
