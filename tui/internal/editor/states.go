package editor

import (
	"image"

	"lifeline/engine"
)

// This file has what editing needs under rules of more than two states.

// Live returns those of some cells that are alive under a rule, which leaves out marks. They may be the cells themselves.
func Live(rule engine.Rule, cells *engine.Cells) *engine.Cells {
	if !rule.HasMarks() {
		return cells
	}
	return cells.Intersect(cells.Bits()[0])
}

// Under returns the piece for a board with some rule, and whether any cell had to change for that.
func (p Piece) Under(rule engine.Rule) (piece Piece, converted bool) {
	cells := engine.State{Rule: p.Rule, Cells: p.Cells}.WithRule(rule).Cells
	converted = cells != p.Cells && !cells.Equal(p.Cells)
	if rule != p.Rule {
		p.earliest = nil // its past was under the other rule
	}
	p.Rule = rule
	p.Cells = cells
	return p, converted
}

// Pen returns the state that is drawn under a rule: the one that was chosen if the rule has it among several, or else 1.
func (t *Tools) Pen(rule engine.Rule) uint8 {
	if state := t.pen ^ 1; int(state) < rule.States() && rule.States() > 2 {
		return state
	}
	return 1
}

// SetPen chooses the state to draw.
func (t *Tools) SetPen(state uint8) { t.pen = state ^ 1 }

// State returns the state of a cell.
func (d *Document) State(p image.Point) uint8 { return d.Universe().Cells(span(p, p)).State(p) }

// mixStates gives the cells of a soup under a rule table states at random, each as often as
// the others: a table's state 1 seldom does anything alone. soup makes others of its shape and symmetry.
func mixStates(rule engine.Rule, cells *engine.Cells, seed uint64, soup func(seed uint64, density float64) *engine.Cells) *engine.Cells {
	if rule.Source() == "" || rule.States() == 2 {
		return cells
	}
	// mix shares some cells among the states from first to last. The halves of a range
	// have no cell in common, so all that are at one depth can use one seed.
	var mix func(part *engine.Cells, first, last int, seed uint64)
	mixed := new(engine.Cells)
	mix = func(part *engine.Cells, first, last int, seed uint64) {
		if first == last {
			mixed.Add(part.WithState(uint8(first)))
			return
		}
		middle := (first + last) / 2
		lower := part.Intersect(soup(seed, float64(middle-first+1)/float64(last-first+1)))
		part.Remove(lower)
		mix(lower, first, middle, seed+1)
		mix(part, middle+1, last, seed+1)
	}
	mix(cells.Clone(), 1, rule.States()-1, ^seed)
	return mixed
}
