package patterns

import (
	"bytes"
	"strings"

	"lifeline/patterns/internal/input"
)

// ruleFileMark starts a rule file, also where one follows a pattern's cells.
const ruleFileMark = "@RULE "

func startsRuleFile(line input.Line) bool {
	return !line.Resumes && bytes.HasPrefix(line.Trimmed().Text, []byte(ruleFileMark))
}

// ruleFileName returns the name in the first line of a rule file.
func ruleFileName(text string) string {
	first, _, _ := strings.Cut(text, "\n")
	return strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(first), ruleFileMark))
}
