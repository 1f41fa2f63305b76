package paint

import (
	"image"
	"sync"

	"github.com/gdamore/tcell/v2"

	"lifeline/engine"
	"lifeline/tui/internal/display"
	"lifeline/tui/picture"
)

// An ink is what a dot shows. Where dots must share a colour, the later ink wins.
type ink uint8

const (
	blank    = ink(engine.Dead)
	survivor = ink(engine.Survivor)
	newborn  = ink(engine.Newborn)
)

const (
	coming ink = iota + newborn + 1 // dead, and about to be born
	dying
	ghost
	lastCurve // the others follow, so that the first lies on top
	inkCount  = lastCurve + picture.MaxCurves
)

func curveInk(curve int) ink { return inkCount - 1 - ink(curve) }

func (i ink) alive() bool { return i == survivor || i == newborn || i == dying }

func (p *Palette) inkColors() [inkCount]tcell.Color {
	colors := [inkCount]tcell.Color{
		blank: p.background, survivor: p.Survivor.Fg, newborn: p.Newborn.Fg,
		coming: p.Coming.Fg, dying: p.Dying.Fg, ghost: p.Ghost.Fg,
	}
	for i, style := range p.Curves {
		colors[curveInk(i)] = style.Fg
	}
	return colors
}

// attributes sets apart what is not on the board yet, where neither colour nor shape can.
func (p *Palette) attributes(i ink) tcell.AttrMask {
	if p.Mono && (i == ghost || i == coming) {
		return tcell.AttrDim
	}
	return 0
}

// A bitmap is dots on their way to becoming characters.
type bitmap struct {
	area image.Rectangle
	inks []ink
}

func (b *bitmap) reset(area image.Rectangle) {
	b.area, b.inks = area, append(b.inks[:0], make([]ink, area.Dx()*area.Dy())...)
}

// at returns the dot at a point of the bitmap's area.
func (b *bitmap) at(p image.Point) *ink {
	return &b.inks[(p.Y-b.area.Min.Y)*b.area.Dx()+p.X-b.area.Min.X]
}

// halfBlocks draws two dots to a character. The ground of each is its colour while it is blank.
func (b *bitmap) halfBlocks(c display.Canvas, p *Palette, ground func(x, y int) tcell.Color) {
	colors, width := p.inkColors(), b.area.Dx()
	for y := 0; y < b.area.Dy(); y += 2 {
		for x := range width {
			top, bottom := b.inks[y*width+x], b.inks[(y+1)*width+x]
			upper, lower := colors[top], colors[bottom]
			if top == blank {
				upper = ground(x, y)
			}
			if bottom == blank {
				lower = ground(x, y+1)
			}
			glyph, style := p.halves(top != blank, bottom != blank, upper, lower)
			c.Set(c.Area.Min.X+x, c.Area.Min.Y+y/2, glyph, style.With(p.attributes(max(top, bottom))))
		}
	}
}

// halves returns a character whose halves have the given colours. Its shape
// follows which are lit, as far as it can, so that it reads without colours too.
func (p *Palette) halves(top, bottom bool, upper, lower tcell.Color) (string, display.Style) {
	shapeOnly := p.Mono || !p.Braille
	switch {
	case top && bottom && p.ASCII:
		return "8", display.Style{Fg: upper, Bg: p.background}
	case top && bottom && (upper == lower || shapeOnly):
		return "█", display.Style{Fg: upper, Bg: p.background}
	case !top && !bottom && (upper == lower || shapeOnly):
		return " ", display.Style{Fg: p.Survivor.Fg, Bg: upper}
	case !top && (bottom || upper == p.background):
		return "▄", display.Style{Fg: lower, Bg: upper}
	}
	return "▀", display.Style{Fg: upper, Bg: lower}
}

// brailleGlyphs holds the 256 patterns, three bytes each.
var brailleGlyphs = sync.OnceValue(func() string {
	var runes [256]rune
	for i := range runes {
		runes[i] = 0x2800 + rune(i)
	}
	return string(runes[:])
})

// braille draws eight dots to a character, which has one colour for them all.
func (b *bitmap) braille(c display.Canvas, p *Palette) {
	bit := [4][2]int{{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}}
	colors, glyphs, width := p.inkColors(), brailleGlyphs(), b.area.Dx()
	for y := 0; y < b.area.Dy(); y += 4 {
		for x := 0; x < width; x += 2 {
			var pattern int
			var count [inkCount]uint8
			strongest := survivor
			for row := range 4 {
				for column, dot := range b.inks[(y+row)*width+x:][:2] {
					if dot != blank {
						pattern |= bit[row][column]
						count[dot]++
						strongest = max(strongest, dot)
					}
				}
			}
			if strongest == newborn && count[newborn] < 2*count[survivor] { // or a busy board is all speckle
				strongest = survivor
			}
			glyph := " "
			if pattern != 0 {
				glyph = glyphs[3*pattern:][:3]
			}
			c.Set(c.Area.Min.X+x/2, c.Area.Min.Y+y/4, glyph, display.Style{Fg: colors[strongest], Bg: p.background, Attrs: p.attributes(strongest)})
		}
	}
}
