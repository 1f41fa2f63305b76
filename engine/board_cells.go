package engine

import (
	"image"
	"iter"

	"lifeline/engine/internal/kernel"
)

// readRows copies a tile into the top of a block.
func (b *board) readRows(t uint32, buffer int, rows *Block) {
	words := b.words(t, buffer)
	for y := range words {
		rows[y&blockMask] = words[b.tiles.Row(y)]
	}
}

// mayLive reports whether a tile can have live cells in either buffer, without reading them.
func (b *board) mayLive(t uint32) bool {
	facts := &b.facts[t]
	return facts.state > asleep || facts.state == asleep && facts.populations != [2]uint16{}
}

// tilesIn yields the tiles that overlap area and may have live cells. It walks
// the area or the tiles, whichever is less.
func (b *board) tilesIn(area image.Rectangle) iter.Seq[uint32] {
	return func(yield func(uint32) bool) {
		if area = area.Intersect(b.topology.Rect()); area.Empty() {
			return
		}
		places := b.placesOf(area)
		if saturatingProduct(int64(places.Dx()), int64(places.Dy())) < int64(len(b.facts)/2) {
			for place := range points(places) {
				if t := b.layout.tileAt(place); b.mayLive(t) && !yield(t) {
					return
				}
			}
			return
		}
		for t := range uint32(len(b.facts)) {
			if b.mayLive(t) && b.facts[t].place.In(places) && !yield(t) {
				return
			}
		}
	}
}

func (b *board) Cells(area image.Rectangle) *Cells {
	cells := new(Cells)
	var rows Block
	for t := range b.tilesIn(area) {
		rect := b.rect(t)
		b.readRows(t, b.present, &rows)
		if !rect.In(area) {
			rows.crop(area.Intersect(rect).Sub(rect.Min))
		}
		cells.addRows(rect.Min, rows[:rect.Dy()])
	}
	return cells
}

func (b *board) State() State {
	return State{b.rule, b.topology, b.generation, b.Cells(b.topology.Rect()), b.edgeContact}
}

func (b *board) Bounds() image.Rectangle {
	// Only the outermost tiles need reading whole.
	var places, bounds image.Rectangle
	for t := range b.tilesIn(b.topology.Rect()) {
		if place := b.facts[t].place; !place.In(places) && anyAlive(b.words(t, b.present)) {
			places = places.Union(image.Rectangle{Min: place, Max: place.Add(image.Pt(1, 1))})
		}
	}
	inner := places.Inset(1)
	var rows Block
	for t := range b.tilesIn(b.topology.Rect()) {
		if !b.facts[t].place.In(inner) {
			b.readRows(t, b.present, &rows)
			bounds = bounds.Union(rows.bounds().Add(b.rect(t).Min))
		}
	}
	if bounds.Empty() {
		return image.Rectangle{}
	}
	return bounds
}

// pieces cuts cells along the borders of tiles. It yields each piece that has
// a live cell, as the rows of the tile at a place. On the plane no place comes twice.
func (b *board) pieces(cells *Cells) iter.Seq2[image.Point, []uint64] {
	return func(yield func(image.Point, []uint64) bool) {
		height := b.tiles.Height()
		var buffer Block
		rows := buffer[:height]
		for corner, block := range cells.stored() {
			for place := range points(b.placesOf(blockRect(corner))) {
				offset := corner.Sub(b.origin).Sub(image.Pt(place.X*kernel.Width, place.Y*height))
				left, right := uint(max(offset.X, 0)), uint(max(-offset.X, 0))
				clear(rows)
				for y := max(0, offset.Y); y < min(height, offset.Y+BlockSize); y++ {
					rows[y] = block[(y-offset.Y)&blockMask] << (left & blockMask) >> (right & blockMask)
				}
				if anyAlive(rows) && !yield(place, rows) {
					return
				}
			}
		}
	}
}

// flip toggles cells whose tiles all exist.
func (b *board) flip(cells *Cells) {
	for place, rows := range b.pieces(cells) {
		t := b.layout.tileAt(place)
		b.rouse(t)
		now, before := b.words(t, b.present), b.words(t, b.present^1)
		b.population -= int64(countCells(now))
		var changed kernel.Squares
		for y, row := range rows {
			at := b.tiles.Row(y)
			now[at] ^= row
			changed |= kernel.SquaresOf(row, y)
			if b.stepped {
				before[at] |= row // placed cells are not newborn
			}
		}
		b.population += int64(countCells(now))
		b.tiles.Tiles[t].Changed |= changed
		b.tiles.Tiles[t].Blank = false
		b.unproven = 2
	}
}
