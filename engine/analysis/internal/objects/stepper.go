package objects

import (
	"context"
	"image"
	"math"
	"slices"

	"lifeline/engine"
	"lifeline/engine/analysis/internal/geometry"
)

// Reach is the farthest apart, on either axis, that two cells can be and still
// share a neighbour. Cells farther apart cannot affect each other's next generation.
const Reach = 2

// A loop over more cells than this looks at its context.
const cellsPerCancelCheck = 1 << 12

// stepper steps lists of cells, a row at a time. Unlike the engine it can tell which cells met.
type stepper struct {
	*RuleTable
	topology engine.Topology
	ctx      context.Context // once it is cancelled, large steps are left unfinished

	columns []column       // of the row in hand, from the left, and two more that are out of reach
	ring    []engine.Patch // the cells just across joined edges

	// The rest is only memory to work in.
	padded []Cell
	met    unionFind
	groups groupBuffers
	lowest []lowestCell
}

// column is the live cells at one x in three consecutive rows.
type column struct {
	x      int
	alive  engine.Neighbourhood // as the left column of one
	label  int32                // the Set of any of them
	labels [3]int32             // of each that is alive, from the top
}

// step appends the next generation of cells to next, each new cell in the set
// of a parent. Unless met is nil, it joins the sets of cells within reach.
// The age of the cells counts from the generation of the rule table.
func (s *stepper) step(next, cells []Cell, met unionFind, age int) []Cell {
	s.eachRow(cells, met, func(y int) { next = s.appendRow(next, y, &s.Lives[age&1]) })
	if s.topology.Bounded() {
		grid := s.topology.Rect()
		next = slices.DeleteFunc(next, func(c Cell) bool { return !c.In(grid) })
	}
	return next
}

// joinWithinReach unites the sets of cells that are within reach of each other.
func (s *stepper) joinWithinReach(cells []Cell, met unionFind) {
	if geometry.JoinsEdges(s.topology) {
		cells = s.pad(cells)
	}
	var above [Reach]int // in each of the rows above, the first cell that is not out of reach to the left
	for i, c := range cells {
		if i%cellsPerCancelCheck == cellsPerCancelCheck-1 && s.ctx.Err() != nil {
			return
		}
		if i > 0 && cells[i-1].Y == c.Y && cells[i-1].X+Reach >= c.X {
			met.join(c.Set, cells[i-1].Set)
		}
		for up := range above {
			j := above[up]
			y := c.Y - 1 - up
			for cells[j].Y < y || cells[j].Y == y && cells[j].X < c.X-Reach {
				j++
			}
			above[up] = j
			for ; cells[j].Y == y && cells[j].X <= c.X+Reach; j++ {
				met.join(c.Set, cells[j].Set)
			}
		}
	}
}

// eachRow visits every row that has a live cell in or beside it, with s.columns filled.
func (s *stepper) eachRow(cells []Cell, met unionFind, visit func(y int)) {
	rest := cells
	if geometry.JoinsEdges(s.topology) {
		rest = s.pad(cells)
	}
	var above, here, below []Cell
	for y := 0; len(here)+len(below)+len(rest) > 0; y++ {
		above, here = here, below
		if len(above)+len(here) == 0 {
			y = rest[0].Y - 1
		}
		n := 0
		for n < len(rest) && rest[n].Y == y+1 {
			n++
		}
		if len(rest) > cellsPerCancelCheck && s.ctx.Err() != nil {
			break
		}
		below, rest = rest[:n], rest[n:]
		s.mergeRows(above, here, below, met)
		visit(y)
	}
}

// mergeRows fills s.columns from three rows. Unless met is nil, it joins the sets of cells within reach.
func (s *stepper) mergeRows(above, here, below []Cell, met unionFind) {
	const beyond = math.MaxInt
	first := func(row []Cell) int {
		if len(row) == 0 {
			return beyond
		}
		return row[0].X
	}
	columns := s.columns[:0]
	last := column{x: math.MinInt}
	add := func(c Cell, row int) {
		if met != nil && c.X <= last.x+Reach && c.Set != last.label {
			met.join(c.Set, last.label)
		}
		last.x = c.X
		last.label = c.Set
		last.labels[row] = c.Set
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

// appendRow appends the cells of a row that live in the next generation. It
// decides each at the leftmost column beside it. The masks only spare range checks.
func (s *stepper) appendRow(next []Cell, y int, lives *[512]bool) []Cell {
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
				next = append(next, Cell{image.Pt(x, y), first.label})
			}
		}
	}
	return next
}

// eachPlace visits, from the left, each x of the row that has a column beside it, with those columns.
func (s *stepper) eachPlace(visit func(x int, columns []column)) {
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
func (s *stepper) clusters(cells []Cell) [][]Cell {
	if len(cells) > 0 && !geometry.JoinsEdges(s.topology) && BoundsOf(cells).Dx() <= columnsPerCell*len(cells) {
		s.labelByColumns(cells)
	} else {
		s.joinWithinReach(cells, s.met.reset(len(cells)))
	}
	if s.ctx.Err() != nil {
		return nil
	}
	return s.groups.group(s.met, cells)
}

// A board that is no wider than this for each cell can afford an entry for every column.
const columnsPerCell = 16

// lowestCell is the last cell of a column so far.
type lowestCell struct {
	until int   // the rows before this one, counted from the top, are within its reach
	label int32 // its Set
}

// labelByColumns relabels cells, and makes s.met join the labels of those within reach
// of each other. It is several times as quick as joinWithinReach, as it seldom branches.
// Only the lowest cell of each column matters: any other within reach has been joined to that.
func (s *stepper) labelByColumns(cells []Cell) {
	box := BoundsOf(cells)
	lowest := zeroed(&s.lowest, box.Dx()+2*Reach)
	met := s.met.reset(len(cells))
	for i := range cells {
		if i%cellsPerCancelCheck == cellsPerCancelCheck-1 && s.ctx.Err() != nil {
			return
		}
		p := cells[i].Sub(box.Min)
		near := (*[2*Reach + 1]lowestCell)(lowest[p.X:])
		least, greatest := int32(i), int32(-1) // of the labels within reach
		for _, other := range near {
			outOfReach := int32((other.until - 1 - p.Y) >> 63) // all ones, or none
			least = min(least, other.label|outOfReach&math.MaxInt32)
			greatest = max(greatest, other.label|outOfReach)
		}
		if least < greatest {
			for _, other := range near {
				if p.Y < other.until {
					met.join(least, other.label)
				}
			}
		}
		cells[i].Set = least
		near[Reach] = lowestCell{p.Y + Reach + 1, least}
	}
}
