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
