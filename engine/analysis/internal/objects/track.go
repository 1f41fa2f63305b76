package objects

import (
	"image"
	"maps"
	"math/bits"

	"lifeline/engine/analysis/internal/arith"
	"lifeline/engine/analysis/internal/geometry"
)

const (
	// SmallBoard is the number of cells up to which a board is stepped whole. Of a larger
	// one, only the parts in or beside a square with something unexplained are.
	SmallBoard = 1 << 12

	squareShift  = 5 // those squares are 32x32
	sampleStride = 8 // a part is placed by one cell in so many
)

// lineage is all that descends from some parts of the board that have met.
// It is tested for a cycle by Brent's method: each hash is compared with the one
// that was saved at the last power of two.
type lineage struct {
	explained int32 // how many parts it had when it was found to repeat
	hashedAt  int   // the age of first and hash
	first     image.Point
	hash      uint64 // of its cells, relative to the first of them
	saved     uint64
}

// track finds the bodies that are made of several clusters, such as a shuttle
// and its blocks, or a ship and its sparks. It steps the unexplained parts with
// their surroundings, joins what meets, and looks for lineages that repeat.
// It reports whether it found a new body.
func (s *Separation) track(horizon int) (changed bool) {
	cells, lastMeeting := s.cellsToTrack(int64(horizon-ShortHorizon) / meetingShare)
	if len(cells) == 0 {
		return false
	}
	met := newUnionFind(len(s.parts))
	lineages := make([]lineage, len(s.parts)) // by root of met
	for i, p := range s.Parts {
		if p.Repeats() {
			lineages[i].explained = 1
		}
	}
	var spare []Cell
	for age := 1; age <= horizon && s.work.Spend(len(cells)); age++ {
		cells, spare = s.board.step(spare[:0], cells, met, age-1), cells
		if age%s.board.Stride != 0 {
			continue
		}
		open := hashLineages(lineages, cells, met, age)
		if changed && len(open) == 0 && int64(age) > lastMeeting {
			break
		}
		for _, repeated := range repeatedLineages(lineages, open, cells, met, age) {
			found, ok := s.traceLineage(repeated, age, horizon)
			if !ok {
				// It only looked like an earlier part of itself, and may yet repeat.
				lineages[repeated[0].Set] = lineage{}
			} else if s.joinAncestors(found, age, horizon) {
				changed = true
			}
		}
	}
	return changed
}

// traceLineage returns the body of a lineage whose hash has come back at some age.
func (s *Separation) traceLineage(cells []Cell, age, horizon int) (Body, bool) {
	sinceSaved := age - 1<<bits.Len(uint(age-1))/2
	found, ok := s.trace(s.work, cells, sinceSaved)
	if !ok && s.board.topology.Bounded() {
		// What needs its grid, and travels on it, counts only once it is back in place.
		return s.trace(s.work, cells, horizon)
	}
	return found, ok
}

// joinAncestors runs a body back from some age to the present, and makes one body
// of the parts that it then is. It reports whether that body is new.
func (s *Separation) joinAncestors(b Body, age, horizon int) bool {
	present, at := b.After(int64(-age))
	limit := len(b.Phases)
	if geometry.WrapsTwisted(s.board.topology) {
		limit = horizon // across such a seam, a ship may not be seen to repeat until it has gone round
	}
	return s.joinAsBody(s.board.wrapped(present.Cells, at), limit)
}

// hashLineages hashes the lineages that are not known to repeat, and returns
// their roots. It labels every cell with its root.
func hashLineages(lineages []lineage, cells []Cell, met unionFind, age int) (open []int32) {
	for i := range cells {
		c := &cells[i]
		c.Set = met.find(c.Set)
		l := &lineages[c.Set]
		if l.explained == met.size(c.Set) {
			continue
		}
		if l.hashedAt != age {
			l.hashedAt = age
			l.first = c.Point
			l.hash = 1
			open = append(open, c.Set)
		}
		l.hash += arith.HashPoint(c.Sub(l.first))
	}
	return open
}

// repeatedLineages returns the cells of the open lineages that have their saved
// hashes again. At a power of two it saves the hashes of the others.
func repeatedLineages(lineages []lineage, open []int32, cells []Cell, met unionFind, age int) (repeated [][]Cell) {
	index := map[int32]int{} // in repeated, by root
	for _, root := range open {
		if l := &lineages[root]; l.hash == l.saved {
			l.explained = met.size(root)
			index[root] = len(repeated)
			repeated = append(repeated, nil)
		} else if age&(age-1) == 0 {
			l.saved = l.hash
		}
	}
	if len(repeated) == 0 {
		return nil
	}
	for _, c := range cells {
		if i, ok := index[c.Set]; ok {
			repeated[i] = append(repeated[i], c)
		}
	}
	return repeated
}

// cellsToTrack returns, labelled by part, what does not repeat, what meets within
// so many generations, and all that is near those. It also returns the time of the last such meeting.
func (s *Separation) cellsToTrack(soon int64) (cells []Cell, lastMeeting int64) {
	squares := map[image.Point]bool{}
	squareOf := func(p image.Point) image.Point { return image.Pt(p.X>>squareShift, p.Y>>squareShift) }
	addSquares := func(p *Part) {
		for _, c := range p.Cells {
			squares[squareOf(c.Point)] = true
		}
	}
	for _, p := range s.Parts {
		if !p.Repeats() {
			addSquares(p)
		}
	}
	for _, m := range s.meetings {
		if a, b := &s.parts[m.a], &s.parts[m.b]; m.in <= soon || a.Velocity == b.Velocity {
			addSquares(a)
			addSquares(b)
			lastMeeting = max(lastMeeting, m.in)
		}
	}
	if len(squares) == 0 {
		return nil, 0
	}
	for square := range maps.Clone(squares) {
		for n := range 9 {
			corner := square.Add(image.Pt(n%3-1, n/3-1)).Mul(1 << squareShift)
			squares[squareOf(geometry.Wrap(s.board.topology, corner))] = true
		}
	}
	tracked := make([]bool, len(s.parts))
	for i, p := range s.Parts {
		tracked[i] = len(s.cells) <= SmallBoard
		for j := 0; j < len(p.Cells) && !tracked[i]; j += sampleStride {
			tracked[i] = squares[squareOf(p.Cells[j].Point)]
		}
	}
	for _, c := range s.cells {
		if root := s.joined.find(c.Set); tracked[root] {
			cells = append(cells, Cell{c.Point, root})
		}
	}
	return cells, lastMeeting
}
