package analysis

import (
	"errors"
	"fmt"
	"image"

	"lifeline/engine"
	"lifeline/engine/analysis/internal/objects"
)

// This file says what a rule allows. Extinction, cycles of the whole board and growth
// hold for any, as the engine does their stepping. Separations and objects need a plain rule.
// A board with marks counts as the plain board of its live cells, unless it has a boundary cell.

// ErrNotPlain is wrapped by the error of whatever needs objects, on a board that cannot be divided into them.
var ErrNotPlain = errors.New("objects need a rule of two states on the 3x3 neighbourhood")

// Plain returns a state as the census and all else that needs objects see it. Its error wraps [ErrNotPlain].
func Plain(state engine.State) (engine.State, error) {
	plain, alike := state.Unmarked()
	switch {
	case !alike:
		return state, fmt.Errorf("%w, and boundary cells change the rule", ErrNotPlain)
	case !plain.Rule.Plain():
		return state, fmt.Errorf("%w, which %v is not", ErrNotPlain, state.Rule)
	}
	return plain, nil
}

// boardOf returns what the objects of a state with a plain rule live on. The state needs no cells.
func boardOf(state engine.State) objects.Board {
	return objects.Board{Rule: objects.TableOf(state.Rule, state.Generation), Topology: state.Topology}
}

// unmarkedView reads a universe with marks as the plain one of its live cells.
type unmarkedView struct{ engine.Universe }

func (v unmarkedView) Rule() engine.Rule { return v.Universe.Rule().WithoutMarks() }

func (v unmarkedView) State() engine.State { return v.Universe.State().WithRule(v.Rule()) }

func (v unmarkedView) Bounds() image.Rectangle { return v.State().Cells.Bounds() }

func (v unmarkedView) Cells(area image.Rectangle) *engine.Cells {
	return engine.State{Rule: v.Universe.Rule(), Cells: v.Universe.Cells(area)}.WithRule(v.Rule()).Cells
}
