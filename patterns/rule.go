package patterns

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"strings"
	"sync"

	"lifeline/engine"
	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/syntax"
)

// ParseRule reads a rule as [engine.ParseRule] does, with Golly's suffix for a
// bounded grid if it has one: "B3/S23:P80,40" has dead edges and "B3/S23:T64"
// is a torus. See [engine.ParseTopology] for the others.
func ParseRule(text string) (engine.Rule, engine.Topology, error) {
	name, suffix, _ := strings.Cut(text, ":")
	if strings.TrimSpace(name) == "" && suffix != "" {
		name = engine.Rule{}.String()
	}
	rule, err := engine.ParseRule(name)
	if err != nil {
		return engine.Rule{}, engine.Topology{}, err
	}
	grid, err := parseGrid(text, suffix)
	if err != nil {
		return engine.Rule{}, engine.Topology{}, err
	}
	return rule, grid, nil
}

func parseGrid(rule, suffix string) (engine.Topology, error) {
	grid, err := engine.ParseTopology(suffix)
	if err != nil {
		return engine.Topology{}, fmt.Errorf("the grid of rule %q: %w", rule, err)
	}
	return grid, nil
}

// formatRule is the reverse of ParseRule.
func formatRule(rule engine.Rule, grid engine.Topology) string { return rule.String() + grid.Suffix() }

// maxRule is the length of the longest rule, as in Golly.
const maxRule = 2000

// A ruleText is a rule as a file spells it, and where.
type ruleText struct {
	text  string
	place input.Place
}

// ruleAt returns the rule that line holds, without quotes or punctuation around it.
func ruleAt(line input.Line) ruleText {
	line = line.Trimmed()
	text := line.Text[:min(len(line.Text), 2*maxRule)] // one that is cut is still too long
	return ruleText{strings.Trim(Printable(string(text)), ` ,;"'`), line.Place()}
}

// labelledRule returns the rule of a remark such as "Rule: B36/S23", which is
// all that a format without a rule can say. Words that name no rule are prose.
func labelledRule(line input.Line) (ruleText, bool) {
	line = line.Trimmed()
	key, value, ok := syntax.CutField(line.Text)
	if !ok || key != "rule" {
		return ruleText{}, false
	}
	hint := ruleAt(line.From(value))
	hint.text, _, _ = strings.Cut(hint.text, " (")
	_, _, err := ParseRule(hint.text)
	return hint, err == nil || !strings.Contains(hint.text, " ") && strings.Contains(hint.text, "/")
}

