package forecast

import (
	"context"
	"image"
	"iter"

	"lifeline/engine"
)

// The ships that are looked for on a board.
const (
	largestFlyer       = 40 // cells
	longestFlyerPeriod = 16
)

// sightingInterval is the generations from one look at a board to the next. Most
// oscillators are then as they were, and need no second look.
const sightingInterval = 12

// A flight is one straight stretch of a ship's way over a board.
type flight struct {
	ship        orbit
	lane        lane
	first, last int  // the times at which it was seen
	leaves      bool // nothing was seen to end it
}

// findFlights runs a board, whose generation is 0, and returns the flights within an area, the earliest first.
func findFlights(ctx context.Context, board engine.State, area image.Rectangle, horizon int,
	options engine.Options) (flights []*flight, err error) {
	const border = 16 // cells: more than a ship's length, and its way between two looks
	u, err := engine.New(board, options)
	if err != nil {
		return nil, err
	}
	area = area.Intersect(board.Topology.Rect())
	ships := shipFinder{}
	known := map[string]*flight{} // by where the ship is, or would have been, at time 0
	before := new(engine.Cells)
	for time := 0; time <= horizon; time += sightingInterval {
		if err := stepTo(ctx, int64(time), u); err != nil {
			return nil, err
		}
		cells := u.Cells(area)
		for cluster := range clustersNotIn(cells, before) {
			ship, ok := ships.find(ctx, board.Rule, cluster)
			if !ok {
				continue
			}
			ship = ship.from(-time)
			key := keyOf(ship.at(0))
			f := known[key]
			if f == nil || f.last < time-sightingInterval {
				f = &flight{ship: ship, first: time}
				f.lane, _ = ship.lane()
				known[key] = f
				flights = append(flights, f)
			}
			f.last = time
			f.leaves = time+sightingInterval > horizon || !cluster.Bounds().In(area.Inset(border))
		}
		before = cells
	}
	return flights, ctx.Err()
}

// clustersNotIn yields the groups of cells that lie within two of each other, and have a cell that other lacks.
func clustersNotIn(cells, other *engine.Cells) iter.Seq[*engine.Cells] {
	return func(yield func(*engine.Cells) bool) {
		left, seeds := cells.Clone(), cells.Clone()
		seeds.Remove(other)
		for seed := range seeds.Points() {
			if left.Alive(seed) && !yield(takeCluster(left, seed)) {
				return
			}
		}
	}
}

// takeCluster takes the cluster of a live cell out of some cells.
func takeCluster(cells *engine.Cells, seed image.Point) *engine.Cells {
	cells.Set(seed, false)
	members := []image.Point{seed}
	for i := 0; i < len(members); i++ {
		for dy := -2; dy <= 2; dy++ {
			p := members[i].Add(image.Pt(-2, dy))
			for row := cells.Word(p) & 0b11111; row != 0; row >>= 1 {
				if row&1 != 0 {
					cells.Set(p, false)
					members = append(members, p)
				}
				p.X++
			}
		}
	}
	return engine.CellsAt(members...)
}

// A shipFinder remembers the orbit of each shape that it has run, at the origin.
type shipFinder map[string]orbit

// find returns the orbit of some cells, if they are a small ship.
func (known shipFinder) find(ctx context.Context, rule engine.Rule, cells *engine.Cells) (ship orbit, ok bool) {
	const mostRemembered = 1 << 10 // a soup has no end of shapes
	if cells.Population() > largestFlyer {
		return orbit{}, false
	}
	corner := cells.Bounds().Min
	shape := cells.Translate(corner.Mul(-1))
	key := keyOf(shape)
	ship, ok = known[key]
	if !ok {
		ship, _ = orbitOf(ctx, rule, shape, longestFlyerPeriod)
		if len(known) == mostRemembered {
			clear(known)
		}
		known[key] = ship
	}
	return ship.moved(corner), ship.moves()
}
