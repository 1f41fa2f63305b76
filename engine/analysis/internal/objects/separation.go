package objects

import (
	"image"
	"slices"

	"lifeline/engine"
	"lifeline/engine/analysis/internal/arith"
	"lifeline/engine/analysis/internal/geometry"
)

// A horizon is for how many generations cells are followed to see them repeat.
const (
	// ShortHorizon is the most that [Separate] follows. [Separation.Refine] goes on from there.
	ShortHorizon = 128

	// A ship's meeting is followed up if it comes in the first part of the
	// horizon: it may be one turn of a loop, and the loop an oscillator.
	// Under a short horizon none is, as it is nearly always a crash.
	meetingShare = 8

	// LargeCluster is the number of cells above which a cluster is likelier chaos than
	// an object. So is any on a board where manyFailures have not repeated. Such
	// a cluster is tried only for a common period at first.
	LargeCluster = 1 << 10
	manyFailures = 1 << 8

	maxRounds = 6 // of joining parts, in one Refine
)

// BytesPerCell is about the memory that a separation takes for each cell of the board.
const BytesPerCell = 160

// Separation divides a board into bodies, which repeat when left alone, and
// the rest. It starts from clusters of cells within reach of each other, and
// joins those that do not repeat apart, or that are going to meet.
//
// How the bodies were found does not matter to what is proved from them: each
// has been stepped alone and compared cell by cell, and no two share a cell.
type Separation struct {
	Tracer
	work     *Effort
	cells    []Cell    // the whole board, labelled by cluster
	joined   unionFind // which clusters are one part
	parts    []Part    // by cluster; only those at a root of joined count
	meetings []meeting

	bodies []partBody // only memory to work in
}

// Part is one cluster or several.
type Part struct {
	Cells []Cell
	Body  // it has no orbit if the cells were not found to repeat
}

// Repeats reports whether the part is a body.
func (p *Part) Repeats() bool { return p.Orbit != nil }

// Separate divides cells, following them for up to horizon generations or the short
// horizon. If the context of work is cancelled, the result is incomplete.
func Separate(work *Effort, board Board, cells *engine.Cells, horizon int) *Separation {
	s := new(Separation)
	s.SeparateList(work, board, List(cells), horizon)
	return s
}

// SeparateList makes s, in the memory that it has, the separation of a list of
// cells that are each labelled with their index. It keeps the list, and relabels it.
func (s *Separation) SeparateList(work *Effort, board Board, cells []Cell, horizon int) {
	s.Reset(work.ctx, board)
	s.work = work
	s.cells = cells
	s.meetings = s.meetings[:0]
	clusters := s.board.clusters(cells)
	zeroed(&s.parts, len(clusters))
	s.joined.reset(len(clusters))

	unlimited := Unlimited(s.ctx)
	failures := 0
	for i, cluster := range clusters {
		if i%64 == 0 && s.ctx.Err() != nil {
			return
		}
		limit := QuickPeriod
		if len(cluster) > LargeCluster || failures > manyFailures {
			limit = CommonPeriod
		}
		s.parts[i].Cells = cluster
		if found, ok := s.trace(unlimited, cluster, limit); ok {
			s.parts[i].Body = found
		} else {
			failures++
		}
	}
	s.findMeetings()
	s.Refine(min(horizon, ShortHorizon))
}

// Refine looks for more bodies, over a longer horizon than before.
func (s *Separation) Refine(horizon int) {
	for range maxRounds {
		if s.ctx.Err() != nil || !s.joinNeighbours(horizon) && !s.track(horizon) {
			return
		}
		s.findMeetings()
	}
}

// Release lets go of the orbits, which can be large, and keeps the memory to work in.
func (s *Separation) Release() {
	clear(s.parts)
	clear(s.bodies)
}

// Parts yields every part with its index, which is less than ClusterCount.
func (s *Separation) Parts(yield func(int32, *Part) bool) {
	for i := range s.parts {
		if s.joined[i] < 0 && !yield(int32(i), &s.parts[i]) {
			return
		}
	}
}

// Part returns the part that has an index.
func (s *Separation) Part(index int32) *Part { return &s.parts[index] }

