package notation

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"
)

// An UnsupportedError says why a rule that is well formed is not run.
type UnsupportedError string

func (e UnsupportedError) Error() string { return string(e) }

// ErrUnknownName is the error for a text that is in no notation.
const ErrUnknownName UnsupportedError = "it is neither a rule such as B36/S23 nor a name such as highlife, so it needs a rule file"

// Parse reads a rule on the 3x3 neighbourhood, and its number of states, which is
// above 2 for a Generations rule. Its errors do not quote the text.
func Parse(text string) (rule Rule, states int, err error) {
	spelling := strings.Join(strings.Fields(Resolve(text)), "")
	lower := strings.ToLower(spelling)
	if WrittenAsMap(spelling) && !strings.HasSuffix(lower, "investigator") {
		return parseMap(spelling[len(mapPrefix):])
	}
	spelling, count := cutStates(lower)
	states, err = parseStates(count)
	if err != nil {
		return Rule{}, 0, err
	}
	if reason := otherFamily(spelling); reason != "" {
		return Rule{}, 0, reason
	}
	rule, hasBoth, err := parseCounts(spelling)
	if err == nil && !hasBoth && !isLoneSet(text) {
		err = errRuleShape
	}
	return rule, states, err
}

const decimalDigits = "0123456789"

func only(text, allowed string) bool { return strings.Trim(text, allowed) == "" }
func isNumber(text string) bool      { return text != "" && only(text, decimalDigits) }

// cutStates removes the number of states from a Generations rule, as in "23/3/2", "b3/s23/c2" or "g2b3s23".
func cutStates(spelling string) (rest, states string) {
	var tail string
	if parts := strings.Split(spelling, "/"); len(parts) == 3 {
		rest = parts[0] + "/" + parts[1]
		tail = strings.TrimLeft(parts[2], "cg")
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

// parseStates reads a number of states, which is 2 if none is given.
func parseStates(text string) (int, error) {
	const most = 256
	states, err := strconv.Atoi(cmp.Or(text, "2"))
	if err != nil || states < 2 || states > most {
		return 0, UnsupportedError(fmt.Sprintf("it is a Generations rule with %s states, and 2 to %d are run", text, most))
	}
	return states, nil
}

// A family is a kind of rule that Golly or LifeViewer runs and the engine does not.
type family struct {
	spelling *regexp.Regexp // in lower case and without spaces
	reason   UnsupportedError
}

var otherFamilies = sync.OnceValue(func() []family {
	const counts = `[bsg/]*[0-9xyz][0-9xyzbsgc/_]*`
	return []family{
		{
			regexp.MustCompile(`^3d[0-9/]`),
			"it is a 3D rule, and only two dimensions are run",
		},
		{
			regexp.MustCompile(`^w[0-9]+$`),
			"it is one of Wolfram's one-dimensional rules",
		},
		{
			regexp.MustCompile(`^` + counts + `l[evibor]?$`),
			"it is a rule for a triangular grid, and only square and hexagonal ones are run",
		},
		{
			regexp.MustCompile(`^` + counts + `ht$`),
			"it is a hexagonal rule with three neighbours (a tripod), which is run only when written as a MAP",
		},
		{
			regexp.MustCompile(`^(m|ms,d)[0-9]+[,;]`),
			"it is a Margolus rule, which steps blocks of 2x2 cells",
		},
		{
			regexp.MustCompile(`^2pca4,`),
			"it is a partitioned rule with 16 states, which is run only from a rule file",
		},
		{
			regexp.MustCompile(`^(jvn29|nobili32|hutton32|jvn-29|jvn-32|modjvn-32)$`),
			"it is one of von Neumann's constructor rules, which Golly has as a program and not as a rule file",
		},
		{
			regexp.MustCompile(`^(life[hv]?|[bs/]*[0-9].*|map.+)investigator$`),
			"it is an Investigator rule, and only History and Super can follow a rule",
		},
		{
			regexp.MustCompile(`.\|.`),
			"it alternates between two rules, and only one is run at a time",
		},
	}
})

// otherFamily says what kind of rule a spelling is, unless it is made of counts or malformed.
func otherFamily(spelling string) UnsupportedError {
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
	// A slip in a rule of counts gets the parser's message, and is not taken for a table's name.
	noName := only(strings.TrimRight(spelling, "hv"), lifeLike) || !strings.ContainsFunc(spelling, unicode.IsLetter)
	mistyped := hasCounts && len(strings.Trim(spelling, lifeLike+allLetters)) < 3
	if noName || mistyped {
		return ""
	}
	return ErrUnknownName
}

// A word is what no notation has: small letters after a capital, or letters that follow no count.
var word = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[A-Z][a-z]{2}|(^|_)[a-z]{4}`) })

// HasWord reports whether a text that fails as a rule is more likely a name than a slip.
func HasWord(text string) bool {
	text = strings.TrimSuffix(strings.TrimSuffix(text, "History"), "Super")
	return !strings.HasPrefix(text, mapPrefix) && word().MatchString(text)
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
