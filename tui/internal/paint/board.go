package paint

import (
	"image"
	"math/bits"

	"github.com/gdamore/tcell/v2"

	"lifeline/engine"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/viewport"
)

// A Scene is a view of a board, with what lies over it.
type Scene struct {
	View  viewport.Viewport
	Dots  []engine.Dot    // rendered for View
	Ruled image.Rectangle // the cells with lines between them, at the closest zoom

	Born, Dying *engine.Cells // marks for the next generation, where a dot is one cell
	Selection   image.Rectangle
	Ghost       *engine.Cells // must not change between frames
	GhostAt     image.Point
	Guide       []image.Point // cells to mark faintly, such as the sides of a ship's lane
	Cursor      image.Point
	ShowCursor  bool
}

// A Board draws scenes. It keeps its working memory from one to the next.
type Board struct {
	bitmap bitmap
	ghost  shrunk
}

// Draw draws a scene with its top left at the canvas's.
func (b *Board) Draw(c display.Canvas, p *Palette, scene Scene) {
	view := scene.View.View()
	b.bitmap.reset(view.Dots)
	for i, dot := range scene.Dots {
		if dot == engine.Newborn && scene.Born != nil {
			dot = engine.Survivor // green then means "about to be born" and nothing else
		}
		b.bitmap.inks[i] = ink(dot)
	}
	b.overlay(scene.Born, image.Point{}, coming)
	b.overlay(scene.Dying, image.Point{}, dying)
	b.overlay(b.ghost.of(scene.Ghost, view.Shift), viewport.Shrink(scene.GhostAt, view.Shift), ghost)

	var selected image.Rectangle // in dots, from the bitmap's top left
	if !scene.Selection.Empty() {
		last := viewport.Shrink(scene.Selection.Max.Sub(image.Pt(1, 1)), view.Shift)
		selected = viewport.Cell(viewport.Shrink(scene.Selection.Min, view.Shift)).Union(viewport.Cell(last)).Sub(view.Dots.Min)
	}
	ground := func(x, y int) tcell.Color {
		if image.Pt(x, y).In(selected) {
			return p.selection
		}
		return p.background
	}
	per := scene.View.DotsPerGlyph()
	switch per.Y {
	case 1:
		b.squares(c, p, scene.Ruled.Sub(view.Dots.Min), ground)
	case 2:
		b.bitmap.halfBlocks(c, p, ground)
	default:
		b.bitmap.braille(c, p)
	}
	for _, cell := range scene.Guide {
		at := scene.View.CharOf(cell).Add(c.Area.Min)
		if glyph, style := c.At(at.X, at.Y); glyph == " " || glyph == "_" {
			style.Fg = p.Ghost.Fg
			c.Set(at.X, at.Y, "·", style)
		}
	}
	if p.Mono || per.Y == 4 {
		Highlight(c.Clip(scene.View.CharsOf(scene.Selection).Add(c.Area.Min)), p)
	}
	if dot := viewport.Shrink(scene.Cursor, view.Shift); scene.ShowCursor && dot.In(view.Dots) {
		b.cursor(c, p, scene.View, scene.Cursor, ground)
	}
}

// overlay inks the dots of some cells, moved by an offset.
func (b *Board) overlay(cells *engine.Cells, offset image.Point, color ink) {
	if cells == nil {
		return
	}
	area := b.bitmap.area
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x += 64 {
			for word := cells.Word(image.Pt(x, y).Sub(offset)); word != 0; word &= word - 1 {
				if dot := image.Pt(x+bits.TrailingZeros64(word), y); dot.X < area.Max.X {
					*b.bitmap.at(dot) = color
				}
			}
		}
	}
}

// squares draws each cell as two characters.
func (b *Board) squares(c display.Canvas, p *Palette, ruled image.Rectangle, ground func(x, y int) tcell.Color) {
	width := b.bitmap.area.Dx()
	var plain, lined [inkCount]square
	for i := range inkCount {
		plain[i], lined[i] = p.square(i, false), p.square(i, true)
	}
	for i, dot := range b.bitmap.inks {
		x, y, look := i%width, i/width, &plain[dot]
		if image.Pt(x, y).In(ruled) {
			look = &lined[dot]
		}
		style := look.style
		style.Bg = ground(x, y)
		c.Set(c.Area.Min.X+2*x, c.Area.Min.Y+y, look.left, style)
		c.Set(c.Area.Min.X+2*x+1, c.Area.Min.Y+y, look.right, style)
	}
}

