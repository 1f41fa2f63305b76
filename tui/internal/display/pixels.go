package display

import (
	"image"
	"image/color"
	"slices"

	"lifeline/tui/internal/term"
	"lifeline/tui/internal/term/encode"
)

// A PixelPalette holds the colours of a canvas's pixels. Those that it leaves zero at its end cost nothing.
type PixelPalette [256]color.RGBA

// used returns the palette without its unused end.
func (p *PixelPalette) used() []color.RGBA {
	n := len(p)
	for n > encode.Colors && p[n-1] == (color.RGBA{}) {
		n--
	}
	return p[:n]
}

// pixels are the parts of the screen that are drawn by a graphics protocol. They
// show in the characters that are marked, so text that is drawn later covers them.
type pixels struct {
	protocol term.Protocol
	char     image.Point  // the size of a character; zero without a protocol
	images   []pixelImage // which do not overlap. The slice is replaced, never changed.
}

type pixelImage struct {
	area    image.Rectangle // in characters
	palette PixelPalette
	paint   func(*image.Paletted)
}

// pixelMark is the text of a character that shows pixels. No text can hold it.
const pixelMark = "\x00"

// CharSize returns the pixels of a character, or zero if the canvas can show only text.
func (c Canvas) CharSize() image.Point { return c.buffer.pixels.char }

// Pixels covers the canvas with an image, in place of any other that it overlaps.
// If the frame is not dropped, paint is given a blank image with its top left
// at 0,0. That is later and on another goroutine, so what it reads must not change.
func (c Canvas) Pixels(palette PixelPalette, background Style, paint func(*image.Paletted)) {
	images := []pixelImage{{c.Area, palette, paint}}
	for _, old := range c.buffer.pixels.images {
		if !old.area.Overlaps(c.Area) && !old.area.Empty() {
			images = append(images, old)
		} else if !old.area.In(c.Area) {
			c.buffer.unmark(old.area)
		}
	}
	c.buffer.pixels.images = images
	c.Fill(pixelMark, background)
}

// unmark turns the characters of an area that show pixels into spaces.
func (p *buffer) unmark(area image.Rectangle) {
	area = area.Intersect(image.Rectangle{Max: p.size})
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if content := &p.cells[y*p.size.X+x]; content.text == pixelMark {
				content.text = " "
			}
		}
	}
}

// Recolor changes the colours of the screen's pixels.
func (c Canvas) Recolor(change func(color.RGBA) color.RGBA) {
	images := slices.Clone(c.buffer.pixels.images)
	for i := range images {
		for ink, old := range images[i].palette.used() {
			images[i].palette[ink] = change(old)
		}
	}
	c.buffer.pixels.images = images
}

// A piece is at most this many pixels. Only those that change are sent, and no terminal finds one too large.
var largestPiece = image.Pt(800, 320)

// pieces divides the marked characters of an image into rectangles.
func (p *buffer) pieces(img pixelImage) (pieces []image.Rectangle) {
	area := img.area.Intersect(image.Rectangle{Max: p.size})
	char := p.pixels.char
	if p.pixels.protocol == term.None {
		return nil
	}
	columns, rows := largestPiece.X/char.X, largestPiece.Y/char.Y
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := p.cells[y*p.size.X:]
		for x := area.Min.X; x < area.Max.X; x++ {
			if row[x].text != pixelMark {
				continue
			}
			run := image.Rect(x, y, x+1, y+1)
			for ; x+1 < area.Max.X && row[x+1].text == pixelMark && (x+1-area.Min.X)%columns != 0; x++ {
				run.Max.X++
			}
			above := slices.IndexFunc(pieces, func(r image.Rectangle) bool {
				return r.Max == image.Pt(run.Max.X, y) && r.Min.X == run.Min.X
			})
			if above >= 0 && (y-area.Min.Y)%rows != 0 {
				pieces[above].Max.Y++
			} else {
				pieces = append(pieces, run)
			}
		}
	}
	return pieces
}
