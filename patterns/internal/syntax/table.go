package syntax

import (
	"bytes"
	"iter"
	"strconv"
)

// A Delimiter parts the fields of a table.
type Delimiter byte

const (
	// Spaces stands for any stretch of white space.
	Spaces Delimiter = ' '
	// Brackets is for nested lists, such as "[[0, 1], [1, 0]]".
	Brackets Delimiter = '['
)

// The brackets of nested lists.
const (
	Openers = "[{("
	Closers = "]})"
)

// IsBracket reports whether b starts or ends a row of a nested list.
func IsBracket(b byte) bool {
	return b == '[' || b == ']' || b == '{' || b == '}' || b == '(' || b == ')' || b == ';'
}

// Fields yields each field with its offset, without quotes or padding. Only a
// Delimiter such as ',' makes empty fields, and none after the last delimiter.
// Among brackets, what opens or closes a row is a field too.
func (d Delimiter) Fields(text []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		for from := 0; from < len(text); {
			to, next := d.Cut(text, from)
			field := text[from:to]
			if len(field) > 1 || len(field) == 1 && field[0] <= ' ' {
				field = bytes.Trim(field, " \t\"'")
			}
			if (len(field) > 0 || d != Spaces && d != Brackets) && !yield(from, field) {
				return
			}
			from = next
		}
	}
}

// Cut returns where the field at from ends, and where the next one starts.
func (d Delimiter) Cut(text []byte, from int) (to, next int) {
	for to = from; to < len(text); to++ {
		switch b := text[to]; {
		case d == Brackets && IsBracket(b):
			to = max(to, from+1)
			return to, to
		case b == byte(d), d == Spaces && b == '\t', d == Brackets && (b == ',' || b == ' ' || b == '\t'):
			return to, to + 1
		}
	}
	return to, to
}

// Split returns all the fields.
func (d Delimiter) Split(text []byte) (fields [][]byte) {
	for _, field := range d.Fields(text) {
		fields = append(fields, field)
	}
	return fields
}

// First returns the first field, or nil.
func (d Delimiter) First(text []byte) []byte {
	for _, field := range d.Fields(text) {
		return field
	}
	return nil
}

// IsTableComment is IsComment, but for a row that starts with a spreadsheet's
// mark of failure, such as "#DIV/0!".
func IsTableComment(text []byte) bool {
	text = bytes.TrimLeft(text, " \t")
	for _, failure := range [...]string{"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#ERROR!", "#SPILL!"} {
		if bytes.HasPrefix(text, []byte(failure)) {
			return false
		}
	}
	return IsComment(text)
}

// ParseNumber reads a field as numpy, R or a spreadsheet writes a number or a truth value.
func ParseNumber(field []byte) (value float64, ok bool) {
	switch {
	case len(field) == 0:
		return 0, false
	case len(field) == 1:
		return float64(field[0] - '0'), IsDigit(field[0])
	case IsDigit(field[0]) && len(bytes.TrimLeft(field[2:], "0")) == 0 && field[1] == '.',
		IsDigit(field[0]) && string(field[1:]) == ".000000000000000000e+00":
		return float64(field[0] - '0'), true
	case bytes.EqualFold(field, []byte("true")):
		return 1, true
	case bytes.EqualFold(field, []byte("false")):
		return 0, true
	case IsLetter(field[0]), field[0] == '0' && IsDigit(field[1]):
		return 0, false // not "nan", nor "01", which is two cells
	}
	value, err := strconv.ParseFloat(string(bytes.Replace(field, []byte(","), []byte("."), 1)), 64)
	return value, err == nil
}

// A TableLayout is what the first rows show about a table.
type TableLayout struct {
	Delimiter Delimiter
	Indexed   bool // the first column numbers or names the rows
	HasZeros  bool // dead cells are spelt out, so a row of empty fields is a gap
}

// A Tally counts the fields of a line that are not empty.
type Tally struct {
	Numbers, Others int
	Bits, Zeros     int // among the numbers: 0 or 1, and 0
}

// Tally counts the fields of a line.
func (d Delimiter) Tally(text []byte) (t Tally) {
	for _, field := range d.Fields(text) {
		value, ok := ParseNumber(field)
		switch {
		case len(field) == 0, d == Brackets && IsBracket(field[0]):
		case !ok:
			t.Others++
		case value == 0:
			t.Zeros++
			fallthrough
		case value == 1:
			t.Bits++
			fallthrough
		default:
			t.Numbers++
		}
	}
	return t
}

// IsRow accepts a label and wrong values too: they must get an error, rather
// than have their row skipped as prose.
func (t Tally) IsRow() bool {
	return t.Numbers > t.Others && (t.Bits > 0 || t.Numbers > 2)
}

// IsRow reports whether text is a row, be it damaged.
func (d Delimiter) IsRow(text []byte) bool { return d.Tally(text).IsRow() }
