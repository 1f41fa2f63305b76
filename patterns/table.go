package patterns

import (
	"bufio"
	"bytes"
	"image"
	"iter"
	"strconv"

	"lifeline/patterns/internal/canvas"
	"lifeline/patterns/internal/input"
)

// A delimiter parts the fields of a table.
type delimiter byte

const (
	// spaces stands for any stretch of white space.
	spaces delimiter = ' '
	// brackets is for nested lists, such as "[[0, 1], [1, 0]]".
	brackets delimiter = '['
)

// fields yields each field with its offset, without quotes or padding. Only a
// delimiter such as ',' makes empty fields, and none after the last delimiter.
// Among brackets, what opens or closes a row is a field too.
func (d delimiter) fields(text []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		for from := 0; from < len(text); {
			to, next := d.cut(text, from)
			field := text[from:to]
			if len(field) > 1 || len(field) == 1 && field[0] <= ' ' {
				field = bytes.Trim(field, " \t\"'")
			}
			if (len(field) > 0 || d != spaces && d != brackets) && !yield(from, field) {
				return
			}
			from = next
		}
	}
}

// cut returns where the field at from ends, and where the next one starts.
func (d delimiter) cut(text []byte, from int) (to, next int) {
	for to = from; to < len(text); to++ {
		switch b := text[to]; {
		case d == brackets && isBracket(b):
			to = max(to, from+1)
			return to, to
		case b == byte(d), d == spaces && b == '\t', d == brackets && (b == ',' || b == ' ' || b == '\t'):
			return to, to + 1
		}
	}
	return to, to
}

// isTableComment is isComment, but for a row that starts with a spreadsheet's
// mark of failure, such as "#DIV/0!".
func isTableComment(text []byte) bool {
	text = bytes.TrimLeft(text, " \t")
	for _, failure := range [...]string{"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#ERROR!", "#SPILL!"} {
		if bytes.HasPrefix(text, []byte(failure)) {
			return false
		}
	}
	return isComment(text)
}

// parseNumber reads a field as numpy, R or a spreadsheet writes a number or a truth value.
func parseNumber(field []byte) (value float64, ok bool) {
	switch {
	case len(field) == 0:
		return 0, false
	case len(field) == 1:
		return float64(field[0] - '0'), isDigit(field[0])
	case isDigit(field[0]) && len(bytes.TrimLeft(field[1:], ".0")) == 0 && field[1] == '.',
		isDigit(field[0]) && string(field[1:]) == ".000000000000000000e+00":
		return float64(field[0] - '0'), true
	case bytes.EqualFold(field, []byte("true")):
		return 1, true
	case bytes.EqualFold(field, []byte("false")):
		return 0, true
	case isLetter(field[0]), field[0] == '0' && isDigit(field[1]):
		return 0, false // not "nan", nor "01", which is two cells
	}
	value, err := strconv.ParseFloat(string(bytes.Replace(field, []byte(","), []byte("."), 1)), 64)
	return value, err == nil
}

// A tableLayout is what the first rows show about a table.
type tableLayout struct {
	delimiter delimiter
	heading   int  // the number of a line that names the columns, or 0
	indexed   bool // the first column numbers or names the rows
	hasZeros  bool // dead cells are spelt out, so a row of empty fields is a gap
}

// A tableDecoder draws the rows of a table.
type tableDecoder struct {
	*reader
	tableLayout
	pen      canvas.Pen
	fields   int // so far in this row
	empty    bool
	width    int   // of the first row
	shortRow error // forgiven if that row is the last
	gaps     int

	lastLine int  // that held a row
	joined   bool // two rows lie on lines that follow each other
	partLine int  // of the first row that a blank line or a comment parts from the one before
}

func (r *reader) newTableDecoder(layout tableLayout) *tableDecoder {
	return &tableDecoder{reader: r, tableLayout: layout, pen: r.canvas.Pen(image.Point{}), empty: true}
}

