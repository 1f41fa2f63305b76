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
// mix both: "#P x y" starts rows, and "#R x y" or "#A" starts coordinates. After
// "#D x y", each pair is a step from the cell before. XLife can also name a part,
// from "#B" to "#E", and place turned or later copies of a part or of another
// file with "#I". Those are refused.

// opensXLife is the signature of a file that starts with coordinates, steps or a part.
func opensXLife(lines []input.Line) (int, bool) {
	line := lines[0].Trimmed()
	if !bytes.HasPrefix(line.Text, []byte("#")) {
		return 0, false
	}
	if _, ok := coordinatesOrigin(line); ok {
		if len(lines) < 2 || !syntax.IsText(lines[1]) {
			return 0, false
		}
		next := lines[1].Text
		return 0, bytes.ContainsAny(next, syntax.DecimalDigits) && !bytes.ContainsFunc(next, unicode.IsLetter)
	}
	const nearby = 200 // lines
	lines = lines[:min(len(lines), nearby)]
	if _, ok := sectionOrigin(line, "#D"); ok {
		first := slices.IndexFunc(lines, syntax.IsText)
		if first <= 0 || slices.ContainsFunc(lines[:first], isDescription) {
			return 0, false
		}
		// The first pair may be damaged.
		isPair := func(line input.Line) bool { return syntax.IsPoint(line.Text) }
		return 0, slices.ContainsFunc(lines[first:min(first+2, len(lines))], isPair)
	}
	if checkNoParts(line) == nil {
		return 0, false
	}
	// A comment in RLE may look like a part.
	isRLE := func(line input.Line) bool { return syntax.IsText(line) && bytes.ContainsAny(line.Text, "$!") }
	endsPart := func(line input.Line) bool { return string(line.Trimmed().Text) == "#E" }
	return 0, !slices.ContainsFunc(lines, isRLE) || slices.ContainsFunc(lines, endsPart) || bytes.Contains(line.Text, []byte(" :"))
}

// coordinatesOrigin reads "#A", "#R" or "#R x y".
func coordinatesOrigin(line input.Line) (origin image.Point, ok bool) {
	origin, ok = sectionOrigin(line, "#R")
	return origin, ok || string(line.Text) == "#A"
}

// sectionOrigin reads a mark that stands alone, or before an x and a y.
func sectionOrigin(line input.Line, mark string) (origin image.Point, ok bool) {
	rest, ok := bytes.CutPrefix(line.Text, []byte(mark))
	if !ok || len(rest) == 0 {
		return origin, ok
	}
	origin, err := syntax.SplitPoint(rest)
	return origin, err == nil
}

// isDescription reports whether line shows that "#D" starts a description, as in Life 1.0x, and no steps.
func isDescription(line input.Line) bool {
	line = line.Trimmed()
	kind, _ := syntax.SplitComment(line)
	_, isSection := sectionOrigin(line, "#D")
	return kind == 'D' && !isSection || syntax.HasPrefixFold(line.Text, lifeMark)
}

// checkNoParts refuses "#B name" and "#I name x y turn flip delay".
func checkNoParts(line input.Line) error {
	if !bytes.HasPrefix(line.Text, []byte("#B")) && !bytes.HasPrefix(line.Text, []byte("#I")) {
		return nil
	}
	fields := bytes.Fields(line.Text)
	isText := func(r rune) bool { return r > '9' } // rather than a digit or a sign
	if len(fields) < 2 || len(fields[0]) > 2 || bytes.ContainsFunc(bytes.Join(fields[2:], nil), isText) {
		return nil
	}
	return line.Errorf(0, "XLife's parts (#B to #E) and included patterns (#I) are not supported: save the whole pattern from XLife")
}

// readLife returns the reader for a file that starts with rows, or else with coordinates.
func readLife(startsWithRows bool) func(*reader, guess.Layout) error {
	return func(r *reader, _ guess.Layout) error {
		blocks := r.newBlockDecoder()
		points := pointDecoder{reader: r}
		hasRows, hasPoints := startsWithRows, !startsWithRows
		r.pattern.Positioned = hasPoints
		isRecord := func(text []byte) bool { return hasRows && blocks.IsRow(text) || hasPoints && syntax.IsPoint(text) }
		first, _ := r.in.Next()
		r.in.Unread()
		r.hasDescription = r.hasDescription || isDescription(first)
		err := r.readRecords(lifeMark, isRecord, func(line input.Line) (bool, error) {
			kind, rest := syntax.SplitComment(line)
			if origin, ok := coordinatesOrigin(line); ok {
				points.origin = origin
				points.steps = false
				hasPoints = true
				return true, nil
			}
			if origin, ok := sectionOrigin(line, "#D"); ok && !r.hasDescription {
				points.origin = origin
				points.steps = true
				hasPoints = true
				return true, nil
			} else if ok && r.pattern.Format == XLife {
				r.warnOnce("#D", "line %d was read as part of the description: in XLife, it would make each pair a step from the last", line.Number)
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
