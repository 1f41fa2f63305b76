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

// findPlaintext finds rows of marks. Prose has lines such as "***" and "..." too,
// so among prose it prefers several rows to one, and wants more than a divider.
func findPlaintext(lines []input.Line) (found Layout, ok bool) {
	firstText := slices.IndexFunc(lines, syntax.IsText)
	for from := 0; from < len(lines); from++ {
		to := from
		for to < len(lines) && mayBeAmongRows(lines[to]) {
			to++
		}
		block := lines[from:to]
		var texts [][]byte
		for _, line := range block {
			texts = append(texts, line.Text)
		}
		a := alphabetOf(texts)
		if indexes := rowsOf(a, lines, from, to); len(indexes) > 0 {
			candidate := Layout{Kind: Rows, Alphabet: a}
			rows := candidate.describeRows(lines, candidate.dropBars(lines, indexes))
			live := 0
			for _, row := range rows {
				live += bytes.Count(row.Text, []byte(string(a.Live)))
			}
			alone := firstText < 0 || from <= firstText && !slices.ContainsFunc(lines[to:], syntax.IsText)
			hasLife := live > 2 || live > 0 && a.Spaces != syntax.SpacesAreDead
			switch {
			case a.Spaces == syntax.SpacesAreDead && a.Live == '#' && slices.ContainsFunc(block, isRemark): // a frame of comments
			case alone, len(rows) > 1 && hasLife && !areDividers(a, rows):
				return candidate, true
			case !ok && live > 2 && (a.Spaces != syntax.SpacesAreDead || a.Live == 'O'):
				found, ok = candidate, true
			}
		}
		from = to
	}
	return found, ok
}

// areDividers reports whether rows are only bars or bullets, such as "*****" or "+".
func areDividers(a syntax.Alphabet, rows []input.Line) bool {
	const longBar = 10
	return !unicode.IsLetter(a.Live) && a.Spaces == syntax.SpacesAreDead && !slices.ContainsFunc(rows, func(row input.Line) bool {
		n := len(row.Trimmed().Text)
		return n > 1 && n < longBar
	})
}

func mayBeAmongRows(line input.Line) bool {
	return !line.Fence && (syntax.OnlyMarks(line.Text) || syntax.IsComment(line.Trimmed().Text))
}

// isRemark reports whether line is a comment that cannot be a row.
func isRemark(line input.Line) bool {
	return bytes.HasPrefix(line.Trimmed().Text, []byte("#")) && !syntax.OnlyMarks(line.Text)
}

// rowsOf returns the indexes of the rows among lines[from:to].
func rowsOf(a syntax.Alphabet, lines []input.Line, from, to int) (rows []int) {
	for i, line := range lines[from:to] {
		if a.IsRow(line.Text) || syntax.OnlyMarks(line.Text) && a.IsDamagedRow(line.Trimmed().Text) {
			rows = append(rows, from+i)
		}
	}
	return rows
}

func textsAt(lines []input.Line, indexes []int) (texts [][]byte) {
	for _, i := range indexes {
		texts = append(texts, lines[i].Text)
	}
	return texts
}

func widthsOf(a syntax.Alphabet, rows [][]byte) (widths []int) {
	for _, row := range rows {
		widths = append(widths, a.Width(row))
	}
	return widths
}

// arePadded reports whether several rows are filled with dead cells to one width.
func arePadded(a syntax.Alphabet, rows [][]byte) bool {
	endsDead := func(row []byte) bool { return bytes.HasSuffix(row, []byte(string(a.Dead))) }
	return len(rows) > 1 && len(slices.Compact(widthsOf(a, rows))) == 1 && slices.ContainsFunc(rows, endsDead)
}

// hasOtherWidth reports whether rows are padded to a width that text has not. A lone dead cell is only an empty row.
func hasOtherWidth(a syntax.Alphabet, text []byte, rows [][]byte) bool {
	return arePadded(a, rows) && a.Width(rows[0]) > 1 && a.Width(text) != a.Width(rows[0])
}

