package rulefile

import (
	"encoding/binary"
	"fmt"
	"hash/maphash"
	"image"
	"slices"
	"strings"

	"lifeline/engine/internal/automaton"
	"lifeline/engine/internal/kernel"
	"lifeline/engine/internal/notation"
)

// A place is a cell of the 3x3 neighbourhood, numbered by rows.
type place int

const (
	northWest place = iota
	north
	northEast
	west
	centre
	east
	southWest
	south
	southEast
)

func (p place) String() string {
	return [...]string{"NW", "N", "NE", "W", "C", "E", "SW", "S", "SE"}[p]
}

// offset returns where the place is from the centre.
func (p place) offset() image.Point { return image.Pt(int(p%3-1), int(p/3-1)) }

// A branch is where a node starts in tree.branches.
type branch uint32

// answer returns the node that stands for a state. All its branches lead back to it.
func answer(state uint8) branch { return branch(state) * automaton.MaxStates }

// state is the reverse of answer.
func (b branch) state() uint8 { return uint8(b / automaton.MaxStates) }

// maxBranches limits the size of a tree: its nodes times its states. Golly's AnimatedPixelArt has 11.6 million.
const maxBranches = 1 << 24

// A tree decides a cell by asking for the state of one place after another.
type tree struct {
	states   int
	order    []place  // what is asked at each depth
	branches []branch // the answers and then the other nodes, each with a branch for each state
	root     branch
	table    *table // what it was compiled from, or nil
}

// A treeBuilder makes a tree from the bottom up, with no two nodes alike.
type treeBuilder struct {
	*tree
	known map[uint64]branch // by a hash of the branches
	seed  maphash.Seed
	key   []byte
}

func newTreeBuilder(states int, order []place) *treeBuilder {
	answers := make([]branch, states*automaton.MaxStates)
	for i := range answers {
		answers[i] = answer(branch(i).state())
	}
	return &treeBuilder{
		tree:  &tree{states: states, order: order, branches: answers},
		known: map[uint64]branch{},
		seed:  maphash.MakeSeed(),
	}
}

// node returns the node with these branches, or the answer to which they all lead.
func (b *treeBuilder) node(branches []branch) branch {
	if first := branches[0]; first <= answer(uint8(b.states-1)) && slices.Equal(branches[1:], branches[:len(branches)-1]) {
		return first
	}
	b.key = appendKey(b.key[:0], branches)
	hash := maphash.Bytes(b.seed, b.key)
	node, ok := b.known[hash]
	if !ok || !slices.Equal(b.branches[node:][:b.states], branches) {
		node = branch(len(b.branches))
		b.branches = append(b.branches, branches...)
		b.known[hash] = node
	}
	return node
}

func (b *treeBuilder) tooLarge() bool { return len(b.branches) > maxBranches }

// appendKey spells a list of numbers as the key of a map.
func appendKey[T ~uint32](key []byte, list []T) []byte {
	for _, n := range list {
		key = binary.LittleEndian.AppendUint32(key, uint32(n))
	}
	return key
}

func (t *tree) ofEmptySpace() uint8 {
	b := t.root
	for range t.order {
		b = t.branches[b]
	}
	return b.state()
}

func (t *tree) neighbours() (n notation.Neighbourhood) {
	for _, p := range t.order {
		n |= 1 << p
	}
	return n &^ (1 << centre)
}

func (t *tree) NewKernel(kernel.Kernel) automaton.Kernel { return t }

func (t *tree) Step(to, from automaton.Window, _ int64) {
	var offsets [9]int // from the north-west neighbour, by depth
	for depth, p := range t.order {
		offsets[depth] = int(p/3)*from.Stride + int(p%3)
	}
	width := to.Rect.Dx()
	for y := range to.Rect.Dy() {
		row := to.Cells[y*to.Stride:][:width]
		cells := from.Cells[y*from.Stride:]
		const run = 6 // the cells whose neighbours in a row fit in a word
		for x := 0; x < width; x += run {
			if x+run <= width && word(cells[x:])|word(cells[x+from.Stride:])|word(cells[x+2*from.Stride:]) == 0 {
				*(*[run]uint8)(row[x:]) = [run]uint8{}
				continue
			}
			t.decide(row[x:min(x+run, width)], cells[x:], &offsets)
		}
	}
}

func word(cells []uint8) uint64 { return binary.LittleEndian.Uint64(cells) }

// decide fills a row, given the cells from the north-west neighbour of its first. It asks
// five places or nine whatever they hold, as to stop early would cost more in mispredicted jumps.
func (t *tree) decide(row, cells []uint8, offsets *[9]int) {
	branches := t.branches
	for x := range row {
		around := cells[x:]
		b := branches[t.root+branch(around[offsets[0]])]
		b = branches[b+branch(around[offsets[1]])]
		b = branches[b+branch(around[offsets[2]])]
		b = branches[b+branch(around[offsets[3]])]
		b = branches[b+branch(around[offsets[4]])]
		if len(t.order) > 5 {
			b = branches[b+branch(around[offsets[5]])]
			b = branches[b+branch(around[offsets[6]])]
			b = branches[b+branch(around[offsets[7]])]
			b = branches[b+branch(around[offsets[8]])]
		}
		row[x] = b.state()
	}
}

func (t *tree) Explain(around automaton.Window, _ int64) string {
	stateAt := func(p place) uint8 { return around.At(around.Middle().Add(p.offset())) }
	if t.table != nil {
		return t.table.explain(stateAt)
	}
	var parts []string
	for _, p := range [...]place{north, northEast, east, southEast, south, southWest, west, northWest} {
		if slices.Contains(t.order, p) {
			parts = append(parts, fmt.Sprintf("%v %d", p, stateAt(p)))
		}
	}
	return "its neighbours are " + strings.Join(parts, ", ")
}
