package kernel

import "unsafe"

// A Quarter is 32x32 cells. Word i holds row i in its low half and row 16+i in
// its high half, with bit 0 leftmost.
type Quarter [16]uint64

// Row returns a row of the quarter.
func (q *Quarter) Row(y int) uint32 { return uint32(q[y&15] >> (y & 16 << 1)) }

// AddRow brings some cells of a row to life.
func (q *Quarter) AddRow(y int, cells uint32) { q[y&15] |= uint64(cells) << (y & 16 << 1) }

// squareCells are 64x64, laid out as a tile is, in as many lines as that takes.
type squareCells = [Width]uint64

// A Square steps 64x64 cells with no neighbours, for HashLife. What is wrong
// spreads from the border a cell a generation, so the middle stays right for 16.
type Square struct {
	kernel Kernel
	rules  [2]*Rule
	cells  *squareCells
	middle Quarter
}

// NewSquare returns a square with the rules for even and for odd generations.
func NewSquare(k Kernel, rules [2]*Rule) *Square {
	words := make([]uint64, Width+maxLanes)
	aligned := words[-uintptr(unsafe.Pointer(&words[0]))%vectorBytes/8:]
	return &Square{kernel: k, rules: rules, cells: (*squareCells)(aligned)}
}

// squareRow returns which word of a square holds row y.
func squareRow(y int, laneShift uint) int {
	return (y<<(laneShift&3) | y>>(6-laneShift&3)) & (Width - 1)
}

// low is the low half of a word.
const low = 1<<32 - 1

// sideBySide returns the two rows of a square that a word of each of two quarters make.
func sideBySide(west, east uint64) (upper, lower uint64) {
	return west&low | east<<32, west>>32 | east&^low
}

// Middle returns the middle of four quarters, in reading order, up to 16
// generations later. The result is valid until the next call.
func (s *Square) Middle(quarters *[4]*Quarter, generations int, odd bool) *Quarter {
	cells := s.cells
	shift := s.kernel.laneShift
	apart := squareRow(16, shift)
	nw := quarters[0]
	ne := quarters[1]
	sw := quarters[2]
	se := quarters[3]
	for i := range nw {
		at := squareRow(i, shift)
		cells[at], cells[(at+apart)&(Width-1)] = sideBySide(nw[i], ne[i])
		cells[(at+2*apart)&(Width-1)], cells[(at+3*apart)&(Width-1)] = sideBySide(sw[i], se[i])
	}
	first, second := s.rules[0], s.rules[1]
	if odd {
		first, second = second, first
	}
	if generations > 0 {
		s.kernel.square(cells, first, second, generations)
	}
	for i := range s.middle {
		at := squareRow(i, shift)
		s.middle[i] = cells[(at+apart)&(Width-1)]>>16&low | cells[(at+2*apart)&(Width-1)]>>16<<32
	}
	return &s.middle
}

// squarePortable steps a square in place, by two rules in turn.
func squarePortable(cells *squareCells, first, second *Rule, generations int) {
	var (
		rows [Width]Row
		next squareCells
	)
	for y := range next {
		next[y] = cells[squareRow(y, portableLaneShift)]
	}
	for margin := Width/4 - generations; margin < Width/4; margin++ {
		for y := margin; y < Width-margin; y++ {
			rows[y] = NewRow(0, next[y], 0)
		}
		first.Apply(rows[margin:], next[margin+1:Width-margin-1])
		first, second = second, first
	}
	for y, row := range &next {
		cells[squareRow(y, portableLaneShift)] = row
	}
}
