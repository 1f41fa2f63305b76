package ships

import (
	"cmp"
	"iter"
	"math"
	"slices"
)

// lanes index the movers of one velocity for observers of another.
//
// Seen from the movers, who all stand still, an observer goes in a straight line.
// So they are sorted into lanes that lie along that line, and in order within each:
//
//	         along →
//	lane  1  ·   ·        ·
//	lane  0    ·  O→   ·      ·     O can meet only those ahead, in one or two lanes
//	lane -1         ·    · ·
type lanes struct {
	along, across vector          // unit vectors
	width         float64         // of a lane
	speed         float64         // of an observer, along
	half          vector          // the largest of any mover's hull
	lanes         map[int64]*lane // nil for a group that was small when they were made
	only          lane            // of such a group
}

// laneWidth returns that of the lanes for movers of one velocity and observers of another, in cells.
func laneWidth(movers, observers vector) float64 {
	switch {
	case movers == vector{} || observers == vector{}:
		return 128 // a region crosses two or three
	case movers.x*observers.y == movers.y*observers.x:
		return 16 // ships in line: a stream that passes beside another should have a lane of its own
	}
	return 512 // a long stream lies across these, and each lane that it makes costs more than a longer search
}

// Up to so many movers share one lane, which is quicker to make and to go through than several.
const fewMovers = 16

type lane struct {
	entries   []entry // by along
	low, high float64 // no entry lies further across
}

type entry struct {
	along float64
	mover *mover
}

// newLanes takes the velocities of the movers and of the observers, which differ, and how many the movers are.
func newLanes(velocity, observers vector, movers int) *lanes {
	relative := observers.minus(velocity)
	speed := math.Hypot(relative.x, relative.y)
	along := relative.times(1 / speed)
	l := &lanes{along: along, across: vector{-along.y, along.x}, width: laneWidth(velocity, observers), speed: speed}
	if movers > fewMovers {
		l.lanes = map[int64]*lane{}
	} else {
		l.only = lane{entries: make([]entry, 0, max(movers, fewMovers/4)), low: math.Inf(1), high: math.Inf(-1)}
	}
	return l
}

// full reports whether the group has outgrown its one lane.
func (l *lanes) full() bool { return len(l.only.entries) > fewMovers }

// laneAt returns the lane that lies so far across, or nil.
func (l *lanes) laneAt(across float64) *lane {
	if l.lanes == nil {
		return &l.only
	}
	return l.lanes[l.laneOf(across)]
}

func (l *lanes) laneOf(across float64) int64 { return int64(math.Floor(across / l.width)) }

// from returns the index of the first entry that is at least so far along.
func (n *lane) from(along float64) int {
	low, high := 0, len(n.entries)
	for low < high {
		middle := int(uint(low+high) / 2)
		if n.entries[middle].along < along {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}

// laneFor returns the lane of a mover that is about to be added, and its entry there.
func (l *lanes) laneFor(m *mover) (*lane, entry) {
	across := m.center.dot(l.across)
	n := l.laneAt(across)
	if n == nil {
		n = &lane{low: across, high: across}
		l.lanes[l.laneOf(across)] = n
	}
	n.low, n.high = min(n.low, across), max(n.high, across)
	l.half = vector{max(l.half.x, m.half.x), max(l.half.y, m.half.y)}
	return n, entry{m.center.dot(l.along), m}
}

func (l *lanes) add(m *mover) {
	n, e := l.laneFor(m)
	n.entries = slices.Insert(n.entries, n.from(e.along), e)
}

// addGroup adds those of some movers that are in a group, and sorts each lane only once.
func (l *lanes) addGroup(movers queue, g *group) {
	for _, a := range movers {
		if a.mover.group == g {
			n, e := l.laneFor(a.mover)
			n.entries = append(n.entries, e)
		}
	}
	l.only.sort()
	for _, n := range l.lanes {
		n.sort()
	}
}

func (n *lane) sort() {
	slices.SortFunc(n.entries, func(a, b entry) int { return cmp.Compare(a.along, b.along) })
}

func (l *lanes) remove(m *mover) {
	across := m.center.dot(l.across)
	n := l.laneAt(across)
	i := n.from(m.center.dot(l.along))
	for n.entries[i].mover != m {
		i++
	}
	if i < len(n.entries)/2 { // a stream lands from its front, which must not move all the rest
		copy(n.entries[1:], n.entries[:i])
		n.entries[0] = entry{}
		n.entries = n.entries[1:]
	} else {
		n.entries = slices.Delete(n.entries, i, i+1)
	}
	if len(n.entries) == 0 {
		delete(l.lanes, l.laneOf(across))
	}
}

// extents returns how far a mover's centre can lie from an observer's, along and across, while they touch.
func (l *lanes) extents(observer *hull) (along, across float64) {
	x, y := observer.half.x+l.half.x+touching, observer.half.y+l.half.y+touching
	return x*math.Abs(l.along.x) + y*math.Abs(l.along.y), x*math.Abs(l.across.x) + y*math.Abs(l.across.y)
}

// ahead yields, for each lane that an observer can touch, its entries from the first that it has not passed.
func (l *lanes) ahead(observer *hull, now int64) iter.Seq[[]entry] {
	return func(yield func([]entry) bool) {
		extentAlong, extentAcross := l.extents(observer)
		behind := observer.center.dot(l.along) + l.speed*float64(now) - extentAlong
		low, high := observer.center.dot(l.across)-extentAcross, observer.center.dot(l.across)+extentAcross
		visit := func(n *lane) bool {
			return n == nil || n.low > high || n.high < low || yield(n.entries[n.from(behind):])
		}
		if l.lanes == nil {
			visit(&l.only)
			return
		}
		first, last := l.laneOf(low), l.laneOf(high)
		if last-first > int64(len(l.lanes)) {
			for _, n := range l.lanes {
				if !visit(n) {
					return
				}
			}
			return
		}
		for key := first; key <= last; key++ {
			if !visit(l.lanes[key]) {
				return
			}
		}
	}
}

// touching calls visit for each mover that touches an observer now, in no fixed order.
func (l *lanes) touching(observer *hull, now int64, visit func(*mover)) {
	extent, _ := l.extents(observer)
	front := observer.center.dot(l.along) + l.speed*float64(now) + extent
	for entries := range l.ahead(observer, now) {
		for _, e := range entries {
			if e.along > front {
				break
			}
			if observer.meeting(&e.mover.hull, now) == float64(now) {
				visit(e.mover)
			}
		}
	}
}

// search calls meet for each mover that an observer touches from now until before a
// horizon. It returns a time from the horizon on, before which it touches no other.
func (l *lanes) search(observer *hull, now, horizon int64, meet func(*mover)) (next float64) {
	const mostMisses = 32 // so that a long stream which just misses is looked at a part at a time
	extent, _ := l.extents(observer)
	front := observer.center.dot(l.along) + extent
	next = never
	for entries := range l.ahead(observer, now) {
		misses := 0
		for _, e := range entries {
			level := (e.along - front) / l.speed // before then it touches neither this one nor any that follows
			if level >= next || misses >= mostMisses && level >= float64(horizon) {
				next = min(next, level)
				break
			}
			switch at := observer.meeting(&e.mover.hull, now); {
			case at < float64(horizon):
				meet(e.mover)
			case at < next:
				next = at
			default:
				misses++
			}
		}
	}
	return next
}
