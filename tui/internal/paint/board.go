package paint

import (
	"image"
	"math/bits"

	"github.com/gdamore/tcell/v2"

	"lifeline/engine"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/ink"
	"lifeline/tui/internal/viewport"
)

// A Scene is a view of a board, with what lies over it. Nothing that it refers to may change.
type Scene struct {
	View     viewport.Viewport
	Dots     []ink.Ink // rendered for View
	Scheme   ink.Scheme
	Topology engine.Topology
	GridArea image.Rectangle // the cells with lines between them, where there is room

	Marks      Marks // drawn where the cells have room for them
	Selection  image.Rectangle
	Ghost      *engine.Cells // cells that have yet to land
	GhostAt    image.Point
	Guide      []image.Point // cells to mark faintly, such as the sides of a ship's lane
	Arrows     []Arrow
	Cursor     image.Point
	ShowCursor bool
}

// A Board draws scenes. It keeps its working memory from one to the next.
type Board struct {
	bitmap bitmap
	ghost  scaledGhost
	pixels bitmap // belongs to the display's painter
}

// Draw draws a scene with its top left at the canvas's.
func (b *Board) Draw(c display.Canvas, p *Palette, scene Scene) {
	view := scene.View.View()
	scene.Ghost = b.ghost.of(scene.Ghost, view.Shift)
	scene.GhostAt = viewport.Shrink(scene.GhostAt, view.Shift)
	if scene.View.InPixels() {
		c.Pixels(p.inks(scene.Scheme).pixels, p.Text, func(img *image.Paletted) { b.pixels.paintPixels(img, scene) })
		return
	}
	b.bitmap.compose(scene)
	b.bitmap.drawText(c, p, scene)
}

// compose inks a scene's dots. Its ghost has been shrunk to them.
func (b *bitmap) compose(scene Scene) {
	b.reset(scene.View.View().Dots)
	copy(b.inks, scene.Dots)
	b.overlayGhost(scene.Ghost, scene.GhostAt, scene.Scheme)
}

// overlayGhost inks the dots of some cells, moved by an offset.
func (b *bitmap) overlayGhost(cells *engine.Cells, offset image.Point, scheme ink.Scheme) {
	if cells == nil {
		return
	}
	for y := b.area.Min.Y; y < b.area.Max.Y; y++ {
		for x := b.area.Min.X; x < b.area.Max.X; x += 64 {
			for word := cells.Word(image.Pt(x, y).Sub(offset)); word != 0; word &= word - 1 {
				switch dot := image.Pt(x+bits.TrailingZeros64(word), y); {
				case dot.X >= b.area.Max.X:
				case scheme.States() > 0:
					*b.at(dot) = ghostOf(scheme, cells.State(dot.Sub(offset)))
				default:
					*b.at(dot) = ghost
				}
			}
		}
	}
}

func (b *bitmap) drawText(c display.Canvas, p *Palette, scene Scene) {
	side, shift := scene.View.Dot()
	selection := ink.Covering(scene.Selection, shift).Sub(b.area.Min)
	background := func(x, y int) tcell.Color {
		if image.Pt(x, y).In(selection) {
			return p.selection
		}
		return p.background
	}
	highlights := p.Mono
	if scene.Scheme.Looks() != nil && side > 1 && p.Blends && p.Braille {
		b.tintDead(ink.Covering(scene.Selection, shift), scene.Scheme)
	}
	switch {
	case side == 1:
		b.drawBraille(c, p, p.inks(scene.Scheme), p.mixer(scene.Scheme))
		highlights = true
	case side > 2:
		b.drawSquares(c, p, scene, background)
	case scene.Scheme == ink.Densities && !p.Braille:
		b.drawStipple(c, p)
		highlights = true
	default:
		b.drawHalfBlocks(c, p, p.inks(scene.Scheme), background)
		if scene.Scheme.Looks() != nil && (p.Mono || !p.Braille) {
			b.drawShapes(c, p, scene.Scheme)
			highlights = true
		}
	}
	drawGuides(c, p, scene)
	if highlights {
		Highlight(c.Clip(scene.View.CharsOf(scene.Selection).Add(c.Area.Min)), p)
	}
	if scene.ShowCursor && viewport.Shrink(scene.Cursor, shift).In(b.area) {
		b.drawCursor(c, p, scene, background)
	}
	if ShowsMarks(scene.View) {
		b.drawMarks(c, p, scene)
	}
}