// A square is how a cell looks at the closest zoom.
type square struct {
	left, right string
	style       display.Style
}

func (p *Palette) square(dot ink, grid bool) square {
	style := display.Style{Fg: p.inkColors()[dot], Bg: p.background}
	switch {
	case dot == blank && grid && p.ASCII:
		return square{"_", "|", p.Grid}
	case dot == blank && grid:
		return square{" ", "▕", p.Grid.With(tcell.AttrUnderline)}
	case dot == blank:
		return square{" ", " ", p.Survivor}
	case dot == coming:
		return square{"(", ")", p.Newborn.With(tcell.AttrBold)}
	case dot == dying && p.Mono:
		return square{">", "<", p.Text.With(tcell.AttrReverse)}
	case dot == ghost:
		return square{"▒", "▒", style}
	case grid:
		return square{"█", "▉", style}
	}
	return square{"█", "█", style}
}

// A Sample is a kind of cell, for legends and diagrams.
type Sample ink

// The samples.
const (
	LiveCell   = Sample(survivor)
	ComingCell = Sample(coming)
	DyingCell  = Sample(dying)
)

// Sample returns the two characters of a cell at the closest zoom, and their style.
func (p *Palette) Sample(sample Sample) (string, display.Style) {
	look := p.square(ink(sample), false)
	return look.left + look.right, look.style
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

// cursor draws the cursor so that the cell under it can still be read.
func (b *Board) cursor(c display.Canvas, p *Palette, view viewport.Viewport, cell image.Point, ground func(x, y int) tcell.Color) {
	dot := viewport.Shrink(cell, view.View().Shift)
	at, under := view.CharOf(cell).Add(c.Area.Min), *b.bitmap.at(dot)
	glyph, style := c.At(at.X, at.Y)
	switch rows := view.DotsPerGlyph().Y; {
	case rows == 1 && under == ghost:
		c.Text(at.X, at.Y, "▒▒", p.Cursor)
	case rows == 1 && under.alive():
		c.Text(at.X, at.Y, "▓▓", p.Cursor)
	case rows == 1:
		c.Text(at.X, at.Y, "[]", display.Style{Fg: p.Cursor.Fg, Bg: style.Bg, Attrs: tcell.AttrBold})
	case rows == 2 && glyph == " " && p.Braille: // a block would pass for a cell
		c.Set(at.X, at.Y, [...]string{"⁺", "₊"}[(dot.Y-b.bitmap.area.Min.Y)%2], display.Style{Fg: p.Cursor.Fg, Bg: style.Bg, Attrs: tcell.AttrBold})
	case rows == 2 && !p.Mono && p.Braille:
		own := p.dimCursor
		if under != blank {
			own = p.Cursor.Fg
		}
		other := dot.Sub(b.bitmap.area.Min) // the character's other half
		other.Y ^= 1
		style = display.Style{Fg: own, Bg: ground(other.X, other.Y)}
		if lit := *b.bitmap.at(other.Add(b.bitmap.area.Min)); lit != blank {
			style.Bg = p.inkColors()[lit]
		}
		c.Set(at.X, at.Y, [...]string{"▄", "▀"}[other.Y%2], style)
	default:
		if glyph == " " || p.Mono && rows == 2 && p.Braille { // a reversed half block is just the other half block
			glyph = "+"
		}
		c.Set(at.X, at.Y, glyph, p.Cursor.With(tcell.AttrReverse))
	}
}

// Preview draws a view of a universe that belongs to the caller, with nothing over it.
func (b *Board) Preview(c display.Canvas, p *Palette, u engine.Universe, view viewport.Viewport) {
	dots := make([]engine.Dot, view.View().Dots.Dx()*view.View().Dots.Dy())
	if len(dots) > 0 {
		u.Render(view.View(), dots)
		b.Draw(c, p, Scene{View: view, Dots: dots})
	}
}
