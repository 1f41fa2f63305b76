package bytetiles

import (
	"image"

	"lifeline/engine/internal/automaton"
	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/bytewise"
)

// A source is a part of a tile, and where it lies in a halo, which may be across a seam.
type source struct {
	tile *tile
	area image.Rectangle // in the halo
	// Among the tile's cells in reading order: where the top left cell of the area is, and the ways to the cell on its right and the one below.
	first, right, down int32
	// aligned says that it is not turned, and lies in the halo's blocks as it does in the tile's.
	aligned bool
}

// clip returns the part of a source that lies in an area, if there is one.
func (s *source) clip(area image.Rectangle) (part source, ok bool) {
	part = *s
	part.area.Min = image.Pt(max(s.area.Min.X, area.Min.X), max(s.area.Min.Y, area.Min.Y))
	part.area.Max = image.Pt(min(s.area.Max.X, area.Max.X), min(s.area.Max.Y, area.Max.Y))
	part.first += int32(part.area.Min.X-s.area.Min.X)*s.right + int32(part.area.Min.Y-s.area.Min.Y)*s.down
	return part, !part.area.Empty()
}

// index returns which of the tile's cells lies so far right of and below the top left of the area.
func (s *source) index(x, y int) int { return int(s.first) + x*int(s.right) + y*int(s.down) }

// appendSources appends the parts of tiles that an area of the plane stands for.
func (b *Board) appendSources(sources []source, area image.Rectangle) []source {
	flat := func(p image.Point) int32 { return int32(p.Y*b.side + p.X) }
	for patch := range b.config.Surface.Patches(area) {
		cells := patch.Cells()
		for corner := range b.corners(cells, b.side) {
			t := b.byCorner[corner]
			if t == nil {
				continue
			}
			part := bitmap.MapRect(cells.Intersect(t.rect), patch.Point)
			first := patch.Cell(part.Min)
			sources = append(sources, source{
				tile:    t,
				area:    part,
				first:   flat(first.Sub(corner)),
				right:   flat(patch.Cell(part.Min.Add(image.Pt(1, 0))).Sub(first)),
				down:    flat(patch.Cell(part.Min.Add(image.Pt(0, 1))).Sub(first)),
				aligned: patch.Turn == 0 && bitmap.Origin(patch.Offset) == patch.Offset,
			})
		}
	}
	return sources
}

// haloOf returns the points that the cells of a tile see.
func (b *Board) haloOf(t *tile) image.Rectangle {
	return t.rect.Intersect(b.config.Surface.Rect()).Inset(-b.rule.Range)
}

// findSources gives a tile its sources.
func (b *Board) findSources(t *tile) {
	const usual = 9
	halo := b.haloOf(t)
	t.sources = b.appendSources(make([]source, 0, usual), halo)
	gap := halo.Dx() * halo.Dy()
	t.aligned = true
	for _, s := range t.sources {
		t.aligned = t.aligned && s.aligned
		gap -= s.area.Dx() * s.area.Dy()
	}
	t.covered = gap == 0
}

// forgetSourcesAround is for a tile that comes or goes. The tiles that see it are those that it sees.
func (b *Board) forgetSourcesAround(t *tile) {
	for patch := range b.config.Surface.Patches(b.haloOf(t)) {
		for corner := range b.corners(patch.Cells(), b.side) {
			if other := b.byCorner[corner]; other != nil {
				other.sources = nil
			}
		}
	}
}

// gather copies this generation's cells in an area from its sources, as bytes, into a worker's window.
func (b *Board) gather(w *worker, area image.Rectangle, sources []source, covered bool) automaton.Window {
	// The cells that are stepped begin at the start of a vector.
	skew := -b.rule.Range & (bytewise.Lanes - 1)
	stride := bytewise.RoundUp(area.Dx())
	size := skew + stride*area.Dy()
	if len(w.halo) < size {
		w.halo = make([]uint8, size)
	}
	cells := w.halo[skew:size]
	if !covered {
		clear(cells)
	}
	for i := range sources {
		if part, ok := sources[i].clip(area); ok {
			offset := part.area.Min.Sub(area.Min)
			b.format.read(cells[offset.Y*stride+offset.X:], stride, part)
		}
	}
	return automaton.Window{Cells: cells, Stride: stride, Rect: area}
}
