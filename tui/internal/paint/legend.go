package paint

import (
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/ink"
)

// Legend explains a scheme at the right of a row, in as much detail as fits.
func Legend(c display.Canvas, p *Palette, scheme ink.Scheme, note string) {
	swatches := scheme.Legend()
	hasLooks := scheme.Looks() != nil
	if p.Mono && !hasLooks || scheme == ink.Densities && !p.Blends || len(swatches) == 0 {
		return
	}
	// write returns the width of a legend that it draws from a column on.
	write := func(c display.Canvas, left int, brief bool) int {
		x := left
		label := func(text string) { x = max(c.Text(x, c.Area.Min.Y, text, p.Muted), x+display.Width(text)) }
		for i, swatch := range swatches {
			if swatch.Before != "" {
				label(" " + swatch.Before + " ")
			} else if i == 0 || !brief && swatches[i-1].After != "" {
				label(" ")
			}
			glyphs, style := p.Swatch(scheme, swatch.Ink)
			c.Set(x, c.Area.Min.Y, string([]rune(glyphs)[1]), style)
			x++
			if swatch.After != "" && (hasLooks && !brief || i == len(swatches)-1 || i == 0 && swatch.Before == "") {
				label(" " + swatch.After)
			} else if !brief {
				label(swatch.After)
			}
		}
		label(note + " ")
		return x - left
	}
	for _, brief := range []bool{false, true} {
		if width := write(c.Columns(0, 0), 0, brief); width <= c.Area.Dx() {
			write(c, c.Area.Max.X-width, brief)
			return
		}
	}
}
