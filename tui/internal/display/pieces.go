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

// sentPixels are the pieces of the image that the terminal shows.
type sentPixels struct {
	pixels          pixels
	pieces          []sentPiece // by their numbers; one with an empty area is free
	shown, previous *image.Paletted
	encoders        [4]encode.Encoder
}

type sentPiece struct {
	area    image.Rectangle // in characters
	encoded []byte
}

// putPixels sends the pieces that have changed. The text under them has been sent.
//
// A piece that changes takes a new number, and its old picture is removed once
// the new one is there. The other way round, it would flicker in a terminal
// without synchronized output.
func (o *ansiOutput) putPixels(next *picture, afresh bool) {
	s, areas := &o.sent, next.pieces()
	moved := afresh || next.pixels.protocol != s.pixels.protocol || next.pixels.char != s.pixels.char || next.pixels.area != s.pixels.area
	for number, piece := range s.pieces {
		if moved || !slices.Contains(areas, piece.area) {
			o.removePiece(number)
		}
	}
	recolored := next.pixels.palette != s.pixels.palette
	s.pixels = next.pixels
	if len(areas) == 0 {
		return
	}
	s.repaint()
	var added, replaced []int
	for _, area := range areas {
		old := s.find(area)
		if old < 0 || recolored || !alike(s.shown, s.previous, s.pixelsOf(area)) {
			added, replaced = append(added, s.add(area)), append(replaced, old)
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
}

func (s *sentPixels) pixelsOf(piece image.Rectangle) image.Rectangle {
	piece, char := piece.Sub(s.pixels.area.Min), s.pixels.char
	return image.Rect(piece.Min.X*char.X, piece.Min.Y*char.Y, piece.Max.X*char.X, piece.Max.Y*char.Y)
}

// encode encodes some pieces, on several threads.
func (s *sentPixels) encode(numbers []int) {
	shares := make([]func(), min(len(s.encoders), runtime.GOMAXPROCS(0), len(numbers)))
	for share := range shares {
		shares[share] = sync.OnceFunc(func() {
			for i := share; i < len(numbers); i += len(shares) {
				piece := &s.pieces[numbers[i]]
				img := s.shown.SubImage(s.pixelsOf(piece.area)).(*image.Paletted)
				if s.pixels.protocol == term.Kitty {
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

// removePiece frees a number. Only kitty's pictures need a command: text or another picture replaces sixel.
func (o *ansiOutput) removePiece(number int) {
	piece := &o.sent.pieces[number]
	if !piece.area.Empty() && o.sent.pixels.protocol == term.Kitty {
		o.begin()
		o.frame = encode.RemoveKitty(o.frame, number)
	}
	piece.area = image.Rectangle{}
}

// repaint paints the image, and keeps the last to compare it with.
func (s *sentPixels) repaint() {
	area := s.pixelsOf(s.pixels.area)
	s.shown, s.previous = s.previous, s.shown
	if s.shown == nil || s.shown.Rect != area {
		s.shown = image.NewPaletted(area, make(color.Palette, len(s.pixels.palette)))
	}
	for i, c := range s.pixels.palette {
		s.shown.Palette[i] = c
	}
	clear(s.shown.Pix)
	s.pixels.paint(s.shown)
}

// find returns the number of the piece with an area, or -1.
func (s *sentPixels) find(area image.Rectangle) int {
	return slices.IndexFunc(s.pieces, func(piece sentPiece) bool { return piece.area == area })
}

// add gives a piece the lowest number that is free.
func (s *sentPixels) add(area image.Rectangle) int {
	free := s.find(image.Rectangle{})
	if free < 0 {
		free, s.pieces = len(s.pieces), append(s.pieces, sentPiece{})
	}
	s.pieces[free].area = area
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
