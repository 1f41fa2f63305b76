package analysis

import (
	"cmp"
	"image"
	"slices"

	"lifeline/engine"
)

// cell is a live cell, labelled with the set that it belongs to. Objects are
// small and may lie any distance apart, so they are held as lists of cells,
// always in reading order.
type cell struct {
	image.Point
	set int32
}

func readingOrder(a, b image.Point) int {
	if a.Y != b.Y {
		return cmp.Compare(a.Y, b.Y)
	}
	return cmp.Compare(a.X, b.X)
}

func sortCells(cells []cell) {
	slices.SortFunc(cells, func(a, b cell) int { return readingOrder(a.Point, b.Point) })
}

// search returns the index of the first cell at or after p, and whether it is at p.
func search(cells []cell, p image.Point) (int, bool) {
	return slices.BinarySearchFunc(cells, p, func(c cell, p image.Point) int { return readingOrder(c.Point, p) })
}

// merge appends two lists as one. It is quickest if the second is the shorter.
func merge(into, many, few []cell) []cell {
	for _, c := range few {
		before, _ := search(many, c.Point)
		into, many = append(append(into, many[:before]...), c), many[before:]
	}
	return append(into, many...)
}

// list returns the cells, each in a set of its own.
func list(cells *engine.Cells) []cell {
	listed := make([]cell, 0, cells.Population())
	for p := range cells.Points() {
		listed = append(listed, cell{p, int32(len(listed))})
	}
	return listed
}

// setOf is the reverse of list. It brings cells back onto their grid.
func setOf(cells []cell, topology engine.Topology) *engine.Cells {
	set := new(engine.Cells)
	for _, c := range cells {
		set.Set(wrap(topology, c.Point), true)
	}
	return set
}

func cellRect(p image.Point) image.Rectangle { return image.Rect(p.X, p.Y, p.X+1, p.Y+1) }

// boundsOf returns the box of at least one cell.
func boundsOf(cells []cell) image.Rectangle {
	left, right := cells[0].X, cells[0].X
	for _, c := range cells {
		left, right = min(left, c.X), max(right, c.X)
	}
	return image.Rect(left, cells[0].Y, right+1, cells[len(cells)-1].Y+1)
}

func translated(cells []cell, offset image.Point) []cell {
	moved := make([]cell, len(cells))
	for i, c := range cells {
		moved[i] = cell{c.Add(offset), c.set}
	}
	return moved
}

func samePlaces(a, b []cell) bool {
	return slices.EqualFunc(a, b, func(a, b cell) bool { return a.Point == b.Point })
}

// congruent reports whether b is a, which is not empty, moved by some offset.
func congruent(a, b []cell) (offset image.Point, ok bool) {
	if len(a) != len(b) {
		return offset, false
	}
	offset = b[0].Sub(a[0].Point)
	for i, c := range a {
		if c.Add(offset) != b[i].Point {
			return offset, false
		}
	}
	return offset, true
}

// sets is a disjoint-set forest. A root holds minus the number of its members.
type sets []int32

func newSets(n int) sets { return new(sets).reset(n) }

// reset makes n sets of one, in the same memory if there is enough.
func (s *sets) reset(n int) sets {
	for i := range zeroed(s, n) {
		(*s)[i] = -1
	}
	return *s
}

func (s sets) find(i int32) int32 {
	for s[i] >= 0 {
		if s[s[i]] >= 0 {
			s[i] = s[s[i]]
		}
		i = s[i]
	}
	return i
}

func (s sets) size(root int32) int32 { return -s[root] }

// join unites two sets and returns the root of the union.
func (s sets) join(a, b int32) int32 {
	a, b = s.find(a), s.find(b)
	if a == b {
		return a
	}
	if s.size(a) < s.size(b) {
		a, b = b, a
	}
	s[a], s[b] = s[a]+s[b], a
	return a
}

// gather returns the cells of each set, in the order of their first cells, and
// relabels every cell with the index of its set in the result.
func (s sets) gather(cells []cell) [][]cell { return new(gatherer).gather(s, cells) }

// gatherer is the memory of [sets.gather], for use again.
type gatherer struct {
	number, sizes []int32
	groups        [][]cell
	cells         []cell
}

func (g *gatherer) gather(s sets, cells []cell) [][]cell {
	number, sizes := zeroed(&g.number, len(s)), g.sizes[:0] // numbers are from 1, by root
	for i := range cells {
		root := s.find(cells[i].set)
		if number[root] == 0 {
			sizes = append(sizes, 0)
			number[root] = int32(len(sizes))
		}
		cells[i].set = number[root] - 1
		sizes[cells[i].set]++
	}
	groups, free := zeroed(&g.groups, len(sizes)), zeroed(&g.cells, len(cells))
	for i, size := range sizes {
		groups[i], free = free[:0:size], free[size:]
	}
	for _, c := range cells {
		groups[c.set] = append(groups[c.set], c)
	}
	g.sizes = sizes
	return groups
}

// zeroed makes a buffer hold n zeros, and returns it.
func zeroed[S ~[]E, E int32 | cell | []cell | part | traveller](buffer *S, n int) S {
	*buffer = (*buffer)[:0]
	if n > cap(*buffer) {
		*buffer = make(S, n)
	} else {
		*buffer = (*buffer)[:n]
		clear(*buffer)
	}
	return *buffer
}
