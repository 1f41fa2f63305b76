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
func (s *searcher) nearest(regions []region, effort int, build builder) (*engine.Cells, solver.Answer, error) {
	defer s.releaseModels()
	models := make([]*model, len(regions))
	first := 0 // those before it are ruled out
	for share := min(firstEffort, effort); ; share = min(2*share, effort) {
		for i := first; i < len(regions); i++ {
			if first == len(regions)-1 {
				share = effort
			}
			if models[i] == nil {
				m, err := build(regions[i])
				if err != nil {
					return nil, solver.Unknown, err
				}
				models[i] = m
			}
			switch models[i].solve(share) {
			case solver.Solved:
				return models[i].tidyCells(), solver.Solved, nil
			case solver.Impossible:
				first = i + 1
			}
			if first == len(regions) {
				return nil, solver.Impossible, nil
			}
			if err := s.ctx.Err(); err != nil {
				return nil, solver.Unknown, err
			}
		}
		if share == effort {
			return nil, solver.Unknown, nil
		}
	}
}
