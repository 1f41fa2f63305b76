package paint

import (
	"image"
	"image/color"

	"github.com/gdamore/tcell/v2"

	"lifeline/tui/internal/display"
	"lifeline/tui/internal/ink"
)

// What lies over a board's inks. Where dots must share a colour, the later ink wins.
const (
	right = ink.Count + iota // a green that shows on a live cell
	dying
	ghost
	selected
	cursor
	edge
	inkCount
)

// guessed shows on live and dead cells alike. A sixel picture has only 16 colours, so
// it takes a place in the ramp, which the schemes that marks go with do not use.
const guessed = ink.Count - 1

// inks holds the colour of each ink.
type inks struct {
	text   [256]tcell.Color
	pixels display.PixelPalette
}

func (i *inks) set(which ink.Ink, text tcell.Color, pixel color.RGBA) {
	i.text[which] = text
	i.pixels[which] = pixel
}

// A bitmap is dots on their way to becoming characters or pixels.
type bitmap struct {
	area    image.Rectangle
	inks    []ink.Ink
	squares [][2]square // by ink: without grid lines, and with them
}

func (b *bitmap) reset(area image.Rectangle) {
	b.area = area
	b.inks = append(b.inks[:0], make([]ink.Ink, area.Dx()*area.Dy())...)
}

// at returns the dot at a point of the bitmap's area.
func (b *bitmap) at(p image.Point) *ink.Ink {
	return &b.inks[(p.Y-b.area.Min.Y)*b.area.Dx()+p.X-b.area.Min.X]
}

// drawHalfBlocks draws two dots to a character. The background of each is its colour while it is blank.
func (b *bitmap) drawHalfBlocks(c display.Canvas, p *Palette, colors *inks, background func(x, y int) tcell.Color) {
	width := b.area.Dx()
	for y := 0; y < b.area.Dy(); y += 2 {
		for x := range width {
			top, bottom := b.inks[y*width+x], b.inks[(y+1)*width+x]
			upper, lower := colors.text[top], colors.text[bottom]
			if top == ink.Blank {
				upper = background(x, y)
			}
			if bottom == ink.Blank {
				lower = background(x, y+1)
			}
			glyph, style := p.halves(top != ink.Blank, bottom != ink.Blank, upper, lower)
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

// brightness ranks the inks of Densities from 1, and others above them all.
var brightness = [inkCount]uint8{
	ink.Ramp: 1, 2, 3, 4, 5, 6, ink.Survivor: brightest, ink.Newborn: brightest, ghost: brightest,
}

const brightest = ink.Steps + 1

// drawStipple draws two dots of Densities to a character whose weight is their shade.
func (b *bitmap) drawStipple(c display.Canvas, p *Palette) {
	glyphs := [...]string{" ", "░", "░", "▒", "▒", "▓", "▓", "█"}
	width := b.area.Dx()
	for y := 0; y < b.area.Dy(); y += 2 {
		for x := range width {
			top, bottom := b.inks[y*width+x], b.inks[(y+1)*width+x]
			style := p.Survivor
			if top == ghost || bottom == ghost {
				style = p.Ghost.With(p.attributes(ghost))
			}
			c.Set(c.Area.Min.X+x, c.Area.Min.Y+y/2, glyphs[(brightness[top]+brightness[bottom]+1)/2], style)
		}
	}
}
