package paint

import (
	"bytes"
	"image"

	"lifeline/engine"
	"lifeline/tui/internal/ink"
	"lifeline/tui/internal/viewport"
)

// paintPixels draws a scene, whose ghost has been shrunk to its dots, on a blank image.
func (b *bitmap) paintPixels(img *image.Paletted, scene Scene) {
	view := scene.View.View()
	scaling := scene.View.Scaling()
	b.compose(scene)
	ink.Scaling{Origin: scaling.Pixels(view.Dots).Min, Side: scaling.Side}.Paint(img, b.inks, view.Dots.Dx())
	if scene.Scheme == ink.Densities || scene.Scheme.Looks() != nil && view.Shift > 0 {
		b.drawHaloes(img)
	}
	line := max(scene.View.Char.X/8, 1) // thicker on a denser screen
	if area := scene.View.UnitsOf(scene.Selection); !area.Empty() {
		underlay(img, area, selected)
		ink.Outline(img, area.Inset(-line), line, edge)
	}
	paintGuides(img, scene, line)
	if FitsGridLines(scene.View) && !scene.GridArea.Empty() {
		scaling.DrawGrid(img, scene.GridArea)
	}
	if ShowsMarks(scene.View) {
		paintMarks(img, scene)
	}
	if scene.Topology.Bounded() && !fillsView(scene.View, scene.Topology) {
		outlineGrid(img, scene.View.UnitsOf(scene.Topology.Rect()), line, scene.Topology.Edges != engine.EdgesDead)
	}
	if scene.ShowCursor {
		thickness := max(line, scaling.Side/12)
		gap := max(3*line-scaling.Side/2, 0) // around a small cell, so that the cursor can be found
		box := scene.View.UnitsOf(viewport.Cell(scene.Cursor)).Inset(-thickness - gap)
		ink.Outline(img, box, max(thickness, 2), cursor)
	}
}

// FitsGridLines reports whether a view's cells are large enough for lines between them.
func FitsGridLines(view viewport.Viewport) bool {
	side, _ := view.Dot()
	return view.Zoom <= viewport.Squares || view.InPixels() && side > ink.MinGridDot
}

// drawHaloes brightens and surrounds dots of one pixel, if they are so few that they could be missed.
func (b *bitmap) drawHaloes(img *image.Paletted) {
	const sparse = 500
	if len(img.Pix)-bytes.Count(img.Pix, []byte{byte(ink.Blank)}) > len(img.Pix)/sparse {
		return
	}
	for i, dot := range b.inks {
		if dot == ink.Blank {
			continue
		}
		pixel := viewport.Cell(image.Pt(i%b.area.Dx(), i/b.area.Dx()))
		underlay(img, pixel.Inset(-1), ink.Ramp)
		if dot < ink.Count {
			ink.Fill(img, pixel, ink.Survivor)
		}
	}
}

// underlay inks the blank pixels of an area.
func underlay(img *image.Paletted, area image.Rectangle, color ink.Ink) {
	area = area.Intersect(img.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := img.Pix[img.PixOffset(area.Min.X, y):][:area.Dx()]
		for x, pixel := range row {
			if ink.Ink(pixel) == ink.Blank {
				row[x] = uint8(color)
			}
		}
	}
}

// fillsView reports whether a grid is wholly in a view of pixels, and so near
// to each side that an outline would double the frame. Few fonts are just twice
// as high as wide, so a grid that fills the view in text falls short in pixels.
func fillsView(view viewport.Viewport, topology engine.Topology) bool {
	const slack = 2 // characters
	whole := image.Rect(0, 0, view.Size.X*view.Char.X, view.Size.Y*view.Char.Y)
	margin := view.Char.Mul(slack)
	grid := view.UnitsOf(topology.Rect())
	return topology.Finite() && grid.In(whole) && image.Rectangle{Min: margin, Max: whole.Max.Sub(margin)}.In(grid)
}

// outlineGrid draws just outside a grid's pixels or, where the image ends with them, just inside.
func outlineGrid(img *image.Paletted, grid image.Rectangle, line int, dashed bool) {
	outer := grid.Inset(-line)
	if grid.In(img.Rect) {
		outer = outer.Intersect(img.Rect)
		grid = outer.Inset(line)
	}
	if !dashed {
		ink.Outline(img, outer, line, edge)
		return
	}
	dash := 4 * line
	for at := 0; at < max(img.Rect.Dx(), img.Rect.Dy()); at += 2 * dash {
		for _, part := range [...]image.Rectangle{
			image.Rect(at, outer.Min.Y, at+dash, grid.Min.Y), image.Rect(at, grid.Max.Y, at+dash, outer.Max.Y),
			image.Rect(outer.Min.X, at, grid.Min.X, at+dash), image.Rect(grid.Max.X, at, outer.Max.X, at+dash),
		} {
			ink.Fill(img, part.Intersect(outer), edge)
		}
	}
}
