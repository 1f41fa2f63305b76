package main

import (
	"reflect"
	"slices"
)

// An operation is something that every machine can do to whole vectors, unless noted.
type operation int

const (
	load  operation = iota
	store           // and count the live cells, if the place is the target
	and
	or
	xor
	andNot // the first input without the second
	shiftLeft
	shiftRight
	shiftLeftBy // by the second input
	shiftRightBy
	halo        // the row below the tile in the first lane, the row above in the last; number is the column, 0 to 2
	lanesDown   // each lane of the first input moves to the next, and the second's last lane comes in
	lanesUp     // each lane of the first input moves to the one before, and the second's first lane comes in
	firstLane   // in every lane
	changed     // stores the Squares that the input has bits in
	touched     // clears Blank and jumps to "dispatch", if the input has any bit
	flipLetters // calls the routine of each of the rule's corrections; no value outlives it
	lookUp      // for each byte of the second input, that byte of the first: of its first 16, or with ternary logic of 64

	// Only on machines without ternary logic, and byte by byte:
	pick    // the second input where the third has its top bit, and elsewhere the first, which is not used again
	equal   // all ones or none
	average // rounded up

	// Only on machines with ternary logic:
	addWhere    // byte by byte: the first input, which is not used again, plus the second where the others share a bit
	logic       // number is the truth table, indexed by the inputs from the highest bit
	funnelLeft  // the first input shifted by 1, with the second's top bit coming in
	funnelRight // the first input shifted by 1, with the second's bottom bit coming in
)

// A region is an array of vectors in memory.
type region int

const (
	ownTile region = iota
	westTile
	eastTile
	targetTile
	shapeInside
	shapeCutRows
	shapeWestColumn
	shapeLastColumn
	ruleField     // the field of the kernel.Rule that the node names
	ruleTerm      // the stateFunction that is the coefficient of a term
	rowsInHand    // the keptRows that a letter's routine reads
	outcomeInHand // the outcomes that it flips

	// The scratch vectors:
	stateFunction // of the line in hand: none of its cells, the live, the dead, all
	keptRows
	outcomes
	spillSlots
)

// slotBytes is the size of a rule's vectors and of the scratch ones: the widest.
const slotBytes = 64

// scratchOffset returns where a vector lies among the scratch ones, in bytes.
func scratchOffset(r region, index int) int {
	const stateFunctions = 4
	first := [...]int{0, stateFunctions, stateFunctions + keptVectors, stateFunctions + keptVectors + 2*lines}
	return (first[r-stateFunction] + index) * slotBytes
}

// A value is the result of the node with this index.
type value int

type node struct {
	operation operation
	inputs    []value
	region    region
	field     string
	number    int // which vector of the region, how far to shift, or as noted at the operation
}

func (n node) hasResult() bool {
	return n.operation != store && n.operation != changed && n.operation != touched && n.operation != flipLetters
}

// A program is straight-line code in which each value is written once.
type program struct {
	nodes   []node
	ternary bool
}

func (p *program) add(n node) value {
	p.nodes = append(p.nodes, n)
	return value(len(p.nodes) - 1)
}

func (p *program) do(o operation, inputs ...value) value { return p.with(o, 0, inputs...) }

func (p *program) with(o operation, number int, inputs ...value) value {
	return p.add(node{operation: o, inputs: inputs, number: number})
}

func (p *program) load(r region, index int) value {
	return p.add(node{operation: load, region: r, number: index})
}

func (p *program) store(r region, index int, v value) {
	p.add(node{operation: store, inputs: []value{v}, region: r, number: index})
}

// once is add, unless an earlier node is the same.
func (p *program) once(n node) value {
	if at := slices.IndexFunc(p.nodes, func(earlier node) bool { return reflect.DeepEqual(earlier, n) }); at >= 0 {
		return value(at)
	}
	return p.add(n)
}

// constant returns a vector of the kernel.Rule.
func (p *program) constant(field string, index int) value {
	return p.once(node{operation: load, region: ruleField, field: field, number: index})
}

// move shifts bit from of each byte to bit to. The bytes leak into each other.
func (p *program) move(v value, from, to int) value {
	switch {
	case from < to:
		return p.once(node{operation: shiftLeft, inputs: []value{v}, number: to - from})
	case from > to:
		return p.once(node{operation: shiftRight, inputs: []value{v}, number: from - to})
	}
	return v
}

// The truth tables of the three inputs of a logic operation.
const inA, inB, inC = 0xf0, 0xcc, 0xaa

func truth(o operation, x, y int) int {
	return map[operation]int{and: x & y, or: x | y, xor: x ^ y, andNot: x &^ y}[o]
}

// fused returns outer(a, inner(b, c)), as one instruction if the machine has it.
func (p *program) fused(outer operation, a value, inner operation, b, c value) value {
	if !p.ternary {
		return p.do(outer, a, p.do(inner, b, c))
	}
	return p.with(logic, truth(outer, inA, truth(inner, inB, inC)), a, b, c)
}

// A sum is a number from 0 to 3 in each bit position.
type sum struct{ ones, twos value }

func (p *program) fullAdd(a, b, c value) sum {
	if p.ternary {
		ones := p.with(logic, inA^inB^inC, a, b, c)
		// The carry from b, c and ones leaves a free to be overwritten above.
		return sum{ones, p.with(logic, inA&inB|(inA^inB)&^inC, b, c, ones)}
	}
	odd := p.once(node{operation: xor, inputs: []value{a, b}})
	both := p.once(node{operation: and, inputs: []value{a, b}})
	return sum{p.do(xor, odd, c), p.fused(or, both, and, odd, c)}
}

// A summary is what a circuit needs to know of a line.
type summary []value

// each applies an operation to every part of some summaries.
func (p *program) each(o operation, summaries ...summary) (result summary) {
	for part := range summaries[0] {
		var inputs []value
		for _, s := range summaries {
			inputs = append(inputs, s[part])
		}
		result = append(result, p.do(o, inputs...))
	}
	return result
}
