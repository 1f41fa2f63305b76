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
