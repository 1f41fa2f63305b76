package picture

import (
	"cmp"
	"strings"

	"lifeline/patterns"
)

// chartTitle returns title as one line of plain text that fits above a chart.
func chartTitle(title string) string {
	const maxRunes, maxWidth = 200, chartWidth - 80 // a viewer's font for SVG may be wider than ours
	runes := []rune(cmp.Or(strings.TrimSpace(patterns.Printable(title)), "Population"))
	face := newTypeface(titleSize)
	width := 0
	for i, r := range runes {
		if r == 0xfffe || r == 0xffff { // not allowed in XML
			runes[i] = '\ufffd'
		}
		if width += face.roomFor(r); width > maxWidth || i == maxRunes {
			return string(runes[:i]) + "…"
		}
	}
	return string(runes)
}
