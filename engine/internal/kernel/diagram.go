package kernel

import "slices"

// A diagram is a table as a reduced decision diagram, which is how the portable
// kernel applies any rule to whole words. Value 0 is dead, value 1 is alive,
// and each choice adds a value.
type diagram struct {
	choices [maxChoices]choice
	count   uint8
	result  uint8
}

// The levels of a diagram, from the top, have at most this many choices.
const maxChoices = 1 + 2 + 4 + 8 + 16 + 32 + 64 + 12 + 2

// A choice is between two earlier values, by one cell of the neighbourhood.
type choice struct{ cell, ifDead, ifAlive uint8 }

func newDiagram(table *Table) (d diagram) {
	var values [Neighbourhoods]uint8
	for n := range values {
		if table.Has(uint(n)) {
			values[n] = 1
		}
	}
	for cell := range uint8(9) {
		for i := range Neighbourhoods / 2 >> cell {
			values[i] = d.choose(choice{cell, values[2*i], values[2*i+1]})
		}
	}
	d.result = values[0]
	return d
}

// choose returns the value of a choice, which it adds only if it is real and new.
func (d *diagram) choose(c choice) uint8 {
	if c.ifDead == c.ifAlive {
		return c.ifDead
	}
	at := slices.Index(d.choices[:d.count], c)
	if at < 0 {
		at = int(d.count)
		d.choices[d.count] = c
		d.count++
	}
	return uint8(2 + at)
}

// apply is Rule.Apply. It makes each choice for several rows at a time.
func (d *diagram) apply(rows []Row, next []uint64) {
	const run = 8
	var (
		values  [2 + maxChoices][run]uint64
		columns [3][run + 2]uint64
	)
	for y := range run {
		values[1][y] = ^uint64(0)
	}
	for ; len(next) > 0; rows, next = rows[min(run, len(next)):], next[min(run, len(next)):] {
		for y := range min(run, len(next)) + 2 {
			columns[0][y], columns[1][y], columns[2][y] = rows[y].left, rows[y].cells, rows[y].right()
		}
		for i, c := range d.choices[:d.count] {
			by := (*[run]uint64)(columns[c.cell%3][c.cell/3:])
			dead := &values[c.ifDead]
			alive := &values[c.ifAlive]
			to := &values[2+i]
			pick := func(y int) { to[y] = dead[y] ^ (dead[y]^alive[y])&by[y] }
			// Go unrolls no loop, and this is twice as fast.
			pick(0)
			pick(1)
			pick(2)
			pick(3)
			pick(4)
			pick(5)
			pick(6)
			pick(7)
		}
		copy(next, values[d.result][:])
	}
}
