package patterns

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"lifeline/patterns/internal/input"
)

// startRLE is a start at the given byte of a line.
func startRLE(index, offset int) start {
	return start{RLE, index, func(r *reader) error { return r.readRLE(offset) }}
}

// rleShare returns how much of text, spaces aside, is the characters of RLE.
func rleShare(text []byte) float64 {
	if end := bytes.IndexByte(text, '!'); end >= 0 {
		text = text[:end+1]
	}
	good, all := 0, 0
	for _, b := range text {
		if b == ' ' || b == '\t' || !utf8.RuneStart(b) {
			continue
		}
		all++
		if isDigit(b) || strings.IndexByte("bo$!.xyABCDEFO", b) >= 0 {
			good++
		}
	}
	return float64(good) / float64(max(all, 1))
}

// findBareRLE finds RLE that has no header. It is known by a "$" or a "!" among
// runs, and starts with the runs before that, on the same line or those above.
func findBareRLE(lines []input.Line) (start, bool) {
	for _, needle := range [...]string{"$", "!", decimalDigits} {
		for i, line := range lines {
			if isComment(line.Trimmed().Text) {
				continue
			}
			offset, ok := findRuns(line.Text, needle)
			if !ok && needle == "!" && bytes.HasSuffix(line.Text, []byte("o")) && i+1 < len(lines) {
				ok = isRuns(line.Trimmed().Text) && string(lines[i+1].Trimmed().Text) == "!"
			}
			if !ok {
				continue
			}
			if offset == 0 {
				i = firstLineOfRuns(lines, i)
			}
			return startRLE(i, offset), true
		}
	}
	return start{}, false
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
	return word, bytes.ContainsAny(runs, "oOAbx") && rleShare(runs) >= 0.8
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
		// Wrapping leaves no line shorter than the next, so "1970" above a longer one is no count.
		isYear := len(bytes.Trim(text, decimalDigits)) == 0 && len(text) < len(lines[i].Trimmed().Text)
		if isYear || !leadsIntoRuns(text) || above < i-1 && len(text) <= shortWord && !bytes.Contains(text, []byte("$")) {
			break
		}
		i = above
	}
	return i
}

// leadsIntoRuns reports whether a line above bare RLE is part of it, not a title.
func leadsIntoRuns(text []byte) bool {
	if len(text) == 0 || isComment(text) {
		return false
	}
	return len(bytes.Trim(text, "0123456789bo$ ")) == 0 || bytes.ContainsAny(text, "0123456789$") && rleShare(text) > 0.75
}

// findRLEInComment finds a whole file that has lost its line breaks, and so
// looks like one long comment.
func findRLEInComment(lines []input.Line) (start, bool) {
	isNote := func(line input.Line) bool { return isComment(line.Trimmed().Text) }
	if i := slices.IndexFunc(lines, isNote); i >= 0 && !slices.ContainsFunc(lines[i+1:], isNote) {
		line := lines[i]
		if offset, ok := findRLEHeader(line.Text); ok && bytes.IndexByte(line.Text[offset:], '!') > 0 {
			return start{RLE, i, func(r *reader) error {
				line, _ := r.in.Next()
				r.in.Unread()
				if err := r.readJoinedNotes(line, offset); err != nil {
					return err
				}
				return r.readRLE(offset)
			}}, true
		}
	}
	return start{}, false
}

// readJoinedNotes reads the comments in "#N Acorn #C A methuselah. ", up to end.
func (r *reader) readJoinedNotes(line input.Line, end int) error {
	line.Text, line.Verbatim = line.Text[:end], line.Text[:end]
	for len(line.Text) > 0 {
		n := bytes.Index(line.Text, []byte(" #")) + 1
		if n == 0 {
			n = len(line.Text)
		}
		note := line
		note.Text = bytes.TrimRight(line.Text[:n], " ")
		note.Verbatim = note.Text
		if err := r.readNote(note); err != nil {
			return err
		}
		line = line.From(n)
	}
	return nil
}
