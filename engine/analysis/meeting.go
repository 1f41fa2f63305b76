package analysis

import (
	"cmp"
	"context"
	"image"
	"math"
	"slices"
	"sort"
)

// meeting is the first time at which two bodies, each left alone, come within reach.
type meeting struct {
	a, b int32 // parts of a board
	in   int64 // generations
}

// traveller is a body and the part of the board that it is.
type traveller struct {
	body
	part int32
}

// velocity is a shift in a period, in lowest terms.
type velocity struct {
	shift  image.Point
	period int
}

func velocityOf(shift image.Point, period int) velocity {
	common := gcd(gcd(abs(shift.X), abs(shift.Y)), period)
	return velocity{shift.Div(common), period / common}
}

// fleet is bodies of one velocity, which may be none.
type fleet struct {
	velocity
	members []traveller
}

// fleetsOf reorders travellers, and divides them by velocity.
func fleetsOf(travellers []traveller) []fleet {
	fleets := make([]fleet, 0, 5)
	for len(travellers) > 0 {
		v, n := travellers[0].velocity, 0
		for i := range travellers {
			if travellers[i].velocity == v {
				travellers[n], travellers[i], n = travellers[i], travellers[n], n+1
			}
		}
		fleets, travellers = append(fleets, fleet{v, travellers[:n]}), travellers[n:]
	}
	return fleets
}

// So few shadows are quicker to go through than to sort and search.
const fewShadows = 24

// shadow is what a body covers of an axis.
type shadow struct {
	from, to float64
	*traveller
}

// axis is a unit vector. Floating point only chooses the pairs that get the
// exact test, and its error is far below the margin of a shadow.
type axis struct{ x, y float64 }

func (a axis) shadow(t *traveller) shadow {
	lane := t.lane()
	sum := lane.Min.Add(lane.Max)
	middle := (a.x*float64(sum.X) + a.y*float64(sum.Y)) / 2
	half := (math.Abs(a.x)*float64(lane.Dx()+reach) + math.Abs(a.y)*float64(lane.Dy()+reach)) / 2
	return shadow{middle - half, middle + half, t}
}

// across returns an axis along which two fleets do not move relative to each other.
func across(a, b velocity) axis {
	closing := a.shift.Mul(b.period).Sub(b.shift.Mul(a.period))
	if closing == (image.Point{}) {
		return axis{0.28, 0.96} // any will do, but rows and diagonals of objects are common
	}
	length := math.Hypot(float64(closing.X), float64(closing.Y))
	return axis{float64(-closing.Y) / length, float64(closing.X) / length}
}

// appendMeetings appends every meeting between two fleets, or within one. Two
// bodies can meet only if their shadows overlap across their relative motion.
func appendMeetings(ctx context.Context, meetings []meeting, a, b *fleet) []meeting {
	if len(a.members) < len(b.members) {
		a, b = b, a
	}
	along := across(a.velocity, b.velocity)
	shadows, widest := make([]shadow, 0, 2*fewShadows), 0.0
	for i := range b.members {
		// Still lifes were found out of each other's reach, and stay so.
		if other := &b.members[i]; a != b || other.period() > 1 || other.moves() {
			s := along.shadow(other)
			shadows, widest = append(shadows, s), max(widest, s.to-s.from)
		}
	}
	if len(shadows) > fewShadows {
		slices.SortFunc(shadows, func(a, b shadow) int { return cmp.Compare(a.from, b.from) })
	}
	for i := 0; i < len(a.members) && len(shadows) > 0 && (i%64 != 63 || ctx.Err() == nil); i++ {
		one, near := along.shadow(&a.members[i]), shadows
		if len(shadows) > fewShadows {
			near = near[sort.Search(len(near), func(i int) bool { return near[i].from >= one.from-widest }):]
			near = near[:sort.Search(len(near), func(i int) bool { return near[i].from > one.to })]
		}
		middle, half := one.from+one.to, one.to-one.from
		for _, other := range near {
			// One test, as neither half of it could be predicted.
			if math.Abs(other.from+other.to-middle) > other.to-other.from+half {
				continue
			}
			if other.part == one.part || a == b && !one.lane().Inset(-reach).Overlaps(other.lane()) {
				continue
			}
			if in, meet := firstMeeting(ctx, one.body, other.body); meet {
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
func firstMeeting(ctx context.Context, a, b body) (in int64, meet bool) {
	period := lcm(a.period(), b.period())
	shiftA, shiftB := a.shift.Mul(int(period/a.period())), b.shift.Mul(int(period/b.period()))
	drift := shiftA.Sub(shiftB)
	boxA, boxB := a.box.Add(a.at), b.box.Add(b.at)
	if first, last := overlapping(boxA.Union(boxA.Add(shiftA)), boxB.Union(boxB.Add(shiftB)), drift); first > last {
		return 0, false
	}
	in = forever
	for t := int64(0); t < min(period, in) && (t%1024 != 1023 || ctx.Err() == nil); t++ {
		phaseA, atA := a.after(t)
		phaseB, atB := b.after(t)
		first, last := overlapping(phaseA.bounds.Add(atA), phaseB.bounds.Add(atB), drift)
		for n := first; n <= last; n++ {
			if withinReach(phaseA, phaseB, atA.Add(drift.Mul(n)).Sub(atB)) {
				in = min(in, t+min(int64(n), forever/period-2)*period)
				break
			}
		}
	}
	return in, in != forever
}

// overlapping returns the numbers of drifts, from none, after which box a is within reach of b.
func overlapping(a, b image.Rectangle, drift image.Point) (first, last int) {
	if drift != (image.Point{}) {
		last = math.MaxInt
	}
	narrow := func(least, most, step int) { // least <= n*step <= most
		if step < 0 {
			least, most, step = -most, -least, -step
		}
		if step > 0 {
			first, last = max(first, -floorDiv(-least, step)), min(last, floorDiv(most, step))
		} else if least > 0 || most < 0 {
			last = -1
		}
	}
	b = b.Inset(-reach)
	narrow(b.Min.X-a.Max.X+1, b.Max.X-a.Min.X-1, drift.X)
	narrow(b.Min.Y-a.Max.Y+1, b.Max.Y-a.Min.Y-1, drift.Y)
	return first, last
}

// withinReach reports whether any cell of a, moved by offset, is within reach of one of b.
func withinReach(a, b phase, offset image.Point) bool {
	if len(a.cells) > len(b.cells) {
		a, b, offset = b, a, offset.Mul(-1)
	}
	nearby := b.bounds.Inset(-reach)
	for _, c := range a.cells {
		p := c.Add(offset)
		for y := p.Y - reach; y <= p.Y+reach && p.In(nearby); y++ {
			if i, _ := search(b.cells, image.Pt(p.X-reach, y)); i < len(b.cells) && b.cells[i].Y == y && b.cells[i].X <= p.X+reach {
				return true
			}
		}
	}
	return false
}
