package guess

import (
	"bytes"
	"slices"

	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/syntax"
)

// findBareRLE finds RLE that has no header. It is known by a "$" or a "!" among
// runs, and starts with the runs before that, on the same line or those above.
func findBareRLE(lines []input.Line) (Layout, bool) {
	for _, needle := range [...]string{"$", "!", syntax.DecimalDigits} {
		for i, line := range lines {
			if syntax.IsComment(line.Trimmed().Text) {
				continue
			}
			offset, ok := findRuns(line.Text, needle)
			if !ok && needle == "!" && bytes.HasSuffix(line.Text, []byte("o")) && i+1 < len(lines) {
				ok = syntax.IsRuns(line.Trimmed().Text) && string(lines[i+1].Trimmed().Text) == "!"
			}
			if !ok {
				continue
			}
			if offset == 0 {
				i = firstLineOfRuns(lines, i)
			}
			return Layout{Kind: Runs, Index: i, Offset: offset}, true
		}
	}
	return Layout{}, false
}

// findRuns returns the offset of RLE in a line that may start with prose. One
// wrong character in several does not make it prose, but an error.
func findRuns(text []byte, needle string) (offset int, ok bool) {
	at := bytes.IndexAny(text, needle)
	if at < 0 {
		return 0, false
	}
	if needle != "$" {
		runs, _, _ := bytes.Cut(bytes.TrimSpace(text), []byte("!"))
		return 0, bytes.IndexByte(runs, 'o') >= 0 && len(bytes.Trim(runs, "0123456789bo ")) == 0
	}
	word := bytes.LastIndexAny(text[:at], " \t:=\"'(") + 1
	for word > 0 {
		before := bytes.TrimRight(text[:word], " \t")
		from := bytes.LastIndexAny(before, " \t:") + 1
		if len(before) == word || from == len(before) || len(bytes.Trim(before[from:], "0123456789bo")) > 0 {
			break
		}
		word = from
	}
	if len(bytes.TrimSpace(text[:word])) == 0 {
		word = 0
	}
	runs, _, _ := bytes.Cut(text[word:], []byte("!"))
	return word, bytes.ContainsAny(runs, "oOAbx") && syntax.RLEShare(runs) >= 0.8
}

// firstLineOfRuns goes up from lines[i] while the lines above are runs too.
// Across a blank line, a year or a short word is more likely a title.
func firstLineOfRuns(lines []input.Line, i int) int {
	const shortWord = 4
	for above := i - 1; above >= 0; above-- {
		text := lines[above].Trimmed().Text
		if lines[above].Blank() {
			continue
		}
		// Wrapping may leave a count alone on a line, but not "7 3", nor "1970" above a longer line.
		isCount := len(bytes.Trim(text, syntax.DecimalDigits)) == 0 && len(text) >= len(lines[i].Trimmed().Text)
		isSizeOrYear := isNumbers(lines[above]) && !isCount && !bytes.ContainsAny(text, "bo")
		isShortTitle := above < i-1 && len(text) <= shortWord && !bytes.Contains(text, []byte("$"))
		if isSizeOrYear || isShortTitle || !leadsIntoRuns(text) {
			break
		}
		i = above
	}
	return i
}

// leadsIntoRuns reports whether a line above bare RLE is part of it, not a title.
func leadsIntoRuns(text []byte) bool {
	if len(text) == 0 || syntax.IsComment(text) {
		return false
	}
	return len(bytes.Trim(text, "0123456789bo$ ")) == 0 || bytes.ContainsAny(text, "0123456789$") && syntax.RLEShare(text) > 0.75
}

// findRLEInComment finds a whole file that has lost its line breaks, and so
// looks like one long comment.
func findRLEInComment(lines []input.Line) (Layout, bool) {
	isComment := func(line input.Line) bool { return syntax.IsComment(line.Trimmed().Text) }
	if i := slices.IndexFunc(lines, isComment); i >= 0 && !slices.ContainsFunc(lines[i+1:], isComment) {
		line := lines[i]
		if offset, ok := syntax.FindRLEHeader(line.Text); ok && bytes.IndexByte(line.Text[offset:], '!') > 0 {
			return Layout{Kind: Runs, Index: i, Offset: offset}, true
		}
	}
	return Layout{}, false
}
