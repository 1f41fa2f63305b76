package patterns

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"lifeline/patterns/internal/guess"
	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/syntax"
)

// A macrocell file lists the distinct nodes of a quadtree, children first and
// the root last. A leaf is 8x8 cells, such as "$..*$...*$.***$"; any other node
// is its level and the line numbers of its quarters, such as "4 0 1 0 2".
// Rules with more states have leaves of 2x2 instead, such as "1 0 3 0 1".
const macrocellMark = "[M2]"

func isMacrocellNode(text []byte) bool {
	return len(text) > 0 && (syntax.IsDigit(text[0]) || text[0] == '.' || text[0] == '*' || text[0] == '$')
}

func (r *reader) readMacrocell(guess.Layout) error {
	r.pattern.Positioned = true
	r.tree = newQuadtree()
	err := r.readRecords(macrocellMark, isMacrocellNode, func(line input.Line) (ours bool, err error) {
		if kind, rest := syntax.SplitComment(line); kind == 'G' {
			r.pattern.Generation, err = syntax.ParseGeneration(rest.Trimmed())
			return true, err
		}
		if bytes.HasPrefix(line.Text, []byte(ruleLineMark)) && (r.embedded != nil || syntax.HasPrefixFold(line.Text, ruleLineMark+" "+ruleFileMark)) {
			return true, r.readRuleLine(line)
		}
		if syntax.HasPrefixFold(line.Text, "#FRAME") {
			r.tree.noteFrame(line.Text)
			return true, nil
		}
		if !isMacrocellNode(line.Text) {
			return false, nil
		}
		return true, r.readNode(line)
	})
	if last := r.tree.root(); err == nil && last.level <= leafLevel && r.highestState() == 1 && r.pattern.Rule.Plain() {
		r.warnf("no node follows the leaves: the file is empty or cut short")
	} else if err == nil && r.tree.hasLooseNodes() {
		r.warnf("some nodes are not part of the last one: the file may be cut short")
	}
	return err
}

func (r *reader) readNode(line input.Line) error {
	if r.tree.empty() {
		if err := r.resolveRule(); err != nil {
			return err
		}
	}
	if err := r.tree.checkRoom(r.options.MaxMemory); err != nil {
		return line.Place().Wrap(explainMemoryError(err))
	}
	if !syntax.IsDigit(line.Text[0]) {
		square, err := parseLeaf(line)
		r.tree.addLeaf(square)
		return err
	}

	level, quarters, err := parseBranch(line.Text)
	switch {
	case err != nil:
	case level == 1:
		r.noteState(int(slices.Max(quarters[:])), line, 0)
		err = r.addStates(quarters)
	default:
		err = r.tree.addBranch(level, quarters)
	}
	place := line.Place()
	if errors.Is(err, errShortNode) && r.atEnd() {
		r.warnf("the last node is incomplete: the file may be cut short")
		return nil
	}
	return place.Wrap(err)
}

func parseLeaf(line input.Line) (square uint64, err error) {
	x, y := 0, 0
	for i, b := range line.Text {
		switch {
		case b == '$':
			x, y = 0, y+1
			continue
		case b != '.' && b != '*':
			return 0, line.Errorf(i, "unexpected %q in a leaf, which has only . * and $", bytes.Runes(line.Text[i:])[0])
		case x >= leafSize || y >= leafSize:
			return 0, line.Errorf(i, "a leaf is at most 8x8 cells")
		case b == '*':
			square |= 1 << (y*leafSize + x)
		}
		x++
	}
	return square, nil
}

var errShortNode = errors.New("a node is five numbers: its level and its four quarters")

func parseBranch(text []byte) (level int, quarters [4]int32, err error) {
	count := 0
	for field := range bytes.FieldsSeq(text) {
		n, err := strconv.ParseInt(string(field), 10, 32)
		switch {
		case err != nil || n < 0:
			return 0, quarters, fmt.Errorf("%q is not the number of a level or a node", syntax.Quote(field))
		case count == 0:
			level = int(n)
		case count <= len(quarters):
			quarters[count-1] = int32(n)
		default:
			return 0, quarters, fmt.Errorf("unexpected %q after a node's five numbers", syntax.Quote(field))
		}
		count++
	}
	if count <= len(quarters) {
		return 0, quarters, errShortNode
	}
	return level, quarters, nil
}

// addStates adds a leaf of 2x2 numbered states.
func (r *reader) addStates(numbers [4]int32) (err error) {
	var states [4]uint8
	for i, number := range numbers {
		states[i], err = r.stateOf(int(number))
		if err != nil {
			return err
		}
	}
	r.tree.addStates(states)
	return nil
}
