package patterns

import (
	"bytes"

	"lifeline/patterns/internal/input"
)

// A start is where a pattern begins among some lines, and how to read it.
type start struct {
	format Format
	index  int // of its first line
	read   func(*reader) error
}

// detect finds a pattern among lines. A header settles the matter wherever it
// is; without one, the formats that prose is least likely to resemble go first.
func detect(lines []input.Line) (found start, guessed, ok bool) {
	if found, ok := findHeader(lines); ok {
		return found, false, true
	}
	for _, find := range [...]func([]input.Line) (start, bool){
		findBareRLE, findCoordinates, findNestedTable, findTable, findPlaintext, findApgcode, findRLEInComment,
	} {
		if found, ok := find(lines); ok {
			return found, found.format != Apgcode, true
		}
	}
	return start{}, false, false
}

func findHeader(lines []input.Line) (start, bool) {
	for i, line := range lines {
		text := line.Trimmed().Text
		switch {
		case len(text) == 0:
		case hasPrefixFold(text, macrocellMark):
			return start{Macrocell, i, (*reader).readMacrocell}, true
		case hasPrefixFold(text, lifeMark), opensBlock(lines[i:]):
			switch lifeVersion(lines[i:]) {
			case Life105:
				return start{Life105, i, (*reader).readLife105}, true
			case Life106:
				return start{Life106, i, (*reader).readLife106}, true
			}
		case !isComment(text):
			if offset, ok := findRLEHeader(line.Text); ok {
				return startRLE(i, offset), true
			}
		}
	}
	return start{}, false
}

// lifeMark starts the header of Life 1.05 and of 1.06.
const lifeMark = "#Life 1.0"

// lifeVersion believes the cells rather than a header that starts with lifeMark.
func lifeVersion(lines []input.Line) Format {
	for _, line := range lines[:min(len(lines), 200)] {
		line = line.Trimmed()
		_, isRLE := findRLEHeader(line.Text)
		switch kind, _ := splitComment(line); {
		case kind == 'P', kind == 0 && life105Alphabet().isRow(line.Text):
			return Life105
		case kind == 0 && isPoint(line.Text):
			return Life106
		case kind == 0 && isRLE:
			return RLE
		}
	}
	if hasPrefixFold(lines[0].Trimmed().Text, life106Mark) {
		return Life106
	}
	return Life105
}

// isText reports whether a line is neither blank, markup nor a comment.
func isText(line input.Line) bool {
	text := line.Trimmed().Text
	return len(text) > 0 && !isComment(text)
}

func hasPrefixFold(text []byte, prefix string) bool {
	return len(text) >= len(prefix) && bytes.EqualFold(text[:len(prefix)], []byte(prefix))
}
