package kernel

import "math/bits"

// A letter is an arrangement of neighbours, turned and mirrored every way. The
// vector kernels have a routine for each, which finds it in so many operations a line.
type letter struct {
	operations int
	members    []uint16 // with a dead centre
}

// A correction flips the outcome of a letter, for dead cells or for live ones.
type correction struct{ letter, alive uint8 }

// operations is about what each method costs for a line with AVX2, before its
// corrections. The lookup's true 125 is lowered, as AVX-512 gains most on it.
var operations = [...]int{byConwaysCircuit: 30, byPolynomial: 55, byLookup: 105}

// maxCorrections is more than the cheapest letters could ever be worth.
const maxCorrections = 12

// findCorrections looks for a Life-like rule from which few letters set this one apart.
func (r *Rule) findCorrections() {
	r.base = byLookup
	best := operations[byLookup]
	for base, table := range [...]Table{byConwaysCircuit: Conway, byPolynomial: nearestLifeLike(&r.table)} {
		corrections, cost, exact := correctionsFor(r.table.Xor(table))
		cost += operations[base]
		if exact && cost < best {
			r.base = method(base)
			best = cost
			r.correctionCount = uint8(copy(r.corrections[:], corrections))
			r.findTerms(&table)
		}
	}
}

// correctionsFor returns the letters that make up some neighbourhoods, if any do.
func correctionsFor(differing Table) (corrections []correction, cost int, exact bool) {
	for i, l := range letters {
		for alive := range uint16(2) {
			if !differing.Has(uint(l.members[0] | alive*centre)) {
				continue
			}
			corrections = append(corrections, correction{uint8(i), uint8(alive)})
			cost += l.operations
			for _, n := range l.members {
				n |= alive * centre
				differing[n/64] ^= 1 << (n % 64)
			}
		}
	}
	return corrections, cost, differing == Table{}
}

// nearestLifeLike returns the Life-like table that is cheapest to correct into an isotropic one.
func nearestLifeLike(table *Table) Table {
	var votes [2][9]int // by the cell's state and its count of neighbours
	for _, l := range letters {
		for alive := range uint(2) {
			n := uint(l.members[0])
			vote := -l.operations
			if table.Has(n | alive*centre) {
				vote = l.operations
			}
			votes[alive][bits.OnesCount(n)] += vote
		}
	}
	return TableOf(func(n uint) bool {
		return n == centre && table.Has(n) || votes[n&centre/centre][bits.OnesCount(n&^centre)] > 0
	})
}
