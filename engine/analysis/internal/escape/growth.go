package escape

import (
	"context"
	"fmt"
	"image"
	"slices"

	"lifeline/engine"
	"lifeline/engine/analysis/internal/geometry"
	"lifeline/engine/analysis/internal/objects"
	"lifeline/engine/analysis/internal/period"
	"lifeline/engine/internal/replay"
)

// A source is a gun or a puffer: cells that come back, in place or moved, and
// add the same to the population in every period. That is seen, not proved.

const (
	sourceCells   = 1 << 13 // the most changing cells among which sources are sought
	sourceMargin  = 128     // cells; how far from its changing cells a source can have parts that repeat alone
	sourceHorizon = 1 << 13 // generations in which its growth must show
	firstTrial    = 1 << 8  // the age at which a trend is first sought, and then at each doubling
	engineSpeedup = 64      // how many cells the engine steps for the effort of one in a list
)

// regionShifts group changing cells ever more finely: see [objects.Tracer.Regions].
var regionShifts = []int{5, 3}

// FindSources returns the guns and puffers among the parts of a state's separation
// that do not repeat. It steps at most so many cells.
func FindSources(ctx context.Context, s *objects.Separation, state engine.State, effort int64) []objects.Object {
	var changing []objects.Cell
	for _, p := range s.Parts {
		if p.Repeats() {
			continue
		}
		if len(changing)+len(p.Cells) > sourceCells {
			return nil
		}
		changing = append(changing, p.Cells...)
	}
	if len(changing) == 0 || ctx.Err() != nil {
		return nil
	}
	search := sourceSearch{
		ctx:   ctx,
		board: s,
		work:  objects.NewEffort(ctx, effort),
		plane: engine.State{Rule: state.Rule, Generation: state.Generation},
	}
	// A gun with an eater is an oscillator, however far apart they are.
	if state.Cells.Population() <= objects.SmallBoard && !state.Topology.Finite() {
		if trend, _ := search.runToTrend(state); trend.Flat() && trend.From == state.Generation {
			return nil
		}
	}
	objects.SortCells(changing)
	found, _ := search.among(changing, regionShifts)
	return found
}

// sourceSearch is one call of FindSources.
type sourceSearch struct {
	ctx   context.Context
	board *objects.Separation
	work  *objects.Effort
	plane engine.State // empty; each candidate is tried alone on it
}

// among takes each region of changing cells for a source of its own, or failing
// that all of them for one. It reports whether every cell is in a source.
func (s *sourceSearch) among(changing []objects.Cell, shifts []int) (found []objects.Object, complete bool) {
	if len(shifts) > 0 {
		regions := s.board.Regions(changing, shifts[0])
		complete = true
		for _, region := range regions {
			some, all := s.among(region, shifts[1:])
			found = append(found, some...)
			complete = complete && all
		}
		if complete || len(regions) == 1 {
			return found, complete
		}
	}
	if one, ok := s.asOneSource(changing); ok {
		return []objects.Object{one}, true
	}
	return found, false
}

// asOneSource runs changing cells with the bodies round them, and then with only those that they touch.
func (s *sourceSearch) asOneSource(changing []objects.Cell) (objects.Object, bool) {
	if s.work.Left() <= 0 {
		return objects.Object{}, false
	}
	changingSet := int32(s.board.ClusterCount()) // a label that no part has
	cells := s.withNearbyBodies(changing, changingSet)
	rough, _ := s.runToTrend(s.stateOf(cells))
	if !rough.Growing() {
		return objects.Object{}, false
	}
	cells, ok := s.board.KeepInteracting(s.work, cells, changingSet, 2*rough.Period)
	if !ok {
		return objects.Object{}, false
	}
	state := s.stateOf(cells)
	growth, populations := s.runToTrend(state)
	if !growth.Growing() {
		return objects.Object{}, false
	}
	// What rests may be an old part of the trail, which is not the same a period on.
	active := slices.DeleteFunc(slices.Clone(cells), func(c objects.Cell) bool {
		return c.Set != changingSet && !s.board.Part(c.Set).Moves()
	})
	generations, shift, ok := s.recurrence(state, active, growth)
	if !ok {
		return objects.Object{}, false
	}
	source := objects.Object{Shift: shift, Cells: cells, Bounds: objects.BoundsOf(cells)}
	source.Apgcode = objects.GrowthCode(populations, growth.Period)
	source.Period = generations
	source.Growth = growth.Gain * int64(generations) / int64(growth.Period)
	source.Name = fmt.Sprintf("period %d gun", generations)
	if shift != (image.Point{}) {
		source.Speed = objects.FormatSpeed(shift.X, shift.Y, int64(generations))
		source.Name = source.Speed + " puffer"
	}
	if name, rule, known := objects.CommonName(source.Apgcode); known && rule.Equivalent(s.plane.Rule) {
		source.Name = name
	}
	return source, true
}

