package larger

import "image"

// A total has up to a million terms, but few if it is taken from running sums of the cells. A running sum
// in a direction d is S(p) = C(p) + S(p-d). So C(p) = S(p) - S(p-d), and wherever two cells that lie d
// apart have the same weight, their terms cancel. A square needs 4 terms after sums across and down:
//
//	weights      after a sum across      and one down
//	                                     +  .  .  -
//	. 1 1 1      -  .  .  +              .  .  .  .
//	. 1 1 1      -  .  .  +              .  .  .  .
//	. 1 1 1      -  .  .  +              -  .  .  +
//
// A diamond needs 8 after sums along both diagonals, and a circle 2 for each column.

// A recipe gives the totals of a shape.
type recipe struct {
	sums []image.Point // the directions of the running sums, each taken of the one before
	taps [][]tap       // for cells whose coordinates have an even sum and then, if they differ, for the others

	greatest int  // total
	wide     bool // totals need more than 16 bits
}

// A tap is one term of a total: the last running sum at an offset, times a weight.
type tap struct {
	offset image.Point
	weight int
}

const (
	// sumCost is about how many taps take as long as a running sum.
	sumCost = 4
	// sumMargin is more than any shape's sums move a tap beyond the range, in cells on either axis.
	sumMargin = 4
)

// directions returns the running sums that may make a shape cheaper, the most useful first. Each points down or right.
func (s *shape) directions() []image.Point {
	across, down, falling, rising := image.Pt(1, 0), image.Pt(0, 1), image.Pt(1, 1), image.Pt(-1, 1)
	switch s.letter {
	case 'N', 'X':
		return []image.Point{falling, rising}
	case 'B', 'D':
		return []image.Point{down.Mul(2), across.Mul(2)}
	case 'H', 'A', '3':
		return []image.Point{down, across, falling}
	case '*':
		return []image.Point{down, across, falling, rising}
	case triangular:
		return []image.Point{across, falling, rising}
	case gaussian:
		return []image.Point{down, across, down, across}
	}
	return []image.Point{down, across}
}

// recipe returns the cheapest way to the totals.
func (s *shape) recipe() recipe {
	directions := s.directions()
	grid := s.grid(1)
	best, leastCost := 0, grid.terms()
	for i, direction := range directions {
		grid.sum(direction)
		if cost := grid.terms() + (i+1)*sumCost; cost < leastCost {
			best, leastCost = i+1, cost
		}
	}
	least, greatest := s.extremes()
	r := recipe{sums: directions[:best], greatest: greatest, wide: greatest-least >= 1<<16}
	r.taps = append(r.taps, s.grid(1).taps(r.sums))
	if s.triangular {
		r.taps = append(r.taps, s.grid(-1).taps(r.sums))
	}
	return r
}

// A weightGrid has the weight of each offset, row by row, with a margin for the taps of any running sums.
type weightGrid struct {
	weights []int32
	radius  int
}

func (g weightGrid) side() int { return 2*g.radius + 1 }

// grid returns the weights of the cells, upside down if flip is -1.
func (s *shape) grid(flip int) weightGrid {
	reach := s.reach()
	g := weightGrid{radius: reach + sumMargin}
	g.weights = make([]int32, g.side()*g.side())
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			g.weights[(y+g.radius)*g.side()+x+g.radius] = int32(s.weight(x, flip*y))
		}
	}
	return g
}

// sum turns the weights into those that give the same total from a running sum.
func (g weightGrid) sum(direction image.Point) {
	for i, ahead := range g.weights[direction.Y*g.side()+direction.X:] {
		g.weights[i] -= ahead
	}
}

func (g weightGrid) terms() (count int) {
	for _, weight := range g.weights {
		if weight != 0 {
			count++
		}
	}
	return count
}

// taps applies some sums, and returns the weights that are left.
func (g weightGrid) taps(sums []image.Point) (taps []tap) {
	for _, direction := range sums {
		g.sum(direction)
	}
	for i, weight := range g.weights {
		if weight != 0 {
			taps = append(taps, tap{image.Pt(i%g.side()-g.radius, i/g.side()-g.radius), int(weight)})
		}
	}
	return taps
}
