// Package automaton is the interface between the steppers that hold a byte to a
// cell and the rules that need them: all but those of two states on the 3x3 neighbourhood.
//
// A new family of rules is a package that makes a [Rule] from its text, and a
// line in the table in engine/rule_text.go.
package automaton

import (
	"image/color"

	"lifeline/engine/internal/kernel"
	"lifeline/engine/internal/notation"
)

// MaxStates is the most that a rule can have.
const MaxStates = 256

// A Rule never changes once it is made. Empty space stays empty under it.
type Rule struct {
	Name   string  // as Golly prints it
	Source string  // the text of its rule file, if it has one
	States []State // from state 0
	Range  int     // the farthest that a cell sees, on either axis

	// Base is the two-state rule that this one extends by decay or by marks, if Extends.
	// Otherwise it says only what the background does: see engine.Rule.Inverted.
	Base    notation.Rule
	Extends bool

	// Marks says that odd states are the live cells of Base, and the others only mark the board.
	Marks bool

	// Triangular says that a cell's neighbours depend on whether the sum of its coordinates is even.
	Triangular bool

	Transition Transition
}

// A State is how one state of a rule is shown.
type State struct {
	Name  string // "" if it has none
	Color color.RGBA
}

// A Transition is how a rule decides a cell.
type Transition interface {
	// NewKernel returns a kernel for one thread, which uses no instructions beyond those of a two-state kernel.
	NewKernel(instructions kernel.Kernel) Kernel
	// Explain says in a few words why the middle cell of a window of 2*Range+1 cells a side gets its next state.
	Explain(around Window, generation int64) string
}

// A Kernel steps windows. It may keep memory to work in.
type Kernel interface {
	// Step fills to with the generation after one. The window from has that generation, and is
	// larger by Range on every side. Its states must be the rule's.
	Step(to, from Window, generation int64)
}

// Alive reports whether a state counts in the population.
func (r *Rule) Alive(state uint8) bool {
	if r.Marks {
		return state&1 != 0
	}
	return state != 0
}

// Shown returns the state that a dot shows if it covers both: a live one before a mark, and then the lower.
func (r *Rule) Shown(a, b uint8) uint8 {
	switch {
	case a == 0 || b == 0:
		return a | b
	case r.Alive(a) == r.Alive(b):
		return min(a, b)
	case r.Alive(a):
		return a
	}
	return b
}

// Golly's colours.
var (
	Background = color.RGBA{R: 48, G: 48, B: 48, A: 255}
	Red        = color.RGBA{R: 255, A: 255}
	Yellow     = color.RGBA{R: 255, G: 255, A: 255}
)

// Gradient returns so many states without names, whose colours run from that of state 1 to that of the last.
func Gradient(count int, first, last color.RGBA) []State {
	states := make([]State, count)
	states[0].Color = Background
	for state := 1; state < count; state++ {
		part := float64(state-1) / float64(max(count-2, 1))
		mix := func(a, b uint8) uint8 { return uint8(float64(a) + part*(float64(b)-float64(a)) + 0.5) }
		states[state].Color = color.RGBA{R: mix(first.R, last.R), G: mix(first.G, last.G), B: mix(first.B, last.B), A: 255}
	}
	return states
}
