package analysis

import (
	"lifeline/engine"
	"lifeline/engine/analysis/internal/objects"
)

// ruleSupport is what a rule allows of analysis. Nothing else in this package
// chooses a method by the rule. Extinction, cycles of the whole board and
// growth need no support, as the engine does their stepping.
type ruleSupport struct {
	// table is the only way into separations, objects and explanations, which
	// all take a rule to have two states on the 3x3 neighbourhood.
	table *objects.RuleTable

	letters bool // an explanation needs Hensel's letter
}

// supportFor returns what a rule allows from a generation on.
func supportFor(rule engine.Rule, generation int64) ruleSupport {
	table := objects.TableOf(rule, generation)
	return ruleSupport{table: table, letters: table.NonTotalistic}
}

// boardOf returns what the objects of a state live on. The state needs no cells.
func boardOf(state engine.State) objects.Board {
	return objects.Board{Rule: supportFor(state.Rule, state.Generation).table, Topology: state.Topology}
}
