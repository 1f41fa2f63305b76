package engine

import (
	"fmt"
	"image"
	"image/color"
	"math"

	"lifeline/engine/internal/automaton"
	"lifeline/engine/internal/bytetiles"
	"lifeline/engine/internal/generations"
	"lifeline/engine/internal/marks"
)

// ruleOfAutomaton returns the Rule that is not Plain for an automaton.
func ruleOfAutomaton(a *automaton.Rule) Rule {
	rule := ruleOf(a.Base)
	rule.automaton = automaton.Intern(a)
	return rule
}

// Plain reports whether the rule has two states on the 3x3 neighbourhood, and no marks.
// Only then are [Rule.Lives], [Rule.Next], [Rule.Neighbours] and [Rule.Totalistic] the whole rule.
// Of a Generations, History or Super rule they describe the rule that it extends, and of others nothing.
func (r Rule) Plain() bool { return r.automaton == nil }

// States returns how many states a cell can have, with state 0: from 2 to 256.
func (r Rule) States() int {
	if r.Plain() {
		return 2
	}
	return len(r.automaton.States)
}

// Range returns how far a cell sees on either axis, and so how far a change can move in a generation.
func (r Rule) Range() int {
	if r.Plain() {
		return 1
	}
	return r.automaton.Range
}

// Triangular reports whether the cells stand for triangles that point up and down in turn. A pattern
// then runs as it did only if it is moved by an even number of cells, across and down together.
func (r Rule) Triangular() bool { return !r.Plain() && r.automaton.Triangular }

// StateName returns what the rule calls one of its states, or "". A name can come from a file, and hold any text.
func (r Rule) StateName(state uint8) string { return r.look(state).Name }

// StateColor returns the colour that Golly gives one of the rule's states.
func (r Rule) StateColor(state uint8) color.RGBA { return r.look(state).Color }

func (r Rule) look(state uint8) automaton.State {
	switch {
	case int(state) >= r.States():
		return automaton.State{}
	case !r.Plain():
		return r.automaton.States[state]
	case state == 0:
		return automaton.State{Name: "dead", Color: automaton.Background}
	}
	return automaton.State{Name: "alive", Color: color.RGBA{R: 255, G: 255, B: 255, A: 255}}
}

// Source returns the text of the rule file that the rule was read from, or "" if there was none.
func (r Rule) Source() string {
	if r.Plain() {
		return ""
	}
	return r.automaton.Source
}

// HasMarks reports whether it is a History or a Super rule. Only its odd states
// are alive, and count in a population. The others mark the board.
func (r Rule) HasMarks() bool { return !r.Plain() && r.automaton.Marks }

// WithoutMarks returns the plain rule that a History or a Super rule marks, and any other as it is.
func (r Rule) WithoutMarks() Rule {
	if r.HasMarks() {
		r.automaton = nil
	}
	return r
}

// WithDecay returns the Generations rule in which the cells that die under a plain rule
// first pass through the states from 2 up. With two states that is the rule itself.
func (r Rule) WithDecay(states int) (Rule, error) {
	switch {
	case !r.Plain():
		return Rule{}, fmt.Errorf("rule %v is not one of two states on the 3x3 neighbourhood", r)
	case states < 2 || states > math.MaxUint8+1:
		return Rule{}, fmt.Errorf("a rule has from 2 to 256 states, not %d", states)
	case states == 2:
		return r, nil
	}
	return ruleOrError(generations.New(r.written(), states))
}

// checkHolds refuses cells in a state that the rule lacks.
func (r Rule) checkHolds(cells *Cells) error {
	if cells.hasStates() && int(cells.MaxState()) >= r.States() {
		return fmt.Errorf("rule %v has no state %d", r, cells.MaxState())
	}
	return nil
}

// WithRule returns the state under another rule. A cell keeps its state where
// that means the same. Other live cells go into state 1, and other marks are dropped.
// The cells may be those of s.
func (s State) WithRule(rule Rule) State {
	cells := s.Cells
	sameMeaning := s.Rule.HasMarks() == rule.HasMarks()
	if cells.hasStates() && (!sameMeaning || rule.checkHolds(cells) != nil) {
		s.Cells = cells.WithState(1)
		if s.Rule.HasMarks() {
			s.Cells.Remove(cells.plane(0))
		}
		for state := 2; sameMeaning && state < rule.States(); state++ {
			s.Cells.Add(cells.InState(uint8(state)).WithState(uint8(state)))
		}
	}
	s.Rule = rule
	return s
}

// Unmarked returns the live cells under a History or a Super rule as a state of the rule that it
// marks, and any other state as it is. They run alike unless there is a boundary cell, which alike reports.
func (s State) Unmarked() (unmarked State, alike bool) {
	alike = !s.Rule.HasMarks() || s.Cells.InState(marks.Boundary).Empty()
	return s.WithRule(s.Rule.WithoutMarks()), alike
}

// Explain returns the next state of a cell of u, whose rule is not [Rule.Plain], and the reason in a few
// words. For a plain rule it returns nothing, as package analysis has a fuller explanation.
func Explain(u Universe, cell image.Point) (next uint8, reason string) {
	a := u.Rule().automaton
	if a == nil {
		return 0, ""
	}
	own := image.Rectangle{Min: cell, Max: cell.Add(image.Pt(1, 1))}
	around := automaton.NewWindow(own.Inset(-a.Range))
	for patch := range u.Topology().Patches(around.Rect) {
		cells := u.Cells(patch.Cells())
		for neighbour := range cells.Points() {
			p := patch.Point(neighbour)
			around.Row(p.Y)[p.X-around.Rect.Min.X] = cells.State(neighbour)
		}
	}
	origin := bytetiles.Origin(u.Topology().surface())
	around.Rect = around.Rect.Sub(origin)
	result := automaton.NewWindow(own.Sub(origin))
	instructions, _ := Options{}.kernel() // there is always a best one
	a.Transition.NewKernel(instructions).Step(result, around, u.Generation())
	return result.Cells[0], a.Transition.Explain(around, u.Generation())
}
