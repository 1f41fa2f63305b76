package engine

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"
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
// notation, "B2/S34H", "B2o/S2m34H" (which is printed as a MAP), "B2/S013V", a
// MAP, or a name such as "highlife". A rule of another family, or an unknown
// name, gets an *UnsupportedRuleError.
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
	states = strings.TrimRight(tail, "hv")
	if !isNumber(states) {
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

// A family is a kind of rule that Golly or LifeViewer runs and the engine does not.
type family struct {
	spelling *regexp.Regexp // in lower case and without spaces
	reason   string
}

var otherFamilies = sync.OnceValue(func() []family {
	const counts = `[bsg/]*[0-9xyz][0-9xyzbsgc/_]*`
	return []family{
		{regexp.MustCompile(`^3d[0-9/]`), "it is a 3D rule, and only two dimensions are run"},
		{regexp.MustCompile(`^w[0-9]+$`), "it is one of Wolfram's one-dimensional rules"},
		{regexp.MustCompile(`^(r[0-9]+(,|b[0-9a-f]|t[0-9])|[0-9]+(,[0-9]+){4}$)`), "it is a Larger than Life rule, and only the eight nearest cells can be neighbours"},
		{regexp.MustCompile(`^` + counts + `l[evibor]?$`), "it is a rule for a triangular grid, and only square and hexagonal ones are run"},
		{regexp.MustCompile(`^` + counts + `ht$`), "it is a hexagonal rule with three neighbours (a tripod), which is run only when written as a MAP"},
		{regexp.MustCompile(`^(m|ms,d)[0-9]+[,;]`), "it is a Margolus rule, which steps blocks of 2x2 cells"},
		{regexp.MustCompile(`^2pca4,`), "it is a partitioned rule with 16 states, and only two are run"},
		{regexp.MustCompile(`.\|.`), "it alternates between two rules, and only one is run at a time"},
	}
})

// otherFamily says what kind of rule a spelling is, unless it is made of counts or malformed.
func otherFamily(spelling string) string {
	const lifeLike = decimalDigits + "bs/_,;-\\"
	if only(spelling, decimalDigits+"bs/") {
		return ""
	}
	for _, other := range otherFamilies() {
		if other.spelling.MatchString(spelling) {
			return other.reason
		}
	}
	numbered := func(prefix string) bool {
		rest, ok := strings.CutPrefix(spelling, prefix)
		return ok && strings.IndexAny(rest, decimalDigits) == 0
	}
	hasCounts := numbered("") || numbered("b") || numbered("s") || numbered("b/s") || numbered("bs") || numbered("/")
	if only(strings.TrimRight(spelling, "hv"), lifeLike) || !strings.ContainsFunc(spelling, unicode.IsLetter) ||
		hasCounts && len(strings.Trim(spelling, lifeLike+allLetters)) < 3 {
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
