package ships

// A queue is a binary heap of all movers, with the one that is due first on top.
// container/heap would call through an interface several times for each check of a ship.
type queue []*mover

func (q *queue) add(m *mover) {
	m.slot = len(*q)
	*q = append(*q, m)
	q.setDue(m, m.due)
}

func (q *queue) remove(m *mover) {
	n := len(*q) - 1
	last := (*q)[n]
	(*q)[n] = nil
	*q = (*q)[:n]
	if last != m {
		last.slot = m.slot
		q.setDue(last, last.due)
	}
}

// setDue moves a mover from its slot to where a time belongs.
func (q queue) setDue(m *mover, due int64) {
	slot := m.slot
	moveFrom := func(other int) {
		q[slot] = q[other]
		q[slot].slot = slot
		slot = other
	}
	for slot > 0 && q[(slot-1)/2].due > due {
		moveFrom((slot - 1) / 2)
	}
	for child := 2*slot + 1; child < len(q); child = 2*slot + 1 {
		if child+1 < len(q) && q[child+1].due < q[child].due {
			child++
		}
		if q[child].due >= due {
			break
		}
		moveFrom(child)
	}
	q[slot], m.slot, m.due = m, slot, due
}
