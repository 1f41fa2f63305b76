// Package period finds out whether the whole board repeats, and since when.
//
// It has the engine step and compares whole boards, so it holds for any rule.
// The work goes from cheap to exact:
//
//	Populations.Follow  notices a [Trend] in the populations, which proves nothing
//	Search              hashes the board now and then, until it has a [Cycle]
//	Cycle.Shortest      divides the period by every factor that the cells allow
//	FirstMatch          replays the run, to find the generation in which the cycle began
//
// Periods and ages are in generations.
package period

import "lifeline/engine"

// Stride returns the number that divides every period of a rule. Under one that
// alternates, cells mean the same only in every second generation.
func Stride(rule engine.Rule) int {
	if rule.Alternates() {
		return 2
	}
	return 1
}
