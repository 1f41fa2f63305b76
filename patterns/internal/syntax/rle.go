package syntax

import (
	"bytes"
	"image"
	"strings"
	"unicode/utf8"
)

// CutField reads the start of "key = value" or "key: value", and returns the
// key in lower case and the value's offset.
func CutField(text []byte) (key string, value int, ok bool) {
	const maxKey = 12
	end := 0
	for end < len(text) && end < maxKey && IsLetter(text[end]) {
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

// An RLEHeader is "x = 3, y = 3, rule = B3/S23", or as much of it as there is.
type RLEHeader struct {
	Size             image.Point // 0 where it is missing or makes no sense
	HasX, HasY       bool
	RuleFrom, RuleTo int  // offsets in the text
	End              int  // of the header; cells may follow on the same line
	RunsOn           bool // nothing parts the last value from the cells
}

// ParseRLEHeader reads as many fields as text starts with.
func ParseRLEHeader(text []byte) (h RLEHeader) {
	const maxFields = 16 // each may look to the end of the text
	for range maxFields {
		rest := bytes.TrimLeft(text[h.End:], " \t,;")
		if bytes.HasPrefix(rest, []byte("(")) { // a remark
			rest = bytes.TrimLeft(rest[bytes.IndexByte(rest, ')')+1:], " \t,;")
		}
		h.End = len(text) - len(rest)
		key, value, ok := CutField(rest)
		if !ok {
			return h
		}
		from := h.End + value
		h.End = from + wordLength(text[from:])
		h.RunsOn = h.End == from && from < len(text) && RLEShare(text[from:]) > 0.8
		switch key {
		case "x", "width":
			h.Size.X = parseSide(text[from:h.End])
			h.HasX = true
		case "y", "height":
			h.Size.Y = parseSide(text[from:h.End])
			h.HasY = true
		case "rule", "rules":
			// Only mail that has escaped the other fields too makes "=3D" of "=".
			before := text[:from]
			if bytes.HasSuffix(before, []byte("=3D")) && bytes.Count(before, []byte("=")) > bytes.Count(before, []byte("=3D")) {
				from -= len("3D")
			}
			h.End = from + ruleLength(text[from:])
			h.RuleFrom, h.RuleTo = from, h.End
			h.RunsOn = h.End == from && RLEShare(text[from:]) < 1 && bytes.ContainsAny(text[from:], "$!")
		}
	}
	return h
}

// parseSide reads a width or a height. They are only hints, so nonsense is 0.
func parseSide(text []byte) int {
	side, _ := ParseCoordinate(text)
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
		key, value, isField := CutField(rest)
		isField = isField && (bytes.IndexByte(rest[:value], '=') >= 0 || key == "x" || key == "y")
		// Larger than Life has words of any letters between its commas.
		isJoined := end > 1 && text[0]|0x20 == 'r' && IsDigit(text[1]) && len(rest) == len(text)-end-1 && text[end] == ','
		if len(word) == 0 || end > 0 && (isField || word[0] == '#' || word[0] == '(' || IsRuns(word) && !isJoined) {
			break
		}
		end = len(text) - len(rest) + len(word)
	}
	return end
}

// IsRuns reports whether word is like "2bo".
func IsRuns(word []byte) bool {
	return len(bytes.Trim(word, "0123456789bo")) == 0 && (bytes.IndexByte(word, 'o') >= 0 || word[len(word)-1] == 'b')
}

// RLEShare returns how much of text, spaces aside, is the characters of RLE.
func RLEShare(text []byte) float64 {
	if end := bytes.IndexByte(text, '!'); end >= 0 {
		text = text[:end+1]
	}
	good, all := 0, 0
	for _, b := range text {
		if b == ' ' || b == '\t' || !utf8.RuneStart(b) {
			continue
		}
		all++
		if IsDigit(b) || strings.IndexByte("bo$!.xyABCDEFO", b) >= 0 {
			good++
		}
	}
	return float64(good) / float64(max(all, 1))
}

// FindRLEHeader returns the offset of a header in a line. Prose mentions
// coordinates too, so what follows must be nothing, a remark or cells.
func FindRLEHeader(text []byte) (offset int, ok bool) {
	const maxTitle = 2000
	first := len(text) - len(bytes.TrimLeft(text, " \t"))
	for at, tries := first, 0; at < min(len(text), first+maxTitle) && tries < 4; at++ {
		if at > first && (text[at]|0x20 != 'x' || IsLetter(text[at-1])) {
			continue
		}
		if _, _, isField := CutField(text[at:]); !isField {
			continue
		}
		tries++
		h := ParseRLEHeader(text[at:])
		rest := text[at+h.End:]
		hasCells := bytes.ContainsAny(rest, "$!") && RLEShare(rest) > 0.8
		ends := len(rest) == 0 || rest[0] == '#' || hasCells
		isWhole := h.HasX && h.HasY && (hasCells || h.RuleTo > h.RuleFrom)
		fillsLine := at == first && (h.HasX || h.HasY) && (ends || IsHeaderTail(rest))
		if isWhole || fillsLine {
			return at, true
		}
	}
	return 0, false
}

// IsHeaderTail reports whether text is a key that mail has parted from its value.
func IsHeaderTail(text []byte) bool {
	return bytes.EqualFold(text, []byte("rule")) || bytes.EqualFold(text, []byte("y"))
}
