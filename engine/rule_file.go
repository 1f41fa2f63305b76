package engine

import (
	"fmt"

	"lifeline/engine/internal/rulefile"
)

// ParseRuleFile reads the text of one of Golly's .rule files: its @TABLE or its @TREE, whichever
// comes first, with @COLORS and @NAMES. Of two sections with one name the first counts.
//
// [Rule.String] is then the name after @RULE, which is safe to print and to use as a file's.
// [Rule.Source] is the text, with plain line ends and without the space around its lines.
// A rule under which empty space does not stay empty is refused.
func ParseRuleFile(text string) (Rule, error) {
	a, err := rulefile.Parse(text)
	if err != nil {
		return Rule{}, fmt.Errorf("rule file: %w", err)
	}
	return ruleOfAutomaton(a), nil
}