// Highlight marks whole characters as selected.
func Highlight(c display.Canvas, p *Palette) {
	for y := c.Area.Min.Y; y < c.Area.Max.Y; y++ {
		for x := c.Area.Min.X; x < c.Area.Max.X; x++ {
			glyph, style := c.At(x, y)
			style.Bg = p.selection
			if p.Mono && (glyph == " " || glyph == "_") {
				glyph = "░"
			}
			c.Set(x, y, glyph, style)
		}
	}
}

// drawCursor draws the cursor so that the cell under it can still be read.
func (b *bitmap) drawCursor(c display.Canvas, p *Palette, scene Scene, background func(x, y int) tcell.Color) {
	side, shift := scene.View.Dot()
	dot := viewport.Shrink(scene.Cursor, shift)
	chars := scene.View.CharsOf(viewport.Cell(scene.Cursor)).Add(c.Area.Min)
	at := chars.Min
	under := *b.at(dot)
	colors := p.inks(scene.Scheme)
	glyph, style := c.At(at.X, at.Y)
	own := display.Style{Fg: p.Cursor.Fg, Bg: style.Bg, Attrs: tcell.AttrBold}
	switch alive := scene.Scheme.Alive(under); {
	case side > 2 && isGhost(under):
		c.Clip(chars).Fill("▒", p.Cursor)
	case chars.Dy() > 1 && alive && !p.Mono && p.Braille:
		for y := chars.Min.Y; y < chars.Max.Y; y++ {
			for x := chars.Min.X; x < chars.Max.X; x++ {
				c.Restyle(x, y, own)
			}
		}
	case side > 2 && alive:
		c.Clip(chars).Fill("▓", p.Cursor)
	case chars.Dy() > 1:
		border := display.Border{Across: "━", Down: "┃", TopLeft: "┏", TopRight: "┓", BottomLeft: "┗", BottomRight: "┛"}
		if chars.Dy() == 2 && scene.Marks != (Marks{}) { // a mark would lie on the line
			border.Across = " "
		}
		if p.ASCII { // whose corners would pass for marks
			border = display.Border{Across: " ", Down: "|", TopLeft: "/", TopRight: "\\", BottomLeft: "\\", BottomRight: "/"}
		}
		c.Box(chars, border, own)
	case side > 2:
		c.Text(at.X, at.Y, "[]", own)
	case side == 2 && glyph == " " && p.Braille: // a block would pass for a cell
		c.Set(at.X, at.Y, [...]string{"⁺", "₊"}[(dot.Y-b.area.Min.Y)%2], own)
	case side == 2 && !p.Mono && p.Braille:
		if !alive && !isGhost(under) {
			own.Fg = p.dimCursor
		}
		other := dot.Sub(b.area.Min) // the character's other half
		other.Y ^= 1
		style = display.Style{Fg: own.Fg, Bg: background(other.X, other.Y)}
		if lit := *b.at(other.Add(b.area.Min)); lit != ink.Blank {
			style.Bg = colors.text[lit]
		}
		c.Set(at.X, at.Y, [...]string{"▄", "▀"}[other.Y%2], style)
	default:
		if glyph == " " || p.Mono && side == 2 && p.Braille { // a reversed half block is just the other half block
			glyph = "+"
		}
		c.Set(at.X, at.Y, glyph, p.Cursor.With(tcell.AttrReverse))
	}
}

// Preview draws a view of a universe that belongs to the caller, with nothing over it.
func (b *Board) Preview(c display.Canvas, p *Palette, u engine.Universe, view viewport.Viewport) {
	dots := make([]ink.Ink, view.View().Dots.Dx()*view.View().Dots.Dy())
	if len(dots) > 0 {
		scheme := ink.Births.For(u.Rule())
		scheme.Render(u, view.View(), dots)
		b.Draw(c, p, Scene{View: view, Dots: dots, Scheme: scheme})
	}
}
