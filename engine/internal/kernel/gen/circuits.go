package main

// A circuit applies a rule to two neighbouring lines. It takes their row sums,
// and returns a function that finishes either: from the row sum on that line's
// other side, and its cells, to its next generation.
type circuit func(p *program, x, y sum) func(z sum, cells value) value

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

// anyRule evaluates the polynomial of a kernel.Rule by Horner's method.
func anyRule(p *program, x, y sum) func(sum, value) value {
	return func(z sum, cells value) value {
		low, high := p.fullAdd(z.ones, x.ones, y.ones), p.fullAdd(z.twos, x.twos, y.twos)
		twos := p.do(xor, low.twos, high.ones)
		fours := p.fused(xor, high.twos, and, low.twos, high.ones)
		eights := p.do(andNot, high.twos, fours)
		variables := []value{cells, low.ones, twos, fours}
		return p.fused(xor, polynomial(p, 0, variables), and, eights, polynomial(p, 16, variables[:2]))
	}
}

func polynomial(p *program, firstTerm int, variables []value) value {
	if len(variables) == 0 {
		return p.load(ruleTerms, firstTerm)
	}
	last := len(variables) - 1
	without := polynomial(p, firstTerm, variables[:last])
	return p.fused(xor, without, and, variables[last], polynomial(p, firstTerm+1<<last, variables[:last]))
}
