package paint

import (
	"cmp"
	"image"

	"github.com/gdamore/tcell/v2"

	"lifeline/tui/internal/display"
	"lifeline/tui/internal/ink"
)

// This file has what only a scheme of looks needs, such as that of a rule's states.

// The inks from here to ink.FirstLook are the first looks, tinted as cells that have yet to land.
const firstGhost = inkCount

func isGhost(dot ink.Ink) bool { return dot == ghost || dot >= firstGhost && dot < ink.FirstLook }

// ghostOf returns the ink of a cell in some state that has yet to land.
func ghostOf(scheme ink.Scheme, state uint8) ink.Ink {
	return tinted(scheme.OfState(state))
}

// tinted returns the ghost of a look's ink, or the plain ghost for any other.
func tinted(dot ink.Ink) ink.Ink {
	if dot >= ink.FirstLook && dot-ink.FirstLook < ink.FirstLook-firstGhost {
		return firstGhost + dot - ink.FirstLook
	}
	return ghost
}

// tintDead tints the dead looks in a selection, as a solid trail would hide its background.
func (b *bitmap) tintDead(selection image.Rectangle, scheme ink.Scheme) {
	selection = selection.Intersect(b.area)
	for y := selection.Min.Y; y < selection.Max.Y; y++ {
		for x := selection.Min.X; x < selection.Max.X; x++ {
			if dot := b.at(image.Pt(x, y)); *dot >= ink.FirstLook && scheme.Look(*dot).Dead {
				*dot = tinted(*dot)
			}
		}
	}
}

// mixLooks adds a scheme's looks to its inks.
func (p *Palette) mixLooks(colors *inks, scheme ink.Scheme) {
	const tint = 0.45
	for i, look := range scheme.Looks() {
		c := look.Color(p.Pixels)
		colors.set(ink.FirstLook+ink.Ink(i), p.inText(c), c)
		if i < int(ink.FirstLook-firstGhost) {
			c = ink.Blend(c, p.Pixels.Ghost, tint)
			colors.set(firstGhost+ink.Ink(i), p.inText(c), c)
			if !p.Blends {
				colors.text[firstGhost+ink.Ink(i)] = p.Ghost.Fg
			}
		}
	}
	colors.set(dying, p.background, p.Pixels.Background) // the cell under this mark may have any colour
}

// shape returns the two characters that stand for a dot where colours cannot, or "" for the usual block.
func (p *Palette) shape(scheme ink.Scheme, dot ink.Ink) string {
	if dot < ink.FirstLook || !p.Mono && p.Braille || scheme.Look(dot).Shape == ink.Solid {
		return ""
	}
	return scheme.Look(dot).Shape
}

// Swatch returns a dot as two characters of a legend, and their style.
func (p *Palette) Swatch(scheme ink.Scheme, dot ink.Ink) (string, display.Style) {
	if dot == ink.Blank {
		return "··", p.Muted
	}
	return cmp.Or(p.shape(scheme, dot), ink.Solid), display.Style{Fg: p.inks(scheme).text[dot], Bg: p.background}
}

// rank orders the dots that share a character: a ghost, live cells from the
// first look, dead ones from the last, as a mark says more than a trail, and then none.
func rank(scheme ink.Scheme, dot ink.Ink) int {
	const ranks = 256
	switch {
	case dot == ink.Blank:
		return 0
	case dot < ink.FirstLook:
		return 3*ranks - int(dot)
	case scheme.Look(dot).Dead:
		return int(dot)
	}
	return 2*ranks - int(dot)
}

// drawShapes goes over half blocks where colours cannot tell looks apart. A character has
// room for one shape, so it shows the dot of the higher rank, and a block keeps its half.
func (b *bitmap) drawShapes(c display.Canvas, p *Palette, scheme ink.Scheme) {
	colors := p.inks(scheme)
	width := b.area.Dx()
	for y := 0; y < b.area.Dy(); y += 2 {
		for x := range width {
			top, bottom := b.inks[y*width+x], b.inks[(y+1)*width+x]
			if p.shape(scheme, top) == "" && p.shape(scheme, bottom) == "" {
				continue
			}
			shown, glyph := top, "▀"
			if rank(scheme, bottom) > rank(scheme, top) {
				shown, glyph = bottom, "▄"
			}
			if shape := []rune(p.shape(scheme, shown)); len(shape) > 0 {
				glyph = string(shape[len(shape)-1])
			} else if p.ASCII && shown == bottom { // whose stand-in for the lower half is a shape
				glyph = ","
			}
			style := display.Style{Fg: colors.text[shown], Bg: p.background, Attrs: p.attributes(shown)}
			c.Set(c.Area.Min.X+x, c.Area.Min.Y+y/2, glyph, style)
		}
	}
}

// foremostLook returns the mixer that shows live cells in the look of the highest rank, and dead ones only where there are none.
func foremostLook(scheme ink.Scheme) mixer {
	return func(c *brailleDots) (pattern uint8, fore, back ink.Ink) {
		var dead uint8
		best := 0
		for i, dot := range c {
			if dot == ink.Blank {
				continue
			}
			if dot >= ink.FirstLook && scheme.Look(dot).Dead {
				dead |= 1 << i
			} else {
				pattern |= 1 << i
			}
			if r := rank(scheme, dot); r > best {
				best, fore = r, dot
			}
		}
		return cmp.Or(pattern, dead), fore, ink.Blank
	}
}

// attributes sets apart what is not on the board yet, and all looks but the first, where colours cannot.
func (p *Palette) attributes(dot ink.Ink) tcell.AttrMask {
	if p.Mono && (isGhost(dot) || dot > ink.FirstLook) {
		return tcell.AttrDim
	}
	return 0
}
