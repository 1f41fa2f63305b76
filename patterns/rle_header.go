package patterns

import (
	"bytes"
	"image"
	"strings"

	"lifeline/patterns/internal/input"
)

// extendedMark starts Golly's comment for the position and the generation.
const extendedMark = "#CXRLE"

// cutField reads the start of "key = value" or "key: value", and returns the
// key in lower case and the value's offset.
func cutField(text []byte) (key string, value int, ok bool) {
	const maxKey = 12
	end := 0
	for end < len(text) && end < maxKey && isLetter(text[end]) {
		end++
	}
	rest := bytes.TrimLeft(text[end:], " \t")
	if end == 0 || len(rest) == 0 || rest[0] != '=' && rest[0] != ':' {
		return "", 0, false
	}
	// Quoted-printable mail spells "=" as "=3D".
	rest = bytes.TrimLeft(bytes.TrimPrefix(rest[1:], []byte("3D")), " \t")
	return strings.ToLower(string(text[:end])), len(text) - len(rest), true
}

// An rleHeader is "x = 3, y = 3, rule = B3/S23", or as much of it as there is.
type rleHeader struct {
	size             image.Point // 0 where it is missing or makes no sense
	hasX, hasY       bool
	ruleFrom, ruleTo int  // offsets in the text
	end              int  // of the header; cells may follow on the same line
	runsOn           bool // nothing parts the last value from the cells
}

// parseRLEHeader reads as many fields as text starts with.
func parseRLEHeader(text []byte) (h rleHeader) {
	const maxFields = 16 // each may look to the end of the text
	for range maxFields {
		rest := bytes.TrimLeft(text[h.end:], " \t,;")
		if bytes.HasPrefix(rest, []byte("(")) { // a remark
			rest = bytes.TrimLeft(rest[bytes.IndexByte(rest, ')')+1:], " \t,;")
		}
		h.end = len(text) - len(rest)
		key, value, ok := cutField(rest)
		if !ok {
			return h
		}
		from := h.end + value
		h.end = from + wordLength(text[from:])
		h.runsOn = h.end == from && from < len(text) && rleShare(text[from:]) > 0.8
		switch key {
		case "x", "width":
			h.size.X, h.hasX = parseSide(text[from:h.end]), true
		case "y", "height":
			h.size.Y, h.hasY = parseSide(text[from:h.end]), true
		case "rule", "rules":
			h.end = from + ruleLength(text[from:])
			h.ruleFrom, h.ruleTo = from, h.end
			h.runsOn = h.end == from && rleShare(text[from:]) < 1 && bytes.ContainsAny(text[from:], "$!")
		}
	}
	return h
}

// parseSide reads a width or a height. They are only hints, so nonsense is 0.
func parseSide(text []byte) int {
	side, _ := parseCoordinate(text)
	return max(side, 0)
}

// wordLength measures a value, which is none if the cells start in its place.
func wordLength(text []byte) int {
	end := bytes.IndexAny(text, " \t,;")
	if end < 0 {
		end = len(text)
	}
	if bytes.ContainsAny(text[:end], "$!") {
		return 0
	}
	return end
}

// ruleLength measures a rule, which may have commas and spaces of its own, up
// to the next field, a remark or the cells.
func ruleLength(text []byte) int {
	end := 0
	for end < len(text) {
		rest := bytes.TrimLeft(text[end:], " \t,;")
		word := rest[:wordLength(rest)]
		// A colon may start a grid's suffix instead, as in "Conway's Life:T80".
		key, value, isField := cutField(rest)
		isField = isField && (bytes.IndexByte(rest[:value], '=') >= 0 || key == "x" || key == "y")
		if len(word) == 0 || end > 0 && (isField || word[0] == '#' || word[0] == '(' || isRuns(word)) {
			break
		}
		end = len(text) - len(rest) + len(word)
	}
	return end
}

// isRuns reports whether word is like "2bo".
func isRuns(word []byte) bool {
	return len(bytes.Trim(word, "0123456789bo")) == 0 && (bytes.IndexByte(word, 'o') >= 0 || word[len(word)-1] == 'b')
}