// ClusterCount returns how many parts there were before any were joined.
func (s *Separation) ClusterCount() int { return len(s.parts) }

// Complete reports whether every cell belongs to a body.
func (s *Separation) Complete() bool {
	for _, p := range s.Parts {
		if !p.Repeats() {
			return false
		}
	}
	return true
}

// HasMeetings reports whether any two bodies were found to be going to meet. On
// the plane that is all that ever will. On a torus or a tube it is all of one
// velocity, but no ship is followed round.
func (s *Separation) HasMeetings() bool { return len(s.meetings) > 0 }

// HasMeetingAtOneVelocity reports whether two bodies that stay side by side are going to meet.
func (s *Separation) HasMeetingAtOneVelocity() bool {
	return slices.ContainsFunc(s.meetings, func(m meeting) bool { return s.parts[m.a].Velocity == s.parts[m.b].Velocity })
}

// findMeetings replaces the meetings by those of the present bodies.
func (s *Separation) findMeetings() {
	bodies := zeroed(&s.bodies, len(s.parts))[:0]
	for i, p := range s.Parts {
		if p.Repeats() {
			bodies = append(bodies, partBody{p.Body, i})
		}
	}
	if geometry.JoinsEdges(s.board.topology) {
		bodies = appendCopiesAcrossEdges(bodies, s.board.topology)
	}
	s.meetings = s.meetings[:0]
	groups := groupByVelocity(bodies)
	for i := range groups {
		for j := range i + 1 {
			s.meetings = appendMeetings(s.ctx, s.meetings, &groups[i], &groups[j])
		}
	}
}

// appendCopiesAcrossEdges adds the copies of bodies, across edges that do not turn them, that are near any original.
func appendCopiesAcrossEdges(bodies []partBody, topology engine.Topology) []partBody {
	var nearby image.Rectangle
	for _, b := range bodies {
		nearby = nearby.Union(b.Lane().Inset(-Reach))
	}
	var offsets []image.Point
	for _, patch := range geometry.CopiesAround(topology, topology.Size.Mul(2)) {
		if patch.Turn == engine.Identity {
			offsets = append(offsets, patch.Point(image.Point{}))
		}
	}
	for _, b := range bodies {
		lane := b.Lane()
		for _, offset := range offsets {
			if lane.Add(offset).Overlaps(nearby) {
				bodies = append(bodies, partBody{Body{b.Orbit, b.At.Add(offset)}, b.part})
			}
		}
	}
	return bodies
}

// joinNeighbours makes one body of two that have one velocity and meet, if
// together they repeat. It reports whether it joined any.
func (s *Separation) joinNeighbours(horizon int) (changed bool) {
	for _, m := range s.meetings {
		a, b := &s.parts[s.joined.find(m.a)], &s.parts[s.joined.find(m.b)]
		if a == b || a.Velocity != b.Velocity {
			continue
		}
		cells := slices.Concat(a.Cells, b.Cells)
		SortCells(cells)
		limit := min(arith.LCM(a.Period(), b.Period()), int64(horizon))
		if both, ok := s.trace(s.work, cells, int(limit)); ok {
			s.parts[s.joined.join(m.a, m.b)] = Part{cells, both}
			changed = true
		}
	}
	return changed
}

// joinAsBody makes one body of cells that repeat within limit generations, if they
// are exactly some parts of the board. It reports whether that body is new.
func (s *Separation) joinAsBody(cells []Cell, limit int) bool {
	var roots []int32
	for _, c := range cells {
		i, alive := Search(s.cells, c.Point)
		if !alive {
			return false
		}
		roots = append(roots, s.joined.find(s.cells[i].Set))
	}
	slices.Sort(roots)
	roots = slices.Compact(roots)
	population := 0
	for _, root := range roots {
		population += len(s.parts[root].Cells)
	}
	if population != len(cells) || len(roots) == 1 && s.parts[roots[0]].Repeats() {
		return false
	}
	// The cells are known to repeat, and the work of finding that out is paid for.
	found, ok := s.trace(Unlimited(s.ctx), cells, limit)
	if ok {
		for _, root := range roots {
			s.joined.join(roots[0], root)
		}
		s.parts[s.joined.find(roots[0])] = Part{cells, found}
	}
	return ok
}
