package larger

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"lifeline/engine/internal/automaton"
	"lifeline/engine/internal/notation"
)

// maxText is the longest rule that Golly reads, in bytes.
const maxText = 1999

// A spelling is a rule as it is written.
type spelling struct {
	shape           shape
	states          int
	middle          int // 1 if a cell counts itself
	birth, survival totals
	mcell           bool // it is printed in MCell's notation, and so each set is one span
}

// The notations, in upper case and without spaces. A number has at most nine digits, so it cannot overflow.
type notations struct {
	family                      *regexp.Regexp // any text that is meant as one of them
	mcell, evans, lifelib, hrot *regexp.Regexp
}

var grammar = sync.OnceValue(func() notations {
	compile := func(pattern string) *regexp.Regexp {
		return regexp.MustCompile("^" + strings.ReplaceAll(pattern, "n", "[0-9]{1,9}") + "$")
	}
	const list = `((?:n(?:-n)?,)*n(?:-n)?)?`
	return notations{
		family:  compile(`(R[0-9]+,.*|(Gn)?Rn(B[0-9A-F]|T[0-9]).*|n(,n){4})`),
		mcell:   compile(`R(n),C(n),M(n),S(n\.\.n),B(n\.\.n),N(.*)`),
		evans:   compile(`(n),(n),(n),(n),(n)`),
		lifelib: compile(`(?:G(n))?R(n)B(n)T(n)S(n)T(n)`),
		hrot:    compile(`R(n),C(n),S` + list + `,B` + list + `(?:,?|,(N.*))`),
	}
})

// Parse reads a rule in MCell's notation ("R5,C0,M1,S34..58,B34..45,NM"), Kellie Evans's
// ("5,34,45,34,58"), lifelib's ("r5b34t45s34t58") or HROT ("R5,C0,S33-57,B34-45").
// It returns nil for the text of another family.
func Parse(text string) (*automaton.Rule, error) {
	text = strings.ToUpper(strings.Join(strings.Fields(text), ""))
	// The first test spares the usual rules the compiling of the grammar.
	if !strings.ContainsAny(text, ",R") || !grammar().family.MatchString(text) {
		return nil, nil //nolint:nilnil // as the table of families asks
	}
	if len(text) > maxText {
		return nil, fmt.Errorf("a rule can have at most %d characters", maxText)
	}
	f, err := fieldsOf(text)
	if err != nil {
		return nil, err
	}
	s, err := f.spelling()
	if err != nil {
		return nil, err
	}
	return newRule(s)
}

// fields are the parts of a rule's text. Only HROT has no middle.
type fields struct{ radius, states, middle, survival, birth, shape string }

func fieldsOf(text string) (fields, error) {
	g := grammar()
	if m := g.mcell.FindStringSubmatch(text); m != nil {
		return fields{m[1], m[2], m[3], m[4], m[5], m[6]}, nil
	}
	if m := g.evans.FindStringSubmatch(text); m != nil {
		return fields{m[1], "0", "1", m[4] + "-" + m[5], m[2] + "-" + m[3], "M"}, nil
	}
	if m := g.lifelib.FindStringSubmatch(text); m != nil {
		return fields{m[2], m[1], "1", m[5] + "-" + m[6], m[3] + "-" + m[4], "M"}, nil
	}
	if m := g.hrot.FindStringSubmatch(text); m != nil {
		return fields{m[1], m[2], "", m[3], m[4], cmp.Or(m[5], "NM")[1:]}, nil
	}
	const forms = "R5,C0,S33-57,B34-45 or R5,C0,M1,S34..58,B34..45,NM"
	if !strings.Contains(text, ",") {
		return fields{}, notation.UnsupportedError("it is a Larger than Life rule in a notation that is not read; write it like " + forms)
	}
	return fields{}, errors.New("a Larger than Life rule looks like " + forms)
}

// number reads digits that the grammar has matched. None are 0.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

func (f fields) spelling() (s spelling, err error) {
	s = spelling{states: max(number(f.states), 2), middle: number(f.middle), mcell: f.middle != ""}
	switch {
	case s.states > automaton.MaxStates:
		return s, fmt.Errorf("its C must be from 0 to %d", automaton.MaxStates)
	case s.middle > 1:
		return s, errors.New("its M must be 0 or 1")
	}
	s.shape, err = parseShape(f.shape, number(f.radius), s.states)
	if err != nil {
		return s, err
	}
	s.survival, err = parseTotals(f.survival)
	if err != nil {
		return s, err
	}
	s.birth, err = parseTotals(f.birth)
	return s, err
}

// parseTotals reads a list that the grammar has matched.
func parseTotals(list string) (totals, error) {
	var spans []span
	for part := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' }) {
		low, high, _ := strings.Cut(strings.Replace(part, "..", "-", 1), "-")
		s := span{number(low), number(cmp.Or(high, low))}
		if s.low > s.high {
			return nil, fmt.Errorf("the counts %s run backwards", part)
		}
		spans = append(spans, s)
	}
	return union(spans), nil
}

// String returns the rule as Golly prints it.
func (s spelling) String() string {
	states := s.states
	if states == 2 {
		states = 0
	}
	head := fmt.Sprintf("R%d,C%d", s.shape.radius, states)
	switch {
	case s.mcell:
		survival, birth := s.survival[0], s.birth[0]
		return fmt.Sprintf("%s,M%d,S%d..%d,B%d..%d,N%s", head, s.middle, survival.low, survival.high, birth.low, birth.high, s.shape.text)
	case s.shape.letter == moore:
		return fmt.Sprintf("%s,S%v,B%v", head, s.survival, s.birth)
	}
	return fmt.Sprintf("%s,S%v,B%v,N%s", head, s.survival, s.birth, s.shape.text)
}
