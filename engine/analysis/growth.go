package analysis

import (
	"context"
	"crypto/md5" //nolint:gosec // part of a published code, and no secret
	"fmt"
	"image"
	"slices"

	"lifeline/engine"
)

// A source is a gun or a puffer: cells that come back, in place or moved, and
// add the same to the population in every period. That is seen, not proved.

const (
	sourceCells   = 1 << 13 // the most changing cells among which sources are sought
	sourceMargin  = 128     // how far from its changing cells a source can have parts that repeat alone
	sourceHorizon = 1 << 13 // generations in which its growth must show
	firstTrial    = 1 << 8
	engineSpeedup = 64 // how many cells the engine steps for the effort of one in a list
)

// sourceShifts group changing cells ever more finely: see [tracer.regions].
var sourceShifts = []int{5, 3}

// sources finds the guns and puffers among the parts that do not repeat, with so much effort.
func (s *separation) sources(state engine.State, allowed int64) []located {
	var loose []cell
	for _, p := range s.all {
		if p.orbit == nil && len(loose)+len(p.cells) > sourceCells {
			return nil
		} else if p.orbit == nil {
			loose = append(loose, p.cells...)
		}
	}
	if len(loose) == 0 || s.work.ctx.Err() != nil {
		return nil
	}
	search := sourceSearch{s, &effort{s.work.ctx, allowed}, engine.State{Rule: state.Rule, Generation: state.Generation}}
	// A gun with an eater is an oscillator, however far apart they are.
	if len(s.cells) <= smallBoard && !state.Topology.Finite() {
		if found, _ := search.trend(state); found.flat() && found.from == state.Generation {
			return nil
		}
	}
	sortCells(loose)
	found, _ := search.among(loose, sourceShifts)
	return found
}

type sourceSearch struct {
	*separation
	work  *effort
	empty engine.State // the plane, on which each is tried
}

// among takes each group of changing cells for a source of its own, or failing that all of them for one.
func (s *sourceSearch) among(loose []cell, shifts []int) (found []located, complete bool) {
	if len(shifts) > 0 {
		groups := s.regions(loose, shifts[0])
		complete = true
		for _, group := range groups {
			some, all := s.among(group, shifts[1:])
			found, complete = append(found, some...), complete && all
		}
		if complete || len(groups) == 1 {
			return found, complete
		}
	}
	if one, ok := s.source(loose); ok {
		return []located{one}, true
	}
	return found, false
}

// source runs changing cells with the bodies round them, and then with only those that they touch.
func (s *sourceSearch) source(loose []cell) (located, bool) {
	if s.work.left <= 0 {
		return located{}, false
	}
	own, nearby := int32(len(s.parts)), boundsOf(loose).Inset(-sourceMargin)
	var cells []cell
	for _, c := range loose {
		cells = append(cells, cell{c.Point, own})
	}
	for i, p := range s.all {
		for j := 0; p.orbit != nil && p.cells[0].In(nearby) && j < len(p.cells); j++ {
			cells = append(cells, cell{p.cells[j].Point, i})
		}
	}
	sortCells(cells)
	rough, _ := s.trend(s.stateOf(cells))
	if !rough.growing() {
		return located{}, false
	}
	met := newSets(len(s.parts) + 1)
	now, spare := slices.Clone(cells), []cell(nil)
	for age := range 2 * rough.period {
		now, spare = s.plane.step(spare[:0], now, met, age), now
		if !s.work.spend(len(now)) {
			return located{}, false
		}
	}
	cells = slices.DeleteFunc(cells, func(c cell) bool { return met.find(c.set) != met.find(own) })
	state := s.stateOf(cells)
	exact, populations := s.trend(state)
	if !exact.growing() {
		return located{}, false
	}
	// What rests may be an old part of the trail, which is not the same a period on.
	active := slices.DeleteFunc(slices.Clone(cells), func(c cell) bool { return c.set != own && !s.parts[c.set].moves() })
	period, shift, ok := s.recurrence(state, active, exact)
	if !ok {
		return located{}, false
	}
	object := Object{Dx: shift.X, Dy: shift.Y, Population: len(cells), Bounds: boundsOf(cells)}
	object.Species = Species{
		Name: fmt.Sprintf("period %d gun", period), Apgcode: growthCode(populations, exact),
		Period: period, Growth: exact.gain * int64(period) / int64(exact.period),
	}
	if shift != (image.Point{}) {
		object.Speed = speed(shift.X, shift.Y, int64(period))
		object.Name = object.Speed + " puffer"
	}
	if known, ok := names()[object.Apgcode]; ok && known.rule.Equivalent(s.empty.Rule) {
		object.Name = known.name
	}
	return located{object, cells}, true
}

func (s *sourceSearch) stateOf(cells []cell) engine.State {
	state := s.empty
	state.Cells = setOf(cells, state.Topology)
	return state
}