// findRLEHeader returns the offset of a header in a line. Prose mentions
// coordinates too, so what follows must be nothing, a remark or cells.
func findRLEHeader(text []byte) (offset int, ok bool) {
	const maxTitle = 2000
	first := len(text) - len(bytes.TrimLeft(text, " \t"))
	for at, tries := first, 0; at < min(len(text), first+maxTitle) && tries < 4; at++ {
		if at > first && (text[at]|0x20 != 'x' || isLetter(text[at-1])) {
			continue
		}
		if _, _, isField := cutField(text[at:]); !isField {
			continue
		}
		tries++
		h := parseRLEHeader(text[at:])
		rest := text[at+h.end:]
		hasCells := bytes.ContainsAny(rest, "$!") && rleShare(rest) > 0.8
		ends := len(rest) == 0 || rest[0] == '#' || hasCells
		if h.hasX && h.hasY && (hasCells || h.ruleTo > h.ruleFrom) || at == first && (h.hasX || h.hasY) && (ends || isHeaderTail(rest)) {
			return at, true
		}
	}
	return 0, false
}

// isHeaderTail reports whether text is a key that mail has parted from its value.
func isHeaderTail(text []byte) bool {
	return bytes.EqualFold(text, []byte("rule")) || bytes.EqualFold(text, []byte("y"))
}

// readRLEHeader reads a header that starts at line and may be wrapped over
// several, and returns what is left of its last line.
func (r *reader) readRLEHeader(line input.Line) (input.Line, error) {
	const maxLines = 8
	line = line.Trimmed()
	var joined []byte
	var h rleHeader
	for count := 1; ; count++ {
		lineStart := len(joined)
		joined = append(joined, line.Text...)
		h = parseRLEHeader(joined)
		if h.ruleFrom >= lineStart && h.ruleTo > h.ruleFrom {
			r.rule.place = line.From(h.ruleFrom - lineStart).Place()
		}
		rest := joined[h.end:]
		if len(rest) > 0 && !isHeaderTail(rest) || count == maxLines {
			line = line.From(max(0, h.end-lineStart))
			if len(rest) > 0 && len(bytes.Trim(rest, "0123456789 ")) == 0 {
				return line, line.Errorf(0, "the number %s after the header is neither a field nor a run", quote(rest))
			}
			break
		}
		next, ok := r.in.Next()
		for ok && next.Blank() {
			next, ok = r.in.Next()
		}
		if line = next.Trimmed(); !ok || len(rest) == 0 && !continuesHeader(joined, line.Text) {
			break
		}
		joined = append(joined, ' ')
	}

	r.pattern.Size = h.size
	if h.ruleTo > h.ruleFrom {
		r.rule.text = ruleAt(input.LineOf(string(joined[h.ruleFrom:h.ruleTo]))).text
	}
	if h.runsOn {
		return line, line.Errorf(0, "cannot tell where the header ends: start the cells on a line of their own")
	}
	return line, nil
}

func continuesHeader(header, next []byte) bool {
	if len(next) == 0 || isComment(next) {
		return false
	}
	_, _, isField := cutField(next)
	return isField || isHeaderTail(next) || next[0] == ',' || next[0] == '=' || next[0] == ':' ||
		bytes.HasSuffix(header, []byte("=")) && !isRuns(next)
}

// readExtended reads the rest of "#CXRLE Pos=-3,-1 Gen=1,200".
func (r *reader) readExtended(line input.Line) (err error) {
	for line = line.Trimmed(); len(line.Text) > 0 && err == nil; line = line.Trimmed() {
		key, from, ok := cutField(line.Text)
		if !ok {
			return line.Errorf(0, "%q is not Pos=x,y or Gen=n", quote(line.Text))
		}
		line = line.From(from)
		value := line
		end := bytes.IndexFunc(line.Text, func(r rune) bool { return !strings.ContainsRune("0123456789+-, \t", r) })
		if end < 0 || key != "pos" && key != "gen" {
			end = len(line.Text)
			if space := bytes.IndexByte(line.Text, ' '); space >= 0 && key != "pos" && key != "gen" {
				end = space
			}
		}
		value.Text, line = bytes.TrimRight(line.Text[:end], ", \t"), line.From(end)
		switch key {
		case "pos":
			r.position, err = parsePoint(value)
			r.pattern.Positioned = true
		case "gen":
			r.pattern.Generation, err = parseGeneration(value)
		}
	}
	return err
}
