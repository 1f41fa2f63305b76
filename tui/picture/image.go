package picture

import (
	"image/png"
	"io"

	"lifeline/engine"
	"lifeline/tui/internal/ink"
)

// Image writes the board as a PNG. Unless the style has a view, that is the
// whole of a bounded grid, or the live cells of the plane with a margin.
func Image(w io.Writer, u engine.Universe, style Style) (notes []string, err error) {
	if err := style.Check(); err != nil {
		return nil, err
	}
	// libpng, which most viewers use, refuses a longer side.
	limit := limits{pixels: maxPixels, side: 1_000_000, why: "a picture holds 64 megapixels, up to 1,000,000 a side"}
	f := capture(u, &framer{View: style.View}, style, limit)
	s, notes := newScene(u, []frame{f}, style, limit)
	img := s.newImage()
	s.paint(img, f)
	if s.text == 0 && s.legendText == 0 {
		img.Palette = img.Palette[:ink.Grid+1] // two bits a pixel
	}
	var encoder png.Encoder
	if len(img.Pix) > maxPixels/16 {
		encoder.CompressionLevel = png.BestSpeed
	}
	return notes, encoder.Encode(w, img)
}
