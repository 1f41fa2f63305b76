package search

import (
	"context"
	"fmt"
	"image"

	"lifeline/engine"
	"lifeline/engine/search/internal/solver"
)

// A Cycle describes an oscillator or a ship.
type Cycle struct {
	Period int         // exactly: the pattern does not come back sooner. 1 is a still life.
	Move   image.Point // in one period; zero for an oscillator
	Size   image.Point // of the box, which holds the generations from 0 to Period-1
	// Symmetry is that of every phase, about the middle of the box. A ship can have only
	// one mirror, which is turned to lie along its course.
	Symmetry engine.Symmetry
}

// Check reports a Cycle that describes nothing.
func (c Cycle) Check() error {
	_, err := c.placedSymmetry()
	switch {
	case c.Period < 1 || c.Period > MaxGenerations:
		return fmt.Errorf("a period is from 1 to %d, not %d", MaxGenerations, c.Period)
	case c.Size.X < 1 || c.Size.Y < 1:
		return fmt.Errorf("a box is at least 1x1, not %s", engine.FormatSize(c.Size))
	case !c.Move.In(image.Rect(-c.Period, -c.Period, c.Period+1, c.Period+1)):
		return fmt.Errorf("nothing moves by %d,%d in a period of %d: the limit is one cell a generation", c.Move.X, c.Move.Y, c.Period)
	}
	return err
}

func (c Cycle) placedSymmetry() (placedSymmetry, error) {
	for _, turn := range []engine.Transform{engine.Identity, engine.Transpose, engine.MirrorX} {
		placed := placedSymmetry{symmetry: c.Symmetry, turn: turn}
		if turn == engine.MirrorX && min(c.Size.X, c.Size.Y)%2 == 0 {
			placed.centre.X = -1 // the rising diagonal of an even square passes beside 0,0
		}
		if placed.keeps(c.Move) {
			return placed, nil
		}
	}
	return placedSymmetry{}, fmt.Errorf("a ship that moves by %d,%d cannot have the symmetry %v: D2_+1 and D2_+2 suit a straight course, and D2_x a diagonal one",
		c.Move.X, c.Move.Y, c.Symmetry)
}

// Periodic finds an oscillator or a ship on the plane, in the box engine.Centered(cycle.Size).
func Periodic(ctx context.Context, rule engine.Rule, cycle Cycle, options Options) (Result, error) {
	if err := cycle.Check(); err != nil {
		return Result{}, err
	}
	s, err := newSearcher(ctx, rule, engine.Topology{}, options)
	if err != nil {
		return Result{}, err
	}
	return s.finish(s.periodic(cycle))
}

func (s *searcher) periodic(c Cycle) (Result, error) {
	box := engine.Centered(c.Size)
	cells, answer, err := s.nearest(growingBoxes(c.Size), solver.Unlimited, func(r region) (*model, error) { return s.cycleModel(c, r[0]) })
	if err != nil || answer == solver.Impossible {
		return Result{Outcome: None, Box: box}, err
	}
	return Result{Outcome: Found, Cells: cells}, s.expectCycle(cells, c, box)
}

// growingBoxes returns some smaller boxes and then that of the size. A small pattern is lost in a large box.
func growingBoxes(size image.Point) []region {
	var boxes []region
	for _, side := range []int{5, 7, 10, 14, 20, 28} {
		if side <= max(size.X, size.Y)*4/5 {
			boxes = append(boxes, region{engine.Centered(image.Pt(min(size.X, side), min(size.Y, side)))})
		}
	}
	return append(boxes, region{engine.Centered(size)})
}

func (s *searcher) cycleModel(c Cycle, box image.Rectangle) (*model, error) {
	// The last step must also account for the cells that the move takes out of the box.
	reach := box.Inset(-1).Union(box.Add(c.Move))
	m, err := s.newModel(region{reach}, c.Period+1+len(c.shortcuts()))
	if err != nil {
		return nil, err
	}
	m.whole = true
	symmetry, _ := c.placedSymmetry()
	phases := make([]layer, c.Period)
	for i := range phases {
		phases[i] = m.symmetricUnknowns(region{box}, symmetry, func(p image.Point) bool { return p.In(box) })
	}
	m.answer = phases[0]
	for i, phase := range phases[1:] {
		m.tie(phases[i], region{box.Inset(-1)}, phase.at)
	}
	m.tie(phases[c.Period-1], region{reach}, func(p image.Point) solver.Var { return m.answer.at(p.Sub(c.Move)) })

	if c.Symmetry == (engine.Symmetry{}) { // any answer can slide into the corner, so only that place is tried
		m.touch(phases, image.Rect(box.Min.X, box.Min.Y, box.Max.X, box.Min.Y+1))
		m.touch(phases, image.Rect(box.Min.X, box.Min.Y, box.Min.X+1, box.Max.Y))
	}
	m.differ(m.answer, layer{}, image.Point{}, box)
	for _, n := range c.shortcuts() {
		m.differ(m.answer, phases[c.Period/n], c.Move.Div(n), box)
	}
	return m, nil
}

// shortcuts returns each prime n for which a pattern could do an nth of the move
// in an nth of the period. Any shorter cycle repeats in one of those.
func (c Cycle) shortcuts() []int {
	var primes []int
	for n, rest := 2, c.Period; rest > 1; n++ {
		if rest%n == 0 && c.Move.X%n == 0 && c.Move.Y%n == 0 {
			primes = append(primes, n)
		}
		for rest%n == 0 {
			rest /= n
		}
	}
	return primes
}

// differ requires that the second generation not be the first after a move. Both lie in the box.
func (m *model) differ(first, second layer, move image.Point, box image.Rectangle) {
	var somewhere []solver.Literal
	for cell := range m.cellsIn(region{box, box.Sub(move)}) {
		a, b, here := first.at(cell), second.at(cell.Add(move)), m.solver.NewVar()
		m.solver.AddClause(here.Is(false), a.Is(true), b.Is(true))
		m.solver.AddClause(here.Is(false), a.Is(false), b.Is(false))
		somewhere = append(somewhere, here.Is(true))
	}
	m.solver.AddClause(somewhere...)
}

// expectCycle checks that cells stay in the box, and first come back after the period, moved as they should be.
func (s *searcher) expectCycle(cells *engine.Cells, c Cycle, box image.Rectangle) error {
	phase := cells
	for generation := range c.Period {
		shift := phase.Bounds().Min.Sub(cells.Bounds().Min)
		if phase.Empty() || !phase.Bounds().In(box) || generation > 0 && phase.Equal(cells.Translate(shift)) {
			return errWrongAnswer
		}
		var err error
		phase, err = s.step(phase, 1)
		if err != nil {
			return err
		}
	}
	if !phase.Equal(cells.Translate(c.Move)) {
		return errWrongAnswer
	}
	return nil
}

// touch requires that some phase have a live cell in an area.
func (m *model) touch(phases []layer, area image.Rectangle) {
	var somewhere []solver.Literal
	for cell := range m.cellsIn(region{area}) {
		for _, phase := range phases {
			somewhere = append(somewhere, phase.at(cell).Is(true))
		}
	}
	m.solver.AddClause(somewhere...)
}
