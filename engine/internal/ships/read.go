package ships

import (
	"image"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/surface"
)

// each calls visit for the ships whose hulls touch an area, in no fixed order. The cost follows how many they are.
func (f *Fleet) each(area image.Rectangle, visit func(*mover)) {
	area = area.Intersect(surface.Limits())
	if f.ships == 0 || area.Empty() {
		return
	}
	place := hullOf(area)
	for _, g := range f.groups[1:] {
		if g.size > 0 {
			f.lanesOf(g, f.groups[0]).touching(&place, f.now, visit)
		}
	}
}

// Blocks returns about how many blocks the ships' cells lie in.
func (f *Fleet) Blocks() (blocks int64) {
	var last image.Point
	f.Each(surface.Limits(), func(ship Sprite) {
		box := ship.Bounds()
		first := bitmap.Origin(box.Min)
		if first != last || blocks == 0 {
			blocks++
		}
		last = bitmap.Origin(box.Max)
		if last != first {
			blocks++
		}
	})
	return blocks
}

// Each calls visit with the cells of every ship that has any in an area, and perhaps
// of some beside it. Those of a stream come one after another.
func (f *Fleet) Each(area image.Rectangle, visit func(Sprite)) {
	f.each(area, func(ship *mover) { visit(ship.flight.at(f.now)) })
}

// EachBefore is Each for the generation before.
func (f *Fleet) EachBefore(area image.Rectangle, visit func(Sprite)) {
	f.each(area, func(ship *mover) { visit(ship.flight.at(f.now - 1)) })
}

// All yields the cells of every ship, in this generation and in the one before.
func (f *Fleet) All(yield func(now, before Sprite) bool) {
	for _, a := range f.queue {
		if m := a.mover; m.flight.kind != nil && !yield(m.flight.at(f.now), m.flight.at(f.now-1)) {
			return
		}
	}
}
