package patterns

import (
	"bufio"
	"bytes"
	"image"
	"strings"
	"unicode"
	"unicode/utf8"

	"lifeline/patterns/internal/canvas"
	"lifeline/patterns/internal/input"
)

func (r *reader) readPlaintext(a alphabet) error {
	d := rowDecoder{reader: r, alphabet: a, pen: r.canvas.Pen(image.Point{})}
	if a.doubleSpaced {
		r.warnf("every second line is blank: those were not read as rows")
	}
	if a.doubleWide {
		r.warnf("the characters come in pairs: each pair was read as one cell")
	}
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
	if r.pattern.Size = d.size; a.doubleWide {
		r.pattern.Size.X = (d.size.X + 1) / 2
	}
	if a.padded && d.lastWidth < d.size.X && d.lastWidth > 0 {
		r.warnf("the last row is shorter than the others: the pattern may be cut short")
	}
	return nil
}

// A rowDecoder draws rows that have a character for each cell.
type rowDecoder struct {
	*reader
	alphabet
	pen       canvas.Pen
	at        image.Point // counted from the first cell
	size      image.Point
	lastWidth int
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
	case line.Blank() && !line.Resumes:
		if !d.doubleSpaced {
			d.endRow()
		}
	case line.Resumes, d.isRow(text), d.isDamagedRow(text) && (!afterGap || len(text) > 4):
		d.inComment = false
		return false, d.drawRow(line)
	case isComment(text):
		if kind, note := splitComment(line.Trimmed()); hasPrefixFold(note.Text, "name:") || kind == 'N' {
			d.in.Unread() // the next pattern
			return true, nil
		}
		d.inComment = true
		err = d.readNote(line)
	default:
		return true, d.endBefore(line, afterGap, d.isRow)
	}
	return false, err
}

func (d *rowDecoder) drawRow(line input.Line) error {
	text := line.Text
	for i := 0; i < len(text); {
		mark, size := rune(text[i]), 1
		if mark >= utf8.RuneSelf {
			mark, size = utf8.DecodeRune(text[i:])
		}
		switch {
		case mark == d.live || mark == d.dead || d.isLive(mark) || mark == ' ' && d.spaces == spacesAreDead:
			if d.afterCell && d.spaces == spacesSeparate {
				return line.Errorf(i, "a space is missing before %q: the other cells have one", mark)
			}
			if !d.doubleWide || d.at.X%2 == 0 {
				d.pen.Put(1, mark != d.dead && mark != ' ')
			}
			d.at.X++
			d.afterCell = true
		case d.isThreeDead(mark):
			d.pen.Put(3, false)
			d.at.X += 3
		case (mark == ' ' || mark == '\t') && (d.at.X == 0 || d.spaces == spacesSeparate):
			d.afterCell = false
		default:
			return line.Errorf(i, "unexpected %q in a row where %q is dead and %q is alive", mark, d.dead, d.live)
		}
		i += size
	}
	if !line.GoesOn {
		d.size, d.lastWidth = image.Pt(max(d.size.X, d.at.X), d.at.Y+1), d.at.X
		d.endRow()
	}
	return d.checkDrawing(line, 0)
}

func (d *rowDecoder) endRow() {
	d.pen.Down(1)
	d.at, d.afterCell = image.Pt(0, d.at.Y+1), false
}

// The marks that people use for cells. The first dead one that a pattern has is
// its dead cell, so "0" is dead beside "1", and alive beside ".".
const (
	deadMarks = ".·□⬜░○-_0b"
	liveMarks = "Oo*Xx#@█■●⬛+10"
)

// An alphabet is how one pattern spells its cells.
type alphabet struct {
	dead, live   rune
	spaces       spaceUse
	padded       bool // the rows have one width
	doubleSpaced bool
	doubleWide   bool // "██" is one cell, as terminals draw it
}

type spaceUse int

const (
	spacesIndent   spaceUse = iota // "  .O."
	spacesSeparate                 // ". O ."
	spacesAreDead                  // " O "
)

// isLive accepts the usual marks mixed, unless one of them might mean dead.
func (a alphabet) isLive(mark rune) bool {
	const usual = "Oo*"
	return mark == a.live || a.spaces != spacesAreDead && (unicode.ToUpper(mark) == unicode.ToUpper(a.live) ||
		strings.ContainsRune(usual, mark) && strings.ContainsRune(usual, a.live))
}

// ellipsis is what word processors and phones make of three dots.
const ellipsis = '…'

func (a alphabet) isThreeDead(mark rune) bool {
	return mark == ellipsis && a.dead == '.' && a.spaces != spacesSeparate && !a.doubleWide
}

// count returns how many characters of text are cells, and how many are neither
// cells nor spaces.
func (a alphabet) count(text []byte) (cells, others int) {
	for len(text) > 0 {
		mark, size := utf8.DecodeRune(text)
		if mark == a.dead || mark == a.live || a.isLive(mark) || a.isThreeDead(mark) {
			cells++
		} else if mark != ' ' && mark != '\t' {
			others++
		}
		text = text[size:]
	}
	return cells, others
}

func (a alphabet) isRow(text []byte) bool {
	cells, others := a.count(text)
	return cells > 0 && others == 0
}

// isDamagedRow reports whether text is too like a row to be skipped as prose.
func (a alphabet) isDamagedRow(text []byte) bool {
	if isComment(text) && (rune(text[0]) != a.live || len(text) > 1 && (isLetter(text[1]) || text[1] == ' ')) {
		return false
	}
	// A row with a remark after it; "*** Title ***" is not one.
	if first, _, _ := bytes.Cut(text, []byte(" ")); len(first) > 1 && a.isRow(first) && bytes.ContainsRune(first, a.live) &&
		(bytes.ContainsRune(first, a.dead) || a.live == 'O') {
		return true
	}
	cells, others := a.count(text)
	return cells > 0 && (others <= max(1, cells/3) || onlyMarks(text))
}

func onlyMarks(text []byte) bool {
	return len(bytes.Trim(text, deadMarks+liveMarks+string(ellipsis)+" \t")) == 0
}

func writePlaintext(w *bufio.Writer, p *Pattern) error {
	box := gridBox(p.Cells)
	if err := checkOutputSize(box.Dy(), box.Dx()+1); err != nil {
		return err
	}
	writeNotes(w, p, noteStyle{name: "!Name: ", author: "!Author: ", comment: "!", labelled: true})
	writeGrid(w, p.Cells, box, [2]string{".", "O"})
	return nil
}
