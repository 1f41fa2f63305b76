package engine

import (
	"fmt"
	"strings"
)

// An UnsupportedRuleError reports a rule that is well formed, but not one that the engine runs.
type UnsupportedRuleError struct {
	Rule   string // as it was written
	Reason string
}

func (e *UnsupportedRuleError) Error() string {
	return fmt.Sprintf("rule %q is not supported: %s", e.Rule, e.Reason)
}

// RuleNames lists the names that ParseRule knows.
func RuleNames() []string { return []string{"life", "highlife"} }

// ParseRule reads a Life-like rule: "B36/S23", "23/36" or a name such as "highlife".
func ParseRule(text string) (Rule, error) {
	spelling := strings.ToLower(text)
	switch spelling {
	case "life":
		return Rule{}, nil
	case "highlife":
		spelling = "b36/s23"
	}
	survivalText, birthText, _ := strings.Cut(spelling, "/")
	if strings.HasPrefix(survivalText, "b") {
		birthText, survivalText = survivalText[1:], strings.TrimPrefix(birthText, "s")
	}
	var sets [2]neighbourCounts
	for i, digits := range []string{birthText, survivalText} {
		for _, digit := range digits {
			if digit < '0' || digit > '8' {
				return Rule{}, fmt.Errorf("rule %q: %q is not a neighbour count", text, digit)
			}
			sets[i] |= 1 << (digit - '0')
		}
	}
	if sets[0].has(0) {
		return Rule{}, &UnsupportedRuleError{text, "B0 would fill the whole plane"}
	}
	return newRule(sets[0], sets[1]), nil
}
