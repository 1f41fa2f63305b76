package notation

import (
	"errors"
	"fmt"
	"strings"
)

// String returns the rule as Golly prints it, such as "B3/S23", "B2-a/S12", "B2/S34H" or "MAP" and its table.
func (r Rule) String() string {
	if r.IsMap {
		return r.mapString()
	}
	return "B" + r.setString(0) + "/S" + r.setString(Centre) + r.suffix()
}

// GenerationsString returns the rule with a number of states as Golly prints it, such as "345/2/4" or "/2/3H".
func (r Rule) GenerationsString(states int) string {
	if r.IsMap {
		return fmt.Sprintf("%s/%d", r.InOtherMapOrder().mapString(), states)
	}
	return fmt.Sprintf("%s/%s/%d%s", r.setString(Centre), r.setString(0), states, r.suffix())
}

// suffix returns the letter of the neighbourhood, if it has one.
func (r Rule) suffix() string {
	switch r.Neighbours {
	case Hexagonal:
		return "H"
	case VonNeumann:
		return "V"
	}
	return ""
}

// setString spells the births or the survivals. Each count has its letters or
// a minus and the others, whichever is shorter.
func (r Rule) setString(state Neighbourhood) string {
	var living, dying [len(lettersOf)]letterSet
	for n := range neighbourhoods {
		if n&^r.Neighbours != state {
			continue
		}
		if r.lives(n) {
			living[n.Count()] |= letterSetOf(n.Letter())
		} else {
			dying[n.Count()] |= letterSetOf(n.Letter())
		}
	}
	var text []byte
	for count := range lettersOf {
		if living[count] == 0 {
			continue
		}
		text = append(text, '0'+byte(count))
		switch with, without := living[count].String(), "-"+dying[count].String(); {
		case dying[count] == 0:
		case len(with) <= len(without):
			text = append(text, with...)
		default:
			text = append(text, without...)
		}
	}
	return string(text)
}

// A letterSet has a bit for each of allLetters. No letter is like the first, as a count without letters has one arrangement.
type letterSet uint16

// allLetters are Hensel's, then those of hexagonal rules.
const allLetters = "aceijknqrtwyzomp"

func letterSetOf(letter string) letterSet { return 1 << strings.Index(allLetters, letter) }

func (s letterSet) String() string {
	var letters []byte
	for i := range len(allLetters) {
		if s>>i&1 != 0 {
			letters = append(letters, allLetters[i])
		}
	}
	return string(letters)
}

var errRuleShape = errors.New("write it as B3/S23: the neighbour counts for birth, then those for survival")

// parseCounts reads a rule of two sets, in lower case, and reports whether the
// text had both. A set without its letter
// is the one that the other is not, and with no letters survival comes first.
func parseCounts(spelling string) (rule Rule, hasBoth bool, err error) {
	neighbours := Moore
	if rest, ok := strings.CutSuffix(spelling, "h"); ok {
		spelling = rest
		neighbours = Hexagonal
	} else if rest, ok := strings.CutSuffix(spelling, "v"); ok {
		spelling = rest
		neighbours = VonNeumann
	}
	first, second, hasBoth := cutSets(spelling)
	if !strings.HasPrefix(first, "b") && !strings.HasPrefix(second, "s") {
		first, second = second, first
	}
	var sets [2]countSet
	for state, text := range [...]string{strings.TrimPrefix(first, "b"), strings.TrimPrefix(second, "s")} {
		sets[state], err = parseSet(text, neighbours)
		if err != nil {
			return Rule{}, false, err
		}
	}
	table := tableOf(func(n Neighbourhood) bool {
		around := n & neighbours
		return sets[n/Centre&1][around.Count()]&letterSetOf(around.letterAmong(neighbours)) != 0
	})
	rule = Rule{Table: table, Neighbours: neighbours}
	// Golly has no letters for hexagonal rules, so these take the form that it reads.
	rule.IsMap = neighbours == Hexagonal && !rule.Totalistic()
	return rule, hasBoth, nil
}

// cutSets splits a rule at its slash, or else before its second letter.
func cutSets(spelling string) (first, second string, hasBoth bool) {
	if at := strings.IndexAny(spelling, "/_\\"); at >= 0 {
		return spelling[:at], spelling[at+1:], true
	}
	if at := strings.LastIndexAny(spelling, "bs"); at > 0 {
		return strings.TrimRight(spelling[:at], ",;-"), spelling[at:], true
	}
	return spelling, "", false
}

// A countSet is the arrangements that are chosen of each count of neighbours.
type countSet [len(lettersOf)]letterSet

// parseSet reads counts of the neighbours, each with any letters.
func parseSet(text string, neighbours Neighbourhood) (set countSet, err error) {
	var with, without countSet
	for text = strings.ReplaceAll(text, ",", ""); text != ""; {
		count, err := parseCount(text, neighbours.Count())
		if err != nil {
			return set, err
		}
		rest, minus := strings.CutPrefix(text[1:], "-")
		text = strings.TrimLeft(rest, allLetters)
		letters, err := parseLetters(rest[:len(rest)-len(text)], count, neighbours)
		switch {
		case err != nil:
			return set, err
		case minus:
			set[count] = ^letterSet(0)
			without[count] |= letters
		case letters == 0:
			set[count] = ^letterSet(0)
		default:
			with[count] |= letters
		}
		if with[count] != 0 && without[count] != 0 {
			return set, fmt.Errorf("%d has letters both with and without a minus", count)
		}
		// Golly runs B22a as B2 but saves it as B2a, and runs B2a2 as B2a.
		if with[count] != 0 && set[count] != 0 {
			return set, fmt.Errorf("%d is there both with and without letters, which programs read differently: keep one", count)
		}
	}
	for count := range set {
		set[count] = set[count]&^without[count] | with[count]
	}
	return set, nil
}

// parseCount reads the digit that text starts with.
func parseCount(text string, most int) (int, error) {
	switch digit := []rune(text[:min(len(text), 4)])[0]; {
	case strings.ContainsRune("bs/", digit):
		return 0, errRuleShape
	case digit < '0' || digit > '9':
		return 0, fmt.Errorf("%q is not a neighbour count: write the rule as B3/S23", digit)
	case int(digit-'0') > most:
		return 0, fmt.Errorf("%c is not a neighbour count: a cell has 0 to %d neighbours", digit, most)
	default:
		return int(digit - '0'), nil
	}
}

func parseLetters(letters string, count int, neighbours Neighbourhood) (set letterSet, err error) {
	known := lettersOf[count]
	if neighbours == Hexagonal {
		known = hexagonalLettersOf[count]
	}
	for letter := range strings.SplitSeq(letters, "") {
		switch {
		case neighbours == VonNeumann:
			return 0, errors.New("a rule with V takes no letters after its counts")
		case known == "":
			return 0, fmt.Errorf("there is no neighbourhood %d%s: %[1]d takes no letter", count, letter)
		case neighbours == Moore && strings.Contains(hexagonalLettersOf[count], letter):
			return 0, fmt.Errorf("%d%s is a hexagonal neighbourhood: end the rule with H", count, letter)
		case !strings.Contains(known, letter):
			return 0, fmt.Errorf("there is no neighbourhood %d%s: the letters of %[1]d are %[3]s", count, letter, known)
		}
		set |= letterSetOf(letter)
	}
	return set, nil
}
