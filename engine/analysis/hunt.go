package analysis

import (
	"context"
	"image"

	"lifeline/engine"
)

// hunt looks for a cycle of any length in few looks at the board, by baby steps
// and giant steps. It hashes the board after each of the first n units of time,
// and then every n units, n times over. If the period is up to n² units, a giant
// step lands on a baby step.
type hunt struct {
	anchor engine.State
	unit   int64
	n      int64
	next   int64            // the generation to look at
	area   image.Rectangle  // all that needs hashing: what moves, and how far it can get
	seen   map[uint64]int64 // the generation of each baby step, by hash
}

// newHunt looks for periods that are multiples of period.
func newHunt(anchor engine.State, period, n int64) *hunt {
	unit := lcm(period, int64(strideOf(anchor.Rule)))
	if period <= 2 {
		unit = 4 // blinkers and gliders do not show in the population
	}
	return &hunt{anchor: anchor, unit: unit, n: n, next: anchor.Generation + unit}
}

func (h *hunt) memory() int64 {
	const hashBytes = 40
	return h.anchor.Cells.Memory() + int64(len(h.seen))*hashBytes
}

// look is for generation next. It reports a cycle only after comparing cells.
func (h *hunt) look(ctx context.Context, u subject, options engine.Options) (c cycle, found bool) {
	now := u.Generation()
	units := (now - h.anchor.Generation) / h.unit
	h.next += h.unit
	if units >= h.n {
		h.next = now + h.n*h.unit
	}
	if h.seen == nil {
		cells := u.State().Cells
		if shift, same := moved(h.anchor.Cells, cells, h.anchor.Topology); same {
			return cycle{state: h.anchor, period: h.unit, shift: shift}, true
		}
		h.start(cells)
	}
	hash := h.hash(u.Cells(h.area))
	if earlier, seen := h.seen[hash]; seen {
		state := u.State()
		if cells, err := newReplay(h.anchor, options).at(ctx, earlier); err == nil {
			if shift, same := moved(cells, state.Cells, state.Topology); same {
				return cycle{state: state, period: now - earlier, shift: shift}, true
			}
		}
	}
	if units <= h.n {
		h.seen[hash] = now
	}
	if units >= h.n*h.n {
		*h = *newHunt(u.State(), h.unit, 2*h.n)
	}
	return c, false
}

// start chooses the area from the cells one unit after the anchor, which it spoils.
func (h *hunt) start(cells *engine.Cells) {
	grid := h.anchor.Topology.Rect()
	h.area = grid
	if topology := h.anchor.Topology; topology.Finite() {
		cells.Toggle(h.anchor.Cells)
		moving := cells.Bounds().Inset(-int(h.n * h.unit))
		if joined(topology) && !straight(topology) && !moving.In(grid) {
			moving = grid // what crosses such an edge comes in elsewhere on the other axis too
		}
		if grid.Min.X <= moving.Min.X && moving.Max.X <= grid.Max.X {
			h.area.Min.X, h.area.Max.X = moving.Min.X, moving.Max.X
		}
		if grid.Min.Y <= moving.Min.Y && moving.Max.Y <= grid.Max.Y {
			h.area.Min.Y, h.area.Max.Y = moving.Min.Y, moving.Max.Y
		}
	}
	h.seen = map[uint64]int64{}
}

func (h *hunt) hash(cells *engine.Cells) uint64 {
	if topology := h.anchor.Topology; !topology.Finite() {
		cells = shifted(cells, alongOpenAxes(topology, cells.Bounds().Min.Mul(-1)))
	}
	return hashCells(cells)
}
