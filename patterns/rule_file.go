package patterns

import (
	"bufio"
	"bytes"
	"errors"
	"regexp"
	"strings"
	"sync"

	"lifeline/engine"
	"lifeline/patterns/internal/input"
)

// This file has the text of rule files, on their own and within patterns. RLE has
// one after its "!", as Golly reads it. Golly has no such thing for macrocell, so
// there each line goes behind a mark that it takes for a comment.
const (
	ruleFileMark = "@RULE "
	ruleLineMark = "#@" // and a space; a "+" in its place carries on a long line

	maxRuleFile = 32 << 20
)

var errLongRuleFile = errors.New("the rule file is over the limit of " + engine.FormatMemory(maxRuleFile))

func startsRuleFile(line input.Line) bool {
	return !line.Resumes && bytes.HasPrefix(line.Trimmed().Text, []byte(ruleFileMark))
}

var ruleHeading = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)^ *@RULE(?: +([^\s#]*).*)?$`) })

// ruleFileName returns the name after a rule file's @RULE.
func ruleFileName(text string) string {
	if match := ruleHeading().FindStringSubmatch(text); match != nil {
		return match[1]
	}
	return ""
}

// scanRuleFile reads a rule file, up to the end of the text or to what follows it in a forum's post.
// Text that has been through it once passes unchanged, so a saved rule is equal to the one that opens.
func scanRuleFile(in *input.Scanner) (string, error) {
	var text strings.Builder
	isWhole := false // it has come to its table or its tree
	for line, ok := in.Next(); ok; line, ok = in.Next() {
		if isWhole && (line.Fence || startsRuleFile(line)) {
			in.Unread()
			break
		}
		isWhole = isWhole || startsTransitions(string(line.Trimmed().Text))
		text.WriteString(Printable(string(line.Text)))
		if !line.GoesOn {
			text.WriteByte('\n')
		}
		if text.Len() > maxRuleFile {
			return "", errLongRuleFile
		}
	}
	return text.String(), in.Err()
}

func startsTransitions(line string) bool {
	return strings.HasPrefix(line, "@TABLE") || strings.HasPrefix(line, "@TREE")
}

// parseRuleFile reads a rule file under the name by which it was found, which is the one that counts in Golly.
// If that name would mean another rule in a pattern's header, it gets an ending.
func parseRuleFile(text, name string) (engine.Rule, error) {
	if _, err := engine.ParseRule(name); err == nil && !mayNameRuleFile(name) {
		name += "-table"
	}
	if at := ruleHeading().FindStringIndex(text); at != nil {
		above := strings.Repeat("\n", strings.Count(text[:at[0]], "\n")) // for the line numbers of errors
		text = above + ruleFileMark + name + text[at[1]:]
	}
	return engine.ParseRuleFile(text)
}

// withLooks adds the colours and the state names that a rule file lacks and another has.
func withLooks(text, shared string) string {
	for section := range strings.SplitSeq(shared, "\n@") {
		heading, _, _ := strings.Cut(section, "\n")
		if (heading == "COLORS" || heading == "NAMES") && !strings.Contains(text, "\n@"+heading) {
			text += "\n@" + section + "\n"
		}
	}
	return text
}

// readEmbeddedRule looks through the rest of the file for the rule file that its header names.
func (r *reader) readEmbeddedRule() error {
	for line, ok := r.in.Next(); ok && r.embedded == nil; line, ok = r.in.Next() {
		if !startsRuleFile(line) {
			continue
		}
		r.in.Unread()
		text, err := scanRuleFile(r.in)
		if err != nil {
			return err
		}
		if name := ruleFileName(text); name == r.ruleName() {
			r.embedded = []byte(text)
		} else {
			r.warnOnce("embedded", "the rule file of line %d, %.60q, is not the pattern's rule, and was not used", line.Number, name)
		}
	}
	return nil
}

// readRuleLine takes in a line of the rule file in a macrocell file.
func (r *reader) readRuleLine(line input.Line) error {
	text, carriesOn := bytes.CutPrefix(line.Verbatim[len(ruleLineMark):], []byte("+"))
	if !carriesOn {
		text = bytes.TrimPrefix(text, []byte(" "))
		if r.embedded != nil {
			r.embedded = append(r.embedded, '\n')
		}
	}
	r.embedded = append(r.embedded, Printable(string(text))...)
	if len(r.embedded) > maxRuleFile {
		return errLongRuleFile
	}
	return nil
}

// ruleFileToSave returns the text without which a pattern in this rule would not open, if there is any.
func ruleFileToSave(rule engine.Rule) string {
	at := ruleHeading().FindStringIndex(rule.Source())
	if at == nil {
		return ""
	}
	if builtIn, err := engine.ParseRule(rule.String()); err == nil && builtIn == rule {
		return ""
	}
	return ruleFileMark + rule.String() + rule.Source()[at[1]:]
}

// writeRuleFile writes it as it follows RLE.
func writeRuleFile(w *bufio.Writer, rule engine.Rule) {
	for line := range strings.Lines(ruleFileToSave(rule)) {
		printf(w, "%s\n", Printable(strings.TrimSuffix(line, "\n")))
	}
}

// writeRuleLines writes it as macrocell has it.
func writeRuleLines(w *bufio.Writer, rule engine.Rule) {
	for line := range strings.Lines(ruleFileToSave(rule)) {
		text := Printable(strings.TrimSuffix(line, "\n"))
		for mark := " "; mark == " " || text != ""; mark = "+" {
			end := commentLineEnd(text)
			printf(w, "%s%s%s\n", ruleLineMark, mark, text[:end])
			text = text[end:]
		}
	}
}
