package ships

import (
	"cmp"
	"image"
	"slices"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/surface"
)

// SafeFor returns how many generations can pass before a check is due.
func (f *Fleet) SafeFor() int64 {
	if f.ships == 0 {
		return never
	}
	return f.queue[0].due - f.now
}

// Check makes every ship safe for a Batch of generations, by landing those that are
// not, and reports whether any landed. If one cannot, no cell has changed.
func (f *Fleet) Check() (landed bool, err error) {
	if f.loaded {
		f.checkLoaded()
	}
	for f.SafeFor() < Batch {
		m := f.queue[0].mover
		if m.flight.kind == nil {
			f.checkRegion(m)
			continue
		}
		if due := f.safeUntil(m); due >= f.now+Batch {
			f.queue.setDue(m, due)
			continue
		}
		if err := f.land(m); err != nil {
			return landed, err
		}
		landed = true
	}
	return landed, nil
}

// checkLoaded gives ships their first check in the order of the queue, from its end. That is the
// order in which they were loaded, so each finds in the cache most of what the last one read.
func (f *Fleet) checkLoaded() {
	f.loaded = false
	for _, e := range slices.Backward(f.queue) {
		if ship := e.mover; ship.clearOfShips == unchecked {
			f.queue.setDue(ship, f.safeUntil(ship))
		}
	}
}

// checkRegion makes the ships that are about to reach a region due, and waits for the next.
func (f *Fleet) checkRegion(region *mover) {
	next := float64(never)
	for _, g := range f.groups[1:] {
		next = min(next, f.lanesOf(g, region.group).search(&region.hull, f.now, f.now+Batch, func(ship *mover) {
			if ship.look == 0 {
				f.queue.setDue(ship, f.now)
			}
		}))
	}
	f.queue.setDue(region, int64(next))
}

// safeUntil returns the time until which a ship touches nothing.
func (f *Fleet) safeUntil(ship *mover) int64 {
	if ship.clearOfShips == unchecked && f.crowded(ship) {
		return f.now
	}
	if ship.clearOfShips < f.now+Batch {
		ship.clearOfShips = f.nextShip(ship)
	}
	if ship.overRegions <= f.now {
		if next := f.nextRegion(ship); next > f.now {
			ship.look = 0
			return min(ship.clearOfShips, next)
		}
	}
	ship.look = int32(f.lookAround(ship))
	return min(ship.clearOfShips, f.now+int64(ship.look))
}

// nextRegion returns a time before which a ship touches no region. It is now if that is soon.
func (f *Fleet) nextRegion(ship *mover) int64 {
	soon := false
	next := f.lanesOf(f.groups[0], ship.group).search(&ship.hull, f.now, f.now+longLook, func(region *mover) {
		_, to := ship.contact(&region.hull)
		soon = true
		ship.overRegions = max(ship.overRegions, int64(to))
	})
	if soon {
		return f.now
	}
	return int64(next)
}

// nextShip returns a time before which a ship meets no other in flight, and stays well within the coordinates.
func (f *Fleet) nextShip(ship *mover) int64 {
	const limit = surface.MaxCoordinate - 4*bitmap.Size
	fromX, toX := within(ship.center.x, ship.velocity.x, limit)
	fromY, toY := within(ship.center.y, ship.velocity.y, limit)
	if now := float64(f.now); now < max(fromX, fromY) || now > min(toX, toY) {
		return f.now
	}
	next := min(toX, toY)
	for _, g := range f.groups[1:] {
		if g != ship.group && g.size > 0 {
			later := f.lanesOf(g, ship.group).search(&ship.hull, f.now, f.now+Batch, func(*mover) { next = float64(f.now) })
			next = min(next, later)
		}
	}
	return int64(next)
}

// sight is how far from a ship's hull a change to the tiles can matter to its last look at them.
const sight = 2*longestLook + Reach

// land puts a ship into the tiles. Those near it look again, as they did not see it there.
func (f *Fleet) land(ship *mover) error {
	now := ship.flight.at(f.now)
	if err := f.tiles.Land(now, ship.flight.at(f.now-1)); err != nil {
		return err
	}
	f.remove(ship)
	f.each(now.Bounds().Inset(-sight), func(other *mover) {
		if other.look > 0 {
			f.queue.setDue(other, f.now)
		}
	})
	return nil
}

// LandNear lands the ships that an edit of an area could matter to.
func (f *Fleet) LandNear(area image.Rectangle) error {
	f.found = f.found[:0]
	f.each(area.Inset(-sight), func(ship *mover) { f.found = append(f.found, ship) })
	// Lanes come in no fixed order, and which ship finds no room should not depend on that.
	slices.SortFunc(f.found, func(a, b *mover) int { return cmp.Compare(a.slot, b.slot) })
	for _, ship := range f.found {
		if err := f.land(ship); err != nil {
			return err
		}
	}
	return nil
}
