package guess

import (
	"bytes"
	"slices"

	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/syntax"
)

// delimiterOf returns the delimiter with which a line is a row.
func delimiterOf(text []byte) (syntax.Delimiter, bool) {
	if syntax.IsTableComment(text) {
		return 0, false
	}
	for _, d := range [...]syntax.Delimiter{';', '\t', ','} {
		if bytes.IndexByte(text, byte(d)) >= 0 && d.IsRow(text) && (d != '\t' || !bytes.Contains(text, []byte(" "))) {
			return d, true
		}
	}
	// "0101" is plaintext, and so is a lone "1"; "1.0" is a table of one column.
	t := syntax.Spaces.Tally(text)
	isDecimal := bytes.HasSuffix(text, []byte(".0")) && text[0] != '.'
	return syntax.Spaces, t.IsRow() && (t.Numbers > 1 || isDecimal || len(bytes.Trim(text, " \t01.")) > 0)
}

// findTable finds rows of numbers, with any heading above them and any labels beside them.
func findTable(lines []input.Line) (Layout, bool) {
	for first, line := range lines {
		d, ok := delimiterOf(line.Text)
		if !ok {
			continue
		}
		layout := syntax.TableLayout{Delimiter: d}
		var heading [][]byte
		var headingLine int
		if fields := d.Split(line.Text); isNumberedHeading(fields) {
			headingLine, heading = line.Number, fields
			first++
		} else if above := first - 1; above >= 0 && isHeading(d, lines[above].Text, len(fields)) {
			headingLine = lines[above].Number
			heading = d.Split(lines[above].Text)
		}
		rows := tableRows(d, lines[first:])
		isShortRow := len(rows) == 1 && heading == nil && d.Tally(rows[0]).Bits < 3
		if len(rows) == 0 || isShortRow && slices.ContainsFunc(lines[:first], syntax.IsText) { // a few numbers among prose
			continue
		}
		if d == syntax.Spaces && areSpacedMarks(lines[first:]) {
			return Layout{}, false
		}
		layout.Indexed = hasIndex(d, heading, rows)
		layout.HasZeros = d == syntax.Spaces || slices.ContainsFunc(rows, func(row []byte) bool {
			if layout.Indexed {
				_, from := d.Cut(row, 0)
				row = row[from:]
			}
			return d.Tally(row).Zeros > 0
		})
		found := Layout{Kind: Table, Index: first, Table: layout, rows: rows}
		if headingLine > 0 {
			found.Skipped = []int{headingLine}
			found.warnf("line %d was read as column headings, not as cells", headingLine)
		}
		if layout.Indexed {
			found.warnf("the first column was read as row labels, not as cells")
		}
		return found, true
	}
	return Layout{}, false
}

// tableRows returns the rows that lines start with, or enough of them to judge by.
func tableRows(d syntax.Delimiter, lines []input.Line) (rows [][]byte) {
	const enough = 64
	for _, line := range lines {
		t := d.Tally(line.Text)
		switch {
		case t == syntax.Tally{}, syntax.IsTableComment(line.Text):
		case len(rows) < enough && (t.IsRow() || t.Numbers > 0 && t.Others <= 1):
			rows = append(rows, line.Text)
		default:
			return rows
		}
	}
	return rows
}

// isHeading reports whether text has about a field for each of so many columns.
func isHeading(d syntax.Delimiter, text []byte, columns int) bool {
	t := d.Tally(text)
	named := t.Numbers + t.Others
	return !syntax.IsTableComment(text) && named > 1 && named >= columns-1 && named <= columns
}

// isNumberedHeading reports whether fields are like "0,1,2" or, above an index, ",0,1".
func isNumberedHeading(fields [][]byte) bool {
	if len(fields) < 3 {
		return false
	}
	if _, isNumber := syntax.ParseNumber(fields[0]); isNumber {
		return countsUp(fields)
	}
	return countsUp(fields[1:]) && (len(fields) > 3 || len(fields[0]) == 0)
}

func countsUp(fields [][]byte) bool {
	first, _ := syntax.ParseNumber(fields[0])
	for i, field := range fields {
		if value, ok := syntax.ParseNumber(field); !ok || value != first+float64(i) {
			return false
		}
	}
	return true
}

// hasIndex reports whether the first column numbers or names the rows. The
// numbers 0 and 1 alone could be cells, so then the heading has to say so.
func hasIndex(d syntax.Delimiter, heading, rows [][]byte) bool {
	var column [][]byte
	labels := 0
	for _, row := range rows {
		field := d.First(row)
		column = append(column, field)
		if _, isNumber := syntax.ParseNumber(field); !isNumber && len(field) > 0 {
			labels++
		}
	}
	if labels == len(rows) {
		return len(rows) > 1 || heading != nil
	}
	if !countsUp(column) {
		return false
	}
	if last, _ := syntax.ParseNumber(column[len(column)-1]); len(rows) > 2 || len(rows) == 2 && last == 2 {
		return true
	}
	return heading != nil && (len(heading) < len(d.Split(rows[0])) ||
		slices.Contains([]string{"", "id", "index", "row", "y"}, string(bytes.ToLower(heading[0]))))
}

// findNestedTable finds a table as programs print it: "[[0 1]\n [1 0]]".
func findNestedTable(lines []input.Line) (Layout, bool) {
	for i, line := range lines {
		offset := bytes.IndexAny(line.Text, "[{")
		if offset < 0 || syntax.IsComment(line.Trimmed().Text) {
			continue
		}
		// An indented list has its first values some lines further down.
		t := syntax.Brackets.Tally(line.Text[offset:])
		for below := i + 1; below < min(len(lines), i+5) && t.Others == 0 && t.Numbers < 2; below++ {
			more := syntax.Brackets.Tally(lines[below].Text)
			t.Numbers += more.Numbers
			t.Bits += more.Bits
			t.Others = more.Others
		}
		if t.IsRow() && t.Numbers > 1 {
			return Layout{Kind: Lists, Index: i, Offset: offset}, true
		}
	}
	return Layout{}, false
}

// areSpacedMarks reports whether lines start with plaintext such as "0 X 0", and no table.
func areSpacedMarks(lines []input.Line) (lettered bool) {
	for _, line := range lines {
		if !syntax.OnlyMarks(line.Text) {
			break
		}
		if bytes.IndexByte(line.Text, '1') >= 0 || bytes.Contains(line.Text, []byte("0.")) {
			return false
		}
		lettered = lettered || len(bytes.Trim(line.Text, "0 \t-_+#")) > 0 || bytes.Contains(line.Text, []byte("0 #"))
	}
	return lettered
}