// withNearbyBodies returns changing cells with a label, and the bodies near them, each labelled by its part.
func (s *sourceSearch) withNearbyBodies(changing []objects.Cell, label int32) (cells []objects.Cell) {
	add := func(added []objects.Cell, label int32) {
		for _, c := range added {
			cells = append(cells, objects.Cell{Point: c.Point, Set: label})
		}
	}
	add(changing, label)
	nearby := objects.BoundsOf(changing).Inset(-sourceMargin)
	for i, p := range s.board.Parts {
		if p.Repeats() && p.Cells[0].In(nearby) {
			add(p.Cells, i)
		}
	}
	objects.SortCells(cells)
	return cells
}

func (s *sourceSearch) stateOf(cells []objects.Cell) engine.State {
	state := s.plane
	state.Cells = objects.ToCells(cells, state.Topology)
	return state
}

// runToTrend runs a state until its population is flat or grows steadily, and
// returns the populations too. If neither comes in time, it returns no trend.
func (s *sourceSearch) runToTrend(state engine.State) (period.Trend, []int64) {
	u, err := engine.New(state, s.options())
	if err != nil {
		return period.Trend{}, nil
	}
	seen := period.NewPopulations(state.Generation, u.Population())
	var batch [firstTrial / 4]int64
	for age := len(batch); age <= sourceHorizon; age += len(batch) {
		if _, err := u.Step(batch[:]); err != nil || !s.work.Spend(int(u.Population())*len(batch)/engineSpeedup) {
			break
		}
		seen.Add(batch[:], u.Generation())
		if age >= firstTrial && age&(age-1) == 0 {
			found := seen.Follow(period.Trend{}, age/2)
			if (found.Flat() || found.Growing()) && found.Span() >= int64(age/4) {
				return found, seen.Values
			}
		}
	}
	return period.Trend{}, nil
}

// options gives the engine the memory that the rest of the effort stands for.
func (s *sourceSearch) options() engine.Options {
	return engine.Options{Threads: 1, MaxMemory: max(1, s.work.Left()*objects.BytesPerEffort)}
}

// recurrence finds when and where the active cells of a state come back. The
// population can repeat sooner, as when a puffer is mirrored, or later, as when
// a gun fires ships of a longer period.
func (s *sourceSearch) recurrence(state engine.State, active []objects.Cell, growth period.Trend) (generations int, shift image.Point, ok bool) {
	for _, quarters := range [...]int{1, 2, 4, 8, 12, 16} { // of the population's period
		generations = growth.Period * quarters / 4
		whole := growth.Period*quarters%4 == 0 && growth.Gain*int64(quarters)%4 == 0
		if !whole || generations%period.Stride(state.Rule) != 0 {
			continue
		}
		run := replay.NewCursor(state, s.options())
		once, _ := run.At(s.ctx, state.Generation+int64(generations))
		twice, err := run.At(s.ctx, state.Generation+2*int64(generations))
		if err != nil {
			break
		}
		recurs := func(shift image.Point) bool {
			return allAlive(once, active, shift) && allAlive(twice, active, shift.Mul(2))
		}
		if recurs(image.Point{}) {
			return generations, image.Point{}, true
		}
		if quarters < 4 {
			continue
		}
		// The first cell has become one of those that it could reach at the speed of light.
		for p := range once.Crop(geometry.CellRect(active[0].Point).Inset(-generations)).Points() {
			if shift := p.Sub(active[0].Point); recurs(shift) {
				return generations, shift, true
			}
		}
	}
	return 0, image.Point{}, false
}

// allAlive reports whether all of some cells, moved, are alive on a board.
func allAlive(board *engine.Cells, cells []objects.Cell, offset image.Point) bool {
	return !slices.ContainsFunc(cells, func(c objects.Cell) bool { return !board.Alive(c.Add(offset)) })
}
