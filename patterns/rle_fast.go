package patterns

import (
	"lifeline/engine"
	"lifeline/patterns/internal/syntax"
)

// A shortRun describes a byte of RLE to the hot loop, which takes digits and
// tags down one path: in a soup, no branch between them could be predicted.
// Each byte offers a run to the next, and that one masks what it takes:
//
//	"3" offers 3 cells, 0b111    "o" takes the length and the cells
//	"o" offers 1 cell, 0b1       "b" takes the length alone; a digit, neither
type shortRun struct {
	length     uint16 // offered, with flags
	ignores    uint16 // the bits of the last length that are not taken
	cells      uint16 // offered
	takesCells uint16
}

// The flags in an offered length. Whatever takes one makes a run too long for
// the hot loop: a digit after a digit, and any byte that the table leaves out.
const (
	afterDigit = engine.BlockSize << iota
	afterAny

	lengthBits = engine.BlockSize - 1
)

var shortRuns = [256]shortRun{
	'1': {1 | afterAny | afterDigit, ^uint16(afterDigit), 1<<1 - 1, 0},
	'2': {2 | afterAny | afterDigit, ^uint16(afterDigit), 1<<2 - 1, 0},
	'3': {3 | afterAny | afterDigit, ^uint16(afterDigit), 1<<3 - 1, 0},
	'4': {4 | afterAny | afterDigit, ^uint16(afterDigit), 1<<4 - 1, 0},
	'5': {5 | afterAny | afterDigit, ^uint16(afterDigit), 1<<5 - 1, 0},
	'6': {6 | afterAny | afterDigit, ^uint16(afterDigit), 1<<6 - 1, 0},
	'7': {7 | afterAny | afterDigit, ^uint16(afterDigit), 1<<7 - 1, 0},
	'8': {8 | afterAny | afterDigit, ^uint16(afterDigit), 1<<8 - 1, 0},
	'9': {9 | afterAny | afterDigit, ^uint16(afterDigit), 1<<9 - 1, 0},
	'b': {1 | afterAny, ^uint16(lengthBits), 1, 0},
	'o': {1 | afterAny, ^uint16(lengthBits), 1, ^uint16(0)},
}

// decodePlainLines decodes lines straight from the buffer, up to the first byte
// that needs care. A line that starts as runs do can be neither prose nor markup.
func (d *rleDecoder) decodePlainLines() {
	for d.started && d.prefix == 0 && d.count < 10 && d.canvas.Err() == nil {
		text := d.in.Buffered()
		if len(text) == 0 || !startsRun(text[0]) {
			return
		}
		n := d.decodeShortRuns(text)
		if n == len(text) || text[n] != '\n' {
			if n > 0 && d.count > 0 {
				n, d.count = n-1, 0 // an error should quote the count whole
			}
			d.in.Skip(n)
			return
		}
		d.in.Skip(n + 1)
	}
}

func startsRun(b byte) bool { return syntax.IsDigit(b) || b == 'b' || b == 'o' }

// decodeShortRuns decodes for as long as counts have one digit, and returns how
// many bytes that was.
func (d *rleDecoder) decodeShortRuns(text []byte) int {
	last := &shortRuns['b']
	if d.count > 0 {
		last = &shortRuns['0'+d.count]
	}
	i := 0
	for {
		i, last, d.pen.Word, d.pen.Used = fillWord(text, i, last, d.pen.Word, d.pen.Used)
		if i == len(text) || last.length&^shortRuns[text[i]].ignores >= engine.BlockSize {
			break
		}
		d.pen.Flush()
	}
	d.count = 0
	if last.length&afterDigit != 0 {
		d.count = int(last.length & lengthBits)
	}
	return i
}

// fillWord adds the runs from text[i] on to a word with so many cells used,
// while they fit. Inlined, its variables would not stay in registers.
//
//go:noinline
func fillWord(text []byte, i int, last *shortRun, word uint64, used int) (int, *shortRun, uint64, int) {
	for ; uint(i) < uint(len(text)); i++ {
		next := &shortRuns[text[i]]
		end := used + int(last.length&^next.ignores)
		if end >= engine.BlockSize {
			break
		}
		word |= uint64(last.cells&next.takesCells) << (used & lengthBits)
		used, last = end, next
	}
	return i, last, word, used
}
