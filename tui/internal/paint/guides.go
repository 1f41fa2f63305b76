package paint

import (
	"image"

	"lifeline/tui/internal/display"
	"lifeline/tui/internal/viewport"
)

// An Arrow is a sign on an empty cell, which says which way ships pass it.
type Arrow struct{ At, Way image.Point }

// drawGuides marks characters that hold no cell.
func drawGuides(c display.Canvas, p *Palette, scene Scene) {
	mark := func(cell image.Point, sign string) {
		at := scene.View.CharOf(cell).Add(c.Area.Min)
		if glyph, style := c.At(at.X, at.Y); glyph == " " || glyph == "_" || glyph == "·" {
			style.Fg = p.Ghost.Fg
			c.Set(at.X, at.Y, sign, style)
		}
	}
	for _, cell := range scene.Guide {
		mark(cell, "·")
	}
	// Few fonts have slanting arrows, and a row of these shows its own slope.
	for _, arrow := range scene.Arrows {
		switch way := arrow.Way; {
		case way.X > 0:
			mark(arrow.At, "▸")
		case way.X < 0:
			mark(arrow.At, "◂")
		case way.Y > 0:
			mark(arrow.At, "▾")
		default:
			mark(arrow.At, "▴")
		}
	}
}

// paintGuides is drawGuides in pixels.
func paintGuides(img *image.Paletted, scene Scene, line int) {
	side := scene.View.Scaling().Side
	for _, cell := range scene.Guide {
		underlay(img, scene.View.UnitsOf(viewport.Cell(cell)).Inset(side*3/8), ghost)
	}
	for _, arrow := range scene.Arrows {
		tip := viewport.Middle(scene.View.UnitsOf(viewport.Cell(arrow.At)))
		way := arrow.Way
		// The shaft, and a barb an eighth of a turn to each side of it.
		for _, barb := range [...]image.Point{way, {way.X + way.Y, way.Y - way.X}, {way.X - way.Y, way.Y + way.X}} {
			longer := max(barb.X, -barb.X, barb.Y, -barb.Y)
			for i := range max(side, 5*line) {
				pixel := tip.Sub(barb.Mul(i).Div(longer))
				underlay(img, image.Rect(0, 0, line, line).Add(pixel), ghost)
			}
		}
	}
}
