package patterns

import (
	"bufio"
	"image"
	"slices"
	"strconv"

	"lifeline/engine"
)

func writeMacrocell(w *bufio.Writer, p *Pattern) error {
	printf(w, "%s (lifeline)\n#R %s\n", macrocellMark, formatRule(p.Rule, p.Topology))
	if p.Generation != 0 {
		printf(w, "#G %d\n", p.Generation)
	}
	writeComments(w, p, commentStyle{name: "#N ", author: "#O ", comment: "#C "})
	writeRuleLines(w, p.Rule)

	if p.Cells.Empty() {
		printf(w, "%d 0 0 0 0\n", leafLevel+1) // with no node at all, the file would look cut short
	}
	e := macrocellEncoder{w: w, leaves: map[uint64]int32{}, branches: map[[4]int32]int32{}}
	if p.Rule.Plain() {
		p.Cells.Fold(macrocellCenter, e.encodeBlock, e.branch)
	} else {
		e.encodeStates(p.Cells) // Golly reads 8x8 leaves under no other rule
	}
	return nil
}

// A macrocellEncoder writes each distinct node once. Its methods return a
// node's number, which is 0 for an empty one.
type macrocellEncoder struct {
	w        *bufio.Writer
	leaves   map[uint64]int32
	branches map[[4]int32]int32 // the quarters imply the level
	line     []byte
}

func (e *macrocellEncoder) encodeBlock(block *engine.Block) int32 {
	if failed(e.w) {
		return 0
	}
	return e.encodeSquare(block, image.Point{}, blockLevel)
}

func (e *macrocellEncoder) encodeSquare(block *engine.Block, at image.Point, level int) int32 {
	if level == leafLevel {
		var square uint64
		for _, row := range slices.Backward(block[at.Y : at.Y+leafSize]) {
			square = square<<leafSize | row>>at.X&0xff
		}
		return e.leaf(square)
	}
	var quarters [4]int32
	for i := range quarters {
		quarters[i] = e.encodeSquare(block, at.Add(quarterOffset(i, level)), level-1)
	}
	return e.branch(level, quarters)
}

func (e *macrocellEncoder) leaf(square uint64) int32 {
	if number, ok := e.leaves[square]; ok || square == 0 {
		return number
	}
	e.line = e.line[:0]
	for rows := square; rows != 0; rows >>= leafSize {
		e.line = append(appendRow(e.line, rows&0xff), '$')
	}
	number := e.emit()
	e.leaves[square] = number
	return number
}

func (e *macrocellEncoder) branch(level int, quarters [4]int32) int32 {
	if number, ok := e.branches[quarters]; ok || quarters == [4]int32{} {
		return number
	}
	number := e.emitNumbers(level, quarters)
	e.branches[quarters] = number
	return number
}

func (e *macrocellEncoder) emitNumbers(level int, quarters [4]int32) int32 {
	e.line = strconv.AppendInt(e.line[:0], int64(level), 10)
	for _, quarter := range quarters {
		e.line = strconv.AppendInt(append(e.line, ' '), int64(quarter), 10)
	}
	return e.emit()
}

// emit writes e.line, and returns its node's number. The caller has yet to store that node.
func (e *macrocellEncoder) emit() int32 {
	writeLine(e.w, e.line)
	return int32(len(e.leaves) + len(e.branches) + 1)
}
