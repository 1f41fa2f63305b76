// Package solver finds values for unknown cells that obey a rule, or proves that
// there are none. It is a SAT solver of the usual kind, with conflict-driven
// clause learning, but for the rule, which it looks up in a table.
//
// It chooses a cell's value (order.go) and works out what follows (propagate.go).
// At a contradiction it learns a clause that rules out the cause (learn.go,
// clauses.go), and takes choices back. parts.go works on a large question a piece at a time.
//
// Effort is counted in conflicts, so no answer depends on the clock.
package solver

import (
	"math/bits"
	"math/rand/v2"
	"slices"
)

// A Var is a cell that is alive or dead.
type Var int32

// Every solver has these two constants.
const (
	Dead Var = iota
	Alive
	firstVar
)

// Constant returns Alive or Dead.
func Constant(alive bool) Var {
	if alive {
		return Alive
	}
	return Dead
}

// A Literal says that a Var is alive, if it is even, or dead.
type Literal int32

// Is returns the literal that gives v this value.
func (v Var) Is(alive bool) Literal {
	if alive {
		return Literal(v << 1)
	}
	return Literal(v<<1 | 1)
}

func (l Literal) not() Literal  { return l ^ 1 }
func (l Literal) variable() Var { return Var(l >> 1) }
func (l Literal) alive() bool   { return l&1 == 0 }

// An Answer is how an attempt ended.
type Answer int

// The answers.
const (
	Unknown Answer = iota // the effort ran out, or the solver was stopped
	Solved
	Impossible
)

// BytesPerCell bounds the memory of a variable and a step.
const BytesPerCell = 300

// A Config is what the solvers of one search share.
type Config struct {
	Rule *Rule
	// Continue is told of the conflicts since its last call, about every
	// millisecond. Once it has returned false, it must always do so.
	Continue func(conflicts int) bool
	// Memory is the bytes that learnt clauses may take.
	Memory int64
	// Random, if set, varies the order of the first choices, and so the solution.
	Random *rand.Rand
}

// A Solver is one question, and what has been learnt of it.
type Solver struct {
	Config
	steps    []Step
	partials []partial // of each step, from the literals of trail[:propagated]
	uses     [][]use   // by Var
	spare    []use     // from which the lists of uses are cut
	clauses  clauses
	order    order

	holds      []bool       // by Literal; neither of a variable's holds while it is unknown
	assigned   []assignment // by Var
	trail      []Literal    // those that hold, oldest first
	levels     []int        // where in the trail each choice is
	propagated int

	alive, mostAlive int // the live variables of trail[:propagated], and their limit
	impossible       bool
	solution         []bool // by Var

	conflicts, restarts int
	reported            int // of the conflicts, to Continue
	unpolled            int // the literals propagated since then
	learner
}

// A use is a variable's place in a step.
type use struct {
	step   int32
	weight partial // the sum over its slots
}

// An assignment is when and why a variable got its value.
type assignment struct {
	level    int32 // how many choices were in force
	position int32 // in the trail
	cause    cause
}

// New returns a solver with no unknowns, and room for so many.
func New(config Config, vars int) *Solver {
	vars += int(firstVar)
	s := &Solver{
		Config: config, mostAlive: Unlimited,
		steps: make([]Step, 0, vars), partials: make([]partial, 0, vars), uses: make([][]use, 0, vars),
		holds: make([]bool, 0, 2*vars), assigned: make([]assignment, 0, vars), trail: make([]Literal, 0, vars),
	}
	s.clauses.watches = make([][]watch, 0, 2*vars)
	s.order = newOrder(vars)
	s.holds[s.NewVar().Is(false)] = true
	s.holds[s.NewVar().Is(true)] = true
	return s
}

// Unlimited is more effort than can be spent.
const Unlimited = 1 << 60

// NewVar adds an unknown. Variables are numbered in order, and the first choices follow that order.
func (s *Solver) NewVar() Var {
	v := Var(len(s.assigned))
	if len(s.spare) == 0 {
		s.spare = make([]use, 128*slots)
	}
	s.uses = append(s.uses, s.spare[:0:slots])
	s.spare = s.spare[slots:]
	s.holds = append(s.holds, false, false)
	s.assigned = append(s.assigned, assignment{})
	s.blamed = append(s.blamed, false)
	s.clauses.watches = append(s.clauses.watches, nil, nil)
	s.order.add(v, s.Random)
	return v
}

