// Package guess finds a pattern in text that has no header, and works out how it
// is laid out. It reads no cells: it hands a [Layout] to a format's reader, with a
// warning for each doubt, such as a line that it dropped and that could be cells,
// or one that it took and that could be decoration.
package guess

import (
	"fmt"

	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/syntax"
)

// A Kind is a way to spell cells that needs no header.
type Kind int

// The kinds, each with an example.
const (
	Signed      Kind = iota // not guessed: the format has a signature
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

	Judged  bool  // prose cannot look like this, so no more proof is needed
	Whole   bool  // and all the text around it is accounted for
	Skipped []int // the numbers of lines that look like cells, but are a size or decoration

	Rule     string // from a key of the JSON
	RuleLine int

	Alphabet syntax.Alphabet    // of Rows
	Table    syntax.TableLayout // of a Table
	Columns  Columns            // of Triples
	Sparse   bool               // those may leave dead cells out
	Width    int                // of JSONCells

	extent extent
}

func (l *Layout) warnf(format string, args ...any) {
	l.Warnings = append(l.Warnings, fmt.Sprintf(format, args...))
}

// Find looks for a pattern. The kinds that prose is least likely to resemble go first.
func Find(lines []input.Line) (Layout, bool) {
	for _, find := range [...]func([]input.Line) (Layout, bool){
		findCountedRows, findBareRLE, findJSON, findTriples, findSizedGrid, findCoordinates,
		findNestedTable, findTable, findPlaintext, findApgcode, findRLEInComment,
	} {
		if found, ok := find(lines); ok {
			return found, true
		}
	}
	return Layout{}, false
}
