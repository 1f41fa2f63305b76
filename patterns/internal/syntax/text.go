// Package syntax has the words that the readers of formats and the guessing at
// them must agree on: comments, numbers, headers, marks and fields.
package syntax

import (
	"bytes"
	"strings"
	"unicode"

	"lifeline/patterns/internal/input"
)

// DecimalDigits is a cutset for counts.
const DecimalDigits = "0123456789"

// IsLetter reports whether b is an ASCII letter.
func IsLetter(b byte) bool { return b|0x20 >= 'a' && b|0x20 <= 'z' }

// IsDigit reports whether b is a decimal digit.
func IsDigit(b byte) bool { return b >= '0' && b <= '9' }

// HasPrefixFold is bytes.HasPrefix in either case.
func HasPrefixFold(text []byte, prefix string) bool {
	return len(text) >= len(prefix) && bytes.EqualFold(text[:len(prefix)], []byte(prefix))
}

// HasWord reports whether text has two letters in a row.
func HasWord(text []byte) bool {
	for i := 1; i < len(text); i++ {
		if IsLetter(text[i-1]) && IsLetter(text[i]) {
			return true
		}
	}
	return false
}

// Quote shortens text for a message.
func Quote(text []byte) string {
	const maxQuote = 60
	if len(text) > maxQuote {
		return string(bytes.ToValidUTF8(text[:maxQuote], nil)) + "..."
	}
	return string(text)
}

// IsText reports whether a line is neither blank, markup nor a comment.
func IsText(line input.Line) bool {
	text := line.Trimmed().Text
	return len(text) > 0 && !IsComment(text)
}

// IsComment reports whether text starts with "#" or "!".
func IsComment(text []byte) bool { return len(text) > 0 && (text[0] == '#' || text[0] == '!') }

// SplitComment returns the kind of a comment and its text. The kind is the
// letter of "#N Acorn", '#' or '!' where there is no letter, and 0 for a line
// that is not a comment.
func SplitComment(line input.Line) (kind byte, text input.Line) {
	if !IsComment(line.Text) || line.Resumes {
		return 0, line
	}
	kind = line.Text[0]
	text = line.From(1)
	if kind == '#' && startsWithKind(text.Text) {
		kind = byte(unicode.ToUpper(rune(text.Text[0])))
		text = text.From(1)
	}
	if len(text.Verbatim) > 0 && text.Verbatim[0] == ' ' {
		text = text.From(1)
	}
	return kind, text
}

// startsWithKind tells the C of "#C text" and "#CText" from that of "#Comment".
func startsWithKind(text []byte) bool {
	if len(text) == 0 || !strings.ContainsRune("CDNOPRGcdnopr", rune(text[0])) {
		return false
	}
	if len(text) == 1 || !unicode.IsLetter(rune(text[1])) {
		return true
	}
	return len(text) > 2 && unicode.IsUpper(rune(text[1])) && !unicode.IsUpper(rune(text[2]))
}
