package rulefile

import (
	"strconv"
	"strings"
)

// treeOrders has what a @TREE asks from its root down, by its number of neighbours.
var treeOrders = map[int][]place{
	4: {north, west, east, south, centre},
	8: {northWest, northEast, southWest, southEast, north, west, east, south, centre},
}

// A treeReader reads the lines of a @TREE section.
type treeReader struct {
	states, declaredNodes int
	order                 []place
	builder               *treeBuilder // nil before the first node
	nodes                 []writtenNode
}

// A writtenNode is one line of a tree.
type writtenNode struct {
	height int // 1 if its children are states
	branch branch
}

func readTree(s section) (*tree, error) {
	var r treeReader
	for _, l := range s.lines {
		var err error
		if key, value, found := strings.Cut(l.content(), "="); found {
			err = r.readSetting(l, strings.TrimSpace(key), strings.TrimSpace(value))
		} else if l.content() != "" {
			err = r.readNode(l)
		}
		if err != nil {
			return nil, err
		}
	}
	switch {
	case len(r.nodes) == 0:
		return nil, s.heading.errorf("the tree has no nodes")
	case len(r.nodes) != r.declaredNodes:
		return nil, s.heading.errorf("the tree has %d nodes, but num_nodes is %d", len(r.nodes), r.declaredNodes)
	}
	root := r.nodes[len(r.nodes)-1]
	if root.height != len(r.order) {
		return nil, s.heading.errorf("the tree's last node is its root, and must have depth %d, not %d", len(r.order), root.height)
	}
	r.builder.root = root.branch
	return r.builder.tree, nil
}

func (r *treeReader) readSetting(l line, key, value string) (err error) {
	number, _ := leadingNumber(value)
	switch {
	case r.builder != nil:
		return l.errorf("%.20q must come before the nodes", key)
	case key == "num_states":
		r.states, err = readStateCount(l, value)
	case key == "num_nodes":
		r.declaredNodes = number
	case key == "num_neighbors":
		r.order = treeOrders[number]
		if r.order == nil {
			return l.errorf("num_neighbors is 4 or 8, not %.20q", value)
		}
	default:
		return l.errorf("%.20q is not num_states, num_neighbors or num_nodes", key)
	}
	return err
}

func (r *treeReader) readNode(l line) error {
	if r.states == 0 || r.order == nil || r.declaredNodes == 0 {
		return l.errorf("num_states, num_neighbors and num_nodes must come before the nodes")
	}
	if r.builder == nil {
		r.builder = newTreeBuilder(r.states, r.order)
	}
	words := strings.Fields(l.content())
	height, _ := strconv.Atoi(words[0])
	switch {
	case height < 1 || height > len(r.order):
		return l.errorf("a node starts with a depth from 1 to %d, not %.20q", len(r.order), words[0])
	case len(words)-1 != r.states:
		return l.errorf("a node has a child for each of the %d states, and this one has %d", r.states, len(words)-1)
	}
	branches := make([]branch, r.states)
	for state, word := range words[1:] {
		child, err := strconv.Atoi(word)
		switch {
		case err != nil || child < 0:
			return l.errorf("%.20q is not the number of a node or a state", word)
		case height == 1 && child >= r.states:
			return l.errorf("there is no state %d among %d", child, r.states)
		case height == 1:
			branches[state] = answer(uint8(child))
		case child >= len(r.nodes) || r.nodes[child].height != height-1:
			return l.errorf("node %d is not an earlier one of depth %d", child, height-1)
		default:
			branches[state] = r.nodes[child].branch
		}
	}
	r.nodes = append(r.nodes, writtenNode{height, r.builder.node(branches)})
	if r.builder.tooLarge() {
		return l.errorf("the tree is too large: it has more than %d branches", maxBranches)
	}
	return nil
}
