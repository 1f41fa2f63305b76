package display

import (
	"strings"

	"github.com/rivo/uniseg"
)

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
		if width -= columns; width < 0 {
			break
		}
		rest, state = after, next
	}
	return text[:len(text)-len(rest)], rest
}

// Wrap breaks a text into lines of at most width columns, at spaces where it can.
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
		lines, text = append(lines, line), strings.TrimLeft(rest, " ")
	}
	return lines
}
