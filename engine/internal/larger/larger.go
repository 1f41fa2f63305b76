// Package larger runs Larger than Life and HROT rules, in which a cell's fate
// depends on a weighted total of the live cells up to 500 away. With more than
// two states, a cell that does not survive decays as in Generations.
//
// [Parse] reads the notations (parse.go) into a neighbourhood (shape.go) and two sets
// of totals (totals.go). A kernel (kernel.go) gets each total from a few terms of running
// sums (taps.go), by four loops that exist in portable Go and in AVX2. Small
// squares have kernels of their own (square.go).
package larger

import (
	"errors"
	"fmt"
	"image"
	"sync"

	"lifeline/engine/internal/automaton"
	"lifeline/engine/internal/kernel"
	"lifeline/engine/internal/notation"
)

// A transition is a rule in the form in which it is stepped.
type transition struct {
	shape  shape
	states int
	phases [2]phase // for even and odd generations, which differ only under B0
	// extra is what a live cell's total has beyond the count that the rule's text speaks of.
	extra int
	// recipe takes milliseconds at a large range, so it waits until a board is stepped.
	recipe func() recipe
}

// A phase has the totals at which a cell is in state 1 in the next generation.
type phase struct{ birth, survival totals }

// newRule checks what has been read, and makes it a rule.
func newRule(s spelling) (*automaton.Rule, error) {
	most := s.shape.most()
	if err := s.birth.check("B", 0, most+s.middle); err != nil {
		return nil, err
	}
	if err := s.survival.check("S", s.middle, most+s.middle); err != nil {
		return nil, err
	}
	written := phase{birth: s.birth, survival: s.survival}
	t := &transition{shape: s.shape, states: s.states, phases: [2]phase{written, written}}
	t.recipe = sync.OnceValue(t.shape.recipe)

	background := kernel.Table{}
	if s.birth.has(0) {
		if s.states > 2 {
			return nil, errors.New("a rule of more than two states cannot have B0")
		}
		t.phases = againstBackground(written, most)
		background = kernel.TableOf(func(n uint) bool { return n == 0 || s.survival.has(most) })
	}
	if s.shape.letter != weighted {
		t.extra = s.shape.middleBonus() - s.middle
	}
	for i := range t.phases {
		t.phases[i].survival = t.phases[i].survival.plus(t.extra)
		if t.phases[i].birth.has(s.shape.emptyTotal()) {
			return nil, notation.UnsupportedError("the weight of state 0 makes all empty space come alive")
		}
	}
	return &automaton.Rule{
		Name:       s.String(),
		States:     automaton.Decaying(s.states, automaton.Yellow, automaton.Red),
		Range:      s.shape.reach(),
		Base:       notation.Rule{Table: background, Neighbours: notation.Moore},
		Triangular: s.shape.triangular,
		Transition: t,
	}, nil
}

// againstBackground returns the phases that step the cells which differ from the background of a rule with B0.
// As in Golly, counts are reflected about the number of neighbours even if the middle cell is counted too.
func againstBackground(p phase, most int) [2]phase {
	fromAlive := phase{birth: p.survival.reflect(most), survival: p.birth.reflect(most)}
	toAlive := func(q phase) phase {
		return phase{birth: q.birth.invert(most), survival: append(q.survival.invert(most), p.survival.above(most)...)}
	}
	if p.survival.has(most) {
		return [2]phase{toAlive(fromAlive), toAlive(fromAlive)}
	}
	return [2]phase{toAlive(p), fromAlive}
}

// Explain implements automaton.Transition.
func (t *transition) Explain(around automaton.Window, _ int64) string {
	middle := around.Middle()
	state := around.At(middle)
	if state > 1 {
		return "a dying cell decays, whatever its neighbours"
	}
	count := -t.extra * int(state)
	for y := around.Rect.Min.Y; y < around.Rect.Max.Y; y++ {
		for i, other := range around.Row(y) {
			offset := image.Pt(around.Rect.Min.X+i, y).Sub(middle)
			if t.shape.triangular && (middle.X+middle.Y)&1 != 0 {
				offset.Y = -offset.Y
			}
			count += t.shape.weight(offset.X, offset.Y) * t.shape.value(other)
		}
	}
	switch {
	case t.shape.letter == weighted || t.shape.letter == gaussian:
		return fmt.Sprintf("a weighted total of %d", count)
	case t.extra == 0 && state == 1:
		return fmt.Sprintf("%d live cells in range, with itself", count)
	}
	return fmt.Sprintf("%d live neighbours", count)
}
