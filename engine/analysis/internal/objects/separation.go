package objects

import (
	"image"
	"slices"
	"sync"

	"lifeline/engine"
	"lifeline/engine/analysis/internal/arith"
	"lifeline/engine/analysis/internal/geometry"
	"lifeline/engine/internal/replay"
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

	// The rest is only memory to work in.
	bodies []partBody
	points []image.Point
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
	s, _ := released.Get().(*Separation)
	s.cells = appendListed(s.cells[:0], cells)
	return s.separate(work, board, horizon)
}

// SeparateUniverse is Separate for the cells of a universe. It reads those of a small one where they are.
func SeparateUniverse(work *Effort, board Board, u engine.Universe, horizon int) *Separation {
	tiles := replay.Direct(u)
	if tiles == nil || u.Population() > SmallBoard {
		return Separate(work, board, u.State().Cells, horizon)
	}
	s, _ := released.Get().(*Separation)
	s.points = tiles.AppendPoints(s.points[:0])
	s.cells = s.cells[:0]
	for i, p := range s.points {
		s.cells = append(s.cells, Cell{p, int32(i)})
	}
	return s.separate(work, board, horizon)
}

// separate does the work of Separate, once the cells are listed.
func (s *Separation) separate(work *Effort, board Board, horizon int) *Separation {
	s.reset(work.ctx, board)
	s.work = work
	s.meetings = s.meetings[:0]
	clusters := s.board.clusters(s.cells)
	zeroed(&s.parts, len(clusters))
	s.joined.reset(len(clusters))

	unlimited := Unlimited(s.ctx)
	failures := 0
	for i, cluster := range clusters {
		if i%64 == 0 && s.ctx.Err() != nil {
			return s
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
	return s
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

// released holds the memory of small separations, for later ones.
var released = sync.Pool{New: func() any { return new(Separation) }}

// Release ends the use of a separation and of its parts' cells, whose memory a later one may then have.
func (s *Separation) Release() {
	if cap(s.cells) <= SmallBoard {
		clear(s.parts) // orbits can be large
		clear(s.bodies)
		released.Put(s)
	}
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
