package engine_test

import (
	"testing"

	"lifeline/engine"
)

// BenchmarkDecayingRules steps a 1024² soup on one thread. Only the first generations of
// a rule of a larger range are timed, as it then leaves most of the board asleep.
func BenchmarkDecayingRules(b *testing.B) {
	for _, work := range []struct {
		name, rule  string
		edges       engine.Edges
		generations int
	}{
		{"star-wars", "star-wars", engine.EdgesWrap, 200},
		{"star-wars-plane", "star-wars", engine.EdgesNone, 1000},
		{"isotropic", "345/2-i/4", engine.EdgesWrap, 200},
		{"bosco", "bosco", engine.EdgesWrap, 10},
		{"circle-10", "R10,C0,M1,S98..168,B98..130,NC", engine.EdgesWrap, 10},
		{"square-200", "R200,C0,S0-80000,B1-80000", engine.EdgesWrap, 10},
	} {
		b.Run(work.name, func(b *testing.B) {
			state := soupState(work.edges, 1024)
			state.Rule = ruleNamed(b, work.rule)
			benchmarkRun(b, state, 1, work.generations)
		})
	}
}
