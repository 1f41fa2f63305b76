package kernel

import (
	"math/bits"
	"sync/atomic"
)

// A method is a way to evaluate a rule. Each is slower than the one before, and fits more rules.
type method uint8

const (
	byConwaysCircuit method = iota
	byPolynomial
	byLookup
)

// A Rule is a table in the forms that the kernels evaluate. It never changes.
//
// It holds no pointer and its vectors come first, so that each lies in one cache line.
type Rule struct {
	zero             vector    //nolint:unused // the assembly reads it
	ones, low3, low4 vector    // the same in every byte
	bit              [8]vector // likewise

	// The vector kernels look up a cell in every byte at once. Three cells from
	// each of two rows, the upper in the low bits, choose a byte of a half: the
	// first for the upper row's cell, the second for the lower's. The three cells
	// on that cell's other side choose a bit. A quarter is 16 bytes of a half,
	// repeated, for machines that look up no more.
	halves   [2]vector
	quarters [8]vector
	oneHot   [2]vector // from four cells, the bit that the first three choose, or the last three

	// A Life-like rule is a polynomial, with XOR for plus and AND for times, in
	// the bits of the total of a cell's 3x3 square. The index of a term has a
	// bit for each of those that it multiplies. Its coefficient is one of the
	// four functions of the cell's own state, so the kernels write those down
	// and load the one that they need: this is its offset.
	terms [10]uint32

	// For a whole tile, the vector kernels can do without the lookup if the rule
	// is Life-like but for a few letters. They apply base, and then correct it.
	corrections     [maxCorrections]correction
	correctionCount uint8
	base            method

	diagram diagram
	table   Table
	method  method
}

// Lives reports whether the middle of a neighbourhood, as in a Table, is alive in the next generation.
func (r *Rule) Lives(neighbourhood uint) bool { return r.table.Has(neighbourhood) }

// Rules is all that steps a board: a Rule for even generations and one for odd.
type Rules struct {
	Even, Odd *Rule
	// Alternates is set under B0 without S8. Otherwise the two are the same.
	Alternates bool
}

// At returns the rule that takes a generation to the next.
func (r Rules) At(generation int64) *Rule {
	if generation&1 == 1 {
		return r.Odd
	}
	return r.Even
}

// The offsets of the functions of a cell's state. The other two are 0, and both of these.
const (
	ifAlive = 1 * vectorBytes
	ifDead  = 2 * vectorBytes
)

// recent holds rules by a hash of their tables, as a survey asks for one again and again.
var recent [64]atomic.Pointer[Rule]

// Compile returns the rule of a table in which empty space stays empty.
func Compile(table Table) *Rule {
	var hash uint64
	for _, word := range table {
		hash = (bits.RotateLeft64(hash, 29) ^ word) * 0x9e3779b97f4a7c15
	}
	slot := &recent[hash>>58]
	rule := slot.Load()
	if rule == nil || rule.table != table {
		rule = &Rule{table: table, ones: everyByte(0xff), low3: everyByte(7), low4: everyByte(15)}
		switch {
		case table == Conway:
			rule.method = byConwaysCircuit
		case rule.findTerms(&table):
			rule.method = byPolynomial
		default:
			rule.method = byLookup
			rule.diagram = newDiagram(&table)
			rule.fillLookups()
			rule.findCorrections()
		}
		slot.Store(rule)
	}
	return rule
}

// findTerms sets the polynomial to that of a table, and reports whether the table is Life-like.
func (r *Rule) findTerms(table *Table) bool {
	clear(r.terms[:])
	state := func(n uint) uint32 {
		if n&centre != 0 {
			return ifAlive
		}
		return ifDead
	}
	for n := range uint(Neighbourhoods) {
		if table.Has(n) {
			r.terms[bits.OnesCount(n)] |= state(n)
		}
	}
	if *table != TableOf(func(n uint) bool { return r.terms[bits.OnesCount(n)]&state(n) != 0 }) {
		return false
	}
	// The Möbius transform turns a truth table into its polynomial.
	for bit := 1; bit < len(r.terms); bit *= 2 {
		for i := range r.terms {
			if i&bit != 0 {
				r.terms[i] ^= r.terms[i^bit]
			}
		}
	}
	return true
}

func (r *Rule) fillLookups() {
	for i := range r.bit {
		r.bit[i] = everyByte(1 << i)
	}
	for i := range r.oneHot {
		r.oneHot[i] = bytesOf(func(cells uint) byte { return 1 << (cells >> i & 7) })
	}
	lookUp := func(half, rows uint) (outcomes byte) {
		for other := range uint(8) {
			if r.table.Has([2]uint{other | rows<<3, rows | other<<6}[half]) {
				outcomes |= 1 << other
			}
		}
		return outcomes
	}
	for half := range uint(2) {
		r.halves[half] = bytesOf(func(rows uint) byte { return lookUp(half, rows) })
		for quarter := range uint(4) {
			r.quarters[4*half+quarter] = bytesOf(func(i uint) byte { return lookUp(half, 16*quarter+i%16) })
		}
	}
}

func everyByte(value byte) vector { return everyLane(uint64(value) * 0x0101010101010101) }

func bytesOf(at func(i uint) byte) (v vector) {
	for i := range uint(vectorBytes) {
		v[i/8] |= uint64(at(i)) << (i % 8 * 8)
	}
	return v
}