// strayRule matches a rule in text that is skipped, such as a title or a damaged header.
var strayRule = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)\brule *= *(r[0-9]+,c[^\s;]+|[^\s,;]+(?:,[0-9][^\s,;]*)*)` +
		`|\b(b[0-9][^\s/]*/s[0-9a-z-]*(?:/[cg]?[0-9]+)?(?::[a-z][0-9,*+-]+)?)|\brule:? +([0-9]*/[0-9/]+)`)
})

// readRuleHint notes the first rule that a comment or stray text names.
func (r *reader) readRuleHint(line input.Line, isComment bool) {
	const maxSearched = 1000
	if r.ruleHint.text != "" || r.commentBytes > maxCommentBytes {
		return
	}
	if hint, ok := labelledRule(line); ok {
		r.ruleHint = hint
		return
	}
	text := line.Text[:min(len(line.Text), maxSearched)]
	if isComment || !bytes.ContainsAny(text, "/=") {
		return
	}
	// Only one group matches, and it ends the match.
	if match := strayRule().FindSubmatchIndex(text); match != nil {
		line.Text = text[:match[1]]
		r.ruleHint = ruleAt(line.From(max(match[2], match[4], match[6])))
	}
}

func (r *reader) foundRule() ruleText {
	if r.rule.text == "" {
		return r.ruleHint
	}
	return r.rule
}

// ruleName returns the file's rule without its grid.
func (r *reader) ruleName() string {
	name, _, _ := strings.Cut(r.pattern.RuleText, ":")
	return strings.TrimSpace(name)
}

// resolveRule sets the pattern's rule and grid from what has been read so far.
// One that may be a rule file's is left to findRuleFile, as that file may follow the cells.
func (r *reader) resolveRule() error {
	found := r.foundRule()
	if found.text == "" {
		return nil
	}
	p := &r.pattern
	p.RuleText = found.text
	if len(found.text) > maxRule {
		return found.place.Wrap(fmt.Errorf("the rule is longer than %s characters", engine.FormatCount(maxRule)))
	}
	p.Rule, p.Topology, p.RuleError = ParseRule(found.text)
	text, lastState := cutMarks(found.text)
	if lastState > 0 && p.RuleError != nil {
		// Not every rule can have marks, as when its background blinks. Its live cells can still be run.
		if base, grid, err := ParseRule(text); err == nil && base.Plain() {
			p.Rule, p.Topology, p.RuleError = base, grid, nil
		}
	}
	if !r.options.Marks {
		p.Rule = p.Rule.WithoutMarks()
	}
	r.lastState = 0
	if p.RuleError == nil && p.Rule.Plain() {
		r.lastState = lastState
	}
	p.RuleError = cmp.Or(r.ruleError, p.RuleError)
	if other := lifeViewerRule(text); other != "" && p.RuleError == nil {
		r.warnOnce("name", "the rule %s was read as %v, but in LifeViewer that name is %s", found.text, p.Rule, other)
	}
	if unsupported, ok := errors.AsType[*engine.UnsupportedRuleError](p.RuleError); ok {
		unsupported.Rule = found.text
	}
	r.awaitsRuleFile = r.ruleError == nil && r.lastState == 0 && mayNameRuleFile(r.ruleName())
	if r.options.AnyRule || r.awaitsRuleFile {
		return nil
	}
	return found.place.Wrap(p.RuleError)
}

// findRuleFile settles a rule that has awaited the end of the file.
func (r *reader) findRuleFile() error {
	p := &r.pattern
	if r.embedded == nil || r.options.Rules.NoFiles {
		p.Rule, p.Topology, p.RuleError = r.options.Rules.parse(p.RuleText, r.near)
	} else {
		var ruleErr, gridErr error
		_, suffix, _ := strings.Cut(p.RuleText, ":")
		p.Rule, ruleErr = parseRuleFile(string(r.embedded), r.ruleName())
		p.Topology, gridErr = parseGrid(p.RuleText, suffix)
		if ruleErr != nil {
			ruleErr = fmt.Errorf("%s, counting lines from its @RULE: %w", r.ruleName(), ruleErr)
		}
		p.RuleError = cmp.Or(ruleErr, gridErr)
	}
	r.awaitsRuleFile = false
	if unsupported, ok := errors.AsType[*engine.UnsupportedRuleError](p.RuleError); ok {
		unsupported.Rule = p.RuleText
	}
	if p.RuleError != nil && !r.options.AnyRule {
		return r.foundRule().place.Wrap(p.RuleError)
	}
	_, err := r.stateOf(r.topState)
	return r.topPlace.Wrap(err)
}

// lifeViewerRule returns the rule that LifeViewer has under a name, if that is not ours.
func lifeViewerRule(text string) string {
	meanings := map[string]string{
		"hexlife": "B3o/S234-o6H", "hex life": "B2o3m56/S2-p4oH", "inverselife": "B012345678/S34678",
		"majority": "B45678/S5678", "conway--": "B3/S2-ei3",
	}
	name, _, _ := strings.Cut(strings.ToLower(text), ":")
	return cmp.Or(meanings[strings.TrimSpace(name)], meanings[strings.NewReplacer(" ", "", "-", "", "_", "").Replace(name)])
}

// cutMarks turns "LifeHistory:T8,8" into "Life:T8,8". A History or a Super
// rule runs its base rule in its odd states, and uses the others to mark cells.
func cutMarks(text string) (base string, lastState int) {
	name, _, _ := strings.Cut(text, ":")
	for suffix, lastState := range map[string]int{"History": 6, "Super": 25} {
		if end := len(strings.TrimSpace(name)) - len(suffix); end > 0 && strings.EqualFold(text[end:end+len(suffix)], suffix) {
			return text[:end] + text[end+len(suffix):], lastState
		}
	}
	return text, 0
}

// boundaryState is more than a mark: it kills its neighbours.
const boundaryState = 6

// hasUnsupportedRule reports whether the pattern is read only to be described, so that any state may occur.
func (r *reader) hasUnsupportedRule() bool { return r.pattern.RuleError != nil }

// highestState returns the highest that the file's cells may have.
func (r *reader) highestState() int {
	if r.hasUnsupportedRule() || r.awaitsRuleFile {
		return math.MaxUint8
	}
	return max(r.lastState, r.pattern.Rule.States()-1)
}

// noteState keeps the highest state, and its place, for a rule that is not yet known.
func (r *reader) noteState(state int, line input.Line, offset int) {
	if state > r.topState {
		r.topState, r.topPlace = state, line.From(offset).Place()
	}
}

// stateOf returns the state that a cell gets for one that the file numbers.
func (r *reader) stateOf(state int) (uint8, error) {
	switch highest := r.highestState(); {
	case state > highest && r.hasUnsupportedRule():
		return 1, nil
	case state > highest && highest > 1:
		return 0, fmt.Errorf("rule %s has no state %d", r.pattern.RuleText, state)
	case state > highest:
		return 0, fmt.Errorf("rule %v has two states, and this is state %d; if the pattern is in LifeHistory, give that as its rule", r.pattern.Rule, state)
	case state <= 1 || r.lastState == 0:
		return uint8(state), nil
	case state == boundaryState:
		r.warnOnce("boundary", "the pattern has boundary cells (state 6), read as ordinary dead cells: it may run differently")
		return 0, nil
	}
	r.warnOnce("marks", "the marks of %s were dropped: only its live cells are kept, unless --marks is given", r.pattern.RuleText)
	return uint8(state % 2), nil
}
