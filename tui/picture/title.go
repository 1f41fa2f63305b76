package picture

import (
	"cmp"
	"strings"

	"lifeline/patterns"
)

// chartTitle returns title as one line of plain text that fits above a chart.
func chartTitle(title string) string {
	return cmp.Or(fitText(title, titleSize, chartWidth-80), "Population") // a viewer's font for SVG may be wider than ours
}

// fitText returns text as one line of plain text, cut short if it is too wide.
func fitText(text string, size float64, maxWidth int) string {
	const maxRunes = 200
	runes := []rune(strings.TrimSpace(patterns.Printable(text)))
	face := newTypeface(size)
	width := 0
	for i, r := range runes {
		if r == 0xfffe || r == 0xffff { // not allowed in XML
			runes[i] = '\ufffd'
		}
		width += face.roomFor(r)
		if width > maxWidth || i == maxRunes {
			return string(runes[:i]) + "…"
		}
	}
	return string(runes)
}
