package automaton

import "image/color"

// Decaying returns the states of a rule whose cells pass from state 1 through all the others as they die.
func Decaying(count int, first, last color.RGBA) []State {
	states := Gradient(count, first, last)
	for state := range states {
		states[state].Name = [...]string{"dead", "alive", "dying"}[min(state, 2)]
	}
	return states
}

// Generations reports whether the rule is Base with decay: only state 1 is a neighbour, only state 0
// can be born, and a cell that does not survive passes through each further state.
func (r *Rule) Generations() bool { return r.Extends && !r.Marks }
