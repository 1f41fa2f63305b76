package kernel

// A Rule is a Life-like rule, in the form that the kernels evaluate.
//
// Any rule but Conway's is a polynomial, with XOR for plus and AND for times,
// in a cell's state and the bits of the total of its 3x3 square. The first 16
// terms cover the totals up to 7: bit 0 of a term's index stands for the state,
// and bits 1 to 3 for those of the total. The last four correct it for 8 and 9.
type Rule struct {
	terms  [20]vector
	conway bool
}

// NewRule returns the rule that decides each cell as next does.
func NewRule(next func(alive bool, neighbours int) bool) Rule {
	rule := Rule{conway: true}
	var table [20]uint64
	for i := range table {
		alive, neighbours := i&1 == 1, i>>1-i&1
		if neighbours < 0 || neighbours > 8 {
			continue
		}
		lives := next(alive, neighbours)
		if lives {
			table[i] = ^uint64(0)
		}
		rule.conway = rule.conway && lives == (neighbours == 3 || alive && neighbours == 2)
	}
	// The Möbius transform turns a truth table into its polynomial.
	for bit := 1; bit < len(table); bit *= 2 {
		for i := range table {
			if i&bit != 0 {
				table[i] ^= table[i^bit]
			}
		}
	}
	for i, term := range table {
		rule.terms[i] = everyLane(term)
	}
	return rule
}

// A Row is 64 cells, and for each the sum of it and the cells to its left and right.
type Row struct{ cells, ones, twos uint64 }

// NewRow returns the row of cells that lies between the words west and east.
func NewRow(west, cells, east uint64) Row {
	return sumRow(cells<<1|west>>63, cells, cells>>1|east<<63)
}

func sumRow(left, cells, right uint64) Row {
	odd := left ^ right
	return Row{cells, odd ^ cells, left&right | odd&cells}
}

// Apply stores in next[y] the next generation of rows[y+1]. It needs two more rows than results.
func (r *Rule) Apply(rows []Row, next []uint64) {
	rows = rows[:len(next)+2]
	if !r.conway {
		for y := range next {
			next[y] = r.evaluate(&rows[y], &rows[y+1], &rows[y+2])
		}
		return
	}
	for y := range next {
		above, own, below := &rows[y], &rows[y+1], &rows[y+2]
		odd, carry := add(above.ones, own.ones, below.ones)
		twos, fours := add(above.twos, own.twos, below.twos)
		twos, fours = twos^carry, fours^twos&carry
		// A total of three, or of four with the cell itself.
		next[y] = (twos ^ fours) & (odd ^ fours) & (odd | own.cells)
	}
}

// add is a full adder for 64 columns at once.
func add(a, b, c uint64) (sum, carry uint64) {
	odd := a ^ b
	return odd ^ c, a&b | odd&c
}

func (r *Rule) evaluate(above, own, below *Row) uint64 {
	ones, carry := add(above.ones, own.ones, below.ones)
	twos, fours := add(above.twos, own.twos, below.twos)
	twos, carry = twos^carry, twos&carry
	fours, eights := fours^carry, fours&carry
	low := func(i int) uint64 {
		t := r.terms[i : i+4]
		return t[0][0] ^ t[1][0]&own.cells ^ (t[2][0]^t[3][0]&own.cells)&ones
	}
	return low(0) ^ low(4)&twos ^ (low(8)^low(12)&twos)&fours ^ low(16)&eights
}
