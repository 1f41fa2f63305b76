// Package guess finds a pattern in text that has no header, and works out how it
// is laid out. It reads no cells: it hands a [Layout] to a format's reader, with a
// warning for each doubt, such as a line that it dropped and that could be cells,
// or one that it took and that could be decoration.
//
// Each kind has a finder, which looks through the lines for the first place where
// its cells could start. [Find] blanks out boxed titles (decoration.go) and takes
// the first finder that succeeds. The finders of rows, tables and coordinates are
// tried again below each line that may be a size or a title (preamble.go).
package guess

import (
	"bytes"
	"fmt"

	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/syntax"
)

// A Kind is a way to spell cells that needs no header.
type Kind int

// The kinds, each with an example.
const (
	NotGuessed  Kind = iota // the format has a signature, or the text is no cells
	Runs                    // bo$2bo$3o!
	Rows                    // .O.
	Points                  // 3 -1
	Table                   // 0,1,0
	Lists                   // [[0, 1], [1, 0]]
	Apgcode                 // xq4_153
	CountedRows             // 2O2.3O
	Triples                 // 1,20,7
	JSONPoints              // [[3, -1]] or [{"x": 3, "y": -1}]
	JSONRows                // [".O.", "..O"]
	JSONCells               // [0, 1, 0, 0], beside a width
)

// A Layout is where a pattern starts among some lines, and what its first lines
// show about the rest.
type Layout struct {
	Kind          Kind
	Index, Offset int // of the first line, and of the first byte in it
	Warnings      []string

	Certain bool  // prose cannot look like this, so no more proof is needed
	Whole   bool  // all the text around it is accounted for
	Skipped []int // the numbers of lines that look like cells, but do not fit the others

	Rule     string // from a key of the JSON
	RuleLine int

	Alphabet syntax.Alphabet    // of Rows
	Table    syntax.TableLayout // of a Table
	Columns  Columns            // of Triples
	Sparse   bool               // those may leave dead cells out
	Width    int                // of JSONCells

	rows [][]byte // the first of Rows, a Table or Points
}

func (l *Layout) warnf(format string, args ...any) {
	l.Warnings = append(l.Warnings, fmt.Sprintf(format, args...))
}

// Find looks for a pattern. The kinds that prose is least likely to resemble go first.
func Find(lines []input.Line) (Layout, bool) {
	lines, boxes := withoutBoxes(lines)
	found, ok := findFirst(lines,
		findCountedRows, findBareRLE, findJSON, findTriples, findBelowPreamble, findApgcode, findRLEInComment)
	for _, box := range boxes {
		// A box of comments or of dashes is remarkable only where those are cells too.
		if bar := box[0].Trimmed().Text; bytes.IndexAny(bar, "#-=~") != 0 || found.Alphabet.IsRow(bar) {
			found.skip(box...)
		}
	}
	return found, ok
}

// findCells finds the kinds that have a cell or a row to a line.
func findCells(lines []input.Line) (Layout, bool) {
	return findFirst(lines, findCoordinates, findNestedTable, findTable, findPlaintext)
}

func findFirst(lines []input.Line, finders ...func([]input.Line) (Layout, bool)) (Layout, bool) {
	for _, find := range finders {
		if found, ok := find(lines); ok {
			return found, true
		}
	}
	return Layout{}, false
}
