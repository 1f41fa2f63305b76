package solver

// A cause is why a literal holds, or what is contradicted.
type cause struct {
	index int32 // of the step or the clause
	// known is, for a step, a partial that is a contradiction: what was known
	// of the step then, with the opposite of any literal that it forced.
	known partial
	kind  causeKind
}

type causeKind uint8

const (
	byStep causeKind = iota + 1
	byClause
	byCount // more variables are alive than mostAlive
)

// noCause is that of a choice, and stands for no contradiction.
var noCause cause

func (s *Solver) assign(l Literal, why cause) {
	s.holds[l] = true
	s.assigned[l.variable()] = assignment{int32(len(s.levels)), int32(len(s.trail)), why}
	s.trail = append(s.trail, l)
}

// propagate assigns all that follows from the trail, or returns a contradiction.
func (s *Solver) propagate() cause {
	for s.propagated < len(s.trail) {
		l := s.trail[s.propagated]
		s.propagated++
		s.unpolled++
		if l.alive() {
			s.alive++
		}
		if conflict := s.propagateSteps(l); conflict != noCause {
			return conflict
		}
		if conflict := s.propagateClauses(l.not()); conflict != noCause {
			return conflict
		}
		if s.alive > s.mostAlive {
			return cause{kind: byCount}
		}
	}
	return noCause
}

// propagateSteps tells every step of l, even after a contradiction, so that backtrack can undo them all.
func (s *Solver) propagateSteps(l Literal) cause {
	conflict := noCause
	digit, partials, forced := l.digit(), s.partials, &s.Rule.forced
	for _, u := range s.uses[l.variable()] {
		known := partials[u.step] + digit*u.weight
		partials[u.step] = known
		if forced[known] != 0 && conflict == noCause {
			conflict = s.force(u.step, known)
		}
	}
	return conflict
}

// force assigns what the rule makes of one step, or returns a contradiction.
func (s *Solver) force(step int32, known partial) cause {
	forced := s.Rule.forced[known]
	if forced == contradiction {
		return cause{step, known, byStep}
	}
	for ; forced != 0; forced &= forced - 1 {
		bit := forced.first()
		l := s.steps[step].literal(bit)
		if s.holds[l] {
			continue
		}
		why := cause{step, known + amount(bit^1), byStep}
		if s.holds[l.not()] {
			return why
		}
		s.assign(l, why)
	}
	return noCause
}

// propagateClauses visits the clauses that watch a literal which has become false.
func (s *Solver) propagateClauses(failed Literal) cause {
	watches, holds := s.clauses.watches[failed], s.holds
	kept := 0
	conflict := noCause
	for i, w := range watches {
		if !holds[w.blocker] {
			literals := s.clauses.literals(w.clause)
			other := literals[0] ^ literals[1] ^ failed
			w.blocker = other
			if !holds[other] {
				if spare := firstNotFalse(literals, holds); spare > 0 {
					literals[0], literals[1], literals[spare] = other, literals[spare], failed
					s.clauses.watch(literals[1], w)
					continue
				}
				why := cause{index: w.clause, kind: byClause}
				if holds[other.not()] {
					conflict = why
					kept += copy(watches[kept:], watches[i:])
					break
				}
				s.assign(other, why)
			}
		}
		watches[kept] = w
		kept++
	}
	s.clauses.watches[failed] = watches[:kept]
	return conflict
}

// firstNotFalse returns the index of a literal that could be watched in place of one of the first two, or 0.
func firstNotFalse(literals []Literal, holds []bool) int {
	for i := 2; i < len(literals); i++ {
		if !holds[literals[i].not()] {
			return i
		}
	}
	return 0
}

// backtrack takes back all but the first so many choices, and what followed from them.
func (s *Solver) backtrack(level int) {
	if level >= len(s.levels) {
		return
	}
	kept, partials := s.levels[level], s.partials
	for _, l := range s.trail[kept:s.propagated] {
		digit := l.digit()
		for _, u := range s.uses[l.variable()] {
			partials[u.step] -= digit * u.weight
		}
		if l.alive() {
			s.alive--
		}
	}
	for _, l := range s.trail[kept:] {
		s.holds[l] = false
		s.order.wasAlive[l.variable()] = l.alive()
		s.order.push(l.variable())
	}
	s.trail, s.levels, s.propagated = s.trail[:kept], s.levels[:level], kept
}
