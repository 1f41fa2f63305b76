// Package encode writes pictures in kitty's graphics protocol and in sixel.
//
// Both encoders work on eight pixels at once. image/png, and the quickest sixel
// library, go a pixel at a time, which takes most of a frame's time.
package encode

import (
	"encoding/binary"
	"image"
)

// Colors is the most that a sixel picture shows: all that a VT340, or xterm as one, has registers for.
// A picture that uses more is drawn in the nearest of so many. Kitty's shows up to 256.
const Colors = 1 << colorBits

const colorBits = 4

// An Encoder appends pictures to a frame. It keeps its working memory from one to the next.
type Encoder struct {
	png       pngWriter
	band      [][colorBits]uint64
	compacted image.Paletted
}

func rowOf(img *image.Paletted, y int) []byte { return img.Pix[y*img.Stride:][:img.Rect.Dx()] }

// eightAt returns eight pixels of a row, the first on top. Those beyond its end are 0.
func eightAt(row []byte, x int) uint64 {
	if x+8 <= len(row) {
		return binary.BigEndian.Uint64(row[x:])
	}
	var last [8]byte
	copy(last[:], row[x:])
	return binary.BigEndian.Uint64(last[:])
}
