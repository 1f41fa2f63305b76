package patterns

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"lifeline/patterns/internal/input"
)

// maxProse is how many bytes of other text are searched for a pattern.
const maxProse = 2 << 20

var (
	errEmpty     = errors.New("the file is empty")
	errNoPattern = errors.New("no pattern found; the formats read are RLE, plaintext, Life 1.05 and 1.06, macrocell, apgcodes and 0/1 tables")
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

// skipToPattern takes in the comments before the pattern, and skips other text.
func (r *reader) skipToPattern() (start, error) {
	seenText, prose := false, 0
	for prose < maxProse {
		if r.skipBlankLines(); r.in.Err() != nil {
			break
		}
		lines, all := r.in.Ahead()
		if len(lines) == 0 {
			break
		}
		if err := checkNotForeign(lines[0]); err != nil && !seenText {
			return start{}, err
		}
		seenText = true
		found, guessed, ok := detect(lines)
		// Near the end of what is in view, too little of a pattern shows to judge it by.
		if half := (len(lines) + 1) / 2; !all && (!ok || guessed && found.index >= half) {
			lines, guessed, ok = lines[:half], false, false
		}
		if guessed || !ok {
			r.proseLines += countProse(lines)
		}
		if guessed {
			r.guessedLine = lines[found.index].Number
		}
		if ok {
			lines = lines[:found.index]
			r.warnOfAnother(lines)
		}
		for _, line := range lines {
			r.in.Next()
			isNote, err := r.readNote(line)
			if err != nil {
				return start{}, err
			}
			if !isNote {
				prose += len(line.Text)
			}
		}
		if ok {
			return found, nil
		}
	}
	if !seenText {
		return start{}, errEmpty
	}
	return start{}, errNoPattern
}

// countProse counts the lines that have a letter which no format uses for cells.
func countProse(lines []input.Line) (count int) {
	for _, line := range lines {
		if text := line.Trimmed().Text; !isComment(text) && bytes.ContainsAny(text, "cdghimnpvw") {
			count++
		}
	}
	return count
}

// judgeGuess takes the outcome of reading a pattern that has no header. Any long
// text has a line or two that look like cells, so there they must be convincing.
func (r *reader) judgeGuess(err error) error {
	const longText = 12 // lines
	size := r.canvas.Bounds().Size()
	switch {
	case r.guessedLine == 0:
	case r.proseLines <= longText:
		if err == nil && r.proseLines > 0 && size.X == 0 {
			return errNoPattern
		}
	case err != nil:
		return fmt.Errorf("%w; nearest to one was %w", errNoPattern, err)
	case size.X < 2 || size.Y < 2:
		return errNoPattern
	default:
		r.warnf("the file has much other text: only the pattern that starts at line %d was read", r.guessedLine)
	}
	return err
}

// skipBlankLines also skips the rest of a very long line, where no pattern can start.
func (r *reader) skipBlankLines() {
	for {
		if line, ok := r.in.Next(); !ok || !line.Blank() && !line.Resumes {
			r.in.Unread()
			return
		}
	}
}

// checkNotForeign refuses text files that are known by their first line.
func checkNotForeign(first input.Line) error {
	text := first.Trimmed().Text
	for _, known := range [...]struct{ prefix, kind string }{
		{"<!doctype", "a web page"}, {"<html", "a web page"}, {"<head", "a web page"}, {"<body", "a web page"},
		{"<?xml", "an XML document"}, {"<svg", "an SVG picture"},
		{`{\rtf`, "a rich text document (save it as plain text)"},
		{"@RULE", "a rule file for Golly"},
		{"version https://git-lfs", "a Git LFS pointer"},
	} {
		if hasPrefixFold(text, known.prefix) {
			return input.NotAPattern(known.kind)
		}
	}
	if hasPrefixFold(text, "#MCell") {
		return errors.New("the MCell format is not supported: Golly can save it as RLE")
	}
	return nil
}

// readTrailer keeps the comments that follow the pattern, and skips the rest.
func (r *reader) readTrailer() {
	r.skipBlankLines()
	lines, _ := r.in.Ahead()
	if !r.warnOfAnother(lines) {
		for _, line := range lines {
			if letter, text := splitComment(line.Trimmed()); letter == 'C' || letter == '!' {
				r.addComment(string(text.Verbatim))
			}
		}
	}
	r.in.Drain()
}

// warnOfAnother warns if lines that are skipped hold a pattern too.
func (r *reader) warnOfAnother(skipped []input.Line) bool {
	// Comments often quote a pattern, or frame themselves in rows of #.
	skipped = slices.DeleteFunc(slices.Clone(skipped), func(line input.Line) bool {
		text := line.Trimmed().Text
		return isComment(text) && !isRowOfHashes(text)
	})
	found, _, ok := detect(skipped)
	if ok = ok && (found.format != Apgcode || r.pattern.Format == Apgcode); ok {
		r.warnf("line %d looks like another pattern, which was not read", skipped[found.index].Number)
	}
	return ok
}

// isRowOfHashes reports whether text is like "##..#".
func isRowOfHashes(text []byte) bool {
	return len(bytes.Trim(text, "#. ")) == 0 && bytes.IndexByte(text, '.') >= 0
}

// hasProse reports whether any of lines is neither blank, markup nor a comment.
func hasProse(lines []input.Line) bool {
	return slices.ContainsFunc(lines, func(line input.Line) bool {
		text := line.Trimmed().Text
		return len(text) > 0 && !isComment(text)
	})
}

func hasPrefixFold(text []byte, prefix string) bool {
	return len(text) >= len(prefix) && bytes.EqualFold(text[:len(prefix)], []byte(prefix))
}
