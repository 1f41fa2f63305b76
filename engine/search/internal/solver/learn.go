package solver

import (
	"math/bits"
	"slices"
)

// A learner is the scratch space of learn.
type learner struct {
	blamed   []bool // by Var: it is in the clause, or follows from those that are
	culprits []Var  // those that are blamed
	learnt   []Literal
	reasons  []Literal
}

// learn adds a clause that rules out the cause of a conflict. It replaces each
// literal of the last level by its reasons until one is left, and then goes back
// to the level at which the clause forces the opposite of that one.
func (s *Solver) learn(conflict cause) {
	level := int32(len(s.levels))
	s.learnt = append(s.learnt[:0], 0) // the place of that literal
	pending := 0
	for position := len(s.trail); ; {
		if conflict.kind == byClause {
			s.clauses.touch(conflict.index)
		}
		for _, l := range s.explain(conflict) {
			v := l.variable()
			if s.accounted(v) {
				continue
			}
			s.blamed[v] = true
			s.culprits = append(s.culprits, v)
			s.order.bump(v)
			if s.assigned[v].level == level {
				pending++
			} else {
				s.learnt = append(s.learnt, v.Is(!s.holds[v.Is(true)]))
			}
		}
		position--
		for !s.blamed[s.trail[position].variable()] {
			position--
		}
		pending--
		if pending == 0 {
			s.learnt[0] = s.trail[position].not()
			break
		}
		conflict = s.assigned[s.trail[position].variable()].cause
	}
	s.shorten()
	s.order.decay()
	s.assert()
}

// accounted reports whether blaming v would add nothing to the clause.
func (s *Solver) accounted(v Var) bool { return s.blamed[v] || s.assigned[v].level == 0 }

// explain returns literals of the variables to blame for a cause. The next call overwrites them.
func (s *Solver) explain(why cause) []Literal {
	if why.kind == byClause {
		return s.clauses.literals(why.index)
	}
	s.reasons = s.reasons[:0]
	if why.kind == byCount {
		for _, l := range s.trail[:s.propagated] {
			if l.alive() {
				s.reasons = append(s.reasons, l)
			}
		}
		return s.reasons
	}
	// Most of a step's known cells are beside the point. Each that would add to
	// the clause is left out if the rest still contradict the rule.
	step, known := &s.steps[why.index], why.known
	for set := s.Rule.known[known]; set != 0; set &= set - 1 {
		bit := set.first()
		if s.accounted(step[bit/2]) {
			continue
		}
		if without := known - amount(bit); s.Rule.forced[without] == contradiction {
			known = without
		} else {
			s.reasons = append(s.reasons, step.literal(bit))
		}
	}
	return s.reasons
}

// shorten drops the literals that the others force, and clears the blame.
func (s *Solver) shorten() {
	kept := s.learnt[:1]
	for _, l := range s.learnt[1:] {
		why := s.assigned[l.variable()].cause
		if why == noCause || slices.ContainsFunc(s.explain(why), func(reason Literal) bool { return !s.accounted(reason.variable()) }) {
			kept = append(kept, l)
		}
	}
	s.learnt = kept
	for _, v := range s.culprits {
		s.blamed[v] = false
	}
	s.culprits = s.culprits[:0]
}

// assert stores the learnt clause, and goes back to where it forces its first literal.
func (s *Solver) assert() {
	clause := s.learnt
	if len(clause) == 1 {
		s.backtrack(0)
		s.assign(clause[0], noCause)
		return
	}
	levelOf := func(i int) int32 { return s.assigned[clause[i].variable()].level }
	var levels [4]uint64 // a set, in which levels 256 apart count as one
	for i := 1; i < len(clause); i++ {
		levels[levelOf(i)/64%4] |= 1 << (levelOf(i) % 64)
		if levelOf(i) > levelOf(1) {
			clause[1], clause[i] = clause[i], clause[1]
		}
	}
	glue := 1
	for _, word := range levels {
		glue += bits.OnesCount64(word)
	}
	s.backtrack(int(levelOf(1)))
	s.assign(clause[0], cause{index: s.clauses.add(clause, glue), kind: byClause})
}
