package rulefile

import (
	"cmp"
	"fmt"
	"iter"
	"math/bits"
	"slices"
	"strings"
)

// A stateSet has a bit for each state.
type stateSet [4]uint64

func (s *stateSet) has(state uint8) bool { return s[state/64]>>(state%64)&1 != 0 }

// split returns the states that are in another set too, and the rest.
func (s *stateSet) split(by stateSet) (inside, outside stateSet) {
	for i, word := range s {
		inside[i], outside[i] = word&by[i], word&^by[i]
	}
	return inside, outside
}

// appendTo adds the states to a list, in order.
func (s *stateSet) appendTo(states []uint8) []uint8 {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			states = append(states, uint8(64*i+bits.TrailingZeros64(word)))
		}
	}
	return states
}

// A setID is an index of table.sets. That of a single state is the state.
type setID uint32

// A variable stands for any of its states. A state in a transition is a variable without a name.
type variable struct {
	name   string
	states []uint8 // as they were written, each once
	set    setID
}

// An entry is a line of a table: a transition, before its variables and symmetries are spelled out.
type entry struct {
	line  line
	terms []*variable // the inputs, and then the output
	bound []*variable // those that are repeated, and have one state throughout; sorted by name
}

// A symmetry says which orders of the neighbours a transition also stands for. The zero value is all of them.
type symmetry struct {
	turns   int // how many make a full circle
	reflect bool
}

// A table gives a cell the output of the first transition that matches. If none does, the cell stays.
type table struct {
	states   int
	order    []place // of the inputs
	symmetry symmetry
	entries  []entry
	sets     []stateSet
	anyState setID
}

// A transition matches a cell if each input has the state of its place.
type transition struct {
	inputs [9]setID
	output uint8
}

// transitions spells out an entry. Where two of the results match with different outputs,
// their order decides, so it is Golly's: the first bound variable changes fastest.
func (t *table) transitions(e entry) iter.Seq[transition] {
	return func(yield func(transition) bool) {
		choices := make([]int, len(e.bound))
		for more := true; more; more = nextChoice(choices, e.bound) {
			var sets [10]setID
			for i, v := range e.terms {
				sets[i] = v.set
				if b := slices.Index(e.bound, v); b >= 0 {
					sets[i] = setID(v.states[choices[b]])
				}
			}
			tr := transition{output: uint8(sets[len(t.order)])}
			copy(tr.inputs[:], sets[:len(t.order)])
			for range t.symmetry.rearrange(tr.inputs[1:len(t.order)]) {
				if !yield(tr) {
					return
				}
			}
		}
	}
}

// nextChoice counts through the states of the variables, and reports false when it is back at the start.
func nextChoice(choices []int, variables []*variable) bool {
	for i, v := range variables {
		choices[i] = (choices[i] + 1) % len(v.states)
		if choices[i] != 0 {
			return true
		}
	}
	return false
}

// rearrange puts a ring of neighbours into each order of the symmetry in turn.
func (s symmetry) rearrange(ring []setID) func(yield func() bool) {
	return func(yield func() bool) {
		if s.turns == 0 {
			slices.Sort(ring)
			for more := true; more; {
				more = yield() && nextPermutation(ring)
			}
			return
		}
		var written [8]setID
		n := copy(written[:], ring)
		for shift := 0; shift < n; shift += n / s.turns {
			for i := range ring {
				ring[i] = written[(i+shift)%n]
			}
			if !yield() {
				return
			}
			if s.reflect {
				slices.Reverse(ring[1:])
				if !yield() {
					return
				}
			}
		}
	}
}

// nextPermutation puts a list into the order that sorts next, if there is one.
func nextPermutation(list []setID) bool {
	i := len(list) - 2
	for i >= 0 && list[i] >= list[i+1] {
		i--
	}
	if i < 0 {
		return false
	}
	j := len(list) - 1
	for list[j] <= list[i] {
		j--
	}
	list[i], list[j] = list[j], list[i]
	slices.Reverse(list[i+1:])
	return true
}

// explain quotes the first line that matches, or its comment if it has one.
func (t *table) explain(stateAt func(place) uint8) string {
	var states []uint8
	for _, p := range t.order {
		states = append(states, stateAt(p))
	}
	for _, e := range t.entries {
		for tr := range t.transitions(e) {
			matched := 0
			for matched < len(states) && t.sets[tr.inputs[matched]].has(states[matched]) {
				matched++
			}
			if matched == len(states) {
				_, comment, _ := strings.Cut(e.line.text, "#")
				return fmt.Sprintf("%.80q (line %d of its table)", cmp.Or(strings.TrimSpace(comment), e.line.content()), e.line.number)
			}
		}
	}
	return "no line of its table matches"
}
