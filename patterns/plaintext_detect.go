package patterns

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"lifeline/patterns/internal/input"
)

// findPlaintext finds rows of marks. Prose has lines such as "***" and "..." too,
// so among prose it prefers several rows to one, and wants more than a divider.
func findPlaintext(lines []input.Line) (found start, ok bool) {
	firstText := slices.IndexFunc(lines, isText)
	for from := 0; from < len(lines); from++ {
		to := from
		for to < len(lines) && mayBeAmongRows(lines[to]) {
			to++
		}
		block := lines[from:to]
		a := alphabetOf(block)
		first, rows := a.rowsOf(block)
		if len(rows) > 0 {
			first += from
			candidate := a.startAt(lines, first, rows)
			live := 0
			for _, row := range rows {
				live += bytes.Count(row.Text, []byte(string(a.live)))
			}
			alone := (firstText < 0 || from <= firstText && !slices.ContainsFunc(lines[to:], isText))
			switch {
			case a.spaces == spacesAreDead && a.live == '#' && slices.ContainsFunc(block, isRemark):
			case alone, len(rows) > 1 && (live > 2 || live > 0 && a.spaces != spacesAreDead) && !a.areDividers(rows):
				return candidate, true
			case !ok && live > 2 && (a.spaces != spacesAreDead || a.live == 'O'):
				found, ok = candidate, true
			}
		}
		from = to
	}
	return found, ok
}

// areDividers reports whether rows are only bars or bullets, such as "*****" or "+".
func (a alphabet) areDividers(rows []input.Line) bool {
	const longBar = 10
	return !unicode.IsLetter(a.live) && a.spaces == spacesAreDead && !slices.ContainsFunc(rows, func(row input.Line) bool {
		n := len(row.Trimmed().Text)
		return n > 1 && n < longBar
	})
}

func mayBeAmongRows(line input.Line) bool {
	return !line.Fence && (onlyMarks(line.Text) || isComment(line.Trimmed().Text))
}

// isRemark reports whether line is a comment that cannot be a row.
func isRemark(line input.Line) bool {
	return bytes.HasPrefix(line.Trimmed().Text, []byte("#")) && !onlyMarks(line.Text)
}

// rowsOf returns the rows in a block, and the index of the first.
func (a alphabet) rowsOf(block []input.Line) (first int, rows []input.Line) {
	for i, line := range block {
		if a.isRow(line.Text) || onlyMarks(line.Text) && a.isDamagedRow(line.Trimmed().Text) {
			if rows = append(rows, line); len(rows) == 1 {
				first = i
			}
		}
	}
	return first, rows
}

// startAt starts at the first row, or at damaged rows above it so that they get an error.
func (a alphabet) startAt(lines []input.Line, first int, rows []input.Line) start {
	partsRows := func(i int) bool {
		return i > 0 && a.spaces != spacesAreDead && isText(lines[i]) && a.isRow(lines[i-1].Text) && bytes.ContainsRune(lines[i-1].Text, a.live)
	}
	for first > 0 && (a.isDamagedRow(lines[first-1].Trimmed().Text) || partsRows(first-1)) {
		first--
	}
	width := func(line input.Line) int {
		return utf8.RuneCount(line.Trimmed().Text) + 2*bytes.Count(line.Text, []byte(string(ellipsis)))
	}
	a.padded = len(rows) > 2 && a.spaces != spacesAreDead
	a.doubleSpaced = a.padded
	endsDead := false
	for i, row := range rows[:len(rows)-1] {
		a.padded = a.padded && width(row) == width(rows[0])
		a.doubleSpaced = a.doubleSpaced && rows[i+1].Number == row.Number+2 && width(rows[i+1]) == width(row)
		endsDead = endsDead || bytes.HasSuffix(row.Text, []byte(string(a.dead)))
	}
	// Whoever spells out dead cells at the end of a row does so for empty rows too.
	a.padded = a.padded && endsDead
	a.doubleSpaced = a.doubleSpaced && a.padded && lines[first+1].Blank()
	a.doubleWide = a.live == '█' && inPairs(rows, a.live)
	return start{Plaintext, first, func(r *reader) error { return r.readPlaintext(a) }}
}

// inPairs reports whether all runs of live marks start and end in even columns,
// or all in odd ones. Rows that are all alike, as a block's are, do not count.
func inPairs(rows []input.Line, live rune) bool {
	var edges [2]int
	alike := true
	for _, row := range rows {
		alike = alike && bytes.Equal(row.Text, rows[0].Text)
		wasLive := false
		for column, mark := range []rune(string(row.Text) + " ") {
			if (mark == live) != wasLive {
				edges[column%2]++
				wasLive = !wasLive
			}
		}
	}
	return !alike && min(edges[0], edges[1]) == 0
}

// alphabetOf works out the marks from the rows that have both kinds of cell.
// If there are none, a space is a dead cell.
func alphabetOf(block []input.Line) alphabet {
	var all, mixed [][]byte
	for _, line := range block {
		if text := line.Trimmed().Text; len(text) > 0 && onlyMarks(text) {
			all = append(all, text)
			if dead := firstMark(deadMarks, text); dead != 0 && commonest(dead, text) != 0 {
				mixed = append(mixed, text)
			}
		}
	}
	if len(mixed) == 0 {
		a := alphabet{dead: '.', spaces: spacesAreDead}
		if firstMark(".0", all...) == '0' && firstMark(liveMarks[:len(liveMarks)-2], all...) == 0 {
			a.dead = '0'
		}
		// Rows of # or * around a pattern of O are a frame.
		if a.live = firstMark(liveMarks, all...); a.live == 0 || a.live == a.dead {
			a.live = 'O'
		}
		return a
	}
	a := alphabet{dead: firstMark(deadMarks, mixed...)}
	a.live = commonest(a.dead, mixed...)
	if cells := bytes.Fields(mixed[0]); len(cells) > 1 && utf8.RuneCount(bytes.Join(cells, nil)) == len(cells) {
		a.spaces = spacesSeparate
	}
	return a
}

// firstMark returns the first of marks that any row has, or 0.
func firstMark(marks string, rows ...[]byte) rune {
	for _, mark := range marks {
		if slices.ContainsFunc(rows, func(row []byte) bool { return bytes.ContainsRune(row, mark) }) {
			return mark
		}
	}
	return 0
}

// commonest returns the live mark that the rows have most of, or 0.
func commonest(dead rune, rows ...[]byte) (live rune) {
	most := 0
	for _, mark := range strings.ReplaceAll(liveMarks, string(dead), "") {
		count := 0
		for _, row := range rows {
			count += bytes.Count(row, []byte(string(mark)))
		}
		if count > most {
			live, most = mark, count
		}
	}
	return live
}
