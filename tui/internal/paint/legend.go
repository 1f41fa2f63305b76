package paint

import (
	"image"

	"lifeline/tui/internal/display"
	"lifeline/tui/internal/ink"
)

// DrawSwatch draws a dot as one character of a legend, and returns the column after it.
func DrawSwatch(c display.Canvas, p *Palette, at image.Point, scheme ink.Scheme, dot ink.Ink) int {
	glyphs, style := p.Swatch(scheme, dot)
	c.Set(at.X, at.Y, string([]rune(glyphs)[1]), style)
	return at.X + 1
}

// Legend explains a scheme at the right of a row, in as much detail as fits.
func Legend(c display.Canvas, p *Palette, scheme ink.Scheme, note string) {
	swatches := scheme.Legend()
	hasLooks := scheme.Looks() != nil
	if p.Mono && !hasLooks || scheme == ink.Densities && !p.Blends || len(swatches) == 0 {
		return
	}
	// write returns the width of a legend that it draws from a column on, with a gap between a swatch and its name.
	write := func(c display.Canvas, left int, brief bool, gap string) int {
		x := left
		label := func(text string) { x = max(c.Text(x, c.Area.Min.Y, text, p.Muted), x+display.Width(text)) }
		for i, swatch := range swatches {
			if swatch.Before != "" {
				label(" " + swatch.Before + " ")
			} else if i == 0 || !brief && swatches[i-1].After != "" {
				label(" ")
			}
			x = DrawSwatch(c, p, image.Pt(x, c.Area.Min.Y), scheme, swatch.Ink)
			if swatch.After != "" && (hasLooks && !brief || i == len(swatches)-1 || i == 0 && swatch.Before == "") {
				label(gap + swatch.After)
			} else if !brief {
				label(swatch.After)
			}
		}
		label(note + " ")
		return x - left
	}
	for _, form := range []struct {
		brief bool
		gap   string
	}{{false, " "}, {false, ""}, {true, " "}} {
		if width := write(c.Columns(0, 0), 0, form.brief, form.gap); width <= c.Area.Dx() && (hasLooks || form.gap != "") {
			write(c, c.Area.Max.X-width, form.brief, form.gap)
			return
		}
	}
}
