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

// namedRules gives each rule its name first, and then others that it goes by.
var namedRules = [...]struct {
	rule  string
	names []string
}{
	{"b3/s23", []string{"life", "conway", "conways-life", "conway-life", "game-of-life", "conways-game-of-life", "standard"}},
	{"b36/s23", []string{"highlife"}},
	{"b36/s125", []string{"2x2"}},
	{"b34/s34", []string{"34-life", "3-4-life"}},
	{"b357/s1358", []string{"amoeba"}},
	{"b4678/s35678", []string{"anneal"}},
	{"b345/s4567", []string{"assimilation"}},
	{"b378/s235678", []string{"coagulations"}},
	{"b3/s45678", []string{"coral"}},
	{"b3678/s34678", []string{"day-and-night", "day-night"}},
	{"b35678/s5678", []string{"diamoeba"}},
	{"b3/s023", []string{"dotlife"}},
	{"b37/s23", []string{"drylife"}},
	{"b3/s238", []string{"eightlife"}},
	{"b3/s12", []string{"flock"}},
	{"b1357/s02468", []string{"fredkin"}},
	{"b1/s1", []string{"gnarl"}},
	{"b38/s238", []string{"honeylife"}},
	{"b3/s012345678", []string{"life-without-death", "lwod", "flakes"}},
	{"b2/s0", []string{"live-free-or-die"}},
	{"b345/s5", []string{"longlife"}},
	{"b3/s12345", []string{"maze"}},
	{"b3/s1234", []string{"mazectric"}},
	{"b368/s245", []string{"morley", "move"}},
	{"b38/s23", []string{"pedestrian-life"}},
	{"b357/s238", []string{"pseudo-life"}},
	{"b1357/s1357", []string{"replicator"}},
	{"b2/s", []string{"seeds"}},
	{"b234/s", []string{"serviettes", "persian-rug"}},
	{"b3678/s235678", []string{"stains"}},
	{"b5678/s45678", []string{"vote", "majority"}},
	{"b45678/s2345", []string{"walled-cities"}},
}

// RuleNames lists a name for each rule that ParseRule knows by name.
func RuleNames() []string {
	names := make([]string, len(namedRules))
	for i, named := range namedRules {
		names[i] = named.names[0]
	}
	return names
}

// ParseRule reads a Life-like rule in any usual spelling: "B36/S23", "b36s23",
// "S23/B36", "23/36" (survival first) or a name such as "highlife". A rule of
// another family, one with B0, or an unknown name gets an *UnsupportedRuleError.
func ParseRule(text string) (Rule, error) {
	spelling := strings.ToLower(strings.Join(strings.Fields(text), ""))
	if named, ok := ruleNamed(spelling); ok {
		spelling = named
	}
	spelling, reason := twoStateSpelling(spelling)
	if reason == "" {
		reason = otherFamily(spelling)
	}
	if reason != "" {
		return Rule{}, &UnsupportedRuleError{Rule: text, Reason: reason}
	}
	birth, survival, err := parseCounts(spelling)
	if _, _, parted := cutSets(spelling); err == nil && !parted && !isLoneSet(text, birth|survival) {
		err = errRuleShape
	}
	if err != nil {
		return Rule{}, fmt.Errorf("rule %q: %w", text, err)
	}
	if birth.has(0) {
		return Rule{}, &UnsupportedRuleError{Rule: text, Reason: "with B0, all empty space comes alive"}
	}
	return newRule(birth, survival), nil
}

// ruleNamed looks a name up, whatever its punctuation.
func ruleNamed(spelling string) (string, bool) {
	bare := func(name string) string {
		return strings.Map(func(r rune) rune {
			if strings.ContainsRune("-_'’&", r) {
				return -1
			}
			return r
		}, name)
	}
	if strings.Contains(spelling, "/") {
		return "", false
	}
	spelling = bare(spelling)
	for _, named := range namedRules {
		for _, name := range named.names {
			if bare(name) == spelling {
				return named.rule, true
			}
		}
	}
	return "", false
}

const decimalDigits = "0123456789"

