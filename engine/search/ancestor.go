package search

import (
	"context"
	"fmt"
	"math/bits"
	"math/rand/v2"

	"lifeline/engine"
	"lifeline/engine/search/internal/solver"
)

// MaxGenerations is the most that an ancestor can lie back, and the longest period. Only a few are quick.
const MaxGenerations = 1000

// Ancestor finds cells that become exactly the state's in so many generations.
// It prefers few cells, close to the pattern.
//
// The outcome is [Orphan] only if the board has no parent. One that has parents,
// but no ancestor so far back whose every generation is within the box, gets [None].
func Ancestor(ctx context.Context, state engine.State, generations int, options Options) (Result, error) {
	if generations < 1 || generations > MaxGenerations {
		return Result{}, fmt.Errorf("a search goes back 1 to %d generations, not %d", MaxGenerations, generations)
	}
	s, err := newSearcher(ctx, state.Rule, state.Topology, options)
	if err == nil {
		err = s.afford(float64(state.Cells.Population()))
	}
	if err != nil {
		return Result{}, err
	}
	if generations > 1 {
		s.tidyEffort *= 5 // an emptier parent is likelier to have one of its own
	}
	result, err := s.parent(state.Cells)
	if err == nil && result.Outcome == Found {
		result, err = s.goBack(state.Cells, result.Cells, generations)
	}
	if err == nil && result.Outcome == Found {
		s.progress.Back = generations
		err = s.expect(result.Cells, generations, state.Cells)
	}
	return s.finish(result, err)
}

// ancestorsOf returns the builder of models in which the cells of a region, and
// no others, become child in so many generations.
func (s *searcher) ancestorsOf(child *engine.Cells, generations int) builder {
	return func(r region) (*model, error) {
		m, err := s.newModel(r, generations)
		if err != nil {
			return nil, err
		}
		m.answer = layer{known: child}
		for range generations {
			earlier := m.unknowns(r)
			m.tie(earlier, r.withNeighbours(), m.answer.at)
			m.answer = earlier
		}
		for cell := range child.Points() { // much of a board is often as it was
			if v, ok := m.answer.vars[cell]; ok {
				m.solver.Prefer(v)
			}
		}
		return m, nil
	}
}

// parent finds a parent, or a proof that there is none, however long that takes.
func (s *searcher) parent(child *engine.Cells) (Result, error) {
	regions, build := s.regionsAround(child), s.ancestorsOf(child, 1)
	box := regions[len(regions)-1][0]
	if len(regions) > 1 {
		// Most boards have a parent close by. For the rest, one proof may spare a search of every region.
		if cells, answer, err := s.nearest(regions[:1], firstEffort, build); err != nil || answer == solver.Solved {
			return Result{Outcome: Found, Cells: cells}, err
		}
		if orphan, err := s.isOrphan(child, around(child, 0)); err != nil || orphan {
			return Result{Outcome: Orphan}, err
		}
	}
	cells, answer, err := s.nearest(regions, solver.Unlimited, build)
	switch {
	case err != nil, answer == solver.Solved:
		return Result{Outcome: Found, Cells: cells}, err
	case box == s.topology.Rect():
		return Result{Outcome: Orphan}, nil
	}
	// What is proved stands, even if time or memory runs out for the stronger proof.
	if orphan, _ := s.isOrphan(child, region{box}); orphan {
		return Result{Outcome: Orphan}, nil
	}
	return Result{Outcome: None, Box: box}, nil
}

// isOrphan reports whether nothing leads to the child's cells within a region, whatever happens outside it.
func (s *searcher) isOrphan(child *engine.Cells, r region) (bool, error) {
	m, err := s.newModel(r, 1)
	if err != nil {
		return false, err
	}
	defer s.release(m)
	m.answer = m.unknowns(r.withNeighbours())
	m.tie(m.answer, r, layer{known: child}.at)
	answer := m.solve(solver.Unlimited)
	if answer == solver.Unknown {
		return false, s.ctx.Err()
	}
	return answer == solver.Impossible, nil
}

// goBack goes on from a first parent, one generation at a time. Where a board
// yields no parent it backs up, by one generation at every other failure, by two
// at every fourth and so on, and takes other parents from there.
//
// That proves nothing, so now and then it asks for all the generations at once,
// which settles a small board either way.
func (s *searcher) goBack(child, parent *engine.Cells, generations int) (Result, error) {
	line := []*engine.Cells{child, parent} // each is a parent of the one before
	effort := firstEffort
	for failures := uint(0); len(line) <= generations; {
		s.progress.Back = max(s.progress.Back, len(line)-1)
		oldest, share := line[len(line)-1], effort
		if len(line) == 1 {
			share = solver.Unlimited // it is known to have a parent
		}
		cells, answer, err := s.nearest(s.regionsAround(oldest), share, s.ancestorsOf(oldest, 1))
		if err != nil {
			return Result{}, err
		}
		if answer == solver.Solved {
			line = append(line, cells)
			continue
		}
		failures++
		line = line[:max(1, len(line)-1-bits.TrailingZeros(failures))]
		s.config.Random = rand.New(rand.NewPCG(uint64(failures), 0))
		if bits.OnesCount(failures) == 1 {
			if result, settled := s.allAtOnce(child, generations, effort*int(failures)/2); settled {
				return result, nil
			}
			effort += effort / 2
		}
	}
	return Result{Outcome: Found, Cells: line[generations]}, nil
}

// allAtOnce looks for an ancestor with every generation unknown. It settles nothing if that is too large.
func (s *searcher) allAtOnce(child *engine.Cells, generations, effort int) (result Result, settled bool) {
	const mostCells = 1 << 16
	box := s.widestBox(child, widestMargin)
	if area(box)*float64(generations) > mostCells {
		return Result{}, false
	}
	// Without the memory for this, going back by steps may still succeed; it also sees the context end.
	cells, answer, _ := s.nearest([]region{{box}}, effort, s.ancestorsOf(child, generations))
	if answer == solver.Solved {
		return Result{Outcome: Found, Cells: cells}, true
	}
	return Result{Outcome: None, Box: box}, answer == solver.Impossible
}
