package guess

import (
	"bytes"
	"image"
	"slices"

	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/syntax"
)

// findCoordinates finds Life 1.06 without its header. Pairs of numbers can be
// many things, so they need the heading "x,y", or nothing but comments before them.
func findCoordinates(lines []input.Line) (Layout, bool) {
	heading := slices.IndexFunc(lines, func(line input.Line) bool {
		return len(line.Text) < 20 && bytes.EqualFold(bytes.Join(bytes.FieldsFunc(line.Text, syntax.IsSeparator), nil), []byte("xy"))
	})
	first := nextText(lines, heading+1)
	headed := heading >= 0
	found := Layout{Kind: Points, Index: first}
	beyondBits := false
	for _, line := range lines[first:] {
		if !syntax.IsPoint(line.Text) {
			break
		}
		found.rows = append(found.rows, line.Text)
		p, err := syntax.SplitPoint(line.Text)
		beyondBits = beyondBits || err != nil || !p.In(image.Rect(0, 0, 2, 2))
	}
	if !headed {
		found.warnf("the file has no header: each line was read as the x and y of a live cell")
	}
	return found, headed && len(found.rows) > 0 || beyondBits && len(found.rows) > 1
}
