package period

import (
	"context"
	"image"
	"maps"

	"lifeline/engine"
	"lifeline/engine/analysis/internal/arith"
	"lifeline/engine/analysis/internal/geometry"
	"lifeline/engine/internal/replay"
)

// Search looks for a cycle of any length in few looks at the board, by baby steps
// and giant steps. It hashes the board after each of the first n units of time,
// and then every n units, n times over. If the period is up to n² units, a giant
// step lands on a baby step. If none does, it starts again with twice the n.
type Search struct {
	start engine.State
	unit  int64 // generations
	n     int64
	next  int64            // the generation to look at
	area  image.Rectangle  // all that needs hashing: what moves, and how far it can get
	seen  map[uint64]int64 // the generation of each baby step, by hash; nil before the first
}

// NewSearch looks, from a state on, for periods that are multiples of period. It begins with n baby steps.
func NewSearch(start engine.State, period, n int64) *Search {
	unit := arith.LCM(period, int64(Stride(start.Rule)))
	if period <= 2 {
		unit = 4 // blinkers and gliders do not show in the population
	}
	return &Search{start: start, unit: unit, n: n, next: start.Generation + unit}
}

// Clone returns a search that goes on by itself.
func (s *Search) Clone() *Search {
	clone := *s
	clone.seen = maps.Clone(s.seen)
	return &clone
}

// StartCells returns the board as it was when the search last started.
func (s *Search) StartCells() *engine.Cells { return s.start.Cells }

// Next returns the generation that Look must see next. A search that misses it is of no more use.
func (s *Search) Next() int64 { return s.next }

// Memory returns about how many bytes the search holds.
func (s *Search) Memory() int64 {
	const hashBytes = 40
	return s.start.Cells.Memory() + int64(len(s.seen))*hashBytes
}

// Look examines u in generation Next. It reports a cycle only after comparing
// cells, for which it replays the run with the options given.
func (s *Search) Look(ctx context.Context, u engine.Universe, options engine.Options) (c Cycle, found bool) {
	now := u.Generation()
	units := (now - s.start.Generation) / s.unit
	s.next += s.unit
	if units >= s.n {
		s.next = now + s.n*s.unit
	}
	if s.seen == nil {
		cells := u.State().Cells
		if shift, same := sameBoard(s.start, cells); same {
			return Cycle{State: s.start, Period: s.unit, Shift: shift}, true
		}
		s.area = s.areaToHash(cells)
		s.seen = map[uint64]int64{}
	}
	hash := s.hash(u.Cells(s.area))
	if earlier, seen := s.seen[hash]; seen {
		state := u.State()
		run := replay.NewCursor(s.start, options)
		if _, err := run.At(ctx, earlier); err == nil {
			if shift, same := sameBoard(run.State(), state.Cells); same {
				return Cycle{State: state, Period: now - earlier, Shift: shift}, true
			}
		}
	}
	if units <= s.n {
		s.seen[hash] = now
	}
	if units >= s.n*s.n {
		*s = *NewSearch(u.State(), s.unit, 2*s.n)
	}
	return c, false
}

// areaToHash returns where the board can change during the baby steps. It takes
// the cells of one unit after the start, and overwrites them.
func (s *Search) areaToHash(cells *engine.Cells) image.Rectangle {
	topology := s.start.Topology
	grid := topology.Rect()
	if !topology.Finite() {
		return grid
	}
	cells.Toggle(s.start.Cells)
	moving := cells.Bounds().Inset(-int(s.n*s.unit) * s.start.Rule.Range()) // as far as a change can spread
	if geometry.WrapsTwisted(topology) && !moving.In(grid) {
		return grid // what crosses such an edge comes in elsewhere on the other axis too
	}
	area := grid
	if grid.Min.X <= moving.Min.X && moving.Max.X <= grid.Max.X {
		area.Min.X, area.Max.X = moving.Min.X, moving.Max.X
	}
	if grid.Min.Y <= moving.Min.Y && moving.Max.Y <= grid.Max.Y {
		area.Min.Y, area.Max.Y = moving.Min.Y, moving.Max.Y
	}
	return area
}

// hash returns the same for cells wherever they lie along an infinite axis.
func (s *Search) hash(cells *engine.Cells) (sum uint64) {
	if topology := s.start.Topology; !topology.Finite() {
		cells = geometry.Shifted(cells, geometry.AlongOpenAxes(topology, cells.Bounds().Min.Mul(-1)))
	}
	if s.start.Rule.States() == 2 {
		return hashPlane(cells)
	}
	for _, plane := range cells.Bits() {
		sum = arith.Mix(sum, hashPlane(plane))
	}
	return sum
}

func hashPlane(cells *engine.Cells) (sum uint64) {
	for origin, block := range cells.Blocks() {
		place := arith.HashPoint(origin)
		for y, row := range block {
			if row != 0 {
				sum += arith.Mix(arith.Mix(row, place), uint64(y))
			}
		}
	}
	return sum
}
