package bytetiles

import (
	"image"
	"iter"
	"math/bits"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/cellset"
)

// tilesIn yields the tiles that overlap an area and may have cells. It walks the area or the tiles, whichever is less.
func (b *Board) tilesIn(area image.Rectangle) iter.Seq[*tile] {
	return func(yield func(*tile) bool) {
		visit := func(t *tile) bool {
			return t == nil || !t.rect.Overlaps(area) || !b.rule.Marks && t.population == [2]int{} || yield(t)
		}
		area = area.Intersect(b.config.Surface.Rect())
		if area.Empty() {
			return
		}
		if bitmap.SaturatingProduct(int64(area.Dx()/b.side+2), int64(area.Dy()/b.side+2)) < int64(len(b.tiles)/2) {
			for corner := range b.corners(area, b.side) {
				if !visit(b.byCorner[corner]) {
					return
				}
			}
			return
		}
		for _, t := range b.tiles {
			if !visit(t) {
				return
			}
		}
	}
}

// stateBits returns how many bits a state has.
func (b *Board) stateBits() int { return bits.Len(uint(len(b.rule.States) - 1)) }

// Snapshot implements stepper.Stepper.
func (b *Board) Snapshot(area image.Rectangle) cellset.Set {
	var cells cellset.Builder
	planes := make([]cellset.Builder, b.stateBits())
	var occupied, plane bitmap.Block
	for t := range b.tilesIn(area) {
		for corner := range b.corners(t.rect.Intersect(area), bitmap.Size) {
			b.format.pack(&occupied, t, b.present(), corner, anyState)
			occupied.Crop(area.Intersect(bitmap.Rect(corner)).Sub(corner))
			if occupied.Empty() {
				continue
			}
			cells.AddRows(corner, occupied[:])
			for bit := range planes {
				b.format.pack(&plane, t, b.present(), corner, 1<<bit)
				var ofOne uint64 // a plane has the cells that differ from state 1
				if bit == 0 {
					ofOne = ^ofOne
				}
				for y := range plane {
					plane[y] = (plane[y] ^ ofOne) & occupied[y]
				}
				planes[bit].AddRows(corner, plane[:])
			}
		}
	}
	sets := make([]cellset.Set, len(planes))
	for bit := range planes {
		sets[bit] = planes[bit].Blocks()
	}
	return cellset.WithPlanes(cells.Blocks(), sets)
}

// CopyMemory implements stepper.Measures.
func (b *Board) CopyMemory() int64 {
	const cellsPerBlock = 64 // in ash, or in a thin soup
	var blocks int64
	for _, t := range b.tiles {
		population := int64(t.population[b.present()])
		if b.rule.Marks {
			population++
		}
		blocks += min((population+cellsPerBlock-1)/cellsPerBlock, b.blocksPerTile())
	}
	return blocks * int64(b.stateBits()) * bitmap.Memory
}

// Bounds implements stepper.Measures.
func (b *Board) Bounds() (bounds image.Rectangle) {
	// Only the outermost tiles need reading.
	var hull image.Rectangle
	for _, t := range b.tiles {
		if !t.rect.In(hull) && b.occupied(t, b.present()) {
			hull = hull.Union(t.rect)
		}
	}
	inner := hull.Inset(b.side)
	var block bitmap.Block
	for t := range b.tilesIn(hull) {
		if t.rect.In(inner) {
			continue
		}
		for corner := range b.corners(t.rect, bitmap.Size) {
			if !bitmap.Rect(corner).In(bounds) {
				b.format.pack(&block, t, b.present(), corner, anyState)
				bounds = bounds.Union(block.Bounds().Add(corner))
			}
		}
	}
	if bounds.Empty() {
		return image.Rectangle{}
	}
	return bounds
}
