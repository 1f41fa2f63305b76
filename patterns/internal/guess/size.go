package guess

import (
	"bytes"
	"image"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/syntax"
)

// An extent is the size of as much of a grid as was looked at.
type extent struct {
	image.Point
	even bool // all rows have that width
}

func extentOf(widths []int) extent {
	return extent{image.Pt(slices.Max(widths), len(widths)), slices.Min(widths) == slices.Max(widths)}
}

// IsSizedGrid reports whether lines are a size and then just such a grid, even
// if that size is spelt like the header of RLE.
func IsSizedGrid(lines []input.Line) bool {
	found, ok := findSizedGrid(lines)
	return ok && found.extent.even && found.extent.Y > 1 && !slices.ContainsFunc(lines, func(line input.Line) bool {
		return syntax.IsText(line) && bytes.ContainsAny(line.Text, "$!")
	})
}

// findSizedGrid finds a grid below "9 5", "9x5" or "9", or below a line for each side.
func findSizedGrid(lines []input.Line) (Layout, bool) {
	top := nextText(lines, 0)
	var sides []int
	for at := top; at < len(lines) && len(sides) < 2; {
		more := sidesIn(lines[at].Trimmed().Text)
		if len(more) == 0 {
			break
		}
		sides = append(sides, more...)
		if found, ok := findGridAt(lines, at+1); ok && found.hasSize(sides, lines[at], lines[found.Index]) {
			for _, line := range lines[top : at+1] {
				found.Skipped = append(found.Skipped, line.Number)
			}
			return found, true
		}
		at = nextText(lines, at+1)
	}
	return Layout{}, false
}

// findGridAt finds a table or rows of marks with no other text between from and them.
func findGridAt(lines []input.Line, from int) (found Layout, ok bool) {
	first := nextText(lines, from)
	if first < len(lines) {
		if _, isTable := delimiterOf(lines[first].Text); isTable && !bytes.ContainsAny(lines[first].Text, syntax.Openers) {
			found, ok = findTable(lines[from:])
		} else if !syntax.OnlyMarks(lines[first].Text) {
			return Layout{}, false
		}
	}
	if !ok {
		found, ok = findPlaintext(lines[from:])
	}
	found.Index += from
	return found, ok && found.Index <= first
}

// hasSize reports whether sides, which end in line, are the size of the grid that starts in another.
func (l *Layout) hasSize(sides []int, line, grid input.Line) bool {
	w, h := l.extent.X, l.extent.Y
	a, b := sides[0], sides[min(1, len(sides)-1)]
	couldBeRow := len(bytes.Trim(line.Text, "01 \t")) == 0 && (unicode.IsDigit(l.Alphabet.Live) || l.Alphabet.Spaces == syntax.SpacesAreDead && !bytes.ContainsRune(grid.Text, l.Alphabet.Live))
	switch {
	case l.Kind == Table && (w <= 2 || slices.Max(sides) == 1): // coordinates, or a row
		return false
	case couldBeRow && (!l.extent.even || h < 2 || w < 2 || w != a && w != b || l.Alphabet.Width(line.Text) == w):
		return false
	case (w > a || h > b) && (w > b || h > a) && (len(sides) > 1 || w != a && h != a):
		return false
	case couldBeRow, len(sides) > 2, len(sides) == 1 && w != a && h != a:
		l.warnf("line %d, %q, was read as the size of the grid, not as cells", line.Number, syntax.Quote(line.Trimmed().Text))
	}
	return true
}

// sidesIn returns the numbers of a line such as "rows=5, cols=9", or nil. A
// third number is often the generations to run.
func sidesIn(text []byte) (sides []int) {
	const longest = 80
	if len(text) > longest {
		return nil
	}
	line, _, _ := strings.Cut(strings.ToLower(string(text)), "rule")
	for _, word := range strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune("0123456789 \t,;:=×", r) }) {
		if !slices.Contains(strings.Fields("x y w h n by size side width height row rows col cols columns"), word) {
			return nil
		}
	}
	for _, digits := range strings.FieldsFunc(line, func(r rune) bool { return r < '0' || r > '9' }) {
		side, err := strconv.Atoi(digits)
		if err != nil || digits[0] == '0' || len(sides) == 3 {
			return nil
		}
		sides = append(sides, side)
	}
	return sides
}

// nextText returns the index of the first line of text at or after from, or len(lines).
func nextText(lines []input.Line, from int) int {
	for from < len(lines) && !syntax.IsText(lines[from]) {
		from++
	}
	return from
}
