package patterns

import (
	"bytes"
	"image"
	"slices"
	"unicode"

	"lifeline/patterns/internal/guess"
	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/syntax"
)

// Life 1.05 and 1.06 are the two halves of XLife's format, in which a file may
// mix both: "#P x y" starts rows, and "#R x y" or "#A" starts coordinates. XLife
// can also name a part, from "#B" to "#E", and place turned or later copies of a
// part or of another file with "#I". Those are refused.

func opensXLife(lines []input.Line) (int, bool) {
	line := lines[0].Trimmed()
	if !bytes.HasPrefix(line.Text, []byte("#")) {
		return 0, false
	}
	if _, ok := coordinatesOrigin(line); ok {
		return 0, len(lines) > 1 && syntax.IsText(lines[1]) && bytes.ContainsAny(lines[1].Text, syntax.DecimalDigits) && !bytes.ContainsFunc(lines[1].Text, unicode.IsLetter)
	}
	// A comment in RLE may look like a part.
	isRLE := func(line input.Line) bool { return syntax.IsText(line) && bytes.ContainsAny(line.Text, "$!") }
	endsPart := func(line input.Line) bool { return string(line.Trimmed().Text) == "#E" }
	const nearby = 200
	lines = lines[:min(len(lines), nearby)]
	return 0, checkNoParts(line) != nil && (!slices.ContainsFunc(lines, isRLE) || slices.ContainsFunc(lines, endsPart) || bytes.Contains(line.Text, []byte(" :")))
}

// coordinatesOrigin reads "#A", "#R" or "#R x y".
func coordinatesOrigin(line input.Line) (origin image.Point, ok bool) {
	rest, relative := bytes.CutPrefix(line.Text, []byte("#R"))
	if !relative || len(rest) == 0 {
		return origin, relative || string(line.Text) == "#A"
	}
	origin, err := syntax.SplitPoint(rest)
	return origin, err == nil
}

// checkNoParts refuses "#B name" and "#I name x y turn flip delay".
func checkNoParts(line input.Line) error {
	if !bytes.HasPrefix(line.Text, []byte("#B")) && !bytes.HasPrefix(line.Text, []byte("#I")) {
		return nil
	}
	fields := bytes.Fields(line.Text)
	if len(fields) < 2 || len(fields[0]) > 2 || bytes.ContainsFunc(bytes.Join(fields[2:], nil), func(r rune) bool { return r > '9' }) {
		return nil
	}
	return line.Errorf(0, "XLife's parts (#B to #E) and included patterns (#I) are not supported: save the whole pattern from XLife")
}

// readLife returns the reader for a file that starts with rows, or else with coordinates.
func readLife(startsWithRows bool) func(*reader, guess.Layout) error {
	return func(r *reader, _ guess.Layout) error {
		blocks, points := r.newBlockDecoder(), pointDecoder{reader: r}
		hasRows, hasPoints := startsWithRows, !startsWithRows
		r.pattern.Positioned = hasPoints
		isRecord := func(text []byte) bool { return hasRows && blocks.IsRow(text) || hasPoints && syntax.IsPoint(text) }
		err := r.readRecords(lifeMark, isRecord, func(line input.Line) (bool, error) {
			kind, rest := syntax.SplitComment(line)
			if origin, ok := coordinatesOrigin(line); ok {
				points.origin, hasPoints = origin, true
				return true, nil
			}
			switch rule, isRule := bytes.CutPrefix(line.Text, []byte("#U ")); {
			case isRule && !bytes.Contains(rule, []byte(" ")):
				r.rule = ruleAt(line.From(len("#U ")))
				return true, nil
			case kind == 'P' && (len(rest.Text) == 0 || syntax.IsPoint(rest.Text)):
				hasRows = true
			case kind == '#':
				err := checkNoParts(line)
				return err != nil, err
			}
			if !hasRows || hasPoints && syntax.IsPoint(line.Text) {
				return points.readLine(line)
			}
			return blocks.readLine(line)
		})
		if err == nil && startsWithRows && !hasPoints && (blocks.isEmpty || blocks.size == image.Point{}) {
			r.warnf("the file ends where rows should start: it may be cut short")
		}
		return err
	}
}
