package tiles

import (
	"image"
	"math/bits"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/kernel"
	"lifeline/engine/internal/ships"
)

// liveTile returns the tile at a place, or 0 if it is known to be empty.
func (p *Plane) liveTile(place image.Point) uint32 {
	t := p.tileAt(place)
	if !p.mayLive(t) || p.tiles.Tiles[t].Blank && p.info[t].state != asleep {
		return 0
	}
	return t
}

// empty reports whether an area has no live cell in either buffer.
func (p *Plane) empty(area image.Rectangle) bool {
	places := p.placesOf(area)
	for place := places.Min; place.Y < places.Max.Y; place.Y++ {
		for place.X = places.Min.X; place.X < places.Max.X; place.X++ {
			t := p.liveTile(place)
			if t == 0 {
				continue
			}
			rect, even, odd := p.rectAt(place), p.words(t, 0), p.words(t, 1)
			part := rect.Intersect(area).Sub(rect.Min)
			var live uint64
			for y := part.Min.Y; y < part.Max.Y; y++ {
				live |= even[p.tiles.Row(y)] | odd[p.tiles.Row(y)]
			}
			if live>>part.Min.X&bitmap.LowBits(part.Dx()) != 0 {
				return false
			}
		}
	}
	return true
}

// readWindow fills a window from its corner.
func (p *Plane) readWindow(w *ships.Window) {
	clear(w.Rows[:])
	places := p.placesOf(bitmap.Rect(w.Corner))
	for i := range places.Dx() * places.Dy() {
		place := places.Min.Add(image.Pt(i%places.Dx(), i/places.Dx()))
		t := p.liveTile(place)
		if t == 0 {
			continue
		}
		rect, words := p.rectAt(place), p.words(t, p.present)
		offset := rect.Min.Sub(w.Corner)
		columns := ^uint64(0) << max(offset.X, 0) >> max(-offset.X, 0) // of the window, that lie in this tile
		lanes := len(words) / kernel.SquareSize
		for lane := range lanes { // which holds eight rows, a line apart
			top := offset.Y + lane*kernel.SquareSize
			for y, end := max(top, 0), min(top+kernel.SquareSize, bitmap.Size); y < end; y++ {
				w.Rows[y&bitmap.Mask] |= bits.RotateLeft64(words[(y-top)*lanes+lane], offset.X) & columns
			}
		}
	}
}

// fleetTiles is a Plane as its fleet sees it: a [ships.Tiles].
type fleetTiles struct{ plane *Plane }

func (f fleetTiles) Empty(area image.Rectangle) bool { return f.plane.empty(area) }
func (f fleetTiles) Read(w *ships.Window)            { f.plane.readWindow(w) }

func (f fleetTiles) AppendChanges(boxes []image.Rectangle, area image.Rectangle) []image.Rectangle {
	p := f.plane
	for place := range p.lately.within(p.placesOf(area)) {
		if box := p.changesIn(p.tileAt(place)); box.Overlaps(area) {
			boxes = append(boxes, box)
		}
	}
	return boxes
}

// changesIn returns a box round the cells of a tile that may differ from the generation before last.
func (p *Plane) changesIn(t uint32) image.Rectangle {
	changed := p.tiles.Tiles[t].Changed
	switch {
	case p.noSleepFor > 0 && p.info[t].state > asleep:
		return p.rect(t)
	case changed == 0:
		return image.Rectangle{}
	}
	return squaresBounds(changed).Add(p.rect(t).Min)
}

func (f fleetTiles) Corners(visit func(image.Point)) {
	for t, info := range f.plane.info {
		if info.state != unused {
			visit(f.plane.rect(uint32(t)).Min)
		}
	}
}

func (f fleetTiles) Land(now, before ships.Sprite) error {
	p := f.plane
	for place := range points(p.placesOf(now.Bounds().Union(before.Bounds()))) {
		t, err := p.ensureTile(place)
		if err != nil {
			return err
		}
		p.wake(t)
	}
	p.scan.credit -= flightCost
	p.paint(now, p.present, true)
	p.population += int64(now.Population())
	if p.stepped {
		p.paint(before, p.present^1, true)
	} else {
		p.noSleepFor = awakeAfterEdit
	}
	return nil
}
