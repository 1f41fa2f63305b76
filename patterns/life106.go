package patterns

import (
	"bufio"
	"bytes"
	"image"
	"strconv"
	"strings"

	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/syntax"
)

const life106Mark = lifeMark + "6"

// A pointDecoder reads the x and y of a live cell from each line.
type pointDecoder struct {
	*reader
	origin image.Point
	steps  bool // each cell is the origin of the next
}

func (d *pointDecoder) readLine(line input.Line) (ours bool, err error) {
	startsAsCells := len(line.Text) > 0 && (syntax.IsDigit(line.Text[0]) || strings.IndexByte("-+(.*", line.Text[0]) >= 0)
	if !startsAsCells || string(line.Text) == "--" { // the latter starts a mail signature
		return false, nil
	}
	p, err := syntax.ParsePoint(line)
	if err != nil {
		if line.Resumes || syntax.IsPoint(line.Text) || bytes.ContainsAny(line.Text, " \t") || !d.atEnd() {
			return true, err
		}
		d.warnf("the last line has only one number: the file may be cut short")
		return true, nil
	}
	d.pattern.Positioned = true
	p = p.Add(d.origin)
	if d.steps {
		d.origin = p
	}
	d.canvas.AddWord(p, 1)
	return true, d.checkDrawing(line, 0)
}

// atEnd reports whether only blank lines are left.
func (r *reader) atEnd() bool {
	r.skipBlankLines()
	lines, _ := r.in.Ahead()
	return len(lines) == 0
}

func writeLife106(w *bufio.Writer, p *Pattern) error {
	bounds := p.Cells.Bounds()
	digits := func(from, to int) int { return max(len(strconv.Itoa(from)), len(strconv.Itoa(to))) }
	longest := digits(bounds.Min.X, bounds.Max.X) + digits(bounds.Min.Y, bounds.Max.Y) + len(" \n")
	if err := checkOutputSize(int(p.Cells.Population()), longest); err != nil {
		return err
	}
	printf(w, "%s\n", life106Mark)
	var line []byte
	for cell := range p.Cells.Points() {
		line = append(strconv.AppendInt(line[:0], int64(cell.X), 10), ' ')
		line = strconv.AppendInt(line, int64(cell.Y), 10)
		writeLine(w, line)
		if failed(w) {
			break
		}
	}
	return nil
}
