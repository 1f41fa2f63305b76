package search

import (
	"cmp"
	"image"
	"maps"
	"math"
	"slices"

	"lifeline/engine"
	"lifeline/engine/search/internal/solver"
)

// A model is a question as the solver takes it: generations whose cells are
// known or unknown, and steps of the rule that tie each to the next.
type model struct {
	*searcher
	solver *solver.Solver
	answer layer         // the generation that is looked for
	cells  float64       // how many it counts for in searcher.modelled
	places []image.Point // a cell of each variable, in order
	whole  bool          // it cannot be taken in parts, as it has clauses or several unknown generations
}

// A layer is one generation. A cell without a variable is alive if it is in known.
type layer struct {
	vars  map[image.Point]solver.Var
	known *engine.Cells
}

func (l layer) at(cell image.Point) solver.Var {
	if v, ok := l.vars[cell]; ok {
		return v
	}
	return solver.Constant(l.known.Alive(cell))
}

// newModel starts a model with so many generations of unknowns in a region, if they fit in memory.
func (s *searcher) newModel(r region, generations int) (*model, error) {
	var cells float64
	if len(r) == 1 {
		cells = area(s.clip(r[0].Inset(-1)))
	} else {
		for range s.cellsIn(r.withNeighbours()) {
			cells++
		}
	}
	cells *= float64(generations)
	if err := s.afford(s.modelled + cells); err != nil {
		return nil, err
	}
	s.modelled += cells
	return &model{searcher: s, solver: solver.New(s.config, int(cells)), cells: cells, whole: generations > 1}, nil
}

// release gives back the memory of models, and drops them. Any may be nil.
func (s *searcher) release(models ...*model) {
	for i, m := range models {
		if m != nil {
			s.modelled -= m.cells
			models[i] = nil
		}
	}
}

// afford reports whether a model of so many cells would pass the memory budget.
func (s *searcher) afford(cells float64) error {
	const bytesPerCell = 2*solver.BytesPerCell + 100 // the whole, a part that may grow as large, and the layer
	const mostCells = 1 << 28                        // the solver numbers them in 32 bits
	need := (solver.RuleBytes + cells*bytesPerCell) * clauseShare / (clauseShare - 1)
	if cells > mostCells || need > float64(s.memory()) {
		return &engine.MemoryError{Need: math.MaxInt64, Limit: s.memory()} // a wider region may need more yet
	}
	return nil
}

func (m *model) newVar(cell image.Point) solver.Var {
	m.places = append(m.places, cell)
	return m.solver.NewVar()
}

// unknowns returns a generation with a variable for each cell of a region, and the rest dead.
func (m *model) unknowns(r region) layer {
	l := layer{vars: map[image.Point]solver.Var{}}
	for cell := range m.cellsIn(r) {
		l.vars[cell] = m.newVar(cell)
	}
	return l
}

// tie requires that the rule take each cell of a region from one generation to what next says.
func (m *model) tie(now layer, r region, next func(image.Point) solver.Var) {
	for cell := range m.cellsIn(r) {
		m.tieCell(now, cell, next(cell))
	}
}

func (m *model) tieCell(now layer, cell image.Point, next solver.Var) {
	step := solver.Step{9: next}
	for i := range 9 {
		if neighbour, ok := m.topology.Across(cell.Add(image.Pt(i%3-1, i/3-1))); ok {
			step[i] = now.at(neighbour)
		}
	}
	m.solver.AddStep(step)
}

// solve works on the model, by tiles if it is large.
func (m *model) solve(effort int) solver.Answer {
	const mostAtOnce, tileSide = 30 * 30, 12
	switch {
	case m.ctx.Err() != nil: // the model may be half built
		return solver.Unknown
	case m.whole, len(m.places) <= mostAtOnce:
		return m.solver.Solve(effort)
	}
	// One hard tile undoes all the others, so it is worth more effort the more there are.
	tiles := m.tiles(tileSide)
	scale := 1 + len(tiles)/4
	return m.solver.SolveByTiles(tiles, min(effort, solver.Unlimited/scale)*scale)
}

// tiles groups the answer's variables by squares of the board, in reading order.
func (m *model) tiles(side int) [][]solver.Var {
	squares := map[image.Point][]solver.Var{}
	for i, cell := range m.places {
		if i%cellsPerPoll == 0 && !m.proceed(0) {
			break // and the solver will not start
		}
		square := cell.Sub(m.places[0])
		square = square.Sub(square.Mod(image.Rect(0, 0, side, side)))
		squares[square] = append(squares[square], m.answer.vars[cell])
	}
	return slices.SortedFunc(maps.Values(squares), func(a, b []solver.Var) int { return cmp.Compare(a[0], b[0]) })
}

// tidyCells returns the answer's live cells, after taking out as many as a moment allows.
func (m *model) tidyCells() *engine.Cells {
	const tileSide, effortPerCell = 5, 2
	if !m.whole {
		m.solver.Minimize(m.tiles(tileSide), m.tidyEffort+effortPerCell*len(m.places))
	}
	cells := m.answer.known.Clone()
	for cell, v := range m.answer.vars {
		if m.solver.Value(v) {
			cells.Set(cell, true)
		}
	}
	return cells
}
