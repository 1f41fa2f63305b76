package main

// anyTable is the circuit for every rule. It looks up one cell of each byte at
// a time, so eight rounds step two lines. kernel.Rule describes the tables.
//
// The eight cells of a byte and their two neighbours are ten, numbered from -1.
// A line's summary holds cells -1 to 6 in the bytes of one vector, and 1 to 8 in those of another.
var anyTable = circuit{summarise: overlap, step: lookUpPair}

func overlap(w *tileWriter, left, _, right value) summary {
	if w.shaped { // only right has the eastern neighbour at the cut
		left = w.do(or, left, w.with(shiftLeft, 2, right))
	}
	return summary{left, right}
}

// cellsAt moves so many cells of each byte, from the first, to start at a bit.
func (p *program) cellsAt(line summary, first, count, bit int) value {
	if first+count <= 7 {
		return p.move(line[0], first+1, bit)
	}
	return p.move(line[1], first-1, bit)
}

func lookUpPair(w *tileWriter, lines pair) {
	outer := [2]summary{lines.above, lines.below()}
	zero := node{operation: load, region: ruleField, field: "zero"}
	next := [2]value{w.add(zero), w.add(zero)}
	for cell := range 8 {
		outcomes := w.outcomes(lines, cell)
		for half := range next {
			next[half] = w.collect(next[half], cell, outcomes(half), w.oneHot(outer[half], cell))
		}
	}
	w.write(lines.first, next[0])
	w.write(lines.first+1, next[1])
}

// outcomes returns a function that looks a cell of both lines up in a half of the table.
func (p *program) outcomes(lines pair, cell int) func(half int) value {
	upper := p.cellsAt(lines.upper, cell-1, 3, 0)
	if p.ternary {
		index := p.with(logic, inA&inC|inB&^inC, upper, p.cellsAt(lines.lower, cell-1, 3, 3), p.constant("low3", 0))
		return func(half int) value { return p.do(lookUp, p.constant("halves", half), index) }
	}
	index := p.fused(or, p.do(and, upper, p.constant("low3", 0)), and, p.cellsAt(lines.lower, cell-1, 1, 3), p.constant("bit", 3))
	middle := p.cellsAt(lines.lower, cell, 1, 7)
	right := p.cellsAt(lines.lower, cell+1, 1, 7)
	return func(half int) value {
		quarter := func(i int) value { return p.do(lookUp, p.constant("quarters", 4*half+i), index) }
		return p.do(pick, p.do(pick, quarter(0), quarter(1), middle), p.do(pick, quarter(2), quarter(3), middle), right)
	}
}

// oneHot returns the bit that a cell of a line and its two neighbours choose. Two rounds share the four cells.
func (p *program) oneHot(line summary, cell int) value {
	index := p.cellsAt(line, cell&^1-1, 4, 0)
	if !p.ternary {
		index = p.once(node{operation: and, inputs: []value{index, p.constant("low4", 0)}})
	}
	return p.do(lookUp, p.constant("oneHot", cell&1), index)
}

// collect adds a cell to each byte of next: the chosen one of its outcomes.
func (p *program) collect(next value, cell int, outcomes, chosen value) value {
	if p.ternary {
		return p.do(addWhere, next, p.constant("bit", cell), outcomes, chosen)
	}
	// While a byte is even, averaging shifts it down and brings the cell in at the top.
	return p.do(average, next, p.do(equal, p.do(and, outcomes, chosen), chosen))
}
