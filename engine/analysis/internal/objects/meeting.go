package objects

import (
	"cmp"
	"context"
	"image"
	"math"
	"slices"
	"sort"

	"lifeline/engine/analysis/internal/arith"
)

// meeting is the first time at which two bodies, each left alone, come within reach.
type meeting struct {
	a, b int32 // the indices of their parts
	in   int64 // generations from now
}

// partBody is a body, or its copy across an edge, with the index of the part that it is.
type partBody struct {
	Body
	part int32
}

// velocityGroup is the bodies that have one velocity, which may be zero.
type velocityGroup struct {
	velocity Velocity
	members  []partBody
	box      image.Rectangle // of their lanes
}

// groupByVelocity reorders bodies, and divides them into groups.
func groupByVelocity(bodies []partBody) []velocityGroup {
	groups := make([]velocityGroup, 0, 5) // what rests, and gliders on four diagonals
	for len(bodies) > 0 {
		velocity := bodies[0].Velocity
		n := 0
		box := bodies[0].Lane()
		for i := range bodies {
			if bodies[i].Velocity == velocity {
				box = box.Union(bodies[i].Lane())
				bodies[n], bodies[i] = bodies[i], bodies[n]
				n++
			}
		}
		groups = append(groups, velocityGroup{velocity, bodies[:n], box})
		bodies = bodies[n:]
	}
	return groups
}

// So few projections are quicker to go through than to sort and search.
const fewProjections = 24

// projection is what a body covers of an axis.
type projection struct {
	from, to float64
	lane     image.Rectangle
	*partBody
}

// axis is a unit vector. Floating point only chooses the pairs that get the
// exact test, and its error is far below the margin of a projection.
type axis struct{ x, y float64 }

func (a axis) project(t *partBody) projection {
	lane := t.Lane()
	sum := lane.Min.Add(lane.Max)
	middle := (a.x*float64(sum.X) + a.y*float64(sum.Y)) / 2
	half := (math.Abs(a.x)*float64(lane.Dx()+Reach) + math.Abs(a.y)*float64(lane.Dy()+Reach)) / 2
	return projection{middle - half, middle + half, lane, t}
}

// closingOn returns the direction in which what has a velocity moves, as seen from what has another.
func (v Velocity) closingOn(other Velocity) image.Point {
	return v.shift.Mul(other.period).Sub(other.shift.Mul(v.period))
}

// leaves reports whether a box that moves in a direction is out of reach of another for ever, on one of the axes.
func leaves(box, other image.Rectangle, direction image.Point) bool {
	other = other.Inset(-Reach)
	return box.Min.X >= other.Max.X && direction.X >= 0 || box.Max.X <= other.Min.X && direction.X <= 0 ||
		box.Min.Y >= other.Max.Y && direction.Y >= 0 || box.Max.Y <= other.Min.Y && direction.Y <= 0
}

// axisAcross returns an axis along which there is no motion in a direction.
func axisAcross(closing image.Point) axis {
	if closing == (image.Point{}) {
		return axis{0.28, 0.96} // any will do, but rows and diagonals of objects are common
	}
	length := math.Hypot(float64(closing.X), float64(closing.Y))
	return axis{float64(-closing.Y) / length, float64(closing.X) / length}
}

