package guess

import (
	"bytes"
	"image"
	"slices"
	"strings"

	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/syntax"
)

// findTriples finds a line for each cell of a grid, such as "1,20,7": its
// value, its row and its column. A heading may name another order.
func findTriples(lines []input.Line) (Layout, bool) {
	first := slices.IndexFunc(lines, func(line input.Line) bool {
		_, ok := syntax.SplitTriple(line.Text)
		return ok
	})
	if first < 0 {
		return Layout{}, false
	}
	var triples [][3]int
	for _, line := range lines[first:] {
		if triple, ok := syntax.SplitTriple(line.Text); ok {
			triples = append(triples, triple)
		} else if syntax.IsText(line) {
			break
		}
	}
	found := Layout{Kind: Triples, Index: first, Certain: true}
	if first > 0 {
		found.Columns, found.Sparse = namedColumns(lines[first-1].Text)
		if found.Sparse {
			return found, true
		}
	}
	// Nothing but 0 and 1 is a table that is three cells wide.
	if !slices.ContainsFunc(triples, func(t [3]int) bool { return max(t[0], t[1], t[2]) > 1 }) {
		return Layout{}, false
	}
	valueFirst := Columns{Value: 0, Y: 1, X: 2}
	valueLast := Columns{Y: 0, X: 1, Value: 2}
	if !valueFirst.startInOrder(triples) && valueLast.startInOrder(triples) {
		found.Columns = valueLast
		found.warnf("the file has no heading: each line was read as a row, a column and a value")
		return found, true
	}
	found.Columns = valueFirst
	return found, valueFirst.startInOrder(triples) || valueFirst.fillAGrid(triples)
}

// Columns says which of three fields is which.
type Columns struct{ Value, X, Y int }

// startInOrder reports whether the first triples are the first cells of a grid.
func (c Columns) startInOrder(triples [][3]int) bool {
	const enough = 8
	last := image.Pt(-1, 0)
	for _, t := range triples[:min(enough, len(triples))] {
		p := image.Pt(t[c.X], t[c.Y])
		if uint(t[c.Value]) > 1 || p != last.Add(image.Pt(1, 0)) && (p != image.Pt(0, last.Y+1) || last.X < 1) {
			return false
		}
		last = p
	}
	return len(triples) > 2
}

// fillAGrid reports whether triples give each cell of a grid once, in any order.
func (c Columns) fillAGrid(triples [][3]int) bool {
	seen := map[image.Point]bool{}
	var box image.Rectangle
	for _, t := range triples {
		p := image.Pt(t[c.X], t[c.Y])
		if seen[p] || uint(t[c.Value]) > 1 {
			return false
		}
		seen[p] = true
		box = box.Union(image.Rectangle{Min: p, Max: p.Add(image.Pt(1, 1))})
	}
	return min(box.Dx(), box.Dy()) > 1 && max(box.Dx(), box.Dy()) < len(seen) && box.Dx()*box.Dy() == len(seen)
}

// namedColumns reads a heading such as "x,y,alive".
func namedColumns(text []byte) (c Columns, ok bool) {
	names := strings.FieldsFunc(string(bytes.ToLower(text)), func(r rune) bool { return syntax.IsSeparator(r) || r == '#' })
	c = Columns{
		Value: slices.IndexFunc(names, syntax.NamesValue),
		X:     slices.IndexFunc(names, syntax.NamesX),
		Y:     slices.IndexFunc(names, syntax.NamesY),
	}
	return c, len(names) == 3 && min(c.Value, c.X, c.Y) >= 0
}
