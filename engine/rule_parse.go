package engine

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
)

// An UnsupportedRuleError reports a rule that is well formed, but not one that the engine runs.
type UnsupportedRuleError struct {
	Rule   string // as it was written
	Reason string
}

func (e *UnsupportedRuleError) Error() string {
	return fmt.Sprintf("rule %q is not supported: %s", e.Rule, e.Reason)
}

func unsupported(reason string) error { return &UnsupportedRuleError{Reason: reason} }

// ParseRule reads any two-state rule on the 3x3 neighbourhood: "B36/S23" (also
// as "b36s23", "S23/B36" or "23/36", survival first), "B3/S2-i34q" in Hensel's
// notation, "B2/S34H", "B2/S013V", a MAP, or a name such as "highlife". A rule
// of another family, or an unknown name, gets an *UnsupportedRuleError.
func ParseRule(text string) (Rule, error) {
	rule, err := parseRule(text)
	if refusal, ok := errors.AsType[*UnsupportedRuleError](err); ok {
		refusal.Rule = text
		return Rule{}, refusal
	}
	if err != nil {
		return Rule{}, fmt.Errorf("rule %q: %w", text, err)
	}
	return rule, nil
}

func parseRule(text string) (Rule, error) {
	spelling := strings.Join(strings.Fields(text), "")
	if named, ok := ruleNamed(spelling); ok {
		spelling = named
	}
	if n := len(mapPrefix); len(spelling) >= n && strings.EqualFold(spelling[:n], mapPrefix) {
		return parseMap(spelling[n:])
	}
	spelling, states := cutStates(strings.ToLower(spelling))
	if err := checkStates(states); err != nil {
		return Rule{}, err
	}
	if reason := otherFamily(spelling); reason != "" {
		return Rule{}, unsupported(reason)
	}
	rule, parted, err := parseCounts(spelling)
	if err == nil && !parted && !isLoneSet(text) {
		err = errRuleShape
	}
	return rule, err
}

const decimalDigits = "0123456789"

func only(text, allowed string) bool { return strings.Trim(text, allowed) == "" }
func isNumber(text string) bool      { return text != "" && only(text, decimalDigits) }

// cutStates removes the number of states from a Generations rule, as in "23/3/2", "b3/s23/c2" or "g2b3s23".
func cutStates(spelling string) (rest, states string) {
	var tail string
	if parts := strings.Split(spelling, "/"); len(parts) == 3 {
		rest, tail = parts[0]+"/"+parts[1], strings.TrimLeft(parts[2], "cg")
	} else if after, ok := strings.CutPrefix(spelling, "g"); ok {
		rest = strings.TrimLeft(after, decimalDigits)
		tail = after[:len(after)-len(rest)]
	}
	if states = strings.TrimRight(tail, "hv"); !isNumber(states) {
		return spelling, ""
	}
	return rest + tail[len(states):], states
}

func checkStates(states string) error {
	if states == "" || states == "2" {
		return nil
	}
	return unsupported("it is a Generations rule with " + states + " states, and only two are run")
}

// otherFamily says what kind of rule a spelling is, unless it is made of counts or malformed.
func otherFamily(spelling string) string {
	const lifeLike = decimalDigits + "bs/_,;-\\"
	numbered := func(prefix string) bool {
		rest, ok := strings.CutPrefix(spelling, prefix)
		return ok && strings.IndexAny(rest, decimalDigits) == 0
	}
	hasCounts := numbered("") || numbered("b") || numbered("s") || numbered("b/s") || numbered("bs") || numbered("/")
	switch {
	case only(strings.TrimRight(spelling, "hv"), lifeLike):
		return ""
	case numbered("r") && strings.Contains(spelling, ","):
		return "it is a Larger than Life rule, and only the eight nearest cells can be neighbours"
	case numbered("w") && isNumber(spelling[1:]):
		return "it is one of Wolfram's one-dimensional rules"
	case hasCounts && strings.HasSuffix(spelling, "h") && only(spelling, lifeLike+"omph"):
		return "it is an isotropic hexagonal rule, which is run only when written as a MAP"
	case hasCounts && len(strings.Trim(spelling, lifeLike+allLetters)) < 3 || !strings.ContainsFunc(spelling, unicode.IsLetter):
		return ""
	}
	return "rule tables are not run, only two-state rules such as B36/S23 or B2-a/S12, and names such as highlife"
}

// isLoneSet reports whether text is one letter and its counts in order. As in
// Golly, "B2" is "B2/S"; but "23" could be either set, and "B3 23" has lost a slash.
func isLoneSet(text string) bool {
	text = strings.ToLower(strings.TrimSpace(text))
	var last rune
	for _, mark := range text {
		switch {
		case mark == ',' || unicode.IsSpace(mark) || unicode.IsDigit(mark) && mark <= last:
			return false
		case unicode.IsDigit(mark):
			last = mark
		}
	}
	return last != 0 && strings.IndexAny(text, "bs") == 0
}
