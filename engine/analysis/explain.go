package analysis

import (
	"fmt"
	"image"

	"lifeline/engine"
)

// Reason is the part of the rule that decides a cell's next state.
type Reason string

// Conway's four rules, and the cases that they leave unnamed.
const (
	Underpopulation Reason = "underpopulation" // a live cell has too few neighbours
	Survival        Reason = "survival"        // a live cell lives on
	Overpopulation  Reason = "overpopulation"  // a live cell has too many neighbours
	Reproduction    Reason = "reproduction"    // a dead cell is born
	NoBirth         Reason = "no birth"        // a dead cell stays dead
	NoSurvival      Reason = "no survival"     // in other rules, a live cell dies of a count that is neither too low nor too high
	OutsideGrid     Reason = "outside the grid"
)

// Explanation is why a cell will be alive or dead in the next generation.
type Explanation struct {
	At          image.Point
	Alive, Next bool       // now, and in the next generation
	Around      [3][3]bool // rows from the top, with the cell itself in the middle
	Neighbours  int        // how many of the eight are alive
	Reason      Reason
}

// Explain applies the rule to one cell. On a torus, neighbours are found across the edges.
func Explain(u engine.Universe, at image.Point) Explanation {
	explanation := Explanation{At: at, Reason: OutsideGrid}
	if !at.In(u.Topology().Rect()) {
		return explanation
	}
	for p := range withBorder(u, cellRect(at)).Points() {
		explanation.Around[p.Y-at.Y+1][p.X-at.X+1] = true
		if p == at {
			explanation.Alive = true
		} else {
			explanation.Neighbours++
		}
	}
	explanation.Next = u.Rule().Next(explanation.Alive, explanation.Neighbours)
	explanation.Reason = reason(u.Rule(), explanation.Alive, explanation.Neighbours)
	return explanation
}

// String gives the explanation as one sentence.
func (e Explanation) String() string {
	if e.Reason == OutsideGrid {
		return "outside the grid, where nothing lives"
	}
	state, fate := "dead", "stays dead"
	switch {
	case e.Alive && e.Next:
		state, fate = "alive", "lives on"
	case e.Alive:
		state, fate = "alive", "dies"
	case e.Next:
		fate = "is born"
	}
	return fmt.Sprintf("%s with %s: %s (%s)", state, counted(int64(e.Neighbours), "live neighbour"), fate, e.Reason)
}

func reason(rule engine.Rule, alive bool, neighbours int) Reason {
	switch next := rule.Next(alive, neighbours); {
	case alive && next:
		return Survival
	case next:
		return Reproduction
	case !alive:
		return NoBirth
	}
	var survivesFewer, survivesMore bool
	for count := range 9 {
		if rule.Next(true, count) {
			survivesFewer = survivesFewer || count < neighbours
			survivesMore = survivesMore || count > neighbours
		}
	}
	switch {
	case survivesFewer == survivesMore:
		return NoSurvival
	case survivesMore:
		return Underpopulation
	default:
		return Overpopulation
	}
}

// Changes returns the cells in area that the next generation will bring to life, and those it will kill.
func Changes(u engine.Universe, area image.Rectangle) (born, dying *engine.Cells) {
	area = area.Intersect(u.Topology().Rect())
	now := withBorder(u, area)
	next := now.Next(u.Rule()).Crop(area)
	born, dying = next.Clone(), now.Crop(area)
	born.Remove(dying)
	dying.Remove(next)
	return born, dying
}

// withBorder returns the cells of area and of the ring round it, which on a torus come from across the edges.
func withBorder(u engine.Universe, area image.Rectangle) *engine.Cells {
	area = area.Inset(-1)
	topology := u.Topology()
	if topology.Edges != engine.EdgesWrap {
		return u.Cells(area)
	}
	cells := new(engine.Cells)
	for y := -1; y <= 1; y++ {
		for x := -1; x <= 1; x++ {
			across := image.Pt(x*topology.Size.X, y*topology.Size.Y)
			cells.Add(u.Cells(area.Sub(across)).Translate(across))
		}
	}
	return cells
}
