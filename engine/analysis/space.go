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
	rule     engine.Rule
	topology engine.Topology
	ctx      context.Context // once it is cancelled, large steps are left unfinished
	lives    [2][10]bool     // by whether a cell is alive, and by the live cells in its 3x3 square

	columns []column
	padded  []cell
}

// column is the live cells at one x in three consecutive rows.
type column struct {
	x             int
	count, middle uint8
	set           int32
}

func newSpace(ctx context.Context, rule engine.Rule, topology engine.Topology) *space {
	s := &space{rule: rule, topology: topology, ctx: ctx}
	for neighbours := range 9 {
		s.lives[0][neighbours] = rule.Next(false, neighbours)
		s.lives[1][neighbours+1] = rule.Next(true, neighbours)
	}
	return s
}

func (s *space) torus() bool { return s.topology.Edges == engine.EdgesWrap }

// step appends the next generation of cells to next, each new cell in the set
// of a parent. Unless met is nil, it joins the sets of cells within reach.
func (s *space) step(next, cells []cell, met sets) []cell {
	s.eachRow(cells, met, func(y int) { next = s.appendRow(next, y) })
	if s.topology.Bounded() {
		grid := s.topology.Rect()
		next = slices.DeleteFunc(next, func(c cell) bool { return !c.In(grid) })
	}
	return next
}

// join unites the sets of cells that are within reach of each other.
func (s *space) join(cells []cell, met sets) { s.eachRow(cells, met, func(int) {}) }

// eachRow visits every row that has a live cell in or beside it, with s.columns filled.
func (s *space) eachRow(cells []cell, met sets, visit func(y int)) {
	rest := cells
	if s.torus() {
		rest = s.pad(cells)
	}
	var above, here, below []cell
	for y := 0; len(here)+len(below)+len(rest) > 0; y++ {
		if above, here = here, below; len(above)+len(here) == 0 {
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
	add := func(c cell) {
		if met != nil && c.X <= last.x+reach && c.set != last.set {
			met.join(c.set, last.set)
		}
		last.x, last.set = c.X, c.set
		last.count++
	}
	for a, h, b := first(above), first(here), first(below); min(a, h, b) != beyond; {
		x := min(a, h, b)
		last.count, last.middle = 0, 0
		if a == x {
			add(above[0])
			above = above[1:]
			a = first(above)
		}
		if h == x {
			add(here[0])
			here, last.middle = here[1:], 1
			h = first(here)
		}
		if b == x {
			add(below[0])
			below = below[1:]
			b = first(below)
		}
		columns = append(columns, last)
	}
	columns = append(columns, column{x: beyond}, column{x: beyond})
	s.columns = columns
}

// appendRow decides each cell of a row at the leftmost column beside it.
func (s *space) appendRow(next []cell, y int) []cell {
	x := math.MinInt
	for columns := s.columns; len(columns) > 2; columns = columns[1:] {
		first, second, third := columns[0], columns[1], columns[2]
		for x = max(x, first.x-1); x <= first.x+1; x++ {
			total, alive := first.count, uint8(0)
			if first.x == x {
				alive = first.middle
			} else if second.x == x {
				alive = second.middle
			}
			if second.x <= x+1 {
				total += second.count
			}
			if third.x <= x+1 {
				total += third.count
			}
			if s.lives[alive][total] {
				next = append(next, cell{image.Pt(x, y), first.set})
			}
		}
	}
	return next
}

// pad surrounds a torus with copies of the cells at its opposite edges.
func (s *space) pad(cells []cell) []cell {
	grid := s.topology.Rect()
	inner, outer := grid.Inset(1), grid.Inset(-1)
	var copies []cell
	for _, c := range cells {
		if c.In(inner) {
			continue
		}
		for _, offset := range images(s.topology.Size, 1) {
			if p := c.Add(offset); p.In(outer) {
				copies = append(copies, cell{p, c.set})
			}
		}
	}
	sortCells(copies)
	s.padded = s.padded[:0]
	for _, c := range copies {
		before, _ := search(cells, c.Point)
		s.padded, cells = append(append(s.padded, cells[:before]...), c), cells[before:]
	}
	s.padded = append(s.padded, cells...)
	return s.padded
}

// images returns the offsets of a torus's copies, up to some turns round it.
func images(size image.Point, turns int) []image.Point {
	offsets := make([]image.Point, 0, 24)
	for y := -turns; y <= turns; y++ {
		for x := -turns; x <= turns; x++ {
			if x != 0 || y != 0 {
				offsets = append(offsets, image.Pt(x*size.X, y*size.Y))
			}
		}
	}
	return offsets
}

// wrap returns the cell of the grid that p stands for.
func (s *space) wrap(p image.Point) image.Point {
	if s.torus() {
		return p.Mod(s.topology.Rect())
	}
	return p
}

// wrapped returns cells moved by offset, and on a torus back onto the grid.
func (s *space) wrapped(cells []cell, offset image.Point) []cell {
	moved := translated(cells, offset)
	if s.torus() {
		for i := range moved {
			moved[i].Point = s.wrap(moved[i].Point)
		}
		sortCells(moved)
	}
	return moved
}

// unwrapped puts together cells that lie across the edges of a torus, past its right and bottom.
func (s *space) unwrapped(cells []cell) []cell {
	size := s.topology.Size
	if !s.torus() {
		return cells
	}
	if span := boundsOf(cells).Size(); span.X <= size.X/2 && span.Y <= size.Y/2 {
		return cells
	}
	xs, ys := make([]int, len(cells)), make([]int, len(cells))
	for i, c := range cells {
		xs[i], ys[i] = c.X, c.Y
	}
	corner := image.Pt(afterWidestGap(xs, size.X), afterWidestGap(ys, size.Y))
	whole := slices.Clone(cells)
	for i := range whole {
		whole[i].Point = whole[i].Mod(image.Rectangle{Min: corner, Max: corner.Add(size)})
	}
	sortCells(whole)
	return whole
}

// afterWidestGap returns the value that follows the widest gap among values on a circle.
func afterWidestGap(values []int, circumference int) int {
	slices.Sort(values)
	after, widest := values[0], values[0]+circumference-values[len(values)-1]
	for i, value := range values[1:] {
		if gap := value - values[i]; gap > widest {
			after, widest = value, gap
		}
	}
	return after
}

// clusters divides cells, each labelled with its index, into groups that are
// out of each other's reach. It relabels them by group.
func (s *space) clusters(cells []cell) [][]cell {
	met := newSets(len(cells))
	s.join(cells, met)
	if s.ctx.Err() != nil {
		return nil
	}
	return met.gather(cells)
}
