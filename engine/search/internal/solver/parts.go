package solver

import "slices"

// parts cuts small questions out of a large one that has only steps, no clauses.
// It knows no geometry: two variables are neighbours if they share a step, so
// a part wraps round a torus, and follows a symmetry, by itself.
type parts struct {
	whole   *Solver
	settled []bool // by Var: its value in whole.solution binds the parts that leave it out
	local   []Var  // by Var: its name in the part being built, or Dead
	taken   []bool // by step
}

// A part is a solver for some variables of the whole.
type part struct {
	*Solver
	vars  []Var // of the whole, in the order of the part's own
	bound bool  // by a settled value, so that Impossible says nothing of the whole
}

func (s *Solver) parts() *parts {
	vars := len(s.assigned)
	return &parts{whole: s, settled: make([]bool, vars), local: make([]Var, vars), taken: make([]bool, len(s.steps))}
}

// stepsOf returns each step that has any of the variables, once.
func (p *parts) stepsOf(vars []Var) []int32 {
	var steps []int32
	for i, v := range vars {
		if i%varsPerPoll == varsPerPoll-1 && !p.whole.Continue(0) {
			break
		}
		for _, u := range p.whole.uses[v] {
			if !p.taken[u.step] {
				p.taken[u.step] = true
				steps = append(steps, u.step)
			}
		}
	}
	for _, step := range steps {
		p.taken[step] = false
	}
	return steps
}

// widen returns the variables with so many rings of neighbours, each two cells wide.
func (p *parts) widen(vars []Var, rings int) []Var {
	vars = slices.Clone(vars)
	for _, v := range vars {
		p.local[v] = Alive
	}
	outer := vars
	for range rings {
		inner := len(vars)
		for _, step := range p.stepsOf(outer) {
			for _, v := range p.whole.steps[step] {
				if v >= firstVar && p.local[v] == Dead {
					p.local[v] = Alive
					vars = append(vars, v)
				}
			}
		}
		outer = vars[inner:]
	}
	p.release(vars)
	slices.Sort(vars)
	return vars
}

func (p *parts) release(vars []Var) {
	for _, v := range vars {
		p.local[v] = Dead
	}
}

// cut returns the part that has every step of the free variables. Any other
// variable of those steps is free too, unless it is settled and keep is set.
func (p *parts) cut(free []Var, keep bool) part {
	steps := p.stepsOf(free)
	cut := part{Solver: New(p.whole.Config, len(steps))}
	admit := func(v Var) {
		p.local[v] = cut.NewVar()
		cut.vars = append(cut.vars, v)
	}
	for _, v := range free {
		admit(v)
	}
	for i, index := range steps {
		if i%varsPerPoll == varsPerPoll-1 && !p.whole.Continue(0) {
			break // and Solve will not start
		}
		step := p.whole.steps[index]
		for slot, v := range step {
			switch {
			case v < firstVar:
			case p.local[v] != Dead:
				step[slot] = p.local[v]
			case keep && p.settled[v]:
				step[slot] = Constant(p.whole.solution[v])
				cut.bound = true
			default:
				admit(v)
				step[slot] = p.local[v]
			}
		}
		cut.AddStep(step)
	}
	p.release(cut.vars)
	return cut
}

// adopt copies a part's solution into the whole's.
func (p *parts) adopt(solved part) {
	for i, v := range solved.vars {
		p.whole.solution[v] = solved.Value(firstVar + Var(i))
	}
}

// SolveByTiles is Solve for a question that has no clauses, and is too large to
// take whole. Every variable is in one tile. It solves each tile in turn with a
// ring round it, keeps what lies beyond, and frees a wider ring where that fails.
// The effort is for each tile.
func (s *Solver) SolveByTiles(tiles [][]Var, effort int) Answer {
	if s.impossible {
		return Impossible
	}
	if !s.Continue(0) {
		return Unknown
	}
	s.solution = make([]bool, len(s.assigned))
	s.solution[Alive] = true
	p := s.parts()
	for _, tile := range tiles {
		if answer := p.settle(tile, effort); answer != Solved {
			return answer
		}
	}
	return Solved
}

// settle solves one tile, and may change those that are settled near it.
func (p *parts) settle(tile []Var, effort int) Answer {
	const firstShare = 2000 // conflicts for a part
	for rings, share := 1, firstShare; effort > 0 && p.whole.Continue(0); rings++ {
		free := p.widen(tile, rings)
		cut := p.cut(free, true)
		for i, v := range cut.vars {
			if p.whole.order.wasAlive[v] {
				cut.Prefer(firstVar + Var(i))
			}
		}
		answer := cut.Solve(min(share, effort))
		if answer == Solved {
			p.adopt(cut)
			for _, v := range tile {
				p.settled[v] = true
			}
			return Solved
		}
		// A part that is impossible with its surroundings free proves the whole to be.
		if answer == Impossible && (!cut.bound || rings > 1 && p.cut(free, false).Solve(min(share, effort)) == Impossible) {
			return Impossible
		}
		effort -= cut.cost()
		share = min(2*share, effort)
	}
	return Unknown
}

// cost returns the effort that a part has taken, with its setting up.
func (p part) cost() int {
	const varsPerConflict = 8
	return 1 + p.conflicts + len(p.vars)/varsPerConflict
}

// Minimize changes the solution into one with fewer live variables, as far as
// the effort goes. It frees each tile in turn with a ring round it, and on each
// pass a wider ring for longer, until a part is the whole.
func (s *Solver) Minimize(tiles [][]Var, effort int) {
	const firstShare = 50 // conflicts for a part
	p := s.parts()
	for v := range p.settled {
		p.settled[v] = true
	}
	for rings := 1; len(tiles) > 0; rings++ {
		for _, tile := range tiles {
			if effort <= 0 || !s.Continue(0) {
				return
			}
			cut := p.cut(p.widen(tile, rings), true)
			if len(cut.vars) == len(s.assigned)-int(firstVar) {
				p.thin(cut, effort)
				return
			}
			p.thin(cut, min(firstShare*rings*rings, effort))
			effort -= cut.cost()
		}
	}
}

// thin adopts ever emptier solutions of a part, until there is none or the effort is spent.
func (p *parts) thin(cut part, effort int) {
	for {
		cut.mostAlive = -1
		for _, v := range cut.vars {
			if p.whole.solution[v] {
				cut.mostAlive++
			}
		}
		if cut.mostAlive < 0 || cut.Solve(effort-cut.conflicts) != Solved {
			return
		}
		p.adopt(cut)
	}
}
