package analysis

import (
	"slices"
	"sync/atomic"

	"lifeline/engine"
)

// laws are a rule as it applies from one generation on, in the forms that lists of cells need.
type laws struct {
	rule  engine.Rule
	first int64 // the parity of that generation, if the rule alternates

	// stride divides every period: under a rule that alternates, cells mean the same only in every second generation.
	stride     int
	lives      [2][512]bool // by the parity of the age, and by neighbourhood
	neighbours engine.Neighbourhood
	symmetries []engine.Transform
	lifeLike   bool
	speedLimit bool // see escape.go
	lettered   bool // isotropic, and not totalistic
}

// recentLaws are few, as a program seldom has more than a rule or two in hand.
var recentLaws atomic.Pointer[[]*laws]

func lawsOf(rule engine.Rule, generation int64) *laws {
	const kept = 8
	var recent []*laws
	if known := recentLaws.Load(); known != nil {
		recent = *known
	}
	for _, l := range recent {
		if l.rule == rule && l.first == generation&int64(l.stride-1) {
			return l
		}
	}
	l := &laws{rule: rule, stride: strideOf(rule), neighbours: rule.Neighbours() | engine.Centre, symmetries: rule.Symmetries()}
	l.first = generation & int64(l.stride-1)
	l.lifeLike = rule.Totalistic() && rule.Neighbours().Count() == 8 && !rule.Lives(0)
	l.lettered = !rule.Totalistic() && len(l.symmetries) == 8
	l.speedLimit = l.stride == 1
	for age := range l.lives {
		then := rule.At(l.first + int64(age))
		for n := range l.lives[age] {
			around := engine.Neighbourhood(n)
			l.lives[age][n] = then.Lives(around)
			if alive, count := around&engine.Centre != 0, around.Count(); l.lives[age][n] && (!alive && count < 3 || alive && count/2 == 2) {
				l.speedLimit = false
			}
		}
	}
	recentLaws.Store(new(slices.Concat([]*laws{l}, recent[:min(len(recent), kept-1)])))
	return l
}

func strideOf(rule engine.Rule) int {
	if rule.Alternates() {
		return 2
	}
	return 1
}