// describeRows starts at the first row, or at damaged rows above it so that they
// get an error, and notes how the rows are spaced. It returns their lines.
func (l *Layout) describeRows(lines []input.Line, indexes []int) (rows []input.Line) {
	a := &l.Alphabet
	// Any text below a live row may be a row too, however damaged.
	isDamaged := func(i int) bool {
		belowLiveRow := i > 0 && a.IsRow(lines[i-1].Text) && bytes.ContainsRune(lines[i-1].Text, a.Live)
		return a.IsDamagedRow(lines[i].Trimmed().Text) || belowLiveRow && a.Spaces != syntax.SpacesAreDead && syntax.IsText(lines[i])
	}
	l.Index = indexes[0]
	l.rows = textsAt(lines, indexes)
	for l.Index > 0 && !slices.Contains(l.Skipped, lines[l.Index-1].Number) && isDamaged(l.Index-1) {
		l.Index--
	}
	for _, i := range indexes {
		rows = append(rows, lines[i])
	}
	// Whoever spells out dead cells at the end of a row does so for empty rows too.
	a.Padded = a.Spaces != syntax.SpacesAreDead && arePadded(*a, l.rows[:len(rows)-1])
	a.DoubleSpaced = a.Padded && arePadded(*a, l.rows) && lines[l.Index+1].Blank()
	for i, row := range rows[1:] {
		a.DoubleSpaced = a.DoubleSpaced && row.Number == rows[i].Number+2
	}
	if a.DoubleSpaced {
		l.warnf("every second line is blank: those were not read as rows")
	}
	a.DoubleWide = a.Live == '█' && inPairs(rows, a.Live)
	if a.DoubleWide {
		l.warnf("the characters come in pairs: each pair was read as one cell")
	}
	l.noteTabs(rows)
	l.noteLookAlikes(rows)
	return rows
}

// noteTabs finds the tabs that all rows start with. Where spaces are cells, so are any others.
func (l *Layout) noteTabs(rows []input.Line) {
	tabs := func(row input.Line) int { return len(row.Text) - len(bytes.TrimLeft(row.Text, "\t")) }
	l.Alphabet.IndentTabs = tabs(slices.MinFunc(rows, func(a, b input.Line) int { return tabs(a) - tabs(b) }))
	i := slices.IndexFunc(rows, func(row input.Line) bool { return bytes.IndexByte(row.Text[l.Alphabet.IndentTabs:], '\t') >= 0 })
	if i >= 0 && l.Alphabet.Spaces == syntax.SpacesAreDead {
		l.warnf("line %d: a tab was read as dead cells, up to the next column that %d divides", rows[i].Number, syntax.TabWidth)
	}
}

func (l *Layout) noteLookAlikes(rows []input.Line) {
	for _, row := range rows {
		if i := bytes.IndexAny(row.Text, syntax.LookAlikes); i >= 0 {
			mark, _ := utf8.DecodeRune(row.Text[i:])
			l.warnf("line %d has %q (%U), which was read as a live cell", row.Number, mark, mark)
			return
		}
	}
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
func alphabetOf(block [][]byte) syntax.Alphabet {
	var all, mixed [][]byte
	for _, text := range block {
		if text := bytes.TrimLeft(text, " \t"); len(text) > 0 && syntax.OnlyMarks(text) {
			all = append(all, text)
			if dead := firstMark(syntax.DeadMarks, text); dead != 0 && commonest(dead, text) != 0 {
				mixed = append(mixed, text)
			}
		}
	}
	if len(mixed) == 0 {
		a := syntax.Alphabet{Dead: '.', Spaces: syntax.SpacesAreDead}
		if firstMark(".0", all...) == '0' && firstMark(syntax.LiveMarks[:len(syntax.LiveMarks)-2], all...) == 0 {
			a.Dead = '0'
		}
		// Rows of # or * around a pattern of O are a frame.
		a.Live = firstMark(syntax.LiveMarks, all...)
		if a.Live == 0 || a.Live == a.Dead {
			a.Live = 'O'
		}
		return a
	}
	a := syntax.Alphabet{Dead: firstMark(syntax.DeadMarks, mixed...)}
	a.Live = commonest(a.Dead, mixed...)
	if cells := bytes.Fields(mixed[0]); len(cells) > 1 && utf8.RuneCount(bytes.Join(cells, nil)) == len(cells) {
		a.Spaces = syntax.SpacesSeparate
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
	for _, mark := range strings.ReplaceAll(syntax.LiveMarks, string(dead), "") {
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
