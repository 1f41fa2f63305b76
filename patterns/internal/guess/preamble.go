package guess

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/syntax"
)

// People put sizes, offsets and titles above their cells, in characters that
// could be cells too. One rule covers them all: lines that do not fit the cells
// are skipped, with a warning.

// maxPreamble is how many such lines are looked for.
const maxPreamble = 8

// skip passes over lines that do not fit the cells.
func (l *Layout) skip(lines ...input.Line) {
	for _, line := range lines {
		l.Skipped = append(l.Skipped, line.Number)
	}
	more := ""
	if len(lines) > 1 {
		more = fmt.Sprintf(", as was all down to line %d", lines[len(lines)-1].Number)
	}
	l.warnf("line %d, %q, does not fit the cells and was skipped%s", lines[0].Number, syntax.Quote(lines[0].Trimmed().Text), more)
}

// findBelowPreamble finds cells as findCells does, below as many lines of numbers or words as do not fit them.
func findBelowPreamble(lines []input.Line) (Layout, bool) {
	first, ok := findCells(lines)
	found, from := first, first.Index
	if from > 0 && (isNumbers(lines[from-1]) || isTitle(lines[from-1])) {
		from--
	}
	var above []input.Line
	for at := nextText(lines, from); at < len(lines) && len(above) < maxPreamble; at = nextText(lines, at+1) {
		line := lines[at]
		if !isNumbers(line) && !isTitle(line) {
			break
		}
		above = append(above, line)
		below, isCells := findCells(lines[at+1:])
		below.Index += at + 1
		isSame := ok && below.Kind == first.Kind && below.Index == first.Index && len(below.Warnings) >= len(first.Warnings)
		switch {
		case !isCells, below.Index > nextText(lines, at+1), slices.ContainsFunc(above, below.fits):
		case isTitle(line) && (isSame || !isNumbers(line) && below.Kind != Points): // prose, or a table's headings
		case below.Kind == Points && first.Table.Indexed && first.Table.Delimiter != syntax.Spaces: // one column and its labels
		case len(above) <= max(2, len(below.rows)): // else it is a list, with a divider below it
			found, ok = below, true
			found.skip(above...)
		}
	}
	return found, ok
}

// fits reports whether line could be one more of the rows, be it damaged.
func (l Layout) fits(line input.Line) bool {
	text := line.Trimmed().Text
	t := syntax.Brackets.Tally(line.Text)
	isBits := t.Others == 0 && t.Bits == t.Numbers
	switch d := l.Table.Delimiter; {
	case l.Kind == Lists:
		return false
	case len(bytes.Trim(slices.Concat(text, l.rows[0]), "1 ")) == 0: // a space may be a dead cell
		return true
	case l.Kind == Points:
		return syntax.IsPoint(text) && bytes.ContainsRune(text, ',') == bytes.ContainsRune(l.rows[0], ',')
	case l.Kind == Table:
		mayBeShort := isBits && (len(l.rows) < 2 || !l.Table.HasZeros)
		return mayBeShort || isNumberedHeading(d.Split(text)) || 2*t.Bits > t.Numbers && len(d.Split(text)) >= len(d.Split(l.rows[0]))
	case isBits && t.Bits-t.Zeros > 1 && len(l.rows) < 2: // a table, with a divider below it
		return true
	}
	a := alphabetOf(append([][]byte{text}, l.rows...))
	isSize := hasOtherWidth(a, text, l.rows) || t.Numbers > 1 && a.Spaces == syntax.SpacesIndent ||
		len(text) > 1 && string(text) == strconv.Itoa(a.Width(l.rows[0]))
	return a.IsRow(text) && a.IsRow(l.rows[0]) && (t.Others > 0 || !isSize)
}

var wholeNumber = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\b(0|[1-9][0-9]*)(\b|[xX][0-9])`) })

// isNumbers reports whether line is a few whole numbers among any words, as "9x5" and "rows=5 cols=9" are.
func isNumbers(line input.Line) bool {
	const longest, most = 80, 4
	isOther := func(r rune) bool { return !unicode.IsLetter(r) && !strings.ContainsRune("0123456789 \t,;:=×()/-", r) }
	return len(line.Text) <= longest && !bytes.ContainsFunc(line.Text, isOther) &&
		wholeNumber().Match(line.Text) && len(wholeNumber().FindAll(line.Text, -1)) <= most
}

// nextText returns the index of the first line of text at or after from, or len(lines).
func nextText(lines []input.Line, from int) int {
	for from < len(lines) && !syntax.IsText(lines[from]) {
		from++
	}
	return from
}

// AreRows reports whether lines are a size and rows of cells, though that size could be the header of RLE.
func AreRows(lines []input.Line) bool {
	if slices.ContainsFunc(lines, func(line input.Line) bool { return syntax.IsText(line) && bytes.ContainsAny(line.Text, "$!") }) {
		return false
	}
	const enough = 64
	found, _ := findBelowPreamble(lines[:min(len(lines), enough)])
	isOther := func(line input.Line) bool { return syntax.IsText(line) && !isNumbers(line) }
	return len(found.rows) > 1 && !slices.ContainsFunc(lines[:found.Index], isOther) &&
		(found.Alphabet.Dead != 'b' || arePadded(found.Alphabet, found.rows))
}
