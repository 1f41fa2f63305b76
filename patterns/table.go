package patterns

import (
	"bufio"
	"image"

	"lifeline/patterns/internal/canvas"
	"lifeline/patterns/internal/guess"
	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/syntax"
)

// A tableDecoder draws the rows of a table.
type tableDecoder struct {
	*reader
	syntax.TableLayout
	pen      canvas.Pen
	fields   int   // so far in this row
	empty    bool  // all of them are
	width    int   // of the first row
	shortRow error // forgiven if that row is the last
	gaps     int   // rows with no values, which were skipped

	lastLine     int  // that held a row
	joined       bool // two rows lie on lines that follow each other
	firstGapLine int  // of the first row that a blank line or a comment parts from the one before
}

func (r *reader) newTableDecoder(layout syntax.TableLayout) *tableDecoder {
	return &tableDecoder{reader: r, TableLayout: layout, pen: r.canvas.Pen(image.Point{}), empty: true}
}

func (r *reader) readTable(layout guess.Layout) error {
	d := r.newTableDecoder(layout.Table)
	defer d.finish()
	for afterGap := false; ; {
		line, ok := r.in.Next()
		if !ok {
			return nil
		}
		var err error
		switch text := line.Trimmed().Text; {
		case line.Resumes || len(text) > 0 && !syntax.IsTableComment(text) && d.takes(line.Text, afterGap):
			d.noteSpacing(line)
			err = d.drawLine(line)
		case line.Blank() && d.Delimiter == '\t' && !d.HasZeros && len(line.Verbatim) > 0:
			d.noteSpacing(line)
			err = d.endRow(line) // a row of empty fields
		case syntax.IsTableComment(text):
			err = r.readComment(line)
		case !line.Blank():
			return r.endBefore(line, afterGap, d.Delimiter.IsRow)
		}
		if err != nil {
			return err
		}
		afterGap = line.Blank() || d.gaps > 0 && d.Delimiter.Tally(line.Text) == syntax.Tally{}
	}
}

// noteSpacing looks for what may be several boards in one file, such as the
// generations of a run. A gap after every row is only double spacing.
func (d *tableDecoder) noteSpacing(line input.Line) {
	switch {
	case d.lastLine == 0 || line.Resumes:
	case line.Number == d.lastLine+1:
		d.joined = true
	case d.firstGapLine == 0:
		d.firstGapLine = line.Number
	}
	d.lastLine = line.Number
}

// takes reports whether a line is one of the table's, be it damaged.
func (d *tableDecoder) takes(text []byte, afterGap bool) bool {
	if syntax.IsDigit(text[0]) && !afterGap {
		return true
	}
	t := d.Delimiter.Tally(text)
	if _, isNumber := syntax.ParseNumber(d.Delimiter.First(text)); !isNumber && !d.Indexed && t.Others > 0 && t.Bits < t.Numbers {
		return false // such as "Total,3,4"
	}
	return t.IsRow() || t.Others == 0 || t.Numbers > 0 && t.Others == 1 && !afterGap
}

func (d *tableDecoder) drawLine(line input.Line) error {
	for offset, field := range d.Delimiter.Fields(line.Text) {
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
	d.fields++
	if d.Indexed && d.fields == 1 {
		return nil
	}
	value, ok := syntax.ParseNumber(field)
	if len(field) > 0 && (!ok || value != 0 && value != 1) {
		return line.Errorf(offset, "%q is not 0 or 1", syntax.Quote(field))
	}
	d.empty = d.empty && len(field) == 0
	d.pen.Put(1, value == 1)
	return nil
}

func (d *tableDecoder) endRow(line input.Line) error {
	fields, empty := d.fields, d.empty
	d.fields, d.empty = 0, true
	if empty && d.HasZeros {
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
	if fields != d.width && d.HasZeros {
		d.shortRow = line.Errorf(0, "this row has %d values, and the first has %d", fields, d.width)
		if fields > d.width {
			return d.shortRow
		}
	}
	if d.Indexed {
		fields--
	}
	size := &d.pattern.Size
	size.X = max(size.X, fields)
	size.Y++
	d.pen.Down(1)
	return d.checkDrawing(line, 0)
}

func (d *tableDecoder) finish() {
	if d.shortRow != nil {
		d.warnf("the last row is shorter than the others: the table may be cut short")
	}
	if d.firstGapLine > 0 && (d.joined || !d.HasZeros) {
		d.warnf("the gap above line %d was closed: the rows on both sides were read as one board", d.firstGapLine)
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
