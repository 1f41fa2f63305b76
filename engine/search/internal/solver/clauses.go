package solver

import (
	"cmp"
	"slices"
)

// clauses holds the given and the learnt clauses in one slice, each as a header
// and then its literals. A clause is named by where it starts. Its first two
// literals are watched: only when one of them fails need it be looked at.
type clauses struct {
	store   []Literal
	watches [][]watch // by Literal
	learnt  int       // how many of the clauses
	given   int       // how much of the store; those clauses come first
	rounds  int       // of forgetting
}

// The words of a header.
const (
	lengthWord = iota
	glueWord   // how many levels a learnt clause spanned, of which fewer are better; 0 if it was given
	usedWord   // 1 if it has explained a conflict in this round
	headerWords
)

type watch struct {
	clause  int32
	blocker Literal // another of its literals; if that holds, the clause need not be read
}

func (c *clauses) literals(clause int32) []Literal {
	start := clause + headerWords
	return c.store[start : start+int32(c.store[clause+lengthWord])]
}

func (c *clauses) watch(l Literal, w watch) { c.watches[l] = append(c.watches[l], w) }

func (c *clauses) touch(clause int32) { c.store[clause+usedWord] = 1 }

// add stores a clause of two or more literals.
func (c *clauses) add(literals []Literal, glue int) int32 {
	clause := int32(len(c.store))
	c.store = append(c.store, Literal(len(literals)), Literal(glue), 0)
	c.watch(literals[0], watch{clause, literals[1]})
	c.watch(literals[1], watch{clause, literals[0]})
	c.store = append(c.store, literals...)
	if glue == 0 {
		c.given = len(c.store)
	} else {
		c.learnt++
	}
	return clause
}

// full reports whether it is time to forget, for speed or to stay within so many bytes.
func (c *clauses) full(memory int64) bool {
	const bytesPerWord = 24              // with watches, and the slack of growing slices
	const mostWords = 1 << 30            // a clause is named in 32 bits
	const firstLimit, growth = 4000, 100 // clauses
	return c.learnt > firstLimit+growth*c.rounds || int64(len(c.store)-c.given) > min(memory/bytesPerWord, mostWords)
}

// forget drops the worse half of the learnt clauses. No choice may be in force,
// since clauses move, and the causes of what holds regardless are never read.
func (c *clauses) forget(memory int64) {
	if !c.full(memory) {
		return
	}
	var learnt []int32
	for clause := c.given; clause < len(c.store); clause += headerWords + int(c.store[clause+lengthWord]) {
		learnt = append(learnt, int32(clause))
	}
	const useBonus = 3 // in levels of glue
	cost := func(clause int32) Literal { return c.store[clause+glueWord] - useBonus*c.store[clause+usedWord] }
	slices.SortFunc(learnt, func(a, b int32) int { return cmp.Or(cmp.Compare(cost(a), cost(b)), cmp.Compare(b, a)) })
	learnt = learnt[:len(learnt)/2]
	slices.Sort(learnt)

	for l, watches := range c.watches {
		c.watches[l] = slices.DeleteFunc(watches, func(w watch) bool { return int(w.clause) >= c.given })
	}
	old := *c
	c.store, c.learnt = c.store[:c.given], 0
	for _, clause := range learnt { // each moves down, over what has been read
		literals := old.literals(clause)
		c.add(literals, int(old.store[clause+glueWord]))
	}
	c.rounds++
}
