package analysis

import (
	"context"
	"image"
	"math"
	"slices"

	"lifeline/engine"
)

// reach is the farthest apart, on either axis, that two cells can be and still
// share a neighbour. Cells farther apart cannot affect each other's next generation.
const reach = 2

// space steps lists of cells. Unlike the engine it can tell which cells met.
type space struct {
	*laws
	topology engine.Topology
	ctx      context.Context // once it is cancelled, large steps are left unfinished

	columns  []column
	ring     []engine.Patch // the cells just across joined edges
	padded   []cell
	met      sets
	gatherer gatherer
}

// column is the live cells at one x in three consecutive rows.
type column struct {
	x     int
	alive engine.Neighbourhood // as the left column of one
	set   int32                // of any of them
	sets  [3]int32
}

// step appends the next generation of cells to next, each new cell in the set
// of a parent. Unless met is nil, it joins the sets of cells within reach.
// The age of the cells counts from the generation of the laws.
func (s *space) step(next, cells []cell, met sets, age int) []cell {
	s.eachRow(cells, met, func(y int) { next = s.appendRow(next, y, &s.lives[age&1]) })
	if s.topology.Bounded() {
		grid := s.topology.Rect()
		next = slices.DeleteFunc(next, func(c cell) bool { return !c.In(grid) })
	}
	return next
}

// join unites the sets of cells that are within reach of each other.
func (s *space) join(cells []cell, met sets) {
	if joined(s.topology) {
		cells = s.pad(cells)
	}
	var above [reach]int // in each of the rows above, the first cell that is not out of reach to the left
	for i, c := range cells {
		if i%smallBoard == smallBoard-1 && s.ctx.Err() != nil {
			return
		}
		if i > 0 && cells[i-1].Y == c.Y && cells[i-1].X+reach >= c.X {
			met.join(c.set, cells[i-1].set)
		}
		for up := range above {
			j, y := above[up], c.Y-1-up
			for cells[j].Y < y || cells[j].Y == y && cells[j].X < c.X-reach {
				j++
			}
			for above[up] = j; cells[j].Y == y && cells[j].X <= c.X+reach; j++ {
				met.join(c.set, cells[j].set)
			}
		}
	}
}

// eachRow visits every row that has a live cell in or beside it, with s.columns filled.
func (s *space) eachRow(cells []cell, met sets, visit func(y int)) {
	rest := cells
	if joined(s.topology) {
		rest = s.pad(cells)
	}
	var above, here, below []cell
	for y := 0; len(here)+len(below)+len(rest) > 0; y++ {
		above, here = here, below
		if len(above)+len(here) == 0 {
			y = rest[0].Y - 1
		}
		n := 0
		for n < len(rest) && rest[n].Y == y+1 {
			n++
		}
		if len(rest) > smallBoard && s.ctx.Err() != nil {
			break
		}
		below, rest = rest[:n], rest[n:]
		s.mergeRows(above, here, below, met)
		visit(y)
	}
}

// mergeRows fills s.columns, and ends them with two that are out of reach.
func (s *space) mergeRows(above, here, below []cell, met sets) {
	const beyond = math.MaxInt
	first := func(row []cell) int {
		if len(row) == 0 {
			return beyond
		}
		return row[0].X
	}
	columns := s.columns[:0]
	last := column{x: math.MinInt}
	add := func(c cell, row int) {
		if met != nil && c.X <= last.x+reach && c.set != last.set {
			met.join(c.set, last.set)
		}
		last.x, last.set, last.sets[row] = c.X, c.set, c.set
		last.alive |= 1 << (3 * row)
	}
	for a, h, b := first(above), first(here), first(below); min(a, h, b) != beyond; {
		x := min(a, h, b)
		last.alive = 0
		if a == x {
			add(above[0], 0)
			above = above[1:]
			a = first(above)
		}
		if h == x {
			add(here[0], 1)
			here = here[1:]
			h = first(here)
		}
		if b == x {
			add(below[0], 2)
			below = below[1:]
			b = first(below)
		}
		columns = append(columns, last)
	}
	columns = append(columns, column{x: beyond}, column{x: beyond})
	s.columns = columns
}

// appendRow decides each cell of a row at the leftmost column beside it.
func (s *space) appendRow(next []cell, y int, lives *[512]bool) []cell {
	x := math.MinInt
	for columns := s.columns; len(columns) > 2; columns = columns[1:] {
		first, second, third := &columns[0], &columns[1], &columns[2]
		for x = max(x, first.x-1); x <= first.x+1; x++ {
			around := first.alive << ((first.x - x + 1) & 3)
			if second.x <= x+1 {
				around |= second.alive << ((second.x - x + 1) & 3)
			}
			if third.x <= x+1 {
				around |= third.alive << 2
			}
			if lives[around&511] {
				next = append(next, cell{image.Pt(x, y), first.set})
			}
		}
	}
	return next
}

// eachPlace visits, from the left, each x of the row that has a column beside it, with those columns.
func (s *space) eachPlace(visit func(x int, columns []column)) {
	x := math.MinInt
	for columns := s.columns; len(columns) > 2; columns = columns[1:] {
		for x = max(x, columns[0].x-1); x <= columns[0].x+1; x++ {
			n := 1
			for n < 3 && columns[n].x <= x+1 {
				n++
			}
			visit(x, columns[:n])
		}
	}
}

// clusters divides cells, each labelled with its index, into groups that are
// out of each other's reach. It relabels them by group. The result is valid until the next.
func (s *space) clusters(cells []cell) [][]cell {
	s.join(cells, s.met.reset(len(cells)))
	if s.ctx.Err() != nil {
		return nil
	}
	return s.gatherer.gather(s.met, cells)
}
