package patterns

import (
	"bytes"
	"context"
	"regexp"
	"slices"
	"strings"
	"sync"

	"lifeline/patterns/internal/guess"
	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/syntax"
)

// Split parts a text that holds several patterns, such as a forum's post, into a text for
// each, which is for [Read]. A pattern keeps its comments and its script, and gets any rule
// file that the post quotes. Any other text, and one of over 4 MiB, is the only part.
func Split(ctx context.Context, text string) []string {
	var parts []string
	rules := map[string]string{} // by name
	prose := ""                  // may name the next pattern's rule
	for _, passage := range passagesOf(linesOf(ctx, text)) {
		switch found, ok := detect(passage); {
		case startsRuleFile(passage[0]):
			rule := textOf(passage)
			rules[ruleFileName(rule)] = rule
		case ok && (found.Kind != guess.Apgcode || countProse(passage) <= 1):
			parts = append(parts, prose+textOf(passage))
			prose = ""
		default:
			prose += textOf(passage)
		}
	}
	if len(parts) == 0 || len(parts) == 1 && len(rules) == 0 {
		return []string{text}
	}
	added := 0 // bytes, as many patterns may name one long rule
	for i, part := range parts {
		if name := headerRule().FindStringSubmatch(part); name != nil && added < maxRuleFile {
			parts[i] += rules[name[1]]
			added += len(rules[name[1]])
		}
	}
	return parts
}

var headerRule = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\brule *= *([^\s,:]+)`) })

// linesOf returns copies of the lines of a text, or none if it is too long or is no text.
func linesOf(ctx context.Context, text string) (lines []input.Line) {
	file, err := input.Open(ctx, strings.NewReader(text), maxSearch, nil)
	if err != nil {
		return nil
	}
	in, err := file.Text()
	if err != nil {
		return nil
	}
	for line, ok := in.Next(); ok; line, ok = in.Next() {
		line.Verbatim = bytes.Clone(line.Verbatim)
		line.Text = line.Verbatim[:len(line.Text)]
		lines = append(lines, line)
		if len(lines)*lineCost > 4*maxSearch {
			return nil
		}
	}
	if in.Err() != nil {
		return nil
	}
	return lines
}

func textOf(lines []input.Line) string {
	var text strings.Builder
	for _, line := range lines {
		text.Write(line.Text)
		if !line.GoesOn {
			text.WriteByte('\n')
		}
	}
	return text.String()
}

// passagesOf cuts lines wherever one pattern or rule file may end and another start.
func passagesOf(lines []input.Line) (passages [][]input.Line) {
	start := 0
	cut := func(at int) {
		if at > start {
			passages = append(passages, lines[start:at])
			start = at
		}
	}
	closed := -1 // the line with the "!" of the passage's RLE
	inScript := false
	for i, line := range lines {
		text := line.Trimmed().Text
		isScript := inScript || bytes.Contains(text, []byte("[[ "))
		switch {
		case line.Fence, startsRuleFile(line):
			cut(i)
			isScript = false
		case isHeader(lines[i:]):
			cut(firstComment(lines, max(start, closed+1), i))
			isScript = false
		case closed >= start && syntax.IsText(line) && !isScript:
			cut(i)
		}
		inScript = isScript && bytes.LastIndex(text, []byte("]]")) <= bytes.LastIndex(text, []byte("[["))
		runs, _, closes := bytes.Cut(text, []byte("!"))
		if closes && len(runs) > 0 && anyRuns().Match(runs) && !startsRuleFile(lines[start]) {
			closed = i
		}
	}
	cut(len(lines))
	return passages
}

// isHeader reports whether the first of lines starts a pattern, and cannot be in the midst of one.
func isHeader(lines []input.Line) bool {
	text := lines[0].Trimmed().Text
	_, isRLE := opensRLE(lines)
	return isRLE || slices.ContainsFunc([]string{lifeMark, mcellMark, macrocellMark}, func(mark string) bool {
		return syntax.HasPrefixFold(text, mark)
	})
}

// firstComment returns the first of the comments that lead into the header at a line, going no higher than top.
// A script that is straight below the cells of another pattern belongs to that one.
func firstComment(lines []input.Line, top, header int) int {
	first := header
	for first > top && syntax.IsComment(lines[first-1].Trimmed().Text) {
		first--
	}
	if first > 0 && bytes.Contains(lines[first-1].Text, []byte("!")) {
		for first < header && bytes.Contains(lines[first].Text, []byte("]]")) {
			first++
		}
	}
	return first
}
