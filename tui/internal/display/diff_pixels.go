package display

import (
	"bytes"
	"image"
	"slices"

	"lifeline/tui/internal/term"
)

// sentPixels are the images that the terminal shows. Each is cut into pieces,
// and a piece is one of the terminal's pictures.
type sentPixels struct {
	protocol term.Protocol
	char     image.Point // the pixels of a character
	images   []*sentImage
	pieces   []sentPiece // by the numbers of their pictures
}

type sentImage struct {
	area            image.Rectangle // in characters
	palette         PixelPalette
	shown, previous *image.Paletted
}

// The zero sentPiece stands for a number that is free.
type sentPiece struct {
	of   *sentImage
	area image.Rectangle // in characters
}

// send puts the pieces that have changed in a frame, which has the text under them already.
func (s *sentPixels) send(frame *term.Frame, next *buffer, afresh bool) {
	if afresh || next.pixels.protocol != s.protocol || next.pixels.char != s.char {
		frame.ResetPictures(next.pixels.protocol)
		clear(s.pieces)
		s.protocol = next.pixels.protocol
		s.char = next.pixels.char
	}
	var images []*sentImage
	for _, img := range next.pixels.images {
		if areas := next.pieces(img); len(areas) > 0 {
			images = append(images, s.sendImage(frame, img, areas))
		}
	}
	s.remove(frame, func(piece sentPiece) bool { return !slices.Contains(images, piece.of) })
	s.images = images
}

// sendImage sends those of an image's pieces that have changed.
//
// A piece that changes takes a new number, and its old picture is removed once
// the new one is there. The other way round, it would flicker in a terminal
// without synchronized output.
func (s *sentPixels) sendImage(frame *term.Frame, img pixelImage, areas []image.Rectangle) *sentImage {
	sent := &sentImage{area: img.area}
	if i := slices.IndexFunc(s.images, func(old *sentImage) bool { return old.area == img.area }); i >= 0 {
		sent = s.images[i]
	}
	s.remove(frame, func(piece sentPiece) bool { return piece.of == sent && !slices.Contains(areas, piece.area) })
	recolored := img.palette != sent.palette
	sent.repaint(img, s.char)

	var pictures []term.Picture
	for _, area := range areas {
		piece := sentPiece{sent, area}
		old := slices.Index(s.pieces, piece)
		pixels := sent.pixelsOf(area, s.char)
		if old < 0 || recolored || !samePixels(sent.shown, sent.previous, pixels) {
			part := sent.shown.SubImage(pixels).(*image.Paletted)
			pictures = append(pictures, term.Picture{Number: s.add(piece), Replaces: old, Area: area, Image: part})
		}
	}
	frame.PutPictures(pictures)
	for _, picture := range pictures {
		if picture.Replaces >= 0 {
			s.pieces[picture.Replaces] = sentPiece{}
		}
	}
	return sent
}

// add gives a piece the lowest number that is free, and returns that.
func (s *sentPixels) add(piece sentPiece) int {
	free := slices.Index(s.pieces, sentPiece{})
	if free < 0 {
		s.pieces = append(s.pieces, piece)
		return len(s.pieces) - 1
	}
	s.pieces[free] = piece
	return free
}

func (s *sentPixels) remove(frame *term.Frame, stale func(sentPiece) bool) {
	for number, piece := range s.pieces {
		if piece.of != nil && stale(piece) {
			frame.RemovePicture(number)
			s.pieces[number] = sentPiece{}
		}
	}
}

// pixelsOf returns the pixels of the image that lie under some of the screen's characters.
func (s *sentImage) pixelsOf(chars image.Rectangle, char image.Point) image.Rectangle {
	chars = chars.Sub(s.area.Min)
	return image.Rect(chars.Min.X*char.X, chars.Min.Y*char.Y, chars.Max.X*char.X, chars.Max.Y*char.Y)
}

// repaint paints the image, and keeps the last to compare it with.
func (s *sentImage) repaint(img pixelImage, char image.Point) {
	area := s.pixelsOf(s.area, char)
	s.shown, s.previous = s.previous, s.shown
	s.palette = img.palette
	if s.shown == nil || s.shown.Rect != area {
		s.shown = image.NewPaletted(area, nil)
	}
	s.shown.Palette = s.shown.Palette[:0]
	for _, c := range s.palette.used() {
		s.shown.Palette = append(s.shown.Palette, c)
	}
	clear(s.shown.Pix)
	img.paint(s.shown)
}

// samePixels reports whether two images of one size agree within an area.
func samePixels(a, b *image.Paletted, area image.Rectangle) bool {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		at := a.PixOffset(area.Min.X, y)
		if !bytes.Equal(a.Pix[at:][:area.Dx()], b.Pix[at:][:area.Dx()]) {
			return false
		}
	}
	return true
}
