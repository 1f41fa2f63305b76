package guess

import (
	"bytes"
	"regexp"
	"slices"
	"sync"

	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/syntax"
)

var (
	// dblifeHeader is the first line that David Bell's program writes.
	dblifeHeader = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^! ".*" \(cells [0-9]`) })
	rowCount     = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[1-9][0-9]*[.Oo]`) })
)

// findCountedRows finds dblife: plaintext in which a count may repeat a cell, as in "2O2.3O".
func findCountedRows(lines []input.Line) (Layout, bool) {
	found := Layout{Kind: CountedRows, Alphabet: syntax.Alphabet{Dead: '.', Live: 'O', Counted: true}}
	isRow := func(line input.Line) bool {
		text := line.Trimmed().Text
		return bytes.ContainsAny(text, ".Oo") && len(bytes.Trim(text, syntax.DecimalDigits+".Oo")) == 0
	}
	first := slices.IndexFunc(lines, isRow)
	if first < 0 {
		return Layout{}, false
	}
	var header, comments bool // above the rows
	for _, line := range lines[:first] {
		text := line.Trimmed().Text
		header = header || dblifeHeader().Match(text)
		comments = comments || bytes.HasPrefix(text, []byte("!"))
	}
	var counts, alive, notRLE bool // in the rows
	for _, line := range lines[first:] {
		if !syntax.IsText(line) {
			continue
		}
		if bytes.ContainsAny(line.Text, "$!") {
			return Layout{}, false
		}
		if !isRow(line) {
			break
		}
		counts = counts || rowCount().Match(line.Text)
		alive = alive || bytes.ContainsAny(line.Text, "Oo")
		notRLE = notRLE || bytes.ContainsAny(line.Text, ".O")
	}
	if !comments {
		found.warnf("the numbers in the rows were read as counts of cells, as in dblife")
	}
	found.Index = first
	return found, (header || counts) && alive && notRLE
}
