package search

import (
	"lifeline/engine"
	"lifeline/engine/search/internal/solver"
)

// firstEffort is the conflicts of a first attempt: some ten milliseconds.
const firstEffort = 2000

// A builder makes the model of a question within a region.
type builder func(region) (*model, error)

// nearest returns the cells of an answer in one of some regions, each of which
// holds those before it. A narrow region can take far longer to rule out than a
// wider one to solve, so they take turns, with a share that doubles up to the effort.
// The regions that do not fit in memory matter only once the others are ruled out.
func (s *searcher) nearest(regions []region, effort int, build builder) (*engine.Cells, solver.Answer, error) {
	models := make([]*model, len(regions))
	defer s.release(models...)
	first, end := 0, len(regions) // those before first are ruled out, and those from end on do not fit
	for share := min(firstEffort, effort); ; share = min(2*share, effort) {
		for i := first; i < end; i++ {
			if models[i] == nil {
				m, err := build(regions[i])
				if err != nil && i == first {
					return nil, solver.Unknown, err
				}
				if err != nil {
					end = i
					break
				}
				models[i] = m
			}
			if first == end-1 {
				share = effort
			}
			switch models[i].solve(share) {
			case solver.Solved:
				return models[i].tidyCells(), solver.Solved, nil
			case solver.Impossible:
				s.release(models[:i+1]...)
				first, end = i+1, len(regions)
			case solver.Unknown:
				if err := s.ctx.Err(); err != nil {
					return nil, solver.Unknown, err
				}
			}
		}
		switch {
		case first == len(regions):
			return nil, solver.Impossible, nil
		case share == effort:
			return nil, solver.Unknown, nil
		}
	}
}
