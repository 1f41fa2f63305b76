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

// isBar reports whether text is like "*****", "=====", "o   o" or "+---+", or is a bare "#".
func isBar(text []byte) bool {
	end, size := utf8.DecodeRune(text)
	isLongEnough := len(text) > 2*size || string(text) == "#"
	if !isLongEnough || unicode.IsDigit(end) || !strings.ContainsRune(syntax.LiveMarks+"-=~", end) {
		return false
	}
	middle := bytes.Trim(text, string(end))
	return bytes.HasSuffix(text, text[:size]) && len(bytes.Trim(middle, " -=")) == 0
}

// isWordLetter reports whether r is a letter that does not usually stand for a cell.
func isWordLetter(r rune) bool { return unicode.IsLetter(r) && !strings.ContainsRune("boOxX", r) }

// isTitle reports whether line has words. A comment that starts with "!" is
// what any plaintext has above its first row.
func isTitle(line input.Line) bool {
	text := line.Trimmed().Text
	return !syntax.OnlyMarks(text) && text[0] != '!' && bytes.ContainsFunc(text, isWordLetter) && bytes.IndexByte(text, '$') < 0
}

// withoutBoxes returns lines with a fence in place of each box, which fits no cells, and those boxes.
func withoutBoxes(lines []input.Line) (rest []input.Line, boxes [][]input.Line) {
	rest = slices.Clone(lines)
	for top := range rest {
		if height := boxHeight(rest[top:]); height > 0 {
			boxes = append(boxes, lines[top:top+height])
			copy(rest[top:], slices.Repeat([]input.Line{{Fence: true}}, height))
		}
	}
	return rest, boxes
}

// boxHeight returns how many of the first lines are a title between equal bars, or 0.
func boxHeight(lines []input.Line) (height int) {
	titled := false
	for i, line := range lines[:min(len(lines), 2*maxPreamble)] {
		switch {
		case titled && bytes.Equal(line.Text, lines[0].Text):
			height = i + 1
		case height == 0 && i > 0 && isTitle(line):
			titled = true
		case height > 0, !isBar(line.Trimmed().Text):
			return height
		}
	}
	return height
}

// dropBars returns rows without the bars at their top and bottom that do not fit the others.
func (l *Layout) dropBars(lines []input.Line, rows []int) []int {
	for _, outward := range [...]int{-1, 1} {
		titled := false
		for range min(maxPreamble, len(rows)-1) {
			i, rest := rows[0], rows[1:]
			if outward > 0 {
				i, rest = rows[len(rows)-1], rows[:len(rows)-1]
			}
			titled = titled || i+outward >= 0 && i+outward < len(lines) && isTitle(lines[i+outward])
			if l.barFits(lines, i, outward, titled, rest) {
				break
			}
			l.skip(lines[i])
			rows = rest
		}
	}
	return rows
}

// barFits judges the outermost row, lines[i], against the rest. It warns of a bar that it keeps in doubt.
// outward is -1 for the top row and 1 for the bottom one; titled says that a title lies that way.
func (l *Layout) barFits(lines []input.Line, i, outward int, titled bool, rest []int) bool {
	a, bar := l.Alphabet, lines[i].Trimmed().Text
	rows := slices.DeleteFunc(textsAt(lines, rest), func(row []byte) bool { return bytes.Equal(row, lines[i].Text) })
	wider := len(rows) > 0 && len(bar) > slices.Max(widthsOf(a, rows))
	// A foreign bar is made of a mark that the other rows lack.
	foreign := !bytes.Contains(bytes.Join(rows, nil), bar[:1]) && rune(bar[0]) != a.Live
	if !isBar(bar) || len(bytes.Trim(bar, string(bar[:1]))) > 0 || !foreign && syntax.IsLetter(bar[0]) || rune(bar[0]) == a.Dead {
		return true
	}
	uneven := hasOtherWidth(a, bar, rows)
	isEmptyComment := len(bar) == 1 && titled && syntax.IsComment(lines[i+outward].Trimmed().Text) &&
		(uneven || outward < 0) && a.Spaces != syntax.SpacesAreDead
	if (foreign || uneven && outward < 0) && (titled || wider) || isEmptyComment || isTitle(lines[i-outward]) {
		return false
	}
	if foreign || uneven || titled && len(bar) > 3 && !arePadded(a, rows) {
		l.warnf("line %d, %q, was read as cells, but may be decoration", lines[i].Number, syntax.Quote(bar))
	}
	return true
}

// CouldBeCells reports whether a line that is not read should get a warning.
// One that touches the pattern does unless it is words, a divider such as
// "-----" or the "--" of a mail signature.
func (l Layout) CouldBeCells(line input.Line, touches bool) bool {
	text := line.Trimmed().Text
	first, size := utf8.DecodeRune(text)
	isDivider := len(text) > size && len(bytes.Trim(text, string(first))) == 0
	switch {
	case !syntax.IsText(line), slices.Contains(l.Skipped, line.Number), isDivider && strings.ContainsRune("-=_~", first):
		return false
	case l.Alphabet.Live != 0 && hasOneStrangeMark(l.Alphabet, text):
		return true
	}
	return touches && !isDivider && !bytes.ContainsFunc(text, isWordLetter)
}

// hasOneStrangeMark reports whether text would be a row with life in it, if one
// more character stood for a live cell.
func hasOneStrangeMark(a syntax.Alphabet, text []byte) bool {
	cannotBeLive := func(r rune) bool { return r == a.Dead || r == ' ' || unicode.IsDigit(r) && r != a.Live }
	live := slices.DeleteFunc(bytes.Runes(text), cannotBeLive)
	strange := slices.Compact(slices.DeleteFunc(slices.Clone(live), a.IsLive))
	return len(strange) < 2 && (len(live) > 1 || len(live) == 1 && (len(strange) == 0 || bytes.ContainsRune(text, a.Dead)))
}
