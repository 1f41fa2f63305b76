package paint

import (
	"cmp"
	"math/bits"
	"sync"

	"lifeline/tui/internal/display"
	"lifeline/tui/internal/ink"
)

// brailleGlyphs holds the 256 patterns, three bytes each.
var brailleGlyphs = sync.OnceValue(func() string {
	var runes [256]rune
	for i := range runes {
		runes[i] = 0x2800 + rune(i)
	}
	return string(runes[:])
})

// Braille returns the character of a pattern, whose bits are in Unicode's order.
func Braille(pattern uint8) string { return brailleGlyphs()[3*int(pattern):][:3] }

// brailleDots are the eight dots of a character, in the order of braille's bits.
type brailleDots [8]ink.Ink

// A mixer chooses the dots of a character to show, the one ink that they have, and that behind them.
type mixer func(*brailleDots) (pattern uint8, fore, back ink.Ink)

// drawBraille draws eight dots to a character.
func (b *bitmap) drawBraille(c display.Canvas, p *Palette, colors *inks, mix mixer) {
	glyphs := brailleGlyphs()
	width := b.area.Dx()
	var dots brailleDots
	for y := 0; y < b.area.Dy(); y += 4 {
		rows := b.inks[y*width:]
		for x := 0; x < width; x += 2 {
			dots = brailleDots{
				rows[x], rows[width+x], rows[2*width+x], // the left column
				rows[x+1], rows[width+x+1], rows[2*width+x+1], // the right column
				rows[3*width+x], rows[3*width+x+1], // the bottom row
			}
			glyph := " "
			fore := ink.Survivor
			back := ink.Blank
			if dots != (brailleDots{}) {
				var pattern uint8
				pattern, fore, back = mix(&dots)
				if pattern != 0 {
					glyph = glyphs[3*int(pattern):][:3]
				}
			}
			c.Set(c.Area.Min.X+x/2, c.Area.Min.Y+y/4, glyph, display.Style{
				Fg:    colors.text[fore],
				Bg:    colors.text[back],
				Attrs: p.attributes(fore),
			})
		}
	}
}

func (p *Palette) mixer(scheme ink.Scheme) mixer {
	switch {
	case scheme.Looks() != nil:
		return foremostLook(scheme)
	case scheme == ink.Densities && p.Blends:
		return (*brailleDots).meanShade
	case scheme == ink.Densities:
		return (*brailleDots).dithered
	case scheme == ink.Ages:
		return (*brailleDots).youngest
	case scheme == ink.Trails:
		return (*brailleDots).onTrail
	}
	return (*brailleDots).highestInk
}

// highestInk is the plain mixer: every dot that is not blank shows, in the highest ink among them.
func (c *brailleDots) highestInk() (pattern uint8, fore, back ink.Ink) {
	newborn := 0
	for i, dot := range c {
		pattern |= uint8(min(dot, 1)) << i
		fore = max(fore, dot)
		newborn += int(dot&ink.Newborn) / 2
	}
	if fore == ink.Newborn && 3*newborn < 2*bits.OnesCount8(pattern) { // or a busy board is all speckle
		fore = ink.Survivor
	}
	return pattern, fore, ink.Blank
}

// meanShade gives the dots the mean of their densities.
func (c *brailleDots) meanShade() (pattern uint8, fore, back ink.Ink) {
	pattern, fore, _ = c.highestInk()
	if fore < ink.Count {
		sum, lit := 0, bits.OnesCount8(pattern)
		for _, dot := range c {
			sum += int(brightness[dot])
		}
		fore = ink.Ramp + ink.Ink((sum+lit/2)/lit-1)
		if fore == ink.Count {
			fore = ink.Survivor
		}
	}
	return pattern, fore, ink.Blank
}

// dithered leaves out more of the dots the fainter they are, but never all.
func (c *brailleDots) dithered() (pattern uint8, fore, back ink.Ink) {
	lit, fore, _ := c.highestInk()
	for i, least := range [8]uint8{1, 5, 2, 6, 3, 7, 4, 2} {
		if brightness[c[i]] >= least {
			pattern |= 1 << i
		}
	}
	if fore < ink.Count {
		fore = ink.Survivor
	}
	return cmp.Or(pattern, lit&-lit), fore, ink.Blank
}

// youngest gives the dots the ink of the lowest age among them.
func (c *brailleDots) youngest() (pattern uint8, fore, back ink.Ink) {
	pattern, fore, _ = c.highestInk()
	for _, dot := range c {
		if dot > ink.Survivor && dot < fore && fore < ink.Count {
			fore = dot
		}
	}
	return pattern, fore, ink.Blank
}

// onTrail shows the live cells as dots, and the newest of the trail behind them.
func (c *brailleDots) onTrail() (pattern uint8, fore, back ink.Ink) {
	fore = ink.Survivor
	for i, dot := range c {
		if dot >= ink.Ramp && dot < ink.Count {
			back = min(cmp.Or(back, dot), dot)
		} else if dot != ink.Blank {
			pattern |= 1 << i
			fore = max(fore, dot)
		}
	}
	return pattern, fore, back
}
