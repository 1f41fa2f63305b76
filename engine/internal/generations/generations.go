// Package generations runs the rules in which a cell that does not survive
// decays through further states. Only state 1 is a neighbour, and only state 0 can be born.
//
// Tiles hold such cells as bit planes, and step them with the vector kernels (see package
// bytetiles). The kernel here is for all else, which has a byte to a cell.
package generations

import (
	"errors"
	"fmt"
	"image"

	"lifeline/engine/internal/automaton"
	"lifeline/engine/internal/bytewise"
	"lifeline/engine/internal/kernel"
	"lifeline/engine/internal/notation"
)

// New returns the rule that extends base to so many states, from 3 on.
func New(base notation.Rule, states int) (*automaton.Rule, error) {
	if base.Table.Has(0) {
		return nil, errors.New("a rule of more than two states cannot have B0")
	}
	return &automaton.Rule{
		Name:       base.GenerationsString(states),
		States:     automaton.Decaying(states, automaton.Red, automaton.Yellow),
		Range:      1,
		Base:       base,
		Extends:    true,
		Transition: &transition{base: base, states: states},
	}, nil
}

type transition struct {
	base   notation.Rule
	states int
}

func (t *transition) NewKernel(kernel.Kernel) automaton.Kernel {
	return bytewise.AnyWidth(&bitKernel{rule: kernel.Compile(t.base.Table), states: t.states})
}

func liveAround(w automaton.Window, p image.Point) (n notation.Neighbourhood) {
	for i := range 9 {
		if w.At(p.Add(image.Pt(i%3-1, i/3-1))) == 1 {
			n |= 1 << i
		}
	}
	return n
}

func (t *transition) Explain(around automaton.Window, _ int64) string {
	if around.At(around.Middle()) > 1 {
		return "a dying cell decays, whatever its neighbours"
	}
	return fmt.Sprintf("%d live neighbours", (liveAround(around, around.Middle()) & t.base.Neighbours).Count())
}
