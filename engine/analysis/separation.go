package analysis

import (
	"image"
	"slices"

	"lifeline/engine"
)

const (
	// A large cluster is likelier chaos than an object, as is any on a board where
	// many have failed to repeat. It is tried only for a common period at first.
	largeCluster = 1 << 10
	manyFailures = 1 << 8
	commonPeriod = 4

	maxRounds = 6
	// A ship's meeting is followed up if it comes in the first part of the
	// horizon: it may be one turn of a loop, and the loop an oscillator.
	// Under a short horizon none is, as it is nearly always a crash.
	meetingShare = 8
	shortHorizon = 128
)

// separation divides a board into bodies, which repeat when left alone, and
// the rest. It starts from clusters of cells within reach of each other, and
// joins those that do not repeat apart, or that are going to meet.
//
// How the bodies were found does not matter to what is proved from them: each
// has been stepped alone and compared cell by cell, and no two share a cell.
type separation struct {
	tracer
	work     *effort
	cells    []cell // labelled by cluster
	parts    []part // by cluster; only those at a root of joined count
	joined   sets
	meetings []meeting

	travellers []traveller // only memory
}

// part is one cluster or several. It has no orbit if it was not found to repeat.
type part struct {
	cells []cell
	body
}

// separate follows clusters for up to horizon generations, if that is short. If the context of
// work is cancelled, the result is incomplete.
func separate(work *effort, state engine.State, horizon int) *separation {
	return new(separation).separate(work, state, list(state.Cells), horizon)
}

// separate is the function of that name for a list of cells, each in a set of its own, in the memory of s.
func (s *separation) separate(work *effort, board engine.State, cells []cell, horizon int) *separation {
	s.work, s.cells, s.meetings = work, cells, s.meetings[:0]
	clusters := s.reset(work.ctx, board).board.clusters(cells)
	zeroed(&s.parts, len(clusters))
	s.joined.reset(len(clusters))
	free, failures := s.free(), 0
	for i, cells := range clusters {
		if i%64 == 0 && work.ctx.Err() != nil {
			return s
		}
		limit := quickPeriod
		if len(cells) > largeCluster || failures > manyFailures {
			limit = commonPeriod
		}
		s.parts[i].cells = cells
		if found, ok := s.trace(free, cells, limit); ok {
			s.parts[i].body = found
		} else {
			failures++
		}
	}
	s.findMeetings()
	s.refine(min(horizon, shortHorizon))
	return s
}

// forget lets go of the orbits, which can be large.
func (s *separation) forget() {
	clear(s.parts)
	clear(s.travellers)
}

// refine looks for more bodies, over a longer horizon than before.
func (s *separation) refine(horizon int) {
	for round := 0; round < maxRounds && s.work.ctx.Err() == nil && (s.joinNeighbours(horizon) || s.track(horizon)); round++ {
		s.findMeetings()
	}
}

// all yields every part.
func (s *separation) all(yield func(int32, *part) bool) {
	for i := range s.parts {
		if s.joined[i] < 0 && !yield(int32(i), &s.parts[i]) {
			return
		}
	}
}

// complete reports whether every cell belongs to a body.
func (s *separation) complete() bool {
	for _, p := range s.all {
		if p.orbit == nil {
			return false
		}
	}
	return true
}

// keepsCompany reports whether bodies of one velocity are going to meet.
func (s *separation) keepsCompany() bool {
	return slices.ContainsFunc(s.meetings, func(m meeting) bool { return s.parts[m.a].velocity == s.parts[m.b].velocity })
}

// findMeetings finds all that there will ever be on the plane. On a torus or a
// tube it finds all between bodies of one velocity, but follows no ship round it.
func (s *separation) findMeetings() {
	travellers := zeroed(&s.travellers, len(s.parts))[:0]
	for i, p := range s.all {
		if p.orbit != nil {
			travellers = append(travellers, traveller{p.body, i})
		}
	}
	if joined(s.board.topology) {
		travellers = withImages(travellers, s.board.topology)
	}
	s.meetings = s.meetings[:0]
	fleets := fleetsOf(travellers)
	for i := range fleets {
		for j := range i + 1 {
			s.meetings = appendMeetings(s.work.ctx, s.meetings, &fleets[i], &fleets[j])
		}
	}
}

// withImages adds the copies of bodies, across edges that do not turn them, that are near any original.
func withImages(travellers []traveller, topology engine.Topology) []traveller {
	var nearby image.Rectangle
	for _, t := range travellers {
		nearby = nearby.Union(t.lane().Inset(-reach))
	}
	var offsets []image.Point
	for _, patch := range copies(topology, topology.Size.Mul(2)) {
		if patch.Turn == engine.Identity {
			offsets = append(offsets, patch.Point(image.Point{}))
		}
	}
	for _, t := range travellers {
		lane := t.lane()
		for _, offset := range offsets {
			if lane.Add(offset).Overlaps(nearby) {
				travellers = append(travellers, traveller{body{t.orbit, t.at.Add(offset)}, t.part})
			}
		}
	}
	return travellers
}

// joinNeighbours makes one body of two that keep company and meet, if together
// they repeat. It reports whether it joined any.
func (s *separation) joinNeighbours(horizon int) (changed bool) {
	for _, m := range s.meetings {
		a, b := &s.parts[s.joined.find(m.a)], &s.parts[s.joined.find(m.b)]
		if a == b || a.velocity != b.velocity {
			continue
		}
		cells := slices.Concat(a.cells, b.cells)
		sortCells(cells)
		if both, ok := s.trace(s.work, cells, int(min(lcm(a.period(), b.period()), int64(horizon)))); ok {
			s.parts[s.joined.join(m.a, m.b)], changed = part{cells, both}, true
		}
	}
	return changed
}

// claim makes one body of cells that repeat within limit generations, if they
// are exactly some parts of the board. It reports whether that is news.
func (s *separation) claim(cells []cell, limit int) bool {
	var roots []int32
	for _, c := range cells {
		i, alive := search(s.cells, c.Point)
		if !alive {
			return false
		}
		roots = append(roots, s.joined.find(s.cells[i].set))
	}
	slices.Sort(roots)
	roots = slices.Compact(roots)
	population := 0
	for _, root := range roots {
		population += len(s.parts[root].cells)
	}
	if population != len(cells) || len(roots) == 1 && s.parts[roots[0]].orbit != nil {
		return false
	}
	// The cells are known to repeat, and the work of finding that out is paid for.
	found, ok := s.trace(&effort{s.work.ctx, forever}, cells, limit)
	if ok {
		for _, root := range roots {
			s.joined.join(roots[0], root)
		}
		s.parts[s.joined.find(roots[0])] = part{cells, found}
	}
	return ok
}
