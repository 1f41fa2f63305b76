package ships

import "slices"

// A queue is a heap of all movers, with the one that is due first on top.
// container/heap would call through an interface several times for each check of a ship.
type queue []appointment

// An appointment is the time until which a mover is safe.
type appointment struct {
	due   int64
	mover *mover
}

// children is how many a slot of the heap has. They fill a cache line.
const children = 4

func (q *queue) add(m *mover, due int64) {
	m.slot = len(*q)
	if len(*q) == cap(*q) {
		*q = slices.Grow(*q, len(*q)) // append would copy a large one five times over
	}
	*q = append(*q, appointment{})
	q.setDue(m, due)
}

func (q *queue) remove(m *mover) {
	n := len(*q) - 1
	last := (*q)[n]
	(*q)[n] = appointment{}
	*q = (*q)[:n]
	if last.mover != m {
		last.mover.slot = m.slot
		q.setDue(last.mover, last.due)
	}
}

// setDue moves a mover from its slot to where a time belongs.
func (q queue) setDue(m *mover, due int64) {
	slot := m.slot
	moveFrom := func(other int) {
		q[slot] = q[other]
		q[slot].mover.slot = slot
		slot = other
	}
	for slot > 0 && q[(slot-1)/children].due > due {
		moveFrom((slot - 1) / children)
	}
	for first := children*slot + 1; first < len(q); first = children*slot + 1 {
		soonest := first
		for child := first + 1; child < min(first+children, len(q)); child++ {
			if q[child].due < q[soonest].due {
				soonest = child
			}
		}
		if q[soonest].due >= due {
			break
		}
		moveFrom(soonest)
	}
	q[slot] = appointment{due, m}
	m.slot = slot
}
