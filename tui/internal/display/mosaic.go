package display

import (
	"bytes"
	"image"
	"image/color"
	"runtime"
	"slices"
	"sync"

	"lifeline/tui/internal/display/encode"
)

// A mosaic is the pieces that the terminal shows.
type mosaic struct {
	pixels       pixels
	pieces       []image.Rectangle // by their numbers; an empty one's is free
	shown, spare *image.Paletted
	spelled      [][]byte // each piece, as it was last sent
	encoders     [4]encode.Encoder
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
	var changed []int
	for _, piece := range pieces {
		if number := slices.Index(m.pieces, piece); number < 0 {
			changed = append(changed, m.number(piece))
		} else if recolored || !alike(m.shown, m.spare, m.pixelsOf(piece)) {
			changed = append(changed, number)
		}
	}
	m.spell(changed)
	for _, number := range changed {
		o.begin()
		o.move(m.pieces[number].Min)
		o.frame, o.at = append(o.frame, m.spelled[number]...), image.Pt(-1, -1)
	}
}

func (m *mosaic) pixelsOf(piece image.Rectangle) image.Rectangle {
	piece, char := piece.Sub(m.pixels.area.Min), m.pixels.char
	return image.Rect(piece.Min.X*char.X, piece.Min.Y*char.Y, piece.Max.X*char.X, piece.Max.Y*char.Y)
}

// spell encodes some pieces, on several threads.
func (m *mosaic) spell(numbers []int) {
	shares := make([]func(), min(len(m.encoders), runtime.GOMAXPROCS(0), len(numbers)))
	for share := range shares {
		shares[share] = sync.OnceFunc(func() {
			for i := share; i < len(numbers); i += len(shares) {
				piece, spelled := m.pieces[numbers[i]], &m.spelled[numbers[i]]
				if img := m.shown.SubImage(m.pixelsOf(piece)).(*image.Paletted); m.pixels.protocol == Kitty {
					*spelled = m.encoders[share].Kitty((*spelled)[:0], img, numbers[i], piece.Size())
				} else {
					*spelled = m.encoders[share].Sixel((*spelled)[:0], img)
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
	area := m.pixelsOf(m.pixels.area)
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
		free, m.pieces, m.spelled = len(m.pieces), append(m.pieces, piece), append(m.spelled, nil)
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
