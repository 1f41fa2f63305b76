package kernel

// A Row is 64 cells, the cells to their left, and for each the sum of it and its two neighbours.
type Row struct{ cells, left, ones, twos uint64 }

// NewRow returns the row of cells that lies between the words west and east.
func NewRow(west, cells, east uint64) Row {
	return sumRow(cells<<1|west>>63, cells, cells>>1|east<<63)
}

func sumRow(left, cells, right uint64) Row {
	ones, twos := add(left, right, cells)
	return Row{cells, left, ones, twos}
}

func (r *Row) right() uint64 { return r.ones ^ r.left ^ r.cells }

// add is a full adder for 64 columns at once.
func add(a, b, c uint64) (sum, carry uint64) {
	odd := a ^ b
	return odd ^ c, a&b | odd&c
}

// Apply stores in next[y] the next generation of rows[y+1]. It needs two more rows than results.
func (r *Rule) Apply(rows []Row, next []uint64) {
	switch r.method {
	case byConwaysCircuit:
		applyConway(rows, next)
	case byPolynomial:
		r.applyPolynomial(rows, next)
	case byLookup:
		r.diagram.apply(rows, next)
	}
}

func applyConway(rows []Row, next []uint64) {
	rows = rows[:len(next)+2]
	for y := range next {
		above := &rows[y]
		own := &rows[y+1]
		below := &rows[y+2]
		odd, carry := add(above.ones, own.ones, below.ones)
		twos, fours := add(above.twos, own.twos, below.twos)
		fours ^= twos & carry
		twos ^= carry
		// A total of three, or of four with the cell itself.
		next[y] = (twos ^ fours) & (odd ^ fours) & (odd | own.cells)
	}
}

func (r *Rule) applyPolynomial(rows []Row, next []uint64) {
	rows = rows[:len(next)+2]
	var terms [len(r.terms)]uint8
	for i, offset := range r.terms {
		terms[i] = uint8(offset / vectorBytes)
	}
	ofState := [4]uint64{3: ^uint64(0)}
	term := func(i int) uint64 { return ofState[terms[i]&3] }
	for y := range next {
		above := &rows[y]
		own := &rows[y+1]
		below := &rows[y+2]
		ofState[ifAlive/vectorBytes], ofState[ifDead/vectorBytes] = own.cells, ^own.cells
		ones, carry := add(above.ones, own.ones, below.ones)
		twos, fours := add(above.twos, own.twos, below.twos)
		twos, carry = twos^carry, twos&carry
		eights := fours & carry
		fours ^= carry
		next[y] = ones&term(1) ^ twos&(term(2)^ones&term(3)) ^
			fours&(term(4)^ones&term(5)^twos&(term(6)^ones&term(7))) ^ eights&(term(8)^ones&term(9))
	}
}
