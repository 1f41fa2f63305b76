package engine

import (
	"errors"
	"fmt"
	"strings"

	"lifeline/engine/internal/automaton"
	"lifeline/engine/internal/generations"
	"lifeline/engine/internal/larger"
	"lifeline/engine/internal/marks"
	"lifeline/engine/internal/notation"
	"lifeline/engine/internal/rulefile"
)

// An UnsupportedRuleError reports a rule that is well formed, but not one that the engine runs.
type UnsupportedRuleError struct {
	Rule   string // as it was written
	Reason string
	// MayBeFile says that Rule is of no known family, and could be the name of a
	// rule file, for [ParseRuleFile]. Without the space around it, it is then safe as a file's name.
	MayBeFile bool
}

func (e *UnsupportedRuleError) Error() string {
	return fmt.Sprintf("rule %q is not supported: %s", e.Rule, e.Reason)
}

// ParseRule reads any two-state rule on the 3x3 neighbourhood: "B36/S23" (also
// as "b36s23", "S23/B36" or "23/36", survival first), "B3/S2-i34q" in Hensel's
// notation, "B2/S34H", "B2o/S2m34H" (which is printed as a MAP), "B2/S013V", a
// MAP, or a name such as "highlife". It reads those with a number of states, as
// in "345/2/4" or "B2/S/C3", or with "History" or "Super" after them, and Larger than
// Life and HROT rules, as in "R5,C0,M1,S34..58,B34..45,NM" or "R5,C0,S33-57,B34-45".
// WireWorld and Langtons-Ant are built in, as if from rule files.
// A rule of another family, or an unknown name, gets an *UnsupportedRuleError.
func ParseRule(text string) (Rule, error) {
	rule, err := parseRule(text)
	if err == nil {
		return rule, nil
	}
	name := strings.TrimSpace(text)
	reason, unsupported := errors.AsType[notation.UnsupportedError](err)
	switch {
	case rulefile.IsName(name) && (reason == notation.ErrUnknownName || !unsupported && notation.HasWord(name)):
		return Rule{}, &UnsupportedRuleError{Rule: text, Reason: string(notation.ErrUnknownName), MayBeFile: true}
	case unsupported:
		return Rule{}, &UnsupportedRuleError{Rule: text, Reason: string(reason)}
	}
	return Rule{}, fmt.Errorf("rule %q: %w", text, err)
}

// families has the reader of each family with a notation of its own. A reader
// returns neither a rule nor an error for the text of another family.
var families = [...]func(text string) (*automaton.Rule, error){
	marks.Parse,
	larger.Parse,
	rulefile.ParseBuiltIn,
}

func parseRule(text string) (Rule, error) {
	text = notation.Resolve(text)
	for _, parse := range families {
		if a, err := parse(text); a != nil || err != nil {
			return ruleOrError(a, err)
		}
	}
	written, states, err := notation.Parse(text)
	if err == nil && states > 2 {
		return ruleOrError(generations.New(written, states))
	}
	return ruleOf(written), err
}

func ruleOrError(a *automaton.Rule, err error) (Rule, error) {
	if err != nil {
		return Rule{}, err
	}
	return ruleOfAutomaton(a), nil
}

// String returns the rule as Golly prints it, such as "B3/S23", "B2-a/S12", "B2/S34H", "345/2/4" or "MAP" and its table.
func (r Rule) String() string {
	if r.Plain() {
		return r.written().String()
	}
	return r.automaton.Name
}

// A KnownRule is a rule that [ParseRule] knows by name.
type KnownRule struct {
	Name        string // as it is typed: "day-and-night"
	Title       string // "Day & Night"
	Description string // a line on what it does
	Aliases     []string
	Rule        Rule
}

// KnownRules lists the rules that have names, the best known first.
func KnownRules() []KnownRule {
	rules := make([]KnownRule, len(notation.NamedRules))
	for i, known := range notation.NamedRules {
		rule, err := ParseRule(known.Spelling)
		if err != nil {
			panic(err)
		}
		names := strings.Fields(known.Names)
		rules[i] = KnownRule{Name: names[0], Title: known.Title, Description: known.Description, Aliases: names[1:], Rule: rule}
	}
	return rules
}

// RuleNames lists a name for each rule that ParseRule knows by name.
func RuleNames() []string {
	names := make([]string, len(notation.NamedRules))
	for i, known := range notation.NamedRules {
		names[i], _, _ = strings.Cut(known.Names, " ")
	}
	return names
}
