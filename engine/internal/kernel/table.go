package kernel

import "math/bits"

// A Table is a set of the 512 neighbourhoods: those whose middle cell lives.
// A neighbourhood is its 3x3 cells in reading order, from bit 0.
type Table [8]uint64

// Neighbourhoods is how many there are.
const Neighbourhoods = 512

const centre = 1 << 4

// Conway is the table of B3/S23.
var Conway = TableOf(func(n uint) bool { return bits.OnesCount(n) == 3 || bits.OnesCount(n) == 4 && n&centre != 0 })

// TableOf returns the table of the neighbourhoods that live.
func TableOf(lives func(neighbourhood uint) bool) (t Table) {
	for n := range uint(Neighbourhoods) {
		if lives(n) {
			t[n/64] |= 1 << (n % 64)
		}
	}
	return t
}

// Has reports whether a neighbourhood is in the table.
func (t *Table) Has(neighbourhood uint) bool {
	return t[neighbourhood/64%8]>>(neighbourhood%64)&1 != 0
}

// Xor returns the neighbourhoods that are in just one of two tables.
func (t *Table) Xor(other Table) Table {
	for i := range other {
		other[i] ^= t[i]
	}
	return other
}
