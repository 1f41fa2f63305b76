package display

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// simple reports whether a character is one column wide and never joins the one
// before it. That covers nearly all of a frame, and spares it Unicode's tables.
func simple(r rune) bool { return r >= ' ' && r <= '~' || r >= firstBox && r <= lastBlock }

// Box drawing and block elements.
const firstBox, lastBlock = '─', '▟'

// simpleGlyphs holds the text of each simple character, so that none is allocated.
var simpleGlyphs = func() (glyphs [0x80 + lastBlock - firstBox + 1]string) {
	for i := range rune(len(glyphs)) {
		glyphs[i] = string(i)
		if i >= 0x80 {
			glyphs[i] = string(i - 0x80 + firstBox)
		}
	}
	return glyphs
}()

func simpleGlyph(r rune) string {
	if r >= firstBox {
		r += 0x80 - firstBox
	}
	return simpleGlyphs[r]
}

// firstGlyph splits off a text's first character, with its accents. A control
// character has no width.
func firstGlyph(text string) (glyph, rest string, width int) {
	first, size := utf8.DecodeRuneInString(text)
	if next, _ := utf8.DecodeRuneInString(text[size:]); simple(first) && (size == len(text) || simple(next)) {
		return text[:size], text[size:], 1
	}
	glyph, rest, width, _ = uniseg.FirstGraphemeClusterInString(text, -1)
	if unicode.IsControl(first) {
		width = 0
	}
	return glyph, rest, min(width, 2)
}

// Width returns how many columns a text takes.
func Width(text string) int { return uniseg.StringWidth(text) }

// Shorten cuts a text that is wider than width, and ends it with an ellipsis.
func Shorten(text string, width int) string {
	if head, rest := split(text, width); rest == "" || width < 1 {
		return head
	}
	head, _ := split(text, width-1)
	return head + "…"
}

// split returns as much of a text as fits in width, and the rest.
func split(text string, width int) (head, rest string) {
	rest = text
	for state := -1; rest != ""; {
		_, after, columns, next := uniseg.FirstGraphemeClusterInString(rest, state)
		width -= columns
		if width < 0 {
			break
		}
		rest = after
		state = next
	}
	return text[:len(text)-len(rest)], rest
}

// Wrap breaks a text into lines of at most width columns, at spaces where it can.
// tview.WordWrap would take brackets in the text for style tags, which have no width.
func Wrap(text string, width int) []string {
	var lines []string
	for text != "" {
		line, rest := split(text, max(width, 2))
		if line == "" {
			line, rest, _, _ = uniseg.FirstGraphemeClusterInString(text, -1)
		}
		if space := strings.LastIndexByte(line, ' '); space > 0 && rest != "" && rest[0] != ' ' {
			line, rest = text[:space], text[space:]
		}
		lines = append(lines, line)
		text = strings.TrimLeft(rest, " ")
	}
	return lines
}