// appendMeetings appends every meeting between two groups, or within one. Two
// bodies can meet only if their projections overlap across their relative motion.
func appendMeetings(ctx context.Context, meetings []meeting, a, b *velocityGroup) []meeting {
	if len(a.members) < len(b.members) {
		a, b = b, a
	}
	closing := a.velocity.closingOn(b.velocity)
	if leaves(a.box, b.box, closing) {
		return meetings
	}
	onto := axisAcross(closing)
	others := make([]projection, 0, fewProjections/2)
	widest := 0.0
	for i := range b.members {
		// Still lifes were found out of each other's reach, and stay so.
		if other := &b.members[i]; a != b || other.Period() > 1 || other.Moves() {
			p := onto.project(other)
			others = append(others, p)
			widest = max(widest, p.to-p.from)
		}
	}
	if len(others) == 0 {
		return meetings
	}
	sorted := len(others) > fewProjections
	if sorted {
		slices.SortFunc(others, func(a, b projection) int { return cmp.Compare(a.from, b.from) })
	}
	for i := range a.members {
		if i%64 == 63 && ctx.Err() != nil {
			break
		}
		one := onto.project(&a.members[i])
		near := others
		if sorted {
			near = near[sort.Search(len(near), func(i int) bool { return near[i].from >= one.from-widest }):]
			near = near[:sort.Search(len(near), func(i int) bool { return near[i].from > one.to })]
		}
		twiceMiddle, width := one.from+one.to, one.to-one.from
		around := one.lane.Inset(-Reach)
		for k := range near {
			// Whether they overlap is one test, as no part of it could be predicted.
			other := &near[k]
			if a == b {
				if lane := &other.lane; (around.Min.X-lane.Max.X)&(lane.Min.X-around.Max.X)&(around.Min.Y-lane.Max.Y)&(lane.Min.Y-around.Max.Y) >= 0 {
					continue
				}
			} else if math.Abs(other.from+other.to-twiceMiddle) > other.to-other.from+width {
				continue
			}
			if other.part == one.part {
				continue
			}
			if in, meet := firstMeeting(ctx, one.Body, other.Body); meet {
				meetings = append(meetings, meeting{one.part, other.part, in})
			}
		}
	}
	return meetings
}

// firstMeeting returns in how many generations two bodies first come within
// reach, if they ever do. Each common period brings the same phases, with a
// moved by the same drift from b, so every phase needs only the few periods in
// which the boxes overlap, however far off those are.
func firstMeeting(ctx context.Context, a, b Body) (in int64, meet bool) {
	period := arith.LCM(a.Period(), b.Period())
	shiftA, shiftB := a.Shift.Mul(int(period/a.Period())), b.Shift.Mul(int(period/b.Period()))
	drift := shiftA.Sub(shiftB)
	boxA, boxB := a.Box.Add(a.At), b.Box.Add(b.At)
	if first, last := driftsInReach(boxA.Union(boxA.Add(shiftA)), boxB.Union(boxB.Add(shiftB)), drift); first > last {
		return 0, false
	}
	in = arith.Forever
	for t := range period {
		if t >= in || t%1024 == 1023 && ctx.Err() != nil {
			break
		}
		phaseA, atA := a.After(t)
		phaseB, atB := b.After(t)
		first, last := driftsInReach(phaseA.Bounds.Add(atA), phaseB.Bounds.Add(atB), drift)
		for n := first; n <= last; n++ {
			if withinReach(phaseA, phaseB, atA.Add(drift.Mul(n)).Sub(atB)) {
				periods := min(int64(n), arith.Forever/period-2) // more would overflow
				in = min(in, t+periods*period)
				break
			}
		}
	}
	return in, in != arith.Forever
}

// driftsInReach returns the numbers of drifts, from none, after which box a is within reach of b.
// There are none if first > last.
func driftsInReach(a, b image.Rectangle, drift image.Point) (first, last int) {
	if drift != (image.Point{}) {
		last = math.MaxInt
	}
	narrow := func(least, most, step int) { // least <= n*step <= most
		if step < 0 {
			least, most = -most, -least
			step = -step
		}
		if step > 0 {
			first = max(first, -arith.FloorDiv(-least, step))
			last = min(last, arith.FloorDiv(most, step))
		} else if least > 0 || most < 0 {
			last = -1
		}
	}
	b = b.Inset(-Reach)
	narrow(b.Min.X-a.Max.X+1, b.Max.X-a.Min.X-1, drift.X)
	narrow(b.Min.Y-a.Max.Y+1, b.Max.Y-a.Min.Y-1, drift.Y)
	return first, last
}

// withinReach reports whether any cell of a, moved by offset, is within reach of one of b.
func withinReach(a, b Phase, offset image.Point) bool {
	if len(a.Cells) > len(b.Cells) {
		a, b = b, a
		offset = offset.Mul(-1)
	}
	nearby := b.Bounds.Inset(-Reach)
	for _, c := range a.Cells {
		p := c.Add(offset)
		for y := p.Y - Reach; y <= p.Y+Reach && p.In(nearby); y++ {
			i, _ := Search(b.Cells, image.Pt(p.X-Reach, y))
			if i < len(b.Cells) && b.Cells[i].Y == y && b.Cells[i].X <= p.X+Reach {
				return true
			}
		}
	}
	return false
}
