package ships

import (
	"image"
	"math"
)

// A vector is in cells, or in cells a generation.
type vector struct{ x, y float64 }

func vectorOf(p image.Point) vector     { return vector{float64(p.X), float64(p.Y)} }
func (v vector) plus(w vector) vector   { return vector{v.x + w.x, v.y + w.y} }
func (v vector) minus(w vector) vector  { return vector{v.x - w.x, v.y - w.y} }
func (v vector) times(k float64) vector { return vector{v.x * k, v.y * k} }
func (v vector) dot(w vector) float64   { return v.x*w.x + v.y*w.y }

// A hull is a box that moves evenly, and holds every phase of a ship.
type hull struct {
	center   vector // at time 0
	half     vector // of its width and its height
	velocity vector
}

// hullOf returns an area that stays where it is.
func hullOf(area image.Rectangle) hull {
	half := vectorOf(area.Size()).times(0.5)
	return hull{center: vectorOf(area.Min).plus(half), half: half}
}

// touching is the gap below which two hulls touch. What it adds to reach is far
// more than a float loses at the limit of the coordinates.
const touching = Reach + 1.0/16

// never is later than any time, and can be added to.
const never = 1 << 62

// boundsAt returns the cells that a hull covers at a time.
func (h *hull) boundsAt(time int64) image.Rectangle {
	const rounding = 1.0 / 64 // less than any real overhang of a cell, as periods are short
	center := h.center.plus(h.velocity.times(float64(time)))
	low, high := center.minus(h.half), center.plus(h.half)
	return image.Rectangle{
		Min: image.Pt(int(math.Floor(low.x+rounding)), int(math.Floor(low.y+rounding))),
		Max: image.Pt(int(math.Ceil(high.x-rounding)), int(math.Ceil(high.y-rounding))),
	}
}

// contact returns the times between which two hulls touch. The first is not the earlier if they never do.
func (h *hull) contact(other *hull) (from, to float64) {
	apart, closing := h.center.minus(other.center), h.velocity.minus(other.velocity)
	fromX, toX := within(apart.x, closing.x, h.half.x+other.half.x+touching)
	fromY, toY := within(apart.y, closing.y, h.half.y+other.half.y+touching)
	return max(fromX, fromY), min(toX, toY)
}

// meeting returns the first time from now on at which two hulls touch, or never.
func (h *hull) meeting(other *hull, now int64) float64 {
	from, to := h.contact(other)
	from = max(from, float64(now))
	if from < to {
		return from
	}
	return never
}

// within returns the times between which a moving number is nearer to 0 than a limit.
func within(start, speed, limit float64) (from, to float64) {
	switch {
	case speed > 0:
		return (-limit - start) / speed, (limit - start) / speed
	case speed < 0:
		return (limit - start) / speed, (-limit - start) / speed
	case math.Abs(start) < limit:
		return -never, never
	}
	return never, never
}
