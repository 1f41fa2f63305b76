package picture

import (
	"fmt"
	"image/png"
	"io"

	"lifeline/engine"
	"lifeline/tui/internal/ink"
)

// Image is [Board] as a PNG.
func Image(w io.Writer, u engine.Universe, style Style) (notes []string, err error) {
	return Board(w, PNG, u, style)
}

// Board writes a picture of the board. Unless the style has a view, that is the
// whole of a bounded grid, or the live cells of the plane with a margin.
func Board(w io.Writer, format ChartFormat, u engine.Universe, style Style) (notes []string, err error) {
	if err := style.Check(); err != nil {
		return nil, err
	}
	limit := stillLimits(format, litCells(u), 1)
	f := capture(u, &framer{View: style.View}, style, limit)
	s, notes := newScene(u, subjectOf(u.Topology(), style.View, []frame{f}), style, limit)
	return notes, s.encode(w, format, caption(f.generation, f.population), func(on surface) { s.paintAlone(on, f) })
}

// stillLimits returns those of a picture of some frames, each of at most a population.
func stillLimits(format ChartFormat, population int64, frames int) limits {
	// libpng, which most viewers use, refuses a longer side.
	limit := limits{pixels: maxPixels, side: 1_000_000, why: "a picture holds 64 megapixels, up to 1,000,000 a side"}
	// An SVG has a shape for each run of live dots, and librsvg refuses a million shapes.
	const svgDots = 1_000_000
	if format == SVG && population > int64(svgDots/2/frames) {
		limit.dots = svgDots / frames
		limit.why = "an SVG of so many live cells holds a million dots"
	}
	return limit
}

// encode writes what paint draws. Only an SVG keeps the title, as its description.
func (s *scene) encode(w io.Writer, format ChartFormat, title string, paint func(surface)) error {
	switch format {
	case SVG:
		svg := newSVGSurface(w, s.size, s.palette, title)
		paint(svg)
		return svg.finish()
	case PNG:
		img := s.newImage()
		paint(raster{img, s.faces})
		if s.text == 0 && s.legendText == 0 && s.scheme.States() == 0 {
			img.Palette = img.Palette[:ink.Grid+1] // two bits a pixel
		}
		var encoder png.Encoder
		if len(img.Pix) > maxPixels/16 {
			encoder.CompressionLevel = png.BestSpeed
		}
		return encoder.Encode(w, img)
	}
	return fmt.Errorf("unknown picture format %q: use png or svg", format)
}
