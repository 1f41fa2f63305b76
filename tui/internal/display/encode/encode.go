// Package encode spells pictures in kitty's graphics protocol and in sixel.
package encode

import (
	"bytes"
	"image"
	"image/color"

	"github.com/mattn/go-sixel"
)

// Colors is the most that a picture may have: all that a VT340 has registers for.
const Colors = 16

// An Encoder appends pictures to a frame. It keeps its working memory from one to the next.
type Encoder struct {
	png     pngWriter
	sixel   *sixel.Encoder
	spelled bytes.Buffer
}

// Sixel appends a picture that is drawn at the cursor, and leaves that anywhere.
func (e *Encoder) Sixel(frame []byte, img *image.Paletted) []byte {
	if e.sixel == nil {
		e.sixel = sixel.NewEncoder(&e.spelled)
		e.sixel.Transparent = true // or the last band would be filled out to six rows
	}
	// Sixel counts in percents, to which the encoder rounds down.
	rounded := *img
	rounded.Palette = make(color.Palette, len(img.Palette))
	for i, c := range img.Palette {
		r, g, b, _ := c.RGBA()
		up := func(value uint32) uint16 { return uint16(min(value+0xffff/200, 0xffff)) }
		rounded.Palette[i] = color.RGBA64{R: up(r), G: up(g), B: up(b), A: 0xffff}
	}
	e.spelled.Reset()
	_ = e.sixel.Encode(&rounded) // to memory
	return append(frame, e.spelled.Bytes()...)
}