func (r *reader) readTable(layout tableLayout) error {
	if layout.heading > 0 {
		r.warnf("line %d was read as column headings, not as cells", layout.heading)
	}
	if layout.indexed {
		r.warnf("the first column was read as row labels, not as cells")
	}
	d := r.newTableDecoder(layout)
	defer d.finish()
	for afterGap := false; ; {
		line, ok := r.in.Next()
		if !ok {
			return nil
		}
		var err error
		switch text := line.Trimmed().Text; {
		case line.Resumes || len(text) > 0 && !isTableComment(text) && d.takes(line.Text, afterGap):
			d.noteSpacing(line)
			err = d.drawLine(line)
		case line.Blank() && d.delimiter == '\t' && !d.hasZeros && len(line.Verbatim) > 0:
			d.noteSpacing(line)
			err = d.endRow(line) // a row of empty fields
		case isTableComment(text):
			err = r.readNote(line)
		case !line.Blank():
			return r.endBefore(line, afterGap, d.delimiter.isRow)
		}
		if err != nil {
			return err
		}
		afterGap = line.Blank() || d.gaps > 0 && d.delimiter.tally(line.Text) == fieldTally{}
	}
}

// noteSpacing looks for what may be several boards in one file, such as the
// generations of a run. A gap after every row is only double spacing.
func (d *tableDecoder) noteSpacing(line input.Line) {
	switch {
	case d.lastLine == 0 || line.Resumes:
	case line.Number == d.lastLine+1:
		d.joined = true
	case d.partLine == 0:
		d.partLine = line.Number
	}
	d.lastLine = line.Number
}

// takes reports whether a line is one of the table's, be it damaged.
func (d *tableDecoder) takes(text []byte, afterGap bool) bool {
	if isDigit(text[0]) && !afterGap {
		return true
	}
	t := d.delimiter.tally(text)
	if _, isNumber := parseNumber(d.delimiter.first(text)); !isNumber && !d.indexed && t.others > 0 && t.bits < t.numbers {
		return false // such as "Total,3,4"
	}
	return t.isRow() || t.others == 0 || t.numbers > 0 && t.others == 1 && !afterGap
}

func (d *tableDecoder) drawLine(line input.Line) error {
	for offset, field := range d.delimiter.fields(line.Text) {
		if err := d.drawField(line, offset, field); err != nil {
			return err
		}
	}
	if line.GoesOn {
		return nil
	}
	return d.endRow(line)
}

func (d *tableDecoder) drawField(line input.Line, offset int, field []byte) error {
	if d.fields++; d.indexed && d.fields == 1 {
		return nil
	}
	value, ok := parseNumber(field)
	if len(field) > 0 && (!ok || value != 0 && value != 1) {
		return line.Errorf(offset, "%q is not 0 or 1", quote(field))
	}
	d.empty = d.empty && len(field) == 0
	d.pen.Put(1, value == 1)
	return nil
}

func (d *tableDecoder) endRow(line input.Line) error {
	fields, empty := d.fields, d.empty
	d.fields, d.empty = 0, true
	if empty && d.hasZeros {
		d.gaps++
		d.pen.Down(0)
		return nil
	}
	if d.shortRow != nil {
		return d.shortRow
	}
	if d.width == 0 {
		d.width = fields
	}
	// Where dead cells are left empty, so may the ends of rows be.
	if fields != d.width && d.hasZeros {
		d.shortRow = line.Errorf(0, "this row has %d values, and the first has %d", fields, d.width)
		if fields > d.width {
			return d.shortRow
		}
	}
	if d.indexed {
		fields--
	}
	size := &d.pattern.Size
	size.X, size.Y = max(size.X, fields), size.Y+1
	d.pen.Down(1)
	return d.checkDrawing(line, 0)
}

func (d *tableDecoder) finish() {
	if d.shortRow != nil {
		d.warnf("the last row is shorter than the others: the table may be cut short")
	}
	if d.partLine > 0 && (d.joined || !d.hasZeros) {
		d.warnf("the gap above line %d was closed: the rows on both sides were read as one board", d.partLine)
	}
	if d.gaps > 0 {
		d.warnf("rows with no values were skipped")
	}
}

func writeTable(w *bufio.Writer, p *Pattern) error {
	box := gridBox(p.Cells)
	if err := checkOutputSize(box.Dy(), 2*box.Dx()); err != nil {
		return err
	}
	writeGrid(w, p.Cells, box, [2]string{"0,", "1,"})
	return nil
}
