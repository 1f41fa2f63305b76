package patterns

import (
	"bytes"
	"slices"

	"lifeline/patterns/internal/input"
)

// A fieldTally counts the fields of a line that are not empty.
type fieldTally struct {
	numbers, others int
	bits, zeros     int // among the numbers: 0 or 1, and 0
}

func (d delimiter) tally(text []byte) (t fieldTally) {
	for _, field := range d.fields(text) {
		value, ok := parseNumber(field)
		switch {
		case len(field) == 0, d == brackets && isBracket(field[0]):
		case !ok:
			t.others++
		case value == 0:
			t.zeros++
			fallthrough
		case value == 1:
			t.bits++
			fallthrough
		default:
			t.numbers++
		}
	}
	return t
}

// isRow accepts a label and wrong values too: they must get an error, rather
// than have their row skipped as prose.
func (t fieldTally) isRow() bool {
	return t.numbers > t.others && (t.bits > 0 || t.numbers > 2)
}

func (d delimiter) isRow(text []byte) bool { return d.tally(text).isRow() }

func (d delimiter) split(text []byte) (fields [][]byte) {
	for _, field := range d.fields(text) {
		fields = append(fields, field)
	}
	return fields
}

func (d delimiter) first(text []byte) []byte {
	for _, field := range d.fields(text) {
		return field
	}
	return nil
}

// delimiterOf returns the delimiter with which a line is a row.
func delimiterOf(text []byte) (delimiter, bool) {
	if isTableComment(text) {
		return 0, false
	}
	for _, d := range [...]delimiter{';', '\t', ','} {
		if bytes.IndexByte(text, byte(d)) >= 0 && d.isRow(text) && (d != '\t' || !bytes.Contains(text, []byte(" "))) {
			return d, true
		}
	}
	// "0101" is plaintext, and so is a lone "1"; "1.0" is a table of one column.
	t := spaces.tally(text)
	return spaces, t.isRow() && (t.numbers > 1 || len(bytes.Trim(text, " \t01.")) > 0 || bytes.HasSuffix(text, []byte(".0")) && text[0] != '.')
}

func findTable(lines []input.Line) (start, bool) {
	for first, line := range lines {
		d, ok := delimiterOf(line.Text)
		if !ok {
			continue
		}
		layout := tableLayout{delimiter: d}
		var heading [][]byte
		if fields := d.split(line.Text); isNumberedHeading(fields) {
			layout.heading, heading = line.Number, fields
			first++
		} else if above := first - 1; above >= 0 && d.isHeading(lines[above].Text, len(fields)) {
			layout.heading, heading = lines[above].Number, d.split(lines[above].Text)
		}
		rows := d.rowsOf(lines[first:])
		if len(rows) == 0 || len(rows) == 1 && d.tally(rows[0]).bits < 3 && slices.ContainsFunc(lines[:first], isText) && heading == nil {
			continue
		}
		layout.indexed = d.hasIndex(heading, rows)
		layout.hasZeros = d == spaces || slices.ContainsFunc(rows, func(row []byte) bool {
			if layout.indexed {
				_, from := d.cut(row, 0)
				row = row[from:]
			}
			return d.tally(row).zeros > 0
		})
		return start{Table, first, func(r *reader) error { return r.readTable(layout) }}, true
	}
	return start{}, false
}

// rowsOf returns the rows that lines start with, or enough of them to judge by.
func (d delimiter) rowsOf(lines []input.Line) (rows [][]byte) {
	const enough = 64
	for _, line := range lines {
		t := d.tally(line.Text)
		switch {
		case t == fieldTally{}, isTableComment(line.Text):
		case len(rows) < enough && (t.isRow() || t.numbers > 0 && t.others <= 1):
			rows = append(rows, line.Text)
		default:
			return rows
		}
	}
	return rows
}

// isHeading reports whether text has about a field for each of so many columns.
func (d delimiter) isHeading(text []byte, columns int) bool {
	t := d.tally(text)
	named := t.numbers + t.others
	return !isTableComment(text) && named > 1 && named >= columns-1 && named <= columns
}

// isColumnNumbers is isNumberedHeading for a line with any delimiter.
func isColumnNumbers(text []byte) bool {
	d, ok := delimiterOf(text)
	return ok && isNumberedHeading(d.split(text))
}

// isNumberedHeading reports whether fields are like "0,1,2" or, above an index, ",0,1".
func isNumberedHeading(fields [][]byte) bool {
	if len(fields) < 3 {
		return false
	}
	if _, isNumber := parseNumber(fields[0]); isNumber {
		return countsUp(fields)
	}
	return countsUp(fields[1:]) && (len(fields) > 3 || len(fields[0]) == 0)
}

func countsUp(fields [][]byte) bool {
	first, _ := parseNumber(fields[0])
	for i, field := range fields {
		if value, ok := parseNumber(field); !ok || value != first+float64(i) {
			return false
		}
	}
	return true
}

// hasIndex reports whether the first column numbers or names the rows. The
// numbers 0 and 1 alone could be cells, so then the heading has to say so.
func (d delimiter) hasIndex(heading, rows [][]byte) bool {
	var column [][]byte
	labels := 0
	for _, row := range rows {
		field := d.first(row)
		column = append(column, field)
		if _, isNumber := parseNumber(field); !isNumber && len(field) > 0 {
			labels++
		}
	}
	if labels == len(rows) {
		return len(rows) > 1 || heading != nil
	}
	if !countsUp(column) {
		return false
	}
	if last, _ := parseNumber(column[len(column)-1]); len(rows) > 2 || len(rows) == 2 && last == 2 {
		return true
	}
	return heading != nil && (len(heading) < len(d.split(rows[0])) ||
		slices.Contains([]string{"", "id", "index", "row", "y"}, string(bytes.ToLower(heading[0]))))
}
