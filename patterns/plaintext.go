package patterns

import (
	"bufio"
	"image"
	"slices"
	"unicode/utf8"

	"lifeline/patterns/internal/canvas"
	"lifeline/patterns/internal/guess"
	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/syntax"
)

func (r *reader) readPlaintext(layout guess.Layout) error {
	a := layout.Alphabet
	d := rowDecoder{reader: r, Alphabet: a, pen: r.canvas.Pen(image.Point{})}
	for {
		line, ok := r.in.Next()
		if !ok {
			break
		}
		if ended, err := d.readPlaintextLine(line); err != nil {
			return err
		} else if ended {
			break
		}
	}
	r.pattern.Size = d.size
	if a.DoubleWide {
		r.pattern.Size.X = (d.size.X + 1) / 2
	}
	if a.Padded && d.lastWidth < d.size.X && d.lastWidth > 0 {
		r.warnf("the last row is shorter than the others: the pattern may be cut short")
	}
	return nil
}

// A rowDecoder draws rows that have a character for each cell.
type rowDecoder struct {
	*reader
	syntax.Alphabet
	pen       canvas.Pen
	at        image.Point // counted from the first cell
	size      image.Point
	lastWidth int
	count     int  // digits since the last cell
	afterGap  bool // the last line was blank
	afterCell bool // the last character was a cell, not a space
	inComment bool
}

func (d *rowDecoder) readPlaintextLine(line input.Line) (ended bool, err error) {
	text := line.Trimmed().Text
	afterGap := d.afterGap
	d.afterGap = line.Blank()
	switch {
	case line.Resumes && d.inComment:
	case slices.Contains(d.layout.Skipped, line.Number):
		d.in.Unread()
		return true, nil
	case line.Blank() && !line.Resumes:
		if !d.DoubleSpaced {
			d.endRow()
		}
	case line.Resumes, d.IsRow(text), d.IsDamagedRow(text) && (!afterGap || len(text) > 4):
		d.inComment = false
		return false, d.drawRow(line)
	case syntax.IsComment(text):
		if kind, note := syntax.SplitComment(line.Trimmed()); syntax.HasPrefixFold(note.Text, "name:") || kind == 'N' {
			d.in.Unread() // the next pattern
			return true, nil
		}
		d.inComment = true
		err = d.readComment(line)
	default:
		return true, d.endBefore(line, afterGap, d.IsRow)
	}
	return false, err
}

func (d *rowDecoder) drawRow(line input.Line) error {
	text, from := line.Text, 0
	for !line.Resumes && from < min(d.IndentTabs, len(text)) && text[from] == '\t' {
		from++
	}
	indent := len(text) - len(line.Trimmed().Text)
	for i := from; i < len(text); {
		mark, size := rune(text[i]), 1
		if mark >= utf8.RuneSelf {
			mark, size = utf8.DecodeRune(text[i:])
		}
		switch {
		case d.Counted && syntax.IsDigit(text[i]):
			d.count = d.count*10 + int(mark-'0')
			if d.count > maxCount || d.at.X > maxCount {
				return line.Errorf(i, "the count is too large: %w", canvas.ErrTooFar)
			}
		case mark == d.Live || mark == d.Dead || d.IsLive(mark) || mark == ' ' && d.Spaces == syntax.SpacesAreDead:
			if d.afterCell && d.Spaces == syntax.SpacesSeparate {
				return line.Errorf(i, "a space is missing before %q: the other cells have one", mark)
			}
			d.put(max(d.count, 1), mark != d.Dead && mark != ' ')
			d.count, d.afterCell = 0, true
		case mark == '\t' && d.Spaces == syntax.SpacesAreDead && i < indent:
			d.put(syntax.TabWidth-d.at.X%syntax.TabWidth, false)
		case d.IsThreeDead(mark):
			d.put(3, false)
		case (mark == ' ' || mark == '\t') && (d.at.X == 0 || d.Spaces == syntax.SpacesSeparate):
			d.afterCell = false
		default:
			return line.Errorf(i, "unexpected %q in a row where %q is dead and %q is alive", mark, d.Dead, d.Live)
		}
		i += size
	}
	if !line.GoesOn {
		if d.count > 0 {
			d.warnOnce("count", "line %d ends in a count with no cell, which was ignored, as in Golly", line.Number)
		}
		d.size = image.Pt(max(d.size.X, d.at.X), d.at.Y+1)
		d.lastWidth = d.at.X
		d.endRow()
	}
	return d.checkDrawing(line, 0)
}

// put draws n characters' worth of cells.
func (d *rowDecoder) put(n int, alive bool) {
	if d.DoubleWide {
		d.pen.Put((d.at.X+n+1)/2-(d.at.X+1)/2, alive)
	} else {
		d.pen.Put(n, alive)
	}
	d.at.X += n
}

func (d *rowDecoder) endRow() {
	d.pen.Down(1)
	d.at = image.Pt(0, d.at.Y+1)
	d.count = 0
	d.afterCell = false
}

func writePlaintext(w *bufio.Writer, p *Pattern) error {
	box := gridBox(p.Cells)
	if err := checkOutputSize(box.Dy(), box.Dx()+1); err != nil {
		return err
	}
	writeComments(w, p, commentStyle{name: "!Name: ", author: "!Author: ", comment: "!", labelled: true})
	writeGrid(w, p.Cells, box, [2]string{".", "O"})
	return nil
}
