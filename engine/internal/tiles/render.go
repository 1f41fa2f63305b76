package tiles

import (
	"image"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/raster"
)

// Render draws a view.
func (b *board) Render(view raster.View, dots []raster.Dot) {
	b.draw(view, dots)
	if view.Shift > 0 {
		raster.Resolve(dots)
	}
}

// draw is Render, but leaves the dots of several cells to be resolved.
func (b *board) draw(view raster.View, dots []raster.Dot) {
	clear(dots)
	area := view.CellsWithin(b.surface.Rect())
	for t := range b.tilesIn(area) {
		rect := b.rect(t)
		switch {
		case view.Shift == 0:
			b.drawCells(view, dots, t, rect.Intersect(area))
		case view.InOneDot(rect):
			b.markDot(&dots[view.Index(rect.Min)], t)
		default:
			b.markDots(view, dots, t, rect.Intersect(area))
		}
	}
}

// nowAndBefore returns a tile's cells in this generation and the one before.
// Until the first step they are the same, so that no cell shows as newborn.
func (b *board) nowAndBefore(t uint32) (now, before []uint64) {
	previous := b.present
	if b.stepped {
		previous ^= 1
	}
	return b.words(t, b.present), b.words(t, previous)
}

// drawCells draws a part of a tile at a cell to a dot.
func (b *board) drawCells(view raster.View, dots []raster.Dot, t uint32, part image.Rectangle) {
	now, before := b.nowAndBefore(t)
	corner := b.rect(t).Min
	skipped := part.Min.X - corner.X
	for y := part.Min.Y; y < part.Max.Y; y++ {
		if at := b.tiles.Row(y - corner.Y); now[at] != 0 {
			line := dots[view.Index(image.Pt(part.Min.X, y)):][:part.Dx()]
			raster.DrawRow(line, now[at]>>skipped, before[at]>>skipped)
		}
	}
}

// markDot marks a dot that covers a whole tile.
func (b *board) markDot(dot *raster.Dot, t uint32) {
	now, before := b.nowAndBefore(t)
	if *dot&raster.LitNow == 0 && bitmap.AnyAlive(now) {
		*dot |= raster.LitNow
	}
	if *dot&raster.LitBefore == 0 && bitmap.AnyAlive(before) {
		*dot |= raster.LitBefore
	}
}

// markDots marks the dots over a part of a tile. The rows under each line of dots are merged first.
func (b *board) markDots(view raster.View, dots []raster.Dot, t uint32, part image.Rectangle) {
	now, before := b.nowAndBefore(t)
	corner := b.rect(t).Min
	width := view.Dots.Dx()
	columns := bitmap.LowBits(part.Dx()) << (part.Min.X - corner.X)
	var rowNow, rowBefore uint64
	for y := part.Min.Y; y < part.Max.Y; y++ {
		at := b.tiles.Row(y - corner.Y)
		rowNow |= now[at]
		rowBefore |= before[at]
		if y+1 == part.Max.Y || (y+1)>>view.Shift != y>>view.Shift {
			line := dots[(y>>view.Shift-view.Dots.Min.Y)*width:][:width]
			view.MarkRow(line, rowNow&columns, corner.X, raster.LitNow)
			view.MarkRow(line, rowBefore&columns, corner.X, raster.LitBefore)
			rowNow, rowBefore = 0, 0
		}
	}
}

// Count gives the number of live cells under each dot of a view.
func (b *board) Count(view raster.View, counts []float32) {
	clear(counts)
	area := view.CellsWithin(b.surface.Rect())
	var rows bitmap.Block
	for t := range b.tilesIn(area) {
		rect := b.rect(t)
		if view.InOneDot(rect) {
			counts[view.Index(rect.Min)] += float32(bitmap.Population(b.words(t, b.present)))
			continue
		}
		b.readRows(t, b.present, &rows)
		view.CountBlock(counts, &rows, rect.Min, rect.Intersect(area))
	}
}
