package patterns

import (
	"bufio"
	"image"
	"math/bits"
	"strconv"

	"lifeline/engine"
	"lifeline/patterns/internal/syntax"
)

// rleLineLength is the longest line of runs that the format allows.
const rleLineLength = 70

func writeRLE(w *bufio.Writer, p *Pattern) error {
	bounds := p.Cells.Bounds()
	var implied image.Point // where a reader puts the cells if the file gives no position
	if p.Topology.Bounded() {
		implied = engine.Centered(bounds.Size()).Min
	}
	// Golly looks for this only on the first line.
	if p.Positioned || bounds.Min != implied || p.Generation != 0 {
		printf(w, "%s Pos=%d,%d", extendedMark, bounds.Min.X, bounds.Min.Y)
		if p.Generation != 0 {
			printf(w, " Gen=%d", p.Generation)
		}
		printf(w, "\n")
	}
	writeComments(w, p, commentStyle{name: "#N ", author: "#O ", comment: "#C "})
	printf(w, "x = %d, y = %d, rule = %s\n", bounds.Dx(), bounds.Dy(), formatRule(p.Rule, p.Topology))

	e := rleEncoder{w: w, margin: bounds.Min.X, y: bounds.Min.Y, runStart: bounds.Min.X, tag: 'b'}
	if p.Rule.States() > 2 {
		e.bits = p.Cells.Bits()
	}
	for blocks := sortedBlocks(p.Cells); len(blocks) > 0 && !failed(w); {
		n := 1
		for n < len(blocks) && blocks[n].origin.Y == blocks[0].origin.Y {
			n++
		}
		e.putBand(blocks[:n])
		blocks = blocks[n:]
	}
	e.text = append(e.text, '!')
	e.writeFullLines()
	writeLine(w, e.text)
	writeRuleFile(w, p.Rule)
	return nil
}

// An rleEncoder turns words of cells into runs, and those into lines.
type rleEncoder struct {
	w        *bufio.Writer
	text     []byte // runs that are not yet written
	margin   int
	y        int
	runStart int  // of the run that is still open
	tag      byte // of that run

	// Under a rule of more than two states, these stand in for the tag.
	bits  []*engine.Cells
	state uint8
}

// putBand encodes blocks that lie side by side.
func (e *rleEncoder) putBand(band []placedBlock) {
	for row := range engine.BlockSize {
		end := 0 // of the last word
		for _, block := range band {
			word := block.cells[row]
			if word == 0 {
				continue
			}
			if block.origin.X != end {
				e.putWord(end, 0)
			}
			if y := block.origin.Y + row; y != e.y {
				e.text = appendRun(e.text, y-e.y, '$')
				e.y, e.runStart = y, e.margin
			}
			e.putWord(block.origin.X, word)
			end = block.origin.X + engine.BlockSize
		}
		e.putWord(end, 0)
	}
}

// putWord closes a run at each cell of a word that differs from the one before.
func (e *rleEncoder) putWord(x int, word uint64) {
	if e.bits != nil {
		e.putStates(x, word)
		return
	}
	text := e.text
	start := e.runStart - x
	tag := e.tag
	const aliveBit = 'o' & 1 // 'b' is even
	for changes := word ^ (word<<1 | uint64(tag&aliveBit)); changes != 0; changes &= changes - 1 {
		at := bits.TrailingZeros64(changes)
		if n, count := len(text), at-start; uint(count-1) < 9 && n+2 <= cap(text) {
			// The digit is always stored, and a 1 overwritten, to spare a branch that a soup makes unpredictable.
			text = text[:n+2]
			text[n] = '0' + byte(count)
			n += (count + 14) >> 4 // 0 for a count of 1, else 1
			text[n] = tag
			text = text[:n+1]
		} else {
			text = appendRun(text, count, tag)
		}
		start, tag = at, tag^('b'^'o')
	}
	e.text = text
	e.runStart = start + x
	e.tag = tag
	if len(text) > 64*rleLineLength {
		e.writeFullLines()
	}
}

// putStates is putWord for any states. The word says which cells are not in state 0.
func (e *rleEncoder) putStates(x int, word uint64) {
	var planes [8]uint64
	var changes uint64
	for bit, cells := range e.bits {
		if word != 0 {
			planes[bit] = cells.Word(image.Pt(x, e.y))
		}
		changes |= planes[bit] ^ (planes[bit]<<1 | uint64(e.state>>bit&1))
	}
	for ; changes != 0; changes &= changes - 1 {
		at := bits.TrailingZeros64(changes)
		e.text = appendStateRun(e.text, x+at-e.runStart, e.state)
		e.runStart, e.state = x+at, 0
		for bit := range e.bits {
			e.state |= uint8(planes[bit]>>at&1) << bit
		}
	}
	if len(e.text) > 64*rleLineLength {
		e.writeFullLines()
	}
}

func appendStateRun(text []byte, count int, state uint8) []byte {
	letter := 'A' + (state-1)%lettersOfStates
	switch {
	case state == 0:
		return appendRun(text, count, '.')
	case state <= lettersOfStates:
		return appendRun(text, count, letter)
	}
	return append(appendRun(text, count, 'p'+(state-1)/lettersOfStates-1), letter)
}

func appendRun(text []byte, count int, tag byte) []byte {
	switch count {
	case 0:
		return text
	case 1:
		return append(text, tag)
	}
	return append(strconv.AppendInt(text, int64(count), 10), tag)
}

// writeFullLines breaks lines between runs, and keeps the last, which may grow.
func (e *rleEncoder) writeFullLines() {
	text := e.text
	length := rleLineLength
	if e.bits != nil {
		length-- // as in Golly, the last column is for a state's second letter
	}
	for len(text) > length {
		end := length
		if text[end-1] >= 'p' {
			end++
		}
		if end == len(text) {
			break
		}
		for syntax.IsDigit(text[end-1]) {
			end--
		}
		writeLine(e.w, text[:end])
		text = text[end:]
	}
	e.text = append(e.text[:0], text...)
}
