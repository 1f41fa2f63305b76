package rulefile

import (
	"errors"
	"fmt"
	"slices"

	"lifeline/engine/internal/automaton"
)

// The limits on a table, which keep a refusal within about a second.
const (
	maxTransitions = 1 << 20 // once variables and symmetries are spelled out
	maxWork        = 1 << 27 // comparisons of a state with an input
	maxListed      = 1 << 24 // tails in the lists that are remembered, with listCost more for each list
	listCost       = 16
)

var errTooLarge = errors.New("the table is too large")

// A tail is what is left of a transition after its first inputs have matched.
// Transitions that end alike share their tails.
type tail struct {
	input setID
	rest  tailID
}

// tailFacts are what is often asked of a tail.
type tailFacts struct {
	tail
	output uint8
	shape  tailID // the tail that has the same inputs and the output 0
}

// A tailID is an output, if it is below firstTail, and else an index of compiler.tails.
// A tail whose inputs match anything is just its output.
type tailID uint32

const firstTail = automaton.MaxStates

// A compiler makes a tree from the top down. A node stands for the list of tails that can
// still match on the way to it, so paths that leave the same list lead to the same node.
type compiler struct {
	*treeBuilder
	tails   []tailFacts
	tailIDs map[tail]tailID

	nodes        [9]map[string]branch // by depth, and then by list
	work, listed int

	seen     []uint32 // by tailID: the stamp of the last list that had a tail of this shape
	seenSets []uint32 // by setID: that of the last list whose classes it divided
	stamp    uint32
}

func (t *table) compile() (*tree, error) {
	c := compiler{treeBuilder: newTreeBuilder(t.states, t.order), tailIDs: map[tail]tailID{}}
	c.table = t
	for state := range firstTail {
		c.tails = append(c.tails, tailFacts{output: uint8(state)})
	}
	if err := t.checkLength(); err != nil {
		return nil, err
	}
	var list []tailID
	for _, e := range t.entries {
		for tr := range t.transitions(e) {
			list = append(list, c.tailOf(tr))
		}
	}
	for state := range t.states { // a cell that matches nothing stays
		list = append(list, c.prepend(setID(state), tailID(state)))
	}
	for depth := range c.nodes {
		c.nodes[depth] = map[string]branch{}
	}
	c.seen = make([]uint32, len(c.tails))
	c.seenSets = make([]uint32, len(t.sets))
	root, err := c.build(list, 0)
	c.root = root
	return c.tree, err
}

func (t *table) checkLength() error {
	count := 0
	for _, e := range t.entries {
		for range t.transitions(e) {
			count++
			if count > maxTransitions {
				return e.line.errorf("%w: its variables and symmetries stand for more than %d transitions", errTooLarge, maxTransitions)
			}
		}
	}
	return nil
}

func (c *compiler) tailOf(tr transition) tailID {
	id := tailID(tr.output)
	for _, input := range slices.Backward(tr.inputs[:len(c.order)]) {
		if id >= firstTail || input != c.table.anyState {
			id = c.prepend(input, id)
		}
	}
	return id
}

func (c *compiler) prepend(input setID, rest tailID) tailID {
	id, known := c.tailIDs[tail{input, rest}]
	if known {
		return id
	}
	id = tailID(len(c.tails))
	c.tailIDs[tail{input, rest}] = id
	c.tails = append(c.tails, tailFacts{tail{input, rest}, c.tails[rest].output, id})
	if c.tails[id].output != 0 {
		shape := c.prepend(input, c.tails[rest].shape)
		c.tails[id].shape = shape
	}
	return id
}

// build returns the branch that gives the output of the first of the tails to match. One of them always does.
func (c *compiler) build(list []tailID, depth int) (branch, error) {
	if list[0] < firstTail {
		return answer(uint8(list[0])), nil
	}
	c.key = appendKey(c.key[:0], list)
	if node, known := c.nodes[depth][string(c.key)]; known {
		return node, nil
	}
	key := string(c.key)
	classes := c.classes(list)
	c.work += len(list)*len(classes) + c.states
	c.listed += len(list) + listCost
	if c.work > maxWork || c.listed > maxListed || c.tooLarge() {
		return 0, fmt.Errorf("%w: its lines overlap in too many ways for a decision tree of up to %d branches", errTooLarge, maxBranches)
	}
	branches := make([]branch, c.states)
	var rests []tailID
	states := make([]uint8, 0, c.states)
	for _, class := range classes {
		states = class.appendTo(states[:0])
		rests = c.matching(rests[:0], list, states[0])
		child, err := c.build(rests, depth+1)
		if err != nil {
			return 0, err
		}
		for _, state := range states {
			branches[state] = child
		}
	}
	node := c.node(branches)
	c.nodes[depth][key] = node
	return node, nil
}

// classes divides the states into sets that the first inputs of the tails do not tell apart.
func (c *compiler) classes(list []tailID) []stateSet {
	classes := []stateSet{c.table.sets[c.table.anyState]}
	c.stamp++
	for _, id := range list {
		input := c.tails[id].input
		if id < firstTail || c.seenSets[input] == c.stamp {
			continue
		}
		c.seenSets[input] = c.stamp
		for i, class := range classes {
			inside, outside := class.split(c.table.sets[input])
			if inside != (stateSet{}) && outside != (stateSet{}) {
				classes[i] = inside
				classes = append(classes, outside)
			}
		}
	}
	return classes
}

// matching appends what is left of the tails whose first input has the state. It leaves out those
// that cannot decide, and sorts those whose order does not matter, so that more lists are equal.
func (c *compiler) matching(rests, list []tailID, state uint8) []tailID {
	c.stamp++
	run := 0 // where the last rests that have one output start
	for _, id := range list {
		if id >= firstTail {
			if !c.table.sets[c.tails[id].input].has(state) {
				continue
			}
			id = c.tails[id].rest
		}
		shape := c.tails[id].shape
		if c.seen[shape] == c.stamp {
			continue
		}
		c.seen[shape] = c.stamp
		if run < len(rests) && c.tails[rests[run]].output != c.tails[id].output {
			slices.Sort(rests[run:])
			run = len(rests)
		}
		if id < firstTail { // it matches anything
			return append(rests[:run], id)
		}
		rests = append(rests, id)
	}
	return rests
}
