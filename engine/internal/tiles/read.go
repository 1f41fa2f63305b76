package tiles

import (
	"image"
	"iter"
	"math/bits"
	"slices"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/cellset"
	"lifeline/engine/internal/kernel"
)

// readRows copies a tile into the top of a block.
func (b *board) readRows(t uint32, buffer int, rows *bitmap.Block) {
	words := b.words(t, buffer)
	for y := range words {
		rows[y&bitmap.Mask] = words[b.tiles.Row(y)]
	}
}

// mayLive reports whether a tile can have live cells in either buffer, without reading them.
func (b *board) mayLive(t uint32) bool {
	info := &b.info[t]
	return info.state > asleep || info.state == asleep && info.populations != [2]uint16{}
}

// tilesIn yields the tiles that overlap area and may have live cells. It walks
// the area or the tiles, whichever is less.
func (b *board) tilesIn(area image.Rectangle) iter.Seq[uint32] {
	return func(yield func(uint32) bool) {
		area = area.Intersect(b.surface.Rect())
		if area.Empty() {
			return
		}
		places := b.placesOf(area)
		if bitmap.SaturatingProduct(int64(places.Dx()), int64(places.Dy())) < int64(len(b.info)/2) {
			for place := range points(places) {
				if t := b.layout.tileAt(place); b.mayLive(t) && !yield(t) {
					return
				}
			}
			return
		}
		for t := range uint32(len(b.info)) {
			if b.mayLive(t) && b.info[t].place.In(places) && !yield(t) {
				return
			}
		}
	}
}

// Snapshot returns a copy of the live cells inside area.
func (b *board) Snapshot(area image.Rectangle) cellset.Set {
	var cells cellset.Builder
	var rows bitmap.Block
	for t := range b.tilesIn(area) {
		rect := b.rect(t)
		b.readRows(t, b.present, &rows)
		if !rect.In(area) {
			rows.Crop(area.Intersect(rect).Sub(rect.Min))
		}
		cells.AddRows(rect.Min, rows[:rect.Dy()])
	}
	return cells.Blocks()
}

// AppendPoints appends the live cells, in reading order.
func (b *board) AppendPoints(points []image.Point) []image.Point {
	tiles := make([]uint32, 0, 64)
	for t := range uint32(len(b.info)) {
		if b.mayLive(t) {
			tiles = append(tiles, t)
		}
	}
	slices.SortFunc(tiles, b.readingOrder)
	for len(tiles) > 0 {
		count := 1
		for count < len(tiles) && b.info[tiles[count]].place.Y == b.info[tiles[0]].place.Y {
			count++
		}
		points = b.appendBand(points, tiles[:count])
		tiles = tiles[count:]
	}
	return points
}

// appendBand is AppendPoints for some tiles that lie side by side, from the left.
func (b *board) appendBand(points []image.Point, band []uint32) []image.Point {
	cells, shift := b.tiles.Cells[b.present], b.tiles.HeightShift()
	top := b.rect(band[0]).Min.Y
	for y := range b.tiles.Height() {
		at := b.tiles.Row(y)
		for _, t := range band {
			for row := cells[int(t)<<shift+at]; row != 0; row &= row - 1 {
				x := b.origin.X + b.info[t].place.X*kernel.Width + bits.TrailingZeros64(row)
				points = append(points, image.Pt(x, top+y))
			}
		}
	}
	return points
}

// Is reports whether some cells are exactly the live ones, each once. It may reorder them.
func (b *board) Is(cells []image.Point) bool {
	if int64(len(cells)) != b.population {
		return false
	}
	// Each is killed when it is found, so that it cannot count twice, and they are put back after.
	found := b.flipWhile(cells, 1)
	b.flipWhile(cells[:found], 0)
	return found == len(cells)
}

// flipWhile flips cells up to the first that is not in a state, and returns how many. It tells nobody of the change.
func (b *board) flipWhile(cells []image.Point, state uint64) int {
	var place image.Point
	words := b.words(b.layout.tileAt(place), b.present)
	for i, cell := range cells {
		if next := b.placeOf(cell); next != place {
			place = next
			words = b.words(b.layout.tileAt(place), b.present)
		}
		cell = cell.Sub(b.origin)
		word, bit := &words[b.tiles.Row(cell.Y&(len(words)-1))], cell.X&bitmap.Mask
		if *word>>bit&1 != state {
			return i
		}
		*word ^= 1 << bit
	}
	return len(cells)
}

// CopyMemory estimates the bytes of a Snapshot of everything, without making it.
func (b *board) CopyMemory() int64 {
	var rows int64
	for t := range b.tilesIn(b.surface.Rect()) {
		if bitmap.AnyAlive(b.words(t, b.present)) {
			rows += int64(b.tiles.Height())
		}
	}
	return rows / bitmap.Size * bitmap.Memory
}

// Bounds returns the smallest box that holds every live cell, or the zero rectangle.
func (b *board) Bounds() image.Rectangle {
	// Only the outermost tiles need reading whole.
	var places, bounds image.Rectangle
	for t := range b.tilesIn(b.surface.Rect()) {
		if place := b.info[t].place; !place.In(places) && bitmap.AnyAlive(b.words(t, b.present)) {
			places = places.Union(image.Rectangle{Min: place, Max: place.Add(image.Pt(1, 1))})
		}
	}
	inner := places.Inset(1)
	var rows bitmap.Block
	for t := range b.tilesIn(b.surface.Rect()) {
		if !b.info[t].place.In(inner) {
			b.readRows(t, b.present, &rows)
			bounds = bounds.Union(rows.Bounds().Add(b.rect(t).Min))
		}
	}
	if bounds.Empty() {
		return image.Rectangle{}
	}
	return bounds
}