// trend runs a state until its population is flat or grows steadily, and returns the populations too.
func (s *sourceSearch) trend(state engine.State) (trend, []int64) {
	u, err := engine.New(state, s.options())
	if err != nil {
		return trend{}, nil
	}
	seen := populations{values: []int64{u.Population()}, last: state.Generation, limit: maxPopulations}
	var batch [firstTrial / 4]int64
	for age := len(batch); age <= sourceHorizon; age += len(batch) {
		if _, err := u.Step(batch[:]); err != nil || !s.work.spend(int(u.Population())*len(batch)/engineSpeedup) {
			break
		}
		seen.add(batch[:], u.Generation())
		if age >= firstTrial && age&(age-1) == 0 {
			found := seen.follow(trend{}, age/2)
			if (found.flat() || found.growing()) && found.span() >= int64(age/4) {
				return found, seen.values
			}
		}
	}
	return trend{}, nil
}

func (s *sourceSearch) options() engine.Options {
	return engine.Options{Threads: 1, MaxMemory: max(1, s.work.left*bytesPerEffort)}
}

// recurrence finds when and where the active cells of a state come back. The
// population can repeat sooner, as when a puffer is mirrored, or later, as when
// a gun fires ships of a longer period.
func (s *sourceSearch) recurrence(state engine.State, active []cell, growth trend) (period int, shift image.Point, ok bool) {
	for _, quarters := range [...]int{1, 2, 4, 8, 12, 16} {
		period = growth.period * quarters / 4
		if growth.period*quarters%4 != 0 || growth.gain*int64(quarters)%4 != 0 || period%s.plane.stride != 0 {
			continue
		}
		run := newReplay(state, s.options())
		once, _ := run.at(s.work.ctx, state.Generation+int64(period))
		twice, err := run.at(s.work.ctx, state.Generation+2*int64(period))
		if err != nil {
			break
		}
		recurs := func(shift image.Point) bool { return holds(once, active, shift) && holds(twice, active, shift.Mul(2)) }
		if recurs(image.Point{}) {
			return period, image.Point{}, true
		}
		for p := range once.Crop(cellRect(active[0].Point).Inset(-period)).Points() {
			shift = p.Sub(active[0].Point)
			if quarters >= 4 && recurs(shift) {
				return period, shift, true
			}
		}
	}
	return 0, shift, false
}

// holds reports whether all of some cells, moved, are alive in a set.
func holds(set *engine.Cells, cells []cell, offset image.Point) bool {
	return !slices.ContainsFunc(cells, func(c cell) bool { return !set.Alive(c.Add(offset)) })
}

// growthCode is Catagolue's code for linear growth, which describes the
// population alone: its period, the period of the gain, the sum of the changes
// over that lag, and a digest of the sums of their squares and cubes.
func growthCode(populations []int64, growth trend) string {
	last := populations[len(populations)-3*growth.period:]
	gain := func(i int) int64 { return last[i+growth.period] - last[i] }
	lag := 1
	for i := 0; i < growth.period; i++ {
		if gain(i) != gain(i+lag) {
			lag, i = lag+1, -1
		}
	}
	var sum, squares, cubes int64
	for i := range growth.period {
		change := last[i+lag] - last[i]
		sum, squares, cubes = sum+change, squares+change*change, cubes+change*change*change
	}
	return fmt.Sprintf("yl%d_%d_%d_%x", growth.period, lag, sum, md5.Sum(fmt.Appendf(nil, "%d#%d", squares, cubes))) //nolint:gosec // as above
}

// A watcher names the sources of growth on a board of up to so many cells, with so much effort.
const (
	namingCells  = 1 << 16
	namingEffort = 1 << 21
)

// naming is what a watcher has found of the sources of a trend.
type naming struct {
	of      trend
	largest Species
	count   int
	next    int64 // the first generation in which to try again
}

// observed returns the verdict that a trend gives, with its sources if they can be found.
func (w *Watcher) observed(ctx context.Context, u subject, t trend) Verdict {
	if !t.growing() {
		return t.verdict(u.Rule())
	}
	n, now := &w.naming, u.Generation()
	if n.of.from != t.from || n.of.period != t.period {
		n.of, n.largest, n.count = t, Species{}, 0
	}
	room := w.room() - u.Population()*bytesPerCell
	if n.count == 0 && now >= n.next && u.Population() <= namingCells && room > 0 {
		state, allowed := u.State(), min(namingEffort, room/bytesPerEffort)
		found := separate(&effort{ctx, allowed / 4}, state, shortHorizon).sources(state, allowed)
		if ctx.Err() == nil {
			n.count, n.next = len(found), now+(now-w.marks[0].Generation)/2
			for _, source := range found {
				if source.Growth*int64(n.largest.Period) >= n.largest.Growth*int64(source.Period) {
					n.largest = source.Species
				}
			}
		}
	}
	verdict := t.verdict(u.Rule())
	verdict.Source, verdict.Sources = n.largest, n.count
	return verdict
}
