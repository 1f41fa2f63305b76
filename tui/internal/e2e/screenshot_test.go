//go:build linux

package e2e

import (
	"encoding/binary"
	"image"
	"image/color"

	"lifeline/engine"
)

// inMagenta gives live cells a colour that nothing else on the screen has.
const inMagenta = "--cell-colors plain --color survivor=#ff00ff"

// How much more red and blue than green a pixel has.
const (
	bright = 180 // in a cell
	faint  = 24  // in one that a dialog fades, or on the smoothed rim of a character
)

// A screenshot is a part of an X server's screen.
type screenshot struct {
	area   image.Rectangle
	stride int
	bgrx   []byte
}

// parseDump reads the format of xwd, at 32 bits a pixel.
func parseDump(dump []byte) screenshot {
	field := func(i int) int { return int(binary.BigEndian.Uint32(dump[4*i:])) }
	return screenshot{area: image.Rect(0, 0, field(4), field(5)), stride: field(12), bgrx: dump[field(0)+12*field(19):]}
}

func (s screenshot) Bounds() image.Rectangle { return s.area }

func (s screenshot) ColorModel() color.Model { return color.RGBAModel }

func (s screenshot) At(x, y int) color.Color {
	bgr := s.bgrx[y*s.stride+4*x:]
	return color.RGBA{R: bgr[2], G: bgr[1], B: bgr[0], A: 0xff}
}

func (s screenshot) magentaAt(at image.Point, least int) bool {
	if !at.In(s.area) {
		return false
	}
	bgr := s.bgrx[at.Y*s.stride+4*at.X:]
	return int(min(bgr[0], bgr[2]))-int(bgr[1]) >= least
}

// magenta returns the pixels that have that colour.
func (s screenshot) magenta(least int) *engine.Cells {
	found := new(engine.Cells)
	for y := s.area.Min.Y; y < s.area.Max.Y; y++ {
		for x := s.area.Min.X; x < s.area.Max.X; x++ {
			if s.magentaAt(image.Pt(x, y), least) {
				found.Set(image.Pt(x, y), true)
			}
		}
	}
	return found
}
