package main

import "slices"

// An instruction is a node with registers in place of values. Its result may
// share a register with an input that is not needed afterwards.
type instruction struct {
	node
	in     []int
	out    int
	memory *node // if not nil, the load of an input that is not among in
}

// overwritten returns the register of the first input, for an operation that needs its result there.
func (in instruction) overwritten() int {
	if in.out != in.in[0] {
		panic("an input that an operation overwrites is used again")
	}
	return in.out
}

const free value = -1

type allocator struct {
	nodes        []node
	holds        []value        // by register
	home         map[value]node // the load that brings a value back
	slots        int
	instructions []instruction
}

// allocate gives registers to a program. When they run out, the value that is
// needed last gives way. It returns how many spill slots that took.
func allocate(nodes []node, m machine) ([]instruction, int) {
	a := allocator{nodes: nodes, holds: slices.Repeat([]value{free}, m.registers()), home: map[value]node{}}
	for at, n := range nodes {
		if n.operation == load {
			a.home[value(at)] = n // loaded when it is first needed
			continue
		}
		next := instruction{node: n}
		if m.readsMemory() {
			next.memory, n.inputs = a.fold(at)
		}
		for _, input := range n.inputs {
			next.in = append(next.in, a.bring(input, at))
		}
		next.out = -1
		for _, register := range slices.Backward(next.in) {
			if v := a.holds[register]; v != free && a.nextUse(v, at+1) == len(nodes) {
				a.holds[register] = free
				next.out = register
			}
		}
		if n.hasResult() {
			if next.out < 0 {
				next.out = a.vacate(at)
			}
			a.holds[next.out] = value(at)
		}
		a.instructions = append(a.instructions, next)
	}
	return a.instructions, a.slots
}

// fold leaves in memory an input of a gate that is there and is not needed again. It returns the others.
func (a *allocator) fold(at int) (memory *node, others []value) {
	n := a.nodes[at]
	eligible := map[operation]int{and: 2, or: 2, xor: 2, andNot: 1}[n.operation] // how many of the inputs
	for i, v := range n.inputs[:eligible] {
		if home, stored := a.home[v]; stored && !slices.Contains(a.holds, v) && a.nextUse(v, at+1) == len(a.nodes) {
			return &home, []value{n.inputs[1-i]}
		}
	}
	return nil, n.inputs
}

// nextUse returns the first node from at on that reads v, or the number of nodes.
func (a *allocator) nextUse(v value, at int) int {
	for at < len(a.nodes) && !slices.Contains(a.nodes[at].inputs, v) {
		at++
	}
	return at
}

// bring returns the register that holds v, loading it if need be.
func (a *allocator) bring(v value, at int) int {
	register := slices.Index(a.holds, v)
	if register < 0 {
		register = a.vacate(at)
		a.holds[register] = v
		a.instructions = append(a.instructions, instruction{node: a.home[v], out: register})
	}
	return register
}

// vacate returns a free register. Values that are in memory anyway give way first.
func (a *allocator) vacate(at int) int {
	if register := slices.Index(a.holds, free); register >= 0 {
		return register
	}
	distance := func(v value) int {
		d := a.nextUse(v, at) - at
		if _, stored := a.home[v]; stored {
			d *= len(a.nodes)
		}
		return d
	}
	v := slices.MaxFunc(a.holds, func(x, y value) int { return distance(x) - distance(y) })
	register := slices.Index(a.holds, v)
	if _, stored := a.home[v]; !stored {
		a.home[v] = node{operation: load, region: spillSlots, number: a.slots}
		spill := node{operation: store, region: spillSlots, number: a.slots}
		a.instructions = append(a.instructions, instruction{node: spill, in: []int{register}})
		a.slots++
	}
	return register
}
