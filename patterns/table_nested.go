package patterns

import (
	"bytes"
	"strings"

	"lifeline/patterns/internal/guess"
	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/syntax"
)

func (r *reader) readNestedTable(layout guess.Layout) error {
	d := nestedDecoder{tableDecoder: r.newTableDecoder(syntax.TableLayout{Delimiter: syntax.Brackets, HasZeros: true})}
	defer d.finish()
	line, more := r.in.Next()
	for line = line.From(layout.Offset); more; line, more = r.in.Next() {
		betweenRows := d.depth == 0 && d.deepest > 0
		if betweenRows && !line.Resumes && !line.Blank() && bytes.IndexAny(line.Trimmed().Text, syntax.Openers) != 0 {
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
	return explainMemoryError(r.canvas.Err())
}

// A nestedDecoder ends a row at a bracket. A line break ends one only in a
// list that is not nested, as in MATLAB; numpy wraps its long rows.
type nestedDecoder struct {
	*tableDecoder
	depth, deepest int // how many brackets are open, and the most that were
}

func (d *nestedDecoder) drawNested(line input.Line) (ended bool, err error) {
	for offset, field := range syntax.Brackets.Fields(line.Text) {
		switch {
		case field[0] == '#':
			return false, d.endLine(line)
		case strings.IndexByte(syntax.Openers, field[0]) >= 0:
			d.depth++
			if d.depth == 3 && d.deepest < 3 {
				d.warnf("the array has more than two dimensions: all of its rows were read as one board")
			}
			d.deepest = max(d.deepest, d.depth)
		case strings.IndexByte(syntax.Closers, field[0]) >= 0:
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
