package display

import (
	"bytes"
	"image"
	"image/color"
	"slices"

	"lifeline/tui/internal/display/encode"
)

// A PixelPalette holds the colours of a canvas's pixels.
type PixelPalette [encode.Colors]color.RGBA

// pixels are a part of the screen that is drawn by a graphics protocol. They
// show in the characters that are marked, so text that is drawn later covers them.
type pixels struct {
	protocol Graphics    // Text if there is none
	char     image.Point // the size of a character; zero with Text

	area    image.Rectangle // in characters
	palette PixelPalette
	paint   func(*image.Paletted)
}

// pixelMark is the text of a character that shows pixels. No text can hold it.
const pixelMark = "\x00"

// CharSize returns the pixels of a character, or zero if the canvas can show only text.
func (c Canvas) CharSize() image.Point { return c.picture.pixels.char }

// Pixels covers the canvas with an image, in place of any other on the screen.
// If the frame is not dropped, paint is given a blank image with its top left
// at 0,0. That is later and on another goroutine, so what it reads must not change.
func (c Canvas) Pixels(palette PixelPalette, ground Style, paint func(*image.Paletted)) {
	c.Fill(pixelMark, ground)
	p := &c.picture.pixels
	p.area, p.palette, p.paint = c.Area, palette, paint
}

// Recolor changes the colours of the screen's pixels.
func (c Canvas) Recolor(change func(color.RGBA) color.RGBA) {
	for i, old := range c.picture.pixels.palette {
		c.picture.pixels.palette[i] = change(old)
	}
}

// A piece is at most this many pixels. Only those that change are sent, and no terminal finds one too large.
var largestPiece = image.Pt(800, 320)

// pieces divides the marked characters into rectangles.
func (p *picture) pieces() (pieces []image.Rectangle) {
	area, char := p.pixels.area.Intersect(image.Rectangle{Max: p.size}), p.pixels.char
	if p.pixels.protocol == Text || p.pixels.paint == nil {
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
			above := slices.IndexFunc(pieces, func(r image.Rectangle) bool { return r.Max == image.Pt(run.Max.X, y) && r.Min.X == run.Min.X })
			if above >= 0 && (y-area.Min.Y)%rows != 0 {
				pieces[above].Max.Y++
			} else {
				pieces = append(pieces, run)
			}
		}
	}
	return pieces
}

// A mosaic is the pieces that the terminal shows.
type mosaic struct {
	pixels       pixels
	pieces       []image.Rectangle // by their numbers; an empty one's is free
	shown, spare *image.Paletted
	encoder      encode.Encoder
}

// putPixels sends the pieces that have changed. The text under them has been sent.
func (o *ansiOutput) putPixels(next *picture, afresh bool) {
	m, pieces := &o.mosaic, next.pieces()
	moved := afresh || next.pixels.protocol != m.pixels.protocol || next.pixels.char != m.pixels.char || next.pixels.area != m.pixels.area
	o.removePieces(func(piece image.Rectangle) bool { return moved || !slices.Contains(pieces, piece) })
	recolored := next.pixels.palette != m.pixels.palette
	if m.pixels = next.pixels; len(pieces) == 0 {
		return
	}
	m.repaint()
	for _, piece := range pieces {
		area, char := piece.Sub(m.pixels.area.Min), m.pixels.char
		area = image.Rect(area.Min.X*char.X, area.Min.Y*char.Y, area.Max.X*char.X, area.Max.Y*char.Y)
		number := slices.Index(m.pieces, piece)
		if number >= 0 && !recolored && alike(m.shown, m.spare, area) {
			continue
		} else if number < 0 {
			number = m.number(piece)
		}
		o.begin()
		o.move(piece.Min)
		if img := m.shown.SubImage(area).(*image.Paletted); m.pixels.protocol == Kitty {
			o.frame = m.encoder.Kitty(o.frame, img, number, piece.Size())
		} else {
			o.frame = m.encoder.Sixel(o.frame, img)
		}
		o.at = image.Pt(-1, -1)
	}
}

// removePieces has only kitty's to remove: text replaces sixel.
func (o *ansiOutput) removePieces(stale func(image.Rectangle) bool) {
	for number, piece := range o.mosaic.pieces {
		if piece.Empty() || !stale(piece) {
			continue
		}
		if o.mosaic.pieces[number] = (image.Rectangle{}); o.mosaic.pixels.protocol == Kitty {
			o.begin()
			o.frame = encode.RemoveKitty(o.frame, number)
		}
	}
}

// repaint paints the image, and keeps the last as the spare.
func (m *mosaic) repaint() {
	area := image.Rect(0, 0, m.pixels.area.Dx()*m.pixels.char.X, m.pixels.area.Dy()*m.pixels.char.Y)
	if m.shown, m.spare = m.spare, m.shown; m.shown == nil || m.shown.Rect != area {
		m.shown = image.NewPaletted(area, make(color.Palette, len(m.pixels.palette)))
	}
	for i, c := range m.pixels.palette {
		m.shown.Palette[i] = c
	}
	clear(m.shown.Pix)
	m.pixels.paint(m.shown)
}

// number gives a piece the lowest number that is free.
func (m *mosaic) number(piece image.Rectangle) int {
	free := slices.IndexFunc(m.pieces, image.Rectangle.Empty)
	if free < 0 {
		free, m.pieces = len(m.pieces), append(m.pieces, piece)
	}
	m.pieces[free] = piece
	return free
}

func alike(a, b *image.Paletted, area image.Rectangle) bool {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		if at := a.PixOffset(area.Min.X, y); !bytes.Equal(a.Pix[at:][:area.Dx()], b.Pix[at:][:area.Dx()]) {
			return false
		}
	}
	return true
}
