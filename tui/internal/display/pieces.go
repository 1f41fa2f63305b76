package display

import (
	"bytes"
	"image"
	"image/color"
	"runtime"
	"slices"
	"sync"

	"lifeline/tui/internal/term"
	"lifeline/tui/internal/term/encode"
)

// sentPixels are the pieces of the images that the terminal shows.
type sentPixels struct {
	protocol term.Protocol
	char     image.Point
	images   []*sentImage
	pieces   []sentPiece // by their numbers
	encoders [4]encode.Encoder
}

type sentImage struct {
	area            image.Rectangle // in characters
	palette         PixelPalette
	shown, previous *image.Paletted
}

type sentPiece struct {
	of      *sentImage      // nil if its number is free
	area    image.Rectangle // in characters
	encoded []byte
}

// putPixels sends the pieces that have changed. The text under them has been sent.
func (o *ansiOutput) putPixels(next *picture, afresh bool) {
	s := &o.sent
	if afresh || next.pixels.protocol != s.protocol || next.pixels.char != s.char {
		o.removePieces(func(sentPiece) bool { return true })
		s.protocol, s.char = next.pixels.protocol, next.pixels.char
	}
	var images []*sentImage
	for _, img := range next.pixels.images {
		if areas := next.pieces(img); len(areas) > 0 {
			images = append(images, o.putImage(img, areas))
		}
	}
	o.removePieces(func(piece sentPiece) bool { return !slices.Contains(images, piece.of) })
	s.images = images
}

// putImage sends those of an image's pieces that have changed.
//
// A piece that changes takes a new number, and its old picture is removed once
// the new one is there. The other way round, it would flicker in a terminal
// without synchronized output.
func (o *ansiOutput) putImage(img pixelImage, areas []image.Rectangle) *sentImage {
	s, sent := &o.sent, &sentImage{area: img.area}
	if i := slices.IndexFunc(s.images, func(old *sentImage) bool { return old.area == img.area }); i >= 0 {
		sent = s.images[i]
	}
	o.removePieces(func(piece sentPiece) bool { return piece.of == sent && !slices.Contains(areas, piece.area) })
	recolored := img.palette != sent.palette
	sent.repaint(img, s.char)
	var added, replaced []int
	for _, area := range areas {
		old := s.find(sent, area)
		if old < 0 || recolored || !alike(sent.shown, sent.previous, sent.pixelsOf(area, s.char)) {
			added, replaced = append(added, s.add(sent, area)), append(replaced, old)
		}
	}
	s.encode(added)
	for i, number := range added {
		o.begin()
		o.move(s.pieces[number].area.Min)
		o.frame, o.at = append(o.frame, s.pieces[number].encoded...), image.Pt(-1, -1)
		if replaced[i] >= 0 {
			o.removePiece(replaced[i])
		}
	}
	return sent
}

func (s *sentImage) pixelsOf(piece image.Rectangle, char image.Point) image.Rectangle {
	piece = piece.Sub(s.area.Min)
	return image.Rect(piece.Min.X*char.X, piece.Min.Y*char.Y, piece.Max.X*char.X, piece.Max.Y*char.Y)
}

// encode encodes some pieces, on several threads.
func (s *sentPixels) encode(numbers []int) {
	shares := make([]func(), min(len(s.encoders), runtime.GOMAXPROCS(0), len(numbers)))
	for share := range shares {
		shares[share] = sync.OnceFunc(func() {
			for i := share; i < len(numbers); i += len(shares) {
				piece := &s.pieces[numbers[i]]
				img := piece.of.shown.SubImage(piece.of.pixelsOf(piece.area, s.char)).(*image.Paletted)
				if s.protocol == term.Kitty {
					piece.encoded = s.encoders[share].Kitty(piece.encoded[:0], img, numbers[i], piece.area.Size())
				} else {
					piece.encoded = s.encoders[share].Sixel(piece.encoded[:0], img)
				}
			}
		})
	}
	for _, share := range shares[min(1, len(shares)):] {
		go func() {
			defer func() { _ = recover() }() // the painter meets the same panic, where the terminal can be restored
			share()
		}()
	}
	for _, share := range shares {
		share()
	}
}

func (o *ansiOutput) removePieces(stale func(sentPiece) bool) {
	for number, piece := range o.sent.pieces {
		if piece.of != nil && stale(piece) {
			o.removePiece(number)
		}
	}
}

// removePiece frees a number. Only kitty's pictures need a command: text or another picture replaces sixel.
func (o *ansiOutput) removePiece(number int) {
	piece := &o.sent.pieces[number]
	piece.of, piece.area = nil, image.Rectangle{}
	if o.sent.protocol == term.Kitty {
		o.begin()
		o.frame = encode.RemoveKitty(o.frame, number)
	}
}

// repaint paints the image, and keeps the last to compare it with.
func (s *sentImage) repaint(img pixelImage, char image.Point) {
	area := s.pixelsOf(s.area, char)
	s.shown, s.previous, s.palette = s.previous, s.shown, img.palette
	if s.shown == nil || s.shown.Rect != area {
		s.shown = image.NewPaletted(area, make(color.Palette, len(s.palette)))
	}
	for i, c := range s.palette {
		s.shown.Palette[i] = c
	}
	clear(s.shown.Pix)
	img.paint(s.shown)
}

// find returns the number of an image's piece, or -1.
func (s *sentPixels) find(of *sentImage, area image.Rectangle) int {
	return slices.IndexFunc(s.pieces, func(piece sentPiece) bool { return piece.of == of && piece.area == area })
}

// add gives a piece the lowest number that is free.
func (s *sentPixels) add(of *sentImage, area image.Rectangle) int {
	free := s.find(nil, image.Rectangle{})
	if free < 0 {
		free, s.pieces = len(s.pieces), append(s.pieces, sentPiece{})
	}
	s.pieces[free].of, s.pieces[free].area = of, area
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
