package engine

import (
	"image"
	"iter"
)

// Clone returns a copy that no change to c affects.
func (c *Cells) Clone() *Cells {
	if c.isTree() {
		return &Cells{tree: c.tree}
	}
	clone := &Cells{blocks: make(map[image.Point]*Block, len(c.stored()))}
	for origin, block := range c.stored() {
		clone.storeCopy(origin, block)
	}
	return clone
}

// Crop returns the cells that lie inside area.
func (c *Cells) Crop(area image.Rectangle) *Cells {
	if c.isTree() {
		return cellsOf(c.tree.Crop(area))
	}
	cropped := new(Cells)
	for origin, block := range overlapping(c.stored(), area) {
		inside := *block
		inside.crop(area.Sub(origin))
		cropped.storeCopy(origin, &inside)
	}
	return cropped
}

// Translate returns the cells moved by offset.
func (c *Cells) Translate(offset image.Point) *Cells {
	if c.isTree() {
		return &Cells{tree: c.tree.translate(offset)}
	}
	moved := new(Cells)
	for origin, block := range c.stored() {
		moved.AddBlock(origin.Add(offset), block)
	}
	return moved
}

// Intersect returns the cells that are alive in both sets.
func (c *Cells) Intersect(other *Cells) *Cells {
	if c.isTree() || other.isTree() {
		shared := c.Clone()
		shared.combine(other, both)
		return shared
	}
	fewer, more := c.stored(), other.stored()
	if len(fewer) > len(more) {
		fewer, more = more, fewer
	}
	shared := new(Cells)
	for origin, block := range fewer {
		if mask := more[origin]; mask != nil {
			kept := *block
			for y, row := range mask {
				kept[y] &= row
			}
			shared.storeCopy(origin, &kept)
		}
	}
	return shared
}

// overlapping yields the entries of a map keyed by block origin whose blocks
// overlap area. It walks the area or the map, whichever is smaller.
func overlapping[T *Block](blocks map[image.Point]T, area image.Rectangle) iter.Seq2[image.Point, T] {
	return func(yield func(image.Point, T) bool) {
		if area.Empty() {
			return
		}
		across := func(from, to int) int64 { return int64(to>>blockShift - from>>blockShift + 1) }
		if saturatingProduct(across(area.Min.X, area.Max.X), across(area.Min.Y, area.Max.Y)) > int64(len(blocks)) {
			for origin, block := range blocks {
				if blockRect(origin).Overlaps(area) && !yield(origin, block) {
					return
				}
			}
			return
		}
		for origin := range blockOrigins(area) {
			if block := blocks[origin]; block != nil && !yield(origin, block) {
				return
			}
		}
	}
}

// blockOrigins yields the top left cell of every block that overlaps area, in reading order.
func blockOrigins(area image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		first := blockOrigin(area.Min)
		for y := first.Y; y < area.Max.Y; y += BlockSize {
			for x := first.X; x < area.Max.X; x += BlockSize {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}