// AddStep requires that a step obey the rule. All are added before the first Solve.
func (s *Solver) AddStep(step Step) {
	index := int32(len(s.steps))
	var known partial
	for slot, v := range step {
		uses := s.uses[v]
		switch last := len(uses) - 1; {
		case v < firstVar:
			known += weights[slot] * v.Is(v == Alive).digit()
		case last >= 0 && uses[last].step == index:
			uses[last].weight += weights[slot]
		default:
			s.uses[v] = append(uses, use{index, weights[slot]})
		}
	}
	s.steps = append(s.steps, step)
	s.partials = append(s.partials, known)
	if s.force(index, known) != noCause {
		s.impossible = true
	}
}

// AddClause requires that one of the literals hold. All are added before the first Solve.
func (s *Solver) AddClause(literals ...Literal) {
	var open []Literal
	for _, l := range literals {
		if s.holds[l] {
			return
		}
		if !s.holds[l.not()] {
			open = append(open, l)
		}
	}
	slices.Sort(open)
	open = slices.Compact(open)
	switch len(open) {
	case 0:
		s.impossible = true
	case 1:
		s.assign(open[0], noCause)
	default:
		s.clauses.add(open, 0)
	}
}

// Prefer makes the first choice for v alive, where it is otherwise dead. Later ones repeat its last value.
func (s *Solver) Prefer(v Var) { s.order.wasAlive[v] = true }

// Value returns a variable's value in the last solution.
func (s *Solver) Value(v Var) bool { return s.solution[v] }

// Solve works until it has an answer, or has met so many more conflicts. A later call goes on from there.
func (s *Solver) Solve(effort int) Answer {
	const restartUnit = 500 // conflicts
	s.backtrack(0)
	s.impossible = s.impossible || s.alive > s.mostAlive
	last := s.conflicts + effort
	restart := s.conflicts + restartUnit
	running := s.poll()
	for running && !s.impossible {
		conflict := s.propagate()
		switch {
		case conflict != noCause && len(s.levels) == 0:
			s.impossible = true
		case conflict != noCause:
			s.conflicts++
			s.learn(conflict)
		case s.conflicts >= last:
			running = false
		case s.conflicts >= restart || s.clauses.full(s.Memory):
			s.backtrack(0)
			s.clauses.forget(s.Memory)
			s.restarts++
			restart = s.conflicts + restartUnit*luby(s.restarts)
		case !s.choose():
			s.keepSolution()
			s.poll()
			return Solved
		}
		if s.unpolled >= varsPerPoll {
			running = s.poll() && running
		}
	}
	s.poll()
	if s.impossible {
		return Impossible
	}
	return Unknown
}

// varsPerPoll is how many variables are handled between two calls of Continue.
const varsPerPoll = 4096

// poll reports the conflicts since the last poll, and returns whether to go on.
func (s *Solver) poll() bool {
	fresh := s.conflicts - s.reported
	s.reported, s.unpolled = s.conflicts, 0
	return s.Continue(fresh)
}

// luby returns the nth of 1, 1, 2, 1, 1, 2, 4, 1 and so on, from n = 1.
func luby(n int) int {
	for n&(n+1) != 0 {
		n -= 1<<(bits.Len(uint(n))-1) - 1
	}
	return (n + 1) / 2
}

// choose gives the next unknown a value, and reports whether there was one.
func (s *Solver) choose() bool {
	for {
		v, ok := s.order.pop()
		if !ok {
			return false
		}
		if !s.holds[v.Is(true)] && !s.holds[v.Is(false)] {
			s.levels = append(s.levels, len(s.trail))
			s.assign(v.Is(s.order.wasAlive[v]), noCause)
			return true
		}
	}
}

func (s *Solver) keepSolution() {
	s.solution = make([]bool, len(s.assigned))
	for v := range s.solution {
		s.solution[v] = s.holds[Var(v).Is(true)]
	}
}
