package patterns

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"lifeline/patterns/internal/guess"
	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/syntax"
)

// The search for a pattern ends after maxSearch bytes, where a line counts for
// lineCost more than its length.
const (
	maxSearch = 4 << 20
	lineCost  = 128
)

var (
	errEmpty     = errors.New("the file is empty")
	errNoPattern = errors.New("no pattern found; the formats read are " + Readable())
)

// skipToPattern takes in the comments before the pattern, and skips other text.
func (r *reader) skipToPattern() (detection, error) {
	for searched := 0; searched < maxSearch; {
		r.skipBlankLines()
		lines, all := r.in.Ahead()
		if len(lines) == 0 && searched == 0 {
			return detection{}, errEmpty
		}
		if len(lines) == 0 {
			break
		}
		if err := checkNotForeign(lines[0]); err != nil && searched == 0 {
			return detection{}, err
		}
		skipped, found, ok := r.search(lines, all)
		for _, line := range skipped {
			r.in.Next()
			searched += len(line.Text) + lineCost
			if err := r.readComment(line); err != nil {
				return detection{}, err
			}
		}
		if ok {
			return found, nil
		}
		if err := r.readPlainComments(); err != nil {
			return detection{}, err
		}
	}
	return detection{}, errNoPattern
}

// search looks for a pattern among lines, and returns those that can be skipped.
// all says that the file has no more.
func (r *reader) search(lines []input.Line, all bool) (skipped []input.Line, found detection, ok bool) {
	found, ok = detect(lines)
	guessed := found.Kind != guess.NotGuessed && !found.Certain
	// Near the end of what is in view, too little of a pattern shows to judge it by.
	if half := (len(lines) + 1) / 2; !all && (!ok || guessed && found.Index >= half) {
		lines, ok = lines[:half], false
	}
	if guessed || !ok {
		r.proseLines += countProse(lines)
	}
	if !ok {
		return lines, detection{}, false
	}
	r.layout = found.Layout
	if guessed {
		r.guessedLine = lines[found.Index].Number
		above := found.Index - 1
		for above > 0 && syntax.IsComment(lines[above].Trimmed().Text) {
			above--
		}
		if above >= 0 {
			r.warnIfCells(lines[above], true)
		}
	}
	r.warnOfSkipped(lines[:found.Index])
	if found.Rule != "" {
		rule := input.LineOf("rule: " + found.Rule)
		rule.Number = found.RuleLine
		r.readRuleHint(rule, true)
	}
	for _, warning := range found.Warnings {
		r.warnf("%s", warning)
	}
	return lines[:found.Index], found, true
}

// readPlainComments takes in the comments that come next and can start no pattern,
// so that any number of them costs no search.
func (r *reader) readPlainComments() error {
	for {
		r.skipBlankLines()
		line, _ := r.in.Next()
		if kind, _ := syntax.SplitComment(line.Trimmed()); kind != 'C' && kind != 'D' && kind != '!' {
			r.in.Unread()
			return nil
		}
		if err := r.readComment(line); err != nil {
			return err
		}
	}
}

// countProse counts the lines that have a letter which no format uses for cells.
func countProse(lines []input.Line) (count int) {
	for _, line := range lines {
		if text := line.Trimmed().Text; !syntax.IsComment(text) && bytes.ContainsAny(text, "cdghimnpvw") {
			count++
		}
	}
	return count
}

// checkGuess takes the outcome of reading a pattern that has no header. Any long
// text has a line or two that look like cells, so there they must be convincing.
func (r *reader) checkGuess(err error) error {
	const longText = 12 // lines
	size := r.canvas.Bounds().Size()
	switch {
	case r.guessedLine == 0:
	case r.proseLines <= longText:
		if err == nil && r.proseLines > 0 && size.X == 0 {
			return errNoPattern
		}
	case err != nil:
		return fmt.Errorf("%w; nearest to one was %w", errNoPattern, err)
	case size.X < 2 || size.Y < 2:
		return errNoPattern
	default:
		r.warnf("the file has much other text: only the pattern that starts at line %d was read", r.guessedLine)
	}
	return err
}

