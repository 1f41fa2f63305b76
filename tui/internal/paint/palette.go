// Package paint turns boards into characters or pixels on a canvas.
//
// A [Scene]'s dots are copied to a bitmap, and its marks and ghost are inked over
// them. The zoom then picks how the bitmap is drawn: as squares of characters,
// half blocks, braille or pixels, each in a file of its own.
package paint

import (
	"image/color"

	"github.com/gdamore/tcell/v2"

	"lifeline/tui/internal/display"
	"lifeline/tui/internal/ink"
	"lifeline/tui/internal/term"
	"lifeline/tui/internal/viewport"
	"lifeline/tui/picture"
	"lifeline/tui/theme"
)

// A Palette is a theme as a given terminal can show it.
type Palette struct {
	Text, Strong, Muted, Border, Accent, Title, Warning display.Style

	Chosen display.Style // the row or field that has the focus
	Field  display.Style // a field without it, and notices

	Survivor, Newborn, Dying, Ghost, Cursor, Grid, Edge display.Style

	Curves, QuietCurves [picture.MaxCurves]display.Style // the first as in an exported chart

	Pixels theme.Theme // the colours of pixels, which need not be the terminal's

	// Mono is set where shapes and attributes have to do the work of colours.
	Mono    bool
	ASCII   bool
	Braille bool // and half blocks, whose stand-ins have no second colour
	Blends  bool // it has the colours between the theme's

	background, selection tcell.Color
	dimCursor, faded      tcell.Color // between a colour and the background
	right, guessed        tcell.Color // likewise

	shown   theme.Theme // the colours of text
	schemes map[ink.Scheme]*inks
}

// NewPalette fits a theme to a terminal.
func NewPalette(t theme.Theme, colors int, charset term.Charset) *Palette {
	p := &Palette{Mono: colors < 8, ASCII: charset == term.ASCII, Braille: charset == term.Unicode, Blends: colors >= 256}
	full := t // pixels have any colour
	if !p.Blends {
		t = t.Basic()
	}
	convert := p.convert
	blend := func(c color.RGBA, percent int) tcell.Color {
		if !p.Blends {
			return convert(c)
		}
		mix := func(a, b uint8) uint8 { return uint8((int(a)*percent + int(b)*(100-percent)) / 100) }
		return convert(color.RGBA{mix(c.R, t.Background.R), mix(c.G, t.Background.G), mix(c.B, t.Background.B), 0xff})
	}
	on := func(c color.RGBA) display.Style { return display.Style{Fg: convert(c), Bg: convert(t.Background)} }

	p.Text = on(t.Text)
	p.Muted = on(t.Muted)
	p.Border = on(t.Border)
	p.Accent = on(t.Accent)
	p.Warning = on(t.Warning)
	p.Survivor = on(t.Survivor)
	p.Newborn = on(t.Newborn)
	p.Dying = on(t.Dying)
	p.Ghost = on(t.Ghost)
	p.Cursor, p.Grid, p.Edge = on(t.Cursor), on(t.Grid), on(t.Edge)
	p.Strong = p.Text.With(tcell.AttrBold)
	p.Title = p.Accent.With(tcell.AttrBold)
	p.background, p.selection = convert(t.Background), convert(t.Selection)
	p.dimCursor, p.faded = blend(t.Cursor, 60), blend(t.Text, 30)
	for i, c := range picture.CurveColors(t) {
		p.Curves[i], p.QuietCurves[i] = on(c), on(c).With(tcell.AttrDim)
		if p.Blends {
			p.QuietCurves[i] = on(Quiet(t, c))
		}
	}

	p.Chosen = display.Style{Fg: p.Text.Fg, Bg: p.selection}
	p.Field = display.Style{Fg: p.Text.Fg, Bg: blend(t.Text, 12)}
	if !p.Blends {
		p.Chosen = p.Text.With(tcell.AttrReverse)
		p.Field = p.Text.With(tcell.AttrUnderline)
		p.Edge.Attrs = tcell.AttrBold // plain ANSI blue is hard to see
	}
	if p.Mono {
		p.Accent, p.Warning = p.Title, p.Strong
	}
	if colors == 256 { // or the pixels' background would differ from the text's
		r, g, b := term.Nearest(p.background, colors).RGB()
		full.Background = color.RGBA{R: uint8(r), G: uint8(g), B: uint8(b), A: 0xff}
	}
	p.Pixels = full
	p.shown = t
	p.right, p.guessed = blend(t.Newborn, 60), blend(t.Ghost, 80)
	return p
}

