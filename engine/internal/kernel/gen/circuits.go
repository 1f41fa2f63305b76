package main

// A circuit applies a rule.
type circuit struct {
	// summarise turns a line, and the cells to its left and right, into what step needs of it.
	summarise func(w *tileWriter, left, cells, right value) summary
	// step writes the next generation of two lines.
	step func(w *tileWriter, lines pair)
}

// A pair is two neighbouring lines, and those around them.
type pair struct {
	first               int
	above, upper, lower summary
	below               func() summary // to be called once, as late as possible
}

// A countingRule needs only row sums. It takes those of two lines, and returns a
// function that finishes either: from the row sum on that line's other side, and
// its cells, to its next generation.
type countingRule func(p *program, x, y sum) func(z sum, cells value) value

func counting(rule countingRule) circuit {
	asSum := func(s summary) sum { return sum{s[0], s[1]} }
	return circuit{
		summarise: func(w *tileWriter, left, cells, right value) summary {
			s := w.fullAdd(left, right, cells)
			return summary{s.ones, s.twos}
		},
		step: func(w *tileWriter, lines pair) {
			finish := rule(w.program, asSum(lines.upper), asSum(lines.lower))
			w.write(lines.first, finish(asSum(lines.above), w.cells[lines.first]))
			w.write(lines.first+1, finish(asSum(lines.below()), w.cells[lines.first+1]))
		},
	}
}

// conway makes a cell live if x+y+z is 3, or 4 with the cell alive.
//
// Both circuits came out of a randomised search for the fewest gates, in which
// a gate that two lines share counts half, so their wires have no plain
// meaning. TestEveryNeighbourhood proves them.
func conway(p *program, x, y sum) func(sum, value) value {
	if p.ternary {
		a := p.with(logic, 0x2b, y.twos, x.twos, x.ones)
		b := p.with(logic, 0x4d, y.ones, a, x.ones)
		c := p.with(logic, 0x17, x.ones, x.twos, y.twos)
		return func(z sum, cells value) value {
			barred := p.with(logic, 0x79, z.twos, c, p.with(logic, 0xb2, b, z.ones, a))
			odd := p.with(logic, inA^inB^inC, x.ones, y.ones, z.ones)
			return p.with(logic, (inA|inB)&^inC, cells, odd, barred)
		}
	}
	a := p.do(xor, x.ones, y.ones)
	mixed := p.fused(xor, y.twos, or, x.ones, y.ones)
	b := p.fused(or, mixed, xor, x.twos, y.twos)
	c := p.do(xor, mixed, x.twos)
	return func(z sum, cells value) value {
		odd := p.do(xor, a, z.ones)
		lone := p.do(andNot, z.ones, a)
		allowed := p.fused(xor, b, and, lone, z.twos)
		barred := p.fused(xor, lone, xor, c, z.twos)
		return p.do(and, allowed, p.do(andNot, p.do(or, cells, odd), barred))
	}
}

// lifeLike evaluates the polynomial of a kernel.Rule by Horner's method.
func lifeLike(p *program, x, y sum) func(sum, value) value {
	p.once(node{operation: store, inputs: []value{p.constant("zero", 0)}, region: stateFunction, number: 0})
	p.once(node{operation: store, inputs: []value{p.constant("ones", 0)}, region: stateFunction, number: 3})
	add := func(x, y, z value) sum {
		if p.ternary {
			return p.fullAdd(z, x, y) // z is overwritten
		}
		return p.fullAdd(x, y, z) // half of it is shared
	}
	return func(z sum, cells value) value {
		p.store(stateFunction, 1, cells)
		p.store(stateFunction, 2, p.do(xor, cells, p.constant("ones", 0)))
		low := add(x.ones, y.ones, z.ones)
		high := add(x.twos, y.twos, z.twos)
		twos := p.do(xor, low.twos, high.ones)
		fours := p.fused(xor, high.twos, and, low.twos, high.ones)
		eights := p.do(andNot, high.twos, fours)
		total := []value{low.ones, twos, fours}
		return p.fused(xor, polynomial(p, 0, total), and, eights, polynomial(p, 8, total[:1]))
	}
}

func polynomial(p *program, firstTerm int, variables []value) value {
	last := len(variables) - 1
	switch {
	case last < 0:
		return p.load(ruleTerm, firstTerm)
	case last == 0 && firstTerm == 0: // empty space stays empty
		return p.do(and, p.load(ruleTerm, 1), variables[0])
	}
	without := polynomial(p, firstTerm, variables[:last])
	return p.fused(xor, without, and, variables[last], polynomial(p, firstTerm+1<<last, variables[:last]))
}
