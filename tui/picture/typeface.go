package picture

import (
	"image"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// An anchor says which part of a text lies at the point given for it.
// Its value is the number of half widths that come before that point.
type anchor int

const (
	anchorStart anchor = iota
	anchorMiddle
	anchorEnd
)

// A typeface draws text of one size.
type typeface struct{ face font.Face }

// newTypeface is cheap, since a font is parsed glyph by glyph as it is used.
func newTypeface(pixels float64) typeface {
	parsed, err := opentype.Parse(goregular.TTF)
	if err != nil {
		panic(err) // the font is compiled in
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: pixels, DPI: 72})
	if err != nil {
		panic(err)
	}
	return typeface{face}
}

// roomFor returns the width of r, and a full square for what the font lacks.
func (t typeface) roomFor(r rune) int {
	advance, ok := t.face.GlyphAdvance(r)
	if !ok {
		advance = t.face.Metrics().Height
	}
	return advance.Round()
}

// mask draws text with its anchor, on the baseline, at the origin.
func (t typeface) mask(text string, anchor anchor) *image.Alpha {
	width := font.MeasureString(t.face, text).Ceil()
	metrics := t.face.Metrics()
	left := -width * int(anchor) / 2
	mask := image.NewAlpha(image.Rect(left, -metrics.Ascent.Ceil(), left+width, metrics.Descent.Ceil()).Inset(-2))
	drawer := font.Drawer{Dst: mask, Src: image.Opaque, Face: t.face, Dot: fixed.P(left, 0)}
	drawer.DrawString(text)
	return mask
}

// textWidth is enough room for a number, or for lower-case words, in text of
// the given height. It spares a layout the font.
func textWidth(text string, height int) int { return len(text) * height * 3 / 5 }