// skipBlankLines also skips the rest of a very long line, where no pattern can start.
func (r *reader) skipBlankLines() {
	for {
		line, ok := r.in.Next()
		if !ok || !line.Blank() && !line.Resumes {
			r.in.Unread()
			return
		}
	}
}

// checkNotForeign refuses text files that are known by their first line.
func checkNotForeign(first input.Line) error {
	text := first.Trimmed().Text
	for _, known := range [...]struct{ prefix, kind string }{
		{"<!doctype", "a web page"}, {"<html", "a web page"}, {"<head", "a web page"}, {"<body", "a web page"},
		{"<?xml", "an XML document"}, {"<svg", "an SVG picture"},
		{`{\rtf`, "a rich text document (save it as plain text)"},
		{"@RULE", "a rule file, which is for --rule"},
		{"version https://git-lfs", "a Git LFS pointer"},
	} {
		if syntax.HasPrefixFold(text, known.prefix) {
			return input.NotAPattern(known.kind)
		}
	}
	return nil
}

// readTrailer keeps the comments and the rule file that follow the pattern, and skips the rest.
func (r *reader) readTrailer() error {
	r.skipBlankLines()
	lines, _ := r.in.Ahead()
	ruleFile := slices.IndexFunc(lines, startsRuleFile)
	if ruleFile >= 0 {
		if !r.awaitsRuleFile && !r.hasUnsupportedRule() {
			r.warnf("the rule file of line %d was not used, as %v needs none", lines[ruleFile].Number, r.pattern.Rule)
		}
		lines = lines[:ruleFile]
	}
	if !r.warnOfSkipped(lines) {
		for _, line := range lines {
			r.readViewerScript(line)
			if letter, text := syntax.SplitComment(line.Trimmed()); letter == 'C' || letter == '!' {
				r.addComment(string(text.Verbatim))
			}
		}
	}
	defer r.in.Drain()
	if r.awaitsRuleFile {
		return r.readEmbeddedRule()
	}
	return nil
}

// warnOfSkipped warns if lines around the pattern hold another, which it reports, or could be its cells.
func (r *reader) warnOfSkipped(skipped []input.Line) (another bool) {
	if r.layout.Whole {
		return false
	}
	if r.warnOfAnother(skipped) {
		return true
	}
	for _, line := range skipped {
		r.warnIfCells(line, false)
	}
	return false
}

// warnOfAnother warns if lines that are skipped hold a pattern too.
func (r *reader) warnOfAnother(skipped []input.Line) bool {
	// Comments often quote a pattern, or frame themselves in rows of #.
	skipped = slices.DeleteFunc(slices.Clone(skipped), func(line input.Line) bool {
		text := line.Trimmed().Text
		isNextHeader := r.pattern.Format != "" && (syntax.HasPrefixFold(text, lifeMark) || syntax.HasPrefixFold(text, mcellMark))
		return syntax.IsComment(text) && !isRowOfHashes(text) && !isNextHeader || slices.Contains(r.layout.Skipped, line.Number)
	})
	if r.pattern.Format == RLE {
		skipped = withoutNumbers(skipped)
	}
	found, ok := detect(skipped)
	ok = ok && (found.name != Apgcode || r.pattern.Format == Apgcode)
	if ok {
		r.warnf("line %d looks like another pattern, which was not read", skipped[found.Index].Number)
	}
	return ok
}

// withoutNumbers drops the lists of numbers that programs put after the "!" of
// RLE, such as "CB 2,2,2,2". Two rows of 0 and 1 are a table, and all stays.
func withoutNumbers(lines []input.Line) []input.Line {
	var rest []input.Line
	bitRows := 0
	for _, line := range lines {
		t := syntax.Brackets.Tally(line.Text)
		if t.Others == 0 && t.Bits == t.Numbers && t.Bits > 2 {
			bitRows++
		}
		if t.Numbers == 0 || t.Numbers < t.Others || syntax.IsComment(line.Trimmed().Text) {
			rest = append(rest, line)
		}
	}
	if bitRows > 1 {
		return lines
	}
	return rest
}

// isRowOfHashes reports whether text is like "##..#".
func isRowOfHashes(text []byte) bool {
	return len(bytes.Trim(text, "#. ")) == 0 && bytes.IndexByte(text, '.') >= 0
}
