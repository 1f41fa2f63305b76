package term

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A Charset is the set of characters that a terminal can show.
type Charset int

// The character sets, from the richest.
const (
	Unicode Charset = iota
	Console         // the Linux console's font: lines, arrows and whole blocks
	ASCII
)

// substitutes gives stand-ins for the characters that the simulator draws with.
// tcell's fallbacks apply only where tcell writes the frame, and only to what the locale
// cannot encode: the Linux console takes UTF-8, but its font lacks most of these.
func (c Charset) substitutes() map[string]string {
	table := map[string]string{}
	add := func(pairs string) {
		for pair := range strings.FieldsSeq(pairs) {
			_, size := utf8.DecodeRuneInString(pair)
			table[pair[:size]] = pair[size:]
		}
	}
	if c == Unicode {
		return table
	}
	add(`▁_ ▂_ ▃. ▄o ▅o ▀" ╌. ╎: ▶> ◀< ►> ◄< ▸> ◂< ▴^ ▾v ◆* ●* ○o ‖= ‹< ›> …~ –- —- −- ’' “" ”" ⁺+ ₊+ ≈~ ∞8 ×x ✓v`)
	if c == Console {
		add(`╭┌ ╮┐ ╰└ ╯┘ ━═ ┃║ ┏╔ ┓╗ ┗╚ ┛╝ ╌- ▆█ ▇█ ▉█ ▌│ ▐│ ▏│ ▕│ ▓▒`)
	} else {
		add(`─- │| ━= ┃| ═= ║| ▆o ▇# █# ▉# ▌| ▐| ▏| ▕| ■# ▲^ ▼v ▓@ ▒% ░: ·- •* ←< →> ↑^ ↓v ±~ ≤< ≥> «< »>`)
	}
	return table
}

// asciiFor returns a plus for a corner, a letter without its accent, or else a question mark.
func asciiFor(text string) string {
	if text >= "─" && text <= "╿" {
		return "+"
	}
	if base := norm.NFD.String(text); base[0] < utf8.RuneSelf {
		return base[:1]
	}
	return "?"
}
