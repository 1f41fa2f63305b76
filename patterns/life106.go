package patterns

import (
	"bufio"
	"bytes"
	"image"
	"slices"
	"strconv"

	"lifeline/patterns/internal/input"
)

const life106Mark = lifeMark + "6"

// findCoordinates finds Life 1.06 without its header. Pairs of numbers can be
// many things, so they need the heading "x,y", or nothing but comments before them.
func findCoordinates(lines []input.Line) (start, bool) {
	heading := slices.IndexFunc(lines, func(line input.Line) bool {
		return len(line.Text) < 20 && bytes.EqualFold(bytes.Join(bytes.FieldsFunc(line.Text, isSeparator), nil), []byte("xy"))
	})
	first, headed := heading+1, heading >= 0
	for first < len(lines) && !isText(lines[first]) {
		first++
	}
	count, beyondBits := 0, false
	for _, line := range lines[first:] {
		if !isPoint(line.Text) {
			break
		}
		count++
		p, err := splitPoint(line.Text)
		beyondBits = beyondBits || err != nil || !p.In(image.Rect(0, 0, 2, 2))
	}
	read := func(r *reader) error {
		if !headed {
			r.warnf("the file has no header: each line was read as the x and y of a live cell")
		}
		return r.readLife106()
	}
	return start{Life106, first, read}, headed && count > 0 || beyondBits && count > 1
}

func isSeparator(r rune) bool { return r == ' ' || r == '\t' || r == ',' || r == ';' || r == '"' }

func (r *reader) readLife106() error {
	r.pattern.Positioned = true
	return r.readRecords(lifeMark, isPoint, func(line input.Line) (bool, error) {
		if len(line.Text) == 0 || !isDigit(line.Text[0]) && bytes.IndexByte([]byte("-+(.*"), line.Text[0]) < 0 ||
			string(line.Text) == "--" { // a mail signature follows
			return false, nil
		}
		p, err := parsePoint(line)
		if err != nil {
			if line.Resumes || isPoint(line.Text) || bytes.ContainsAny(line.Text, " \t") || !r.atEnd() {
				return true, err
			}
			r.warnf("the last line has only one number: the file may be cut short")
			return true, nil
		}
		r.canvas.AddWord(p, 1)
		return true, r.checkDrawing(line, 0)
	})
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
		if writeLine(w, line); failed(w) {
			break
		}
	}
	return nil
}
