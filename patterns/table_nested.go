package patterns

import (
	"bytes"
	"strings"

	"lifeline/patterns/internal/input"
)

const (
	openers = "[{("
	closers = "]})"
)

func isBracket(b byte) bool {
	return b == '[' || b == ']' || b == '{' || b == '}' || b == '(' || b == ')' || b == ';'
}

// findNestedTable finds a table as programs print it: "[[0 1]\n [1 0]]".
func findNestedTable(lines []input.Line) (start, bool) {
	for i, line := range lines {
		offset := bytes.IndexAny(line.Text, "[{")
		if offset < 0 || isComment(line.Trimmed().Text) {
			continue
		}
		// An indented list has its first values some lines further down.
		t := brackets.tally(line.Text[offset:])
		for below := i + 1; below < min(len(lines), i+5) && t.others == 0 && t.numbers < 2; below++ {
			more := brackets.tally(lines[below].Text)
			t.numbers, t.others, t.bits = t.numbers+more.numbers, more.others, t.bits+more.bits
		}
		if t.isRow() && t.numbers > 1 {
			return start{Table, i, func(r *reader) error { return r.readNestedTable(offset) }}, true
		}
	}
	return start{}, false
}

func (r *reader) readNestedTable(offset int) error {
	d := nestedDecoder{tableDecoder: r.newTableDecoder(tableLayout{delimiter: brackets, hasZeros: true})}
	defer d.finish()
	line, more := r.in.Next()
	for line = line.From(offset); more; line, more = r.in.Next() {
		if d.depth == 0 && d.deepest > 0 && !line.Resumes && !line.Blank() && bytes.IndexAny(line.Trimmed().Text, openers) != 0 {
			r.in.Unread() // rows with no list around them end like any other table
			return nil
		}
		if ended, err := d.drawNested(line); ended || err != nil {
			return err
		}
	}
	if d.depth > 0 {
		r.warnf("a bracket is never closed: the table may be cut short")
		d.pen.Flush()
	}
	return aboutPattern(r.canvas.Err())
}

// A nestedDecoder ends a row at a bracket. A line break ends one only in a
// list that is not nested, as in MATLAB; numpy wraps its long rows.
type nestedDecoder struct {
	*tableDecoder
	depth, deepest int
}

func (d *nestedDecoder) drawNested(line input.Line) (ended bool, err error) {
	for offset, field := range brackets.fields(line.Text) {
		switch {
		case field[0] == '#':
			return false, d.endLine(line)
		case strings.IndexByte(openers, field[0]) >= 0:
			d.depth++
			if d.depth == 3 && d.deepest < 3 {
				d.warnf("the array has more than two dimensions: all of its rows were read as one board")
			}
			d.deepest = max(d.deepest, d.depth)
		case strings.IndexByte(closers, field[0]) >= 0:
			d.depth = max(0, d.depth-1)
			fallthrough
		case field[0] == ';':
			if err := d.endOpenRow(line); err != nil || d.depth == 0 && d.deepest > 1 {
				return true, err
			}
		default:
			if err := d.drawField(line, offset, field); err != nil {
				return true, err
			}
		}
	}
	return false, d.endLine(line)
}

func (d *nestedDecoder) endLine(line input.Line) error {
	if d.deepest > 1 || line.GoesOn {
		return nil
	}
	return d.endOpenRow(line)
}

func (d *nestedDecoder) endOpenRow(line input.Line) error {
	if d.fields == 0 {
		return nil
	}
	return d.endRow(line)
}
