package engine

import "strings"

// neighbourCounts is a set of the counts 0 to 8: bit n stands for n live neighbours.
type neighbourCounts uint16

const (
	maxNeighbours = 8

	conwayBirth    neighbourCounts = 1 << 3
	conwaySurvival neighbourCounts = 1<<2 | 1<<3
)

// A Rule says for which counts of live neighbours a cell is born or survives.
// The zero Rule is Conway's, B3/S23. Rules can be compared with ==.
type Rule struct {
	// Both sets are stored as their difference from Conway's, so that the zero value is his rule.
	birthChanges, survivalChanges neighbourCounts
}

func newRule(birth, survival neighbourCounts) Rule {
	return Rule{birth ^ conwayBirth, survival ^ conwaySurvival}
}

func (r Rule) birth() neighbourCounts    { return r.birthChanges ^ conwayBirth }
func (r Rule) survival() neighbourCounts { return r.survivalChanges ^ conwaySurvival }

// Next reports whether a cell with this many live neighbours is alive in the next generation.
func (r Rule) Next(alive bool, neighbours int) bool {
	if alive {
		return r.survival().has(neighbours)
	}
	return r.birth().has(neighbours)
}

// String returns the rule in B/S notation, such as "B3/S23".
func (r Rule) String() string {
	return "B" + r.birth().String() + "/S" + r.survival().String()
}

func (c neighbourCounts) has(n int) bool { return c>>uint(n)&1 != 0 }

func (c neighbourCounts) String() string {
	var digits strings.Builder
	for n := range maxNeighbours + 1 {
		if c.has(n) {
			digits.WriteByte('0' + byte(n))
		}
	}
	return digits.String()
}
