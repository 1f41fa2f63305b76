package objects

import (
	"slices"
	"sync/atomic"

	"lifeline/engine"
	"lifeline/engine/analysis/internal/period"
)

// Board is what cells live on.
type Board struct {
	Rule     *RuleTable // from the generation of the cells on
	Topology engine.Topology
}

// RuleTable is a rule as it applies from one generation on, in the form that
// lists of cells need. The age of cells counts from that generation. It never changes.
type RuleTable struct {
	Lives      [2][512]bool         // by the parity of the age, and by neighbourhood
	Neighbours engine.Neighbourhood // the places that count, the centre included
	Stride     int                  // see [period.Stride]

	// NonTotalistic says that the rule is isotropic, and depends on how the neighbours lie.
	NonTotalistic bool

	partLives  [2][512]bool // as Lives, for any subset of the live cells
	rule       engine.Rule
	parity     int64 // of the first generation if the rule alternates, or else 0
	symmetries []engine.Transform
	lifeLike   bool // totalistic on eight neighbours, without B0
}

// recentTables are few, as a program seldom has more than a rule or two in hand.
// A list is never changed, only replaced.
var recentTables atomic.Pointer[[]*RuleTable]

// TableOf returns the table of a rule from a generation on. While it is among
// the recent ones it is the same pointer, by which orbits are cached.
func TableOf(rule engine.Rule, generation int64) *RuleTable {
	const kept = 8
	var recent []*RuleTable
	if known := recentTables.Load(); known != nil {
		recent = *known
	}
	for _, t := range recent {
		if t.rule == rule && t.parity == generation&int64(t.Stride-1) {
			return t
		}
	}
	t := newTable(rule, generation)
	recent = slices.Concat([]*RuleTable{t}, recent[:min(len(recent), kept-1)])
	recentTables.Store(new(recent))
	return t
}

func newTable(rule engine.Rule, generation int64) *RuleTable {
	t := &RuleTable{
		Neighbours: rule.Neighbours() | engine.Centre,
		Stride:     period.Stride(rule),
		rule:       rule,
		symmetries: rule.Symmetries(),
		lifeLike:   rule.Totalistic() && rule.Neighbours().Count() == 8 && !rule.Lives(0),
	}
	t.parity = generation & int64(t.Stride-1)
	t.NonTotalistic = !rule.Totalistic() && len(t.symmetries) == 8
	for age := range t.Lives {
		then := rule.At(t.parity + int64(age))
		for n := range t.Lives[age] {
			around := engine.Neighbourhood(n)
			t.Lives[age][n] = then.Lives(around)
			t.partLives[age][n] = t.Lives[age][n]
			for rest := n; rest != 0; rest &= rest - 1 {
				t.partLives[age][n] = t.partLives[age][n] || t.partLives[age][n&^(rest&-rest)]
			}
		}
	}
	return t
}