// convert returns a colour of the theme as shown, for text.
func (p *Palette) convert(c color.RGBA) tcell.Color {
	if p.Mono {
		return tcell.ColorDefault
	}
	return tcell.FromImageColor(c)
}

// inText is convert for a colour that is not the theme's.
func (p *Palette) inText(c color.RGBA) tcell.Color {
	if !p.Blends {
		c = theme.Theme{Background: p.Pixels.Background, Survivor: c}.Basic().Survivor
	}
	return p.convert(c)
}

// inks returns the colours of a scheme, which are mixed when they are first needed.
func (p *Palette) inks(scheme ink.Scheme) *inks {
	const mostKept = 32
	colors := p.schemes[scheme]
	if colors == nil {
		if p.schemes == nil || len(p.schemes) == mostKept {
			p.schemes = map[ink.Scheme]*inks{}
		}
		colors = p.mixInks(scheme)
		p.schemes[scheme] = colors
	}
	return colors
}

// mixInks gives each ink the theme's colour for pixels, and that of the theme as shown for text.
func (p *Palette) mixInks(scheme ink.Scheme) *inks {
	full := p.Pixels
	colors := new(inks)
	inText := scheme.Colors(p.shown)
	for i, c := range scheme.Colors(full) {
		colors.set(ink.Ink(i), p.convert(inText[i]), c)
	}
	colors.set(dying, p.Dying.Fg, full.Dying)
	colors.set(ghost, p.Ghost.Fg, full.Ghost)
	colors.set(selected, p.selection, full.Selection)
	colors.set(cursor, p.Cursor.Fg, full.Cursor)
	colors.set(edge, p.Edge.Fg, full.Edge)
	if scheme == ink.Plain || scheme.Looks() != nil {
		colors.set(right, p.right, ink.Blend(full.Background, full.Newborn, 0.6))
		colors.set(guessed, p.guessed, ink.Blend(full.Background, full.Ghost, 0.8))
	}
	if scheme.Looks() != nil {
		p.mixLooks(colors, scheme)
	}
	return colors
}

// Quiet returns the colour of what stands back in a chart, beside a line of some colour.
func Quiet(t theme.Theme, line color.RGBA) color.RGBA { return ink.Blend(t.Background, line, 0.6) }

// Viewport returns an empty view in the characters that suit the terminal.
func (p *Palette) Viewport() viewport.Viewport {
	return viewport.Viewport{NoBraille: !p.Braille, Shaded: p.Blends}
}

// Notice returns the style of a message that lies over the board.
func (p *Palette) Notice(warning bool) display.Style {
	switch {
	case !p.Blends && warning:
		return p.Warning.With(tcell.AttrReverse)
	case !p.Blends:
		return p.Chosen
	case warning:
		return display.Style{Fg: p.Warning.Fg, Bg: p.Field.Bg}
	}
	return p.Field
}

// Fade pushes what has been drawn into the background, behind a dialog.
func (p *Palette) Fade(c display.Canvas) {
	c.Recolor(func(old color.RGBA) color.RGBA { return ink.Blend(p.Pixels.Background, old, 0.3) })
	for y := c.Area.Min.Y; y < c.Area.Max.Y && p.Blends; y++ {
		for x := c.Area.Min.X; x < c.Area.Max.X; x++ {
			glyph, style := c.At(x, y)
			faded := display.Style{Fg: p.faded, Bg: p.background}
			if style.Bg != p.background && (glyph == "▀" || glyph == "▄") {
				faded.Bg = p.faded
			}
			if style.Fg != p.Grid.Fg { // which is fainter already
				c.Restyle(x, y, faded)
			}
		}
	}
}

// Label writes on a row of a box's outline, and returns the columns that it took.
func Label(c display.Canvas, row int, text string, style display.Style) int {
	return c.Inset(1, 0).Line(row, " "+display.Shorten(text, c.Area.Dx()-4)+" ", style)
}
