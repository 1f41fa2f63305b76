package main

import "slices"

// A rule that is Life-like but for a few letters is stepped in three parts. The
// first applies the Life-like rule, and leaves in the scratch vectors the tile's
// rows, each as its left, own and right cells, and two copies of the outcome:
// for dead cells and for live ones. Then a routine for each of those letters
// flips one copy where it finds the letter. Last, each cell takes its own copy.
const (
	keptVectors = 3 * (lines + 2)
	// flipLines is how many lines a letter's routine takes. All eight would double the code.
	flipLines = 4
)

// corrected returns the circuit that corrects a counting one.
func corrected(rule countingRule) circuit {
	return circuit{
		summarise: func(_ *tileWriter, left, cells, right value) summary { return summary{left, cells, right} },
		step: func(w *tileWriter, lines pair) {
			outcome := func(line int, next value) {
				w.store(outcomes, line, next)
				w.store(outcomes, len(w.cells)+line, next)
			}
			first := lines.first
			finish := rule(w.program, w.keep(first, lines.upper), w.keep(first+1, lines.lower))
			outcome(first, finish(w.keep(first-1, lines.above), w.cells[first]))
			outcome(first+1, finish(w.keep(first+2, lines.below()), w.cells[first+1]))
			if first+2 == len(w.cells) {
				w.correct()
			}
		},
	}
}

// keep stores a line for the letters' routines, and returns its row sum.
func (w *tileWriter) keep(line int, row summary) sum {
	if _, done := w.kept[line]; !done {
		for i, v := range row {
			w.store(keptRows, 3*(line+1)+i, v)
		}
		w.kept[line] = w.fullAdd(row[0], row[2], row[1])
	}
	return w.kept[line]
}

func (w *tileWriter) correct() {
	w.do(flipLetters)
	for line := range lines {
		ifDead := w.load(outcomes, line)
		ifAlive := w.load(outcomes, lines+line)
		w.write(line, w.do(xor, ifDead, w.fused(and, w.load(ownTile, line), xor, ifDead, ifAlive)))
	}
}

// flipLetter writes the routine of a letter.
func flipLetter(formula string, ternary bool) []node {
	p := &program{ternary: ternary}
	for line := range flipLines {
		cell := func(index int) node { return node{operation: load, region: rowsInHand, number: 3*line + index} }
		outcome := node{operation: load, region: outcomeInHand, number: line}
		p.store(outcomeInHand, line, p.once(p.gate(xor, outcome, evaluate(formula, cell, p.gate))))
	}
	return p.nodes
}

// gate returns a node of two that are not yet added, so that ternary logic can absorb one.
func (p *program) gate(o operation, a, b node) node {
	if p.ternary && len(b.inputs) != 2 && o != andNot {
		a, b = b, a
	}
	if p.ternary && len(b.inputs) == 2 {
		table := truth(o, inA, truth(b.operation, inB, inC))
		return node{operation: logic, number: table, inputs: append([]value{p.once(a)}, b.inputs...)}
	}
	inputs := []value{p.once(a), p.once(b)}
	if o != andNot {
		slices.Sort(inputs)
	}
	return node{operation: o, inputs: inputs}
}
