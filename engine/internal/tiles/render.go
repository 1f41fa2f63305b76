package tiles

import (
	"image"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/raster"
)

// Render draws a view.
func (b *board) Render(view raster.View, dots []raster.Dot) {
	clear(dots)
	width, area := view.Dots.Dx(), view.CellsWithin(b.surface.Rect())
	previous := b.present
	if b.stepped {
		previous ^= 1
	}
	for t := range b.tilesIn(area) {
		rect := b.rect(t)
		part := rect.Intersect(area)
		now, before := b.words(t, b.present), b.words(t, previous)
		switch skipped := part.Min.X - rect.Min.X; {
		case view.Shift == 0:
			for y := part.Min.Y; y < part.Max.Y; y++ {
				if at := b.tiles.Row(y - rect.Min.Y); now[at] != 0 {
					raster.DrawRow(dots[view.Index(image.Pt(part.Min.X, y)):][:part.Dx()], now[at]>>skipped, before[at]>>skipped)
				}
			}
		case view.InOneDot(rect):
			dot := &dots[view.Index(rect.Min)]
			if *dot&raster.LitNow == 0 && bitmap.AnyAlive(now) {
				*dot |= raster.LitNow
			}
			if *dot&raster.LitBefore == 0 && bitmap.AnyAlive(before) {
				*dot |= raster.LitBefore
			}
		default:
			columns := bitmap.LowBits(part.Dx()) << skipped
			var rowNow, rowBefore uint64
			for y := part.Min.Y; y < part.Max.Y; y++ {
				at := b.tiles.Row(y - rect.Min.Y)
				rowNow, rowBefore = rowNow|now[at], rowBefore|before[at]
				if y+1 == part.Max.Y || (y+1)>>view.Shift != y>>view.Shift {
					line := dots[(y>>view.Shift-view.Dots.Min.Y)*width:][:width]
					view.MarkRow(line, rowNow&columns, rect.Min.X, raster.LitNow)
					view.MarkRow(line, rowBefore&columns, rect.Min.X, raster.LitBefore)
					rowNow, rowBefore = 0, 0
				}
			}
		}
	}
	if view.Shift > 0 {
		raster.Resolve(dots)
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
