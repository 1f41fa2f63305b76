package analysis

import (
	"image"
	"maps"
	"math/bits"
)

const (
	smallBoard    = 1 << 12 // cells; so few are all tracked
	districtShift = 5       // otherwise those in or beside a 32x32 square with something unexplained
	sampleStride  = 8       // a part is placed by one cell in so many
)

// lineage is all that descends from some parts of the board that have met.
type lineage struct {
	explained int32 // how many parts it had when it was found to repeat
	seen      int   // the generation of first and hash
	first     image.Point
	hash      uint64 // of its cells, relative to first
	anchor    uint64 // its hash at the last power of two
}

// track finds the bodies that are made of several clusters, such as a shuttle
// and its blocks, or a ship and its sparks. It steps the unexplained parts with
// their surroundings, joins what meets, and looks for lineages that repeat.
// It reports whether it found a new body.
func (s *separation) track(horizon int) (changed bool) {
	cells, lastMeeting := s.unexplained(int64(horizon-shortHorizon) / meetingShare)
	if len(cells) == 0 {
		return false
	}
	met, lineages := newSets(len(s.parts)), make([]lineage, len(s.parts))
	for i, p := range s.all {
		if p.orbit != nil {
			lineages[i].explained = 1
		}
	}
	var spare []cell
	for t := 1; t <= horizon && s.work.spend(len(cells)); t++ {
		cells, spare = s.board.step(spare[:0], cells, met, t-1), cells
		if t%s.board.stride != 0 {
			continue
		}
		open := hashLineages(lineages, cells, met, t)
		if changed && len(open) == 0 && int64(t) > lastMeeting {
			break
		}
		sinceAnchor := t - 1<<bits.Len(uint(t-1))/2
		for _, repeated := range repeatedLineages(lineages, open, cells, met, t) {
			found, ok := s.trace(s.work, repeated, sinceAnchor)
			if !ok && s.board.topology.Bounded() {
				// What needs its grid, and travels on it, counts only once it is back in place.
				found, ok = s.trace(s.work, repeated, horizon)
			}
			if !ok {
				// It only looked like an earlier part of itself, and may yet repeat.
				lineages[repeated[0].set] = lineage{}
			} else {
				start, at := found.after(int64(-t))
				limit := len(found.phases)
				if topology := s.board.topology; joined(topology) && !straight(topology) {
					limit = horizon // across such a seam, a ship may not be seen to repeat until it has gone round
				}
				changed = s.claim(s.board.wrapped(start.cells, at), limit) || changed
			}
		}
	}
	return changed
}

// hashLineages hashes the lineages that are not known to repeat, and returns them.
func hashLineages(lineages []lineage, cells []cell, met sets, t int) (open []int32) {
	for i := range cells {
		c := &cells[i]
		c.set = met.find(c.set)
		l := &lineages[c.set]
		if l.explained == met.size(c.set) {
			continue
		}
		if l.seen != t {
			l.seen, l.first, l.hash, open = t, c.Point, 1, append(open, c.set)
		}
		l.hash += hashPoint(c.Sub(l.first))
	}
	return open
}

// repeatedLineages returns the cells of the lineages that hash as they did at
// their anchors, which move on at each power of two.
func repeatedLineages(lineages []lineage, open []int32, cells []cell, met sets, t int) (repeated [][]cell) {
	index := map[int32]int{}
	for _, root := range open {
		if l := &lineages[root]; l.hash == l.anchor {
			l.explained, index[root], repeated = met.size(root), len(repeated), append(repeated, nil)
		} else if t&(t-1) == 0 {
			l.anchor = l.hash
		}
	}
	if len(repeated) == 0 {
		return nil
	}
	for _, c := range cells {
		if i, ok := index[c.set]; ok {
			repeated[i] = append(repeated[i], c)
		}
	}
	return repeated
}

// unexplained returns the cells to track, labelled by part: what does not
// repeat, what meets soon, and all that is near those. It also returns the time
// of the last such meeting.
func (s *separation) unexplained(soon int64) (cells []cell, lastMeeting int64) {
	districts := map[image.Point]bool{}
	district := func(p image.Point) image.Point { return image.Pt(p.X>>districtShift, p.Y>>districtShift) }
	mark := func(p *part) {
		for _, c := range p.cells {
			districts[district(c.Point)] = true
		}
	}
	for _, p := range s.all {
		if p.orbit == nil {
			mark(p)
		}
	}
	for _, m := range s.meetings {
		if a, b := &s.parts[m.a], &s.parts[m.b]; m.in <= soon || a.velocity == b.velocity {
			mark(a)
			mark(b)
			lastMeeting = max(lastMeeting, m.in)
		}
	}
	if len(districts) == 0 {
		return nil, 0
	}
	for marked := range maps.Clone(districts) {
		for n := range 9 {
			districts[district(wrap(s.board.topology, marked.Add(image.Pt(n%3-1, n/3-1)).Mul(1<<districtShift)))] = true
		}
	}
	tracked := make([]bool, len(s.parts))
	for i, p := range s.all {
		tracked[i] = len(s.cells) <= smallBoard
		for j := 0; j < len(p.cells) && !tracked[i]; j += sampleStride {
			tracked[i] = districts[district(p.cells[j].Point)]
		}
	}
	for _, c := range s.cells {
		if root := s.joined.find(c.set); tracked[root] {
			cells = append(cells, cell{c.Point, root})
		}
	}
	return cells, lastMeeting
}