// twoStateSpelling removes the number of states from a Generations rule, as in
// "23/3/2", "b3/s23/c2" or "g2b3s23", or says why it cannot.
func twoStateSpelling(spelling string) (rest, reason string) {
	var states string
	if parts := strings.Split(spelling, "/"); len(parts) == 3 {
		rest, states = parts[0]+"/"+parts[1], strings.TrimLeft(parts[2], "cg")
	} else if after, ok := strings.CutPrefix(spelling, "g"); ok {
		rest = strings.TrimLeft(after, decimalDigits)
		states = after[:len(after)-len(rest)]
	}
	switch count := strings.TrimRight(states, "hv"); {
	case count == "" || strings.Trim(count, decimalDigits) != "":
		return spelling, ""
	case count == "2":
		return rest + states[len(count):], ""
	default:
		return "", "it is a Generations rule with " + count + " states, and only two are run"
	}
}

// otherFamily says what kind of rule a spelling is, unless it is Life-like or malformed.
func otherFamily(spelling string) string {
	const lifeLike = decimalDigits + "bs/_,;-\\"
	const isotropicLetters = "cekainyqjrtwz"
	only := func(text, allowed string) bool { return strings.Trim(text, allowed) == "" }
	numbered := func(prefix string) bool {
		rest, ok := strings.CutPrefix(spelling, prefix)
		return ok && strings.IndexAny(rest, decimalDigits) == 0
	}
	hasCounts := numbered("") || numbered("b") || numbered("s") || numbered("b/s") || numbered("/")
	switch {
	case only(spelling, lifeLike):
		return ""
	case numbered("r") && strings.Contains(spelling, ","):
		return "it is a Larger than Life rule"
	case numbered("w") && only(spelling[1:], decimalDigits):
		return "it is one of Wolfram's one-dimensional rules"
	case strings.HasPrefix(spelling, "map") && len(spelling) > 8:
		return "it is a MAP rule, which depends on where the neighbours are"
	case hasCounts && strings.HasSuffix(spelling, "h") && only(spelling, lifeLike+"omph"):
		return "it uses the hexagonal neighbourhood"
	case hasCounts && strings.HasSuffix(spelling, "v") && only(spelling, lifeLike+"v"):
		return "it uses the von Neumann neighbourhood"
	case hasCounts && only(spelling, lifeLike+isotropicLetters):
		return "it is an isotropic non-totalistic rule, which depends on where the neighbours are"
	case hasCounts && len(strings.Trim(spelling, lifeLike)) < 3 || !strings.ContainsFunc(spelling, unicode.IsLetter):
		return ""
	}
	return "only two-state Life-like rules are run, written as B36/S23 or by a name such as highlife"
}

var errRuleShape = errors.New("write it as B3/S23: the neighbour counts for birth, then those for survival")

// parseCounts reads the two sets of a rule. A set without its letter is the one
// that the other is not, and with no letters survival comes first.
func parseCounts(spelling string) (birth, survival neighbourCounts, err error) {
	first, second, _ := cutSets(spelling)
	firstIsBirth := strings.HasPrefix(first, "b") || strings.HasPrefix(second, "s")
	if !firstIsBirth {
		first, second = second, first
	}
	if birth, err = parseSet(strings.TrimPrefix(first, "b")); err != nil {
		return 0, 0, err
	}
	survival, err = parseSet(strings.TrimPrefix(second, "s"))
	return birth, survival, err
}

// isLoneSet reports whether text is one letter and its counts in order. As in
// Golly, "B2" is "B2/S"; but "23" could be either set, and "B3 23" has lost a slash.
func isLoneSet(text string, set neighbourCounts) bool {
	text = strings.ToLower(strings.TrimSpace(text))
	return set != 0 && (text == "b"+set.String() || text == "s"+set.String())
}

// cutSets parts a rule at its slash, or else before its second letter.
func cutSets(spelling string) (first, second string, parted bool) {
	if at := strings.IndexAny(spelling, "/_\\"); at >= 0 {
		return spelling[:at], spelling[at+1:], true
	}
	if at := strings.LastIndexAny(spelling, "bs"); at > 0 {
		return strings.TrimRight(spelling[:at], ",;-"), spelling[at:], true
	}
	return spelling, "", false
}

func parseSet(digits string) (set neighbourCounts, err error) {
	for _, digit := range strings.ReplaceAll(digits, ",", "") {
		switch {
		case strings.ContainsRune("bs/", digit):
			return 0, errRuleShape
		case digit == '9':
			return 0, errors.New("9 is not a neighbour count: a cell has 0 to 8 neighbours")
		case digit < '0' || digit > '9':
			return 0, fmt.Errorf("%q is not a neighbour count: write the rule as B3/S23", digit)
		}
		set |= 1 << (digit - '0')
	}
	return set, nil
}
