package ships

import (
	"image"
	"math"

	"lifeline/engine/internal/bitmap"
)

// The generations that a look at the tiles can vouch for.
const (
	Batch       = 8         // of the tiles
	longLook    = 2 * Batch // whose zone fits in a window
	longestLook = 8 * Batch // where nothing changes
)

// zone returns the cells from which anything could come within reach of a hull in
// so many generations from now, at the speed of light. It holds the zone of any fewer.
func zone(h *hull, now, generations int64) image.Rectangle {
	return h.boundsAt(now + generations - 1).Inset(-int(generations - 1 + Reach))
}

// path returns the cells that come within reach of a hull in so many generations from now.
func path(h *hull, now, generations int64) image.Rectangle {
	return h.boundsAt(now).Union(h.boundsAt(now + generations - 1)).Inset(-Reach)
}

// lookAround returns for how many generations no cell of the tiles can touch a ship
// in flight. It tries for twice as long as the last time, and then for less.
//
// Only a change can spread. Where none can arrive in time, the tiles
// keep to their last two generations, so those need only be off the ship's path.
func (f *Fleet) lookAround(ship *mover) int64 {
	look := min(max(2*int64(ship.look), longLook), longestLook)
	area := zone(&ship.hull, f.now, look)
	f.changes = f.tiles.AppendChanges(f.changes[:0], area)
	for _, change := range f.changes {
		for look > 0 && change.Overlaps(area) {
			look -= Batch
			area = zone(&ship.hull, f.now, look)
		}
	}
	for ; look > 0; look = look / 2 / Batch * Batch {
		if f.tiles.Empty(path(&ship.hull, f.now, look)) {
			return look
		}
	}
	return f.clearance(sighting{ship.flight, ship.hull}, image.Rectangle{})
}

// isOpenAhead reports whether a ship has nothing that changes, but for ships, in the windows
// that lie ahead of it. Over tiles that are awake anyway, flying would only add the cost of its looks.
func (f *Fleet) isOpenAhead(h hull) bool {
	const nearest, farthest = 40, 110 // cells, to the middle of a window
	speed := max(math.Abs(h.velocity.x), math.Abs(h.velocity.y))
	w := &f.window
	for distance := nearest; distance <= farthest; distance += bitmap.Size {
		w.Corner = h.boundsAt(f.now + int64(float64(distance)/speed)).Min.Sub(image.Pt(bitmap.Size/2, bitmap.Size/2))
		f.changes = f.tiles.AppendChanges(f.changes[:0], bitmap.Rect(w.Corner))
		if len(f.changes) == 0 {
			continue
		}
		f.tiles.Read(w)
		if !f.catalog.OnlyShips(*w, f.epoch+f.now) {
			return false
		}
	}
	return true
}

// A sighting is a ship in a window.
type sighting struct {
	flight flight
	hull   hull
}

// clearance returns for how many generations no cell of the tiles can touch a ship:
// longLook, Batch or 0. It leaves out the cells of own, which are the ship's if it is still in the tiles.
func (f *Fleet) clearance(ship sighting, own image.Rectangle) int64 {
	h := &ship.hull
	far := zone(h, f.now, longLook)
	w := &f.window
	w.Corner = far.Min.Add(far.Size().Sub(image.Pt(bitmap.Size, bitmap.Size)).Div(2))
	f.tiles.Read(w)
	w.Erase(own)
	f.seen = append(f.seen[:0], ship)
	if !f.onlyShipsIn(zone(h, f.now, Batch), Batch) {
		return 0
	}
	if !f.onlyShipsIn(far, longLook) {
		return Batch
	}
	return longLook
}

// onlyShipsIn reports whether the window's cells in a zone belong to ships, none of
// which meets another or any that has been seen within so many generations. What
// lies outside the zone cannot matter, even if it is about to wreck them.
// It moves them from the window to those that have been seen.
func (f *Fleet) onlyShipsIn(zone image.Rectangle, generations int64) bool {
	for {
		cell, found := f.window.FirstIn(zone)
		if !found {
			break
		}
		box, sprite, small := f.window.ClusterAt(cell)
		if !small {
			return false
		}
		flight, isShip := f.identify(sprite)
		if !isShip {
			return false
		}
		f.window.Erase(box)
		f.seen = append(f.seen, sighting{flight, flight.hull()})
	}
	for i := range f.seen {
		for j := range i {
			a, b := &f.seen[i], &f.seen[j]
			if a.hull.meeting(&b.hull, f.now) < float64(f.now+generations) && !a.flight.abreast(b.flight, f.now) {
				return false
			}
		}
	}
	return true
}
