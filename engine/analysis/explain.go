package analysis

import (
	"fmt"
	"image"

	"lifeline/engine"
	"lifeline/engine/analysis/internal/geometry"
	"lifeline/engine/analysis/internal/objects"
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
	NoSurvival      Reason = "no survival"     // in other rules, a live cell dies of neighbours that are neither too few nor too many
	OutsideGrid     Reason = "outside the grid"
	OtherRule       Reason = "other rule" // the rule is not plain, or a boundary cell decides: see Explanation.Sentence
)

// Explanation is why a cell will be alive or dead in the next generation.
type Explanation struct {
	At          image.Point
	Alive, Next bool       // now, and in the next generation
	Around      [3][3]bool // rows from the top, with the cell itself in the middle
	Neighbours  int        // how many of those that the rule counts are alive
	Reason      Reason

	// Letter is Hensel's for the way the neighbours lie, if the rule is isotropic and depends on that.
	Letter string

	// StandIn is, under a rule with B0, the rule that steps the cells as they are
	// shown in this generation: see [engine.Rule.At]. Otherwise it is empty.
	StandIn string

	// Sentence is the whole explanation if the Reason is OtherRule. Of the other
	// fields, only At, Alive and Next are then set. It can hold any text from a rule file.
	Sentence string
}

// Explain applies the rule to one cell. Neighbours are found across joined edges.
func Explain(u engine.Universe, at image.Point) Explanation {
	explanation := Explanation{At: at, Reason: OutsideGrid}
	if !at.In(u.Topology().Rect()) {
		return explanation
	}
	if u.Rule().HasMarks() {
		near := engine.State{Rule: u.Rule(), Cells: withBorder(u, geometry.CellRect(at))}
		if _, alike := near.Unmarked(); alike {
			u = unmarkedView{u}
		}
	}
	if !u.Rule().Plain() {
		return explainStates(u, at)
	}
	var around engine.Neighbourhood
	for p := range withBorder(u, geometry.CellRect(at)).Points() {
		x, y := p.X-at.X+1, p.Y-at.Y+1
		explanation.Around[y][x] = true
		around |= 1 << (3*y + x)
	}
	table := objects.TableOf(u.Rule(), u.Generation())
	around &= table.Neighbours
	explanation.Alive = around&engine.Centre != 0
	explanation.Next = table.Lives[0][around]
	explanation.Neighbours = around.Count()
	explanation.Reason = reason(table, around)
	if table.NonTotalistic {
		explanation.Letter = around.Letter()
	}
	if u.Rule().Lives(0) {
		explanation.StandIn = u.Rule().At(u.Generation()).String()
	}
	return explanation
}

// explainStates is Explain for a rule that is not plain.
func explainStates(u engine.Universe, at image.Point) Explanation {
	rule := u.Rule()
	now := u.Cells(geometry.CellRect(at)).State(at)
	next, why := engine.Explain(u, at)
	name := func(state uint8) string {
		if rule.StateName(state) == "" {
			return fmt.Sprint("state ", state)
		}
		return fmt.Sprintf("%s (%d)", rule.StateName(state), state)
	}
	alive := func(state uint8) bool { return state&1 != 0 || state != 0 && !rule.HasMarks() }
	fate := "stays so"
	if next != now {
		fate = "becomes " + name(next)
	}
	sentence := fmt.Sprintf("%s %s: %s", name(now), fate, why)
	return Explanation{At: at, Alive: alive(now), Next: alive(next), Reason: OtherRule, Sentence: sentence}
}

// String gives the explanation as one sentence.
func (e Explanation) String() string {
	if e.Reason == OtherRule {
		return e.Sentence
	}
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
	neighbours := engine.FormatCountOf(int64(e.Neighbours), "live neighbour")
	if e.Letter != "" {
		neighbours += fmt.Sprintf(", lying as %d%s", e.Neighbours, e.Letter)
	}
	sentence := fmt.Sprintf("%s with %s: %s (%s)", state, neighbours, fate, e.Reason)
	if e.StandIn != "" {
		sentence += ", by " + e.StandIn + ", which stands in for B0"
	}
	return sentence
}

// reason returns what decides a cell. One that dies has too few neighbours if it
// could survive only with more, and too many if only with fewer.
func reason(table *objects.RuleTable, around engine.Neighbourhood) Reason {
	switch alive, next := around&engine.Centre != 0, table.Lives[0][around]; {
	case alive && next:
		return Survival
	case next:
		return Reproduction
	case !alive:
		return NoBirth
	}
	var survivesFewer, survivesMore bool
	for n, lives := range &table.Lives[0] {
		if other := engine.Neighbourhood(n) & table.Neighbours; lives && other&engine.Centre != 0 {
			survivesFewer = survivesFewer || other.Count() <= around.Count()
			survivesMore = survivesMore || other.Count() >= around.Count()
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
	var next *engine.Cells
	if rule := u.Rule(); rule.Plain() {
		next = now.Next(rule.At(u.Generation()))
	} else {
		now, next = liveNowAndNext(engine.State{Rule: rule, Generation: u.Generation() & 1, Cells: now})
	}
	next = next.Crop(area)
	born = next.Clone()
	dying = now.Crop(area)
	born.Remove(dying)
	dying.Remove(next)
	return born, dying
}

// liveNowAndNext returns the live cells of a state on the plane and those of its next
// generation, all in state 1. If it cannot be stepped, they are the same.
func liveNowAndNext(state engine.State) (now, next *engine.Cells) {
	now = state.WithRule(engine.Rule{}).Cells
	u, err := engine.New(state, engine.Options{Threads: 1})
	if err != nil {
		return now, now
	}
	_, _ = u.Step(make([]int64, 1))
	return now, u.State().WithRule(engine.Rule{}).Cells
}

// withBorder returns the cells of area and of all that they see, which may come from across the edges.
func withBorder(u engine.Universe, area image.Rectangle) *engine.Cells {
	area = area.Inset(-u.Rule().Range())
	if !geometry.JoinsEdges(u.Topology()) {
		return u.Cells(area)
	}
	cells := new(engine.Cells)
	for patch := range u.Topology().Patches(area) {
		if patch.Turn == engine.Identity {
			cells.Add(geometry.Shifted(u.Cells(patch.Cells()), patch.Point(image.Point{})))
			continue
		}
		turned := u.Cells(patch.Cells())
		for p := range turned.Points() {
			cells.SetState(patch.Point(p), turned.State(p))
		}
	}
	return cells
}
