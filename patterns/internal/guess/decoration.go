package guess

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/syntax"
)

// barMark returns the mark of a line such as "*****" or "*   *", or of a bare "#". Else it is 0.
func barMark(line input.Line) byte {
	text := line.Trimmed().Text
	if len(text) < 3 && string(text) != "#" || !bytes.ContainsAny(text[:1], "*#+@") || len(bytes.Trim(text, string(text[:1])+" ")) > 0 {
		return 0
	}
	if marks := bytes.Count(text, text[:1]); marks < len(text) && (marks > 2 || len(text) < 5) {
		return 0
	}
	return text[0]
}

// isTitle reports whether lines[i] has words that a bar could set off. A
// comment that starts with "!" is what any plaintext has above its first row.
func isTitle(lines []input.Line, i int) bool {
	if i < 0 || i >= len(lines) {
		return false
	}
	text := lines[i].Trimmed().Text
	return !syntax.OnlyMarks(text) && text[0] != '!' && bytes.ContainsFunc(text, unicode.IsLetter) && sidesIn(text) == nil
}

// isFramedTitle reports whether lines[i] is like "* Acorn *".
func isFramedTitle(lines []input.Line, i int, mark rune) bool {
	if !isTitle(lines, i) || unicode.IsLetter(mark) {
		return false
	}
	text := lines[i].Trimmed().Text
	return rune(text[0]) == mark && rune(text[len(text)-1]) == mark
}

// dropDecoration returns rows without the bars at their top and bottom that
// belong to a title. It warns of those, and of bars that it is not sure about.
func (l *Layout) dropDecoration(lines []input.Line, rows []int) []int {
	for _, outward := range [...]int{-1, 1} {
		edge := func() (int, []int) {
			if outward < 0 {
				return rows[0], rows[1:]
			}
			return rows[len(rows)-1], rows[:len(rows)-1]
		}
		first, _ := edge()
		const thickest = 4
		for range min(thickest, len(rows)-1) {
			i, rest := edge()
			if isTitle(lines, i+outward) {
				first = i
			}
			if !l.isDecoration(lines, i, first+outward, outward, rest) {
				break
			}
			l.Skipped, rows = append(l.Skipped, lines[i].Number), rest
		}
	}
	return rows
}

// isDecoration judges the row lines[i], which has lines[beyond] on one side and the rest of the rows on the other.
func (l *Layout) isDecoration(lines []input.Line, i, beyond, outward int, rest []int) bool {
	a, line := l.Alphabet, lines[i]
	mark, width := rune(barMark(line)), a.Width(line.Text)
	if unlike := slices.DeleteFunc(slices.Clone(rest), func(i int) bool { return bytes.Equal(lines[i].Text, line.Text) }); len(unlike) > 0 {
		rest = unlike // a frame has the same bar at its other side
	}
	others := measure(a, lines, rest)
	padded := others.even && others.Y > 1 && endsDead(a, lines, rest)
	titled := isTitle(lines, beyond)
	foreign := mark != a.Live && !slices.ContainsFunc(rest, func(i int) bool {
		return barMark(lines[i]) == 0 && bytes.ContainsRune(lines[i].Text, mark)
	})
	switch quoted := syntax.Quote(line.Trimmed().Text); {
	case mark == 0:
		if outward < 0 && padded && width != others.X && width > 1 && unicode.IsDigit(a.Live) {
			l.warnf("line %d, %q, was read as cells, though it is not as wide as the rows below", line.Number, quoted)
		}
	case titled && hasTwin(lines, i, beyond, outward), isTitle(lines, i-outward),
		foreign && (titled || width > others.X),
		titled && width == 1 && (padded || outward < 0) && syntax.IsComment(lines[beyond].Trimmed().Text) && a.Spaces != syntax.SpacesAreDead:
		l.warnf("line %d, %q, was taken for decoration, not for cells", line.Number, quoted)
		return true
	case foreign, padded && width != others.X, titled && !padded && width > 3 && width >= others.X:
		l.warnf("line %d, %q, was read as cells, but may be decoration", line.Number, quoted)
	}
	return false
}

// hasTwin reports whether the bar lines[i] comes again on the other side of the title at beyond.
func hasTwin(lines []input.Line, i, beyond, outward int) bool {
	const tallest = 8
	for n, at := 0, beyond; n < tallest && at >= 0 && at < len(lines); n, at = n+1, at+outward {
		if bytes.Equal(lines[at].Text, lines[i].Text) {
			return true
		}
		if !isTitle(lines, at) && barMark(lines[at]) == 0 {
			break
		}
	}
	return false
}

// CouldBeCells reports whether a line that is not read should get a warning.
// One that touches the pattern does unless it is words, a divider such as
// "-----" or the "--" of a mail signature.
func (l Layout) CouldBeCells(line input.Line, touches bool) bool {
	text := line.Trimmed().Text
	first, size := utf8.DecodeRune(text)
	isDivider := len(text) > size && len(bytes.Trim(text, string(first))) == 0
	isWordLetter := func(r rune) bool { return unicode.IsLetter(r) && !strings.ContainsRune("boOxX", r) }
	switch {
	case !syntax.IsText(line), slices.Contains(l.Skipped, line.Number), isDivider && strings.ContainsRune("-=_~", first):
		return false
	case l.Kind == Table && isColumnNumbers(text):
		return false
	case l.Alphabet.Live != 0 && hasOneStrangeMark(l.Alphabet, text):
		return true
	}
	return touches && !isDivider && !bytes.ContainsFunc(text, isWordLetter)
}

// hasOneStrangeMark reports whether text would be a row with life in it, if one
// more character stood for a live cell.
func hasOneStrangeMark(a syntax.Alphabet, text []byte) bool {
	var strange rune
	live := 0
	for _, mark := range string(text) {
		switch {
		case mark == a.Dead, mark == ' ', unicode.IsDigit(mark) && mark != a.Live:
			continue
		case a.IsLive(mark):
		case strange != 0 && mark != strange:
			return false
		default:
			strange = mark
		}
		live++
	}
	return live > 1 || live == 1 && (strange == 0 || bytes.ContainsRune(text, a.Dead))
}
