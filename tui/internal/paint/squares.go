package paint

import (
	"cmp"
	"image"

	"github.com/gdamore/tcell/v2"

	"lifeline/tui/internal/display"
	"lifeline/tui/internal/ink"
	"lifeline/tui/internal/viewport"
)

// A square is how a cell looks where it has characters of its own.
type square struct {
	fill, right string // the second is for its last column
	low         string // for its last row, if that differs
	style       display.Style
	bottom      tcell.AttrMask // for its last row
}

func (p *Palette) square(dot ink.Ink, scheme ink.Scheme, grid, large bool) square {
	style := display.Style{Fg: p.inks(scheme).text[dot], Bg: p.background}
	switch shape := []rune(p.shape(scheme, dot)); {
	case len(shape) > 0:
		return square{fill: string(shape[0]), right: string(shape[1]), style: style}
	case dot == ink.Blank && grid && p.ASCII && !large:
		return square{fill: "_", right: "|", style: p.Grid}
	case dot == ink.Blank && grid && p.ASCII: // an underline would not show everywhere
		return square{fill: " ", right: "|", low: "_", style: p.Grid}
	case dot == ink.Blank && grid:
		return square{fill: " ", right: "▕", style: p.Grid, bottom: tcell.AttrUnderline}
	case dot == ink.Blank:
		return square{fill: " ", right: " ", style: p.Survivor}
	case isGhost(dot):
		return square{fill: "▒", right: "▒", style: style}
	case grid && large && p.Braille:
		return square{fill: "█", right: " ", low: "▀", style: style}
	case grid && large:
		return square{fill: "█", right: "▕", style: style}
	case grid:
		return square{fill: "█", right: "▉", style: style}
	}
	return square{fill: "█", right: "█", style: style}
}

// drawSquares draws each cell as some rows of twice as many characters.
func (b *bitmap) drawSquares(c display.Canvas, p *Palette, scene Scene, background func(x, y int) tcell.Color) {
	chars := scene.View.CharsOf(viewport.Cell(b.area.Min)).Add(c.Area.Min)
	size := chars.Size()
	width := b.area.Dx()
	gridArea := scene.GridArea.Sub(b.area.Min)
	const plain, lined = 0, 1
	b.squares = b.squares[:0]
	for i := range max(int(inkCount), scene.Scheme.Inks()) {
		b.squares = append(b.squares, [2]square{
			plain: p.square(ink.Ink(i), scene.Scheme, false, size.Y > 1),
			lined: p.square(ink.Ink(i), scene.Scheme, true, size.Y > 1),
		})
	}
	blank := &b.squares[ink.Blank][plain]
	c.Fill(blank.fill, blank.style) // most cells are dead, and this is far quicker
	for y := range b.area.Dy() {
		for x, dot := range b.inks[y*width:][:width] {
			look := &b.squares[dot][plain]
			if image.Pt(x, y).In(gridArea) {
				look = &b.squares[dot][lined]
			}
			if under := background(x, y); look != blank || under != blank.style.Bg {
				look.draw(c, chars.Add(image.Pt(x*size.X, y*size.Y)), under)
			}
		}
	}
}

func (s *square) draw(c display.Canvas, area image.Rectangle, background tcell.Color) {
	style := display.Style{Fg: s.style.Fg, Bg: background, Attrs: s.style.Attrs}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		fill := s.fill
		if y == area.Max.Y-1 {
			fill = cmp.Or(s.low, fill)
			style.Attrs |= s.bottom
		}
		for x := area.Min.X; x < area.Max.X-1; x++ {
			c.Set(x, y, fill, style)
		}
		c.Set(area.Max.X-1, y, s.right, style)
	}
}
