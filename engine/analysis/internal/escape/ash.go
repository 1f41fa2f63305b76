package escape

import (
	"context"
	"image"

	"lifeline/engine"
	"lifeline/engine/analysis/internal/arith"
	"lifeline/engine/analysis/internal/geometry"
	"lifeline/engine/analysis/internal/objects"
	"lifeline/engine/analysis/internal/period"
)

// Ash is what a run has settled into: at least one body, and none that ever meet.
// Any generation of it can be worked out without stepping, also an earlier one,
// as if the bodies had always been there. It never changes.
type Ash struct {
	Topology   engine.Topology
	Bodies     []objects.Body
	Generation int64 // in which they are in their first phases

	populations [][]int64 // for each period that bodies have, their cells by phase
}

func newAsh(s *objects.Separation, generation int64) *Ash {
	a := &Ash{
		Topology:    s.Topology(),
		Bodies:      make([]objects.Body, 0, s.ClusterCount()),
		Generation:  generation,
		populations: make([][]int64, 0, 3), // most soups leave periods 1, 2 and 4
	}
	for _, p := range s.Parts {
		a.Bodies = append(a.Bodies, p.Body)
		i := 0
		for i < len(a.populations) && len(a.populations[i]) != len(p.Phases) {
			i++
		}
		if i == len(a.populations) {
			a.populations = append(a.populations, make([]int64, len(p.Phases)))
		}
		for age, phase := range p.Phases {
			a.populations[i][age] += int64(len(phase.Cells))
		}
	}
	return a
}

// Memory returns about how many bytes the ash holds, without its orbits, which are shared.
func (a *Ash) Memory() int64 {
	const bodyBytes = 24
	return int64(cap(a.Bodies)) * bodyBytes
}

// PopulationAt returns the population of any generation.
func (a *Ash) PopulationAt(generation int64) (population int64) {
	for _, byPhase := range a.populations {
		population += byPhase[arith.FloorMod(generation-a.Generation, int64(len(byPhase)))]
	}
	return population
}

// CellsAt returns the cells of any generation. They are whole even with an error, which is that of ctx.
func (a *Ash) CellsAt(ctx context.Context, generation int64) (*engine.Cells, error) {
	cells := new(engine.Cells)
	var points []image.Point
	for _, b := range a.Bodies {
		points = a.appendBody(points[:0], b, generation)
		for _, p := range points {
			cells.Set(p, true)
		}
	}
	return cells, ctx.Err()
}

// AppendPoints appends the cells of any generation, in no order. Before the ash's own, bodies may share some.
func (a *Ash) AppendPoints(points []image.Point, generation int64) []image.Point {
	for _, b := range a.Bodies {
		points = a.appendBody(points, b, generation)
	}
	return points
}

func (a *Ash) appendBody(points []image.Point, b objects.Body, generation int64) []image.Point {
	phase, at := b.After(generation - a.Generation)
	if b.Moves() {
		at = b.At.Add(geometry.SafeShift(a.Topology, at.Sub(b.At)))
	}
	first := len(points)
	for _, c := range phase.Cells {
		points = append(points, c.Add(at))
	}
	if geometry.JoinsEdges(a.Topology) {
		for i := first; i < len(points); i++ {
			points[i] = geometry.Wrap(a.Topology, points[i])
		}
	}
	return points
}

// Period returns the time in which every body gets its shape back, or [arith.Forever].
func (a *Ash) Period() int64 {
	common := int64(1)
	for _, byPhase := range a.populations {
		common = arith.LCM(common, int64(len(byPhase)))
	}
	return common
}

// Cycle returns the cycle of the whole board, which there is if no body leaves
// the others behind. The state is that of the ash's generation, and needs no cells.
func (a *Ash) Cycle(state engine.State) (c period.Cycle, ok bool) {
	first := a.Bodies[0]
	drift := geometry.AlongOpenAxes(a.Topology, first.Shift)
	wraps := geometry.JoinsEdges(a.Topology)
	common := a.Period()
	turns := int64(1) // common periods, until every ship is back in place round the grid
	for _, b := range a.Bodies {
		if geometry.AlongOpenAxes(a.Topology, b.Shift).Mul(len(first.Phases)) != drift.Mul(len(b.Phases)) {
			return c, false
		}
		if wraps && b.Moves() {
			turns = arith.LCM(turns, shiftsToReturn(a.Topology, b.Shift.Mul(int(common/b.Period()))))
		}
	}
	c = period.Cycle{State: state, Period: arith.Product(common, turns), Formula: a.CellsAt}
	c.Shift = drift.Mul(int(c.Period / first.Period()))
	// Bodies out of each other's reach cannot change places in one generation.
	c.IsShortest = c.Period <= 2 && c.Shift == (image.Point{}) && !wraps
	return c, true
}

// shiftsToReturn returns how many of a shift bring a cell back to its place on the finite axes of a grid.
func shiftsToReturn(topology engine.Topology, shift image.Point) int64 {
	size := geometry.Sides(topology)
	across := size.X / arith.GCD(size.X, arith.Abs(shift.X))
	down := size.Y / arith.GCD(size.Y, arith.Abs(shift.Y))
	return arith.LCM(int64(across), int64(down))
}

// CountShips returns how many objects leave along an infinite axis, and how many of those are gliders.
func (a *Ash) CountShips(t *objects.Tracer) (ships, gliders int) {
	for _, b := range a.Bodies {
		if geometry.AlongOpenAxes(a.Topology, b.Shift) == (image.Point{}) {
			continue
		}
		for _, ship := range t.ObjectsOf(b.Orbit) {
			ships++
			if ship.Name == "glider" {
				gliders++
			}
		}
	}
	return ships, gliders
}
