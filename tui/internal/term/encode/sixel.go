package encode

import (
	"encoding/binary"
	"fmt"
	"image"
	"slices"
	"strconv"
)

const (
	bandRows = 6
	noPixels = '?'                // a sixel is this plus its pixels, with the top one in bit 0
	eachByte = 0x0101010101010101 // times a byte, eight of it
)

// Sixel appends a picture that is drawn at the cursor, and leaves that anywhere.
// Each band is filled with colour 0, and the others are drawn over that.
func (e *Encoder) Sixel(frame []byte, img *image.Paletted) []byte {
	img = e.compact(img, Colors)
	size := img.Rect.Size()
	frame = fmt.Appendf(frame, "\x1bP0;1q\"1;1;%d;%d", size.X, size.Y) // rows that are not drawn stay as they are
	for i, c := range img.Palette {
		r, g, b, _ := c.RGBA()
		percent := func(value uint32) uint32 { return (100*value + 0xffff/2) / 0xffff }
		frame = fmt.Appendf(frame, "#%d;2;%d;%d;%d", i, percent(r), percent(g), percent(b))
	}
	for top := 0; top < size.Y; top += bandRows {
		if top > 0 {
			frame = append(frame, '-')
		}
		rows := min(bandRows, size.Y-top)
		frame = appendRun(append(frame, "#0"...), 1<<rows-1, size.X)
		for color, used := 1, e.readBand(img, top, rows); color <= used; color++ {
			if color&^used == 0 {
				frame = e.appendColor(frame, color, size.X)
			}
		}
	}
	return append(frame, "\x1b\\"...)
}

// readBand turns rows into sixels, one for each bit of the colours, and returns the bits that occur.
func (e *Encoder) readBand(img *image.Paletted, top, rows int) (used int) {
	columns := (img.Rect.Dx() + 7) / 8
	e.band = slices.Grow(e.band[:0], columns)[:columns]
	clear(e.band)
	var all uint64
	for y := range rows {
		row := rowOf(img, top+y)
		for i := range e.band {
			if pixels, bits := eightAt(row, 8*i), &e.band[i]; pixels != 0 {
				bits[0] |= pixels & eachByte << y
				bits[1] |= pixels >> 1 & eachByte << y
				bits[2] |= pixels >> 2 & eachByte << y
				bits[3] |= pixels >> 3 & eachByte << y
				all |= pixels
			}
		}
	}
	for ; all != 0; all >>= 8 {
		used |= int(all & (Colors - 1))
	}
	return used
}

// appendColor draws the band's pixels of a colour other than 0, if it has any.
func (e *Encoder) appendColor(frame []byte, color, width int) []byte {
	var flip [colorBits]uint64
	for bit := range flip {
		flip[bit] = uint64(color>>bit&1) - 1
	}
	before := len(frame)
	frame = strconv.AppendInt(append(frame, "$#"...), int64(color), 10)
	begun := len(frame)
	run := 0
	repeated := uint64(0)
	for i := range e.band {
		bits := &e.band[i]
		sixels := (bits[0] ^ flip[0]) & (bits[1] ^ flip[1]) & (bits[2] ^ flip[2]) & (bits[3] ^ flip[3])
		if sixels == repeated {
			run += 8
			continue
		}
		frame = appendRun(frame, byte(repeated), run)
		run = 0
		repeated = sixels & 0xff * eachByte
		if sixels == repeated {
			run = 8
		} else {
			frame = binary.BigEndian.AppendUint64(frame, sixels+noPixels*eachByte)[:len(frame)+min(8, width-8*i)]
		}
	}
	if repeated != 0 {
		frame = appendRun(frame, byte(repeated), run)
	}
	if len(frame) == begun {
		return frame[:before]
	}
	return frame
}

func appendRun(frame []byte, sixel byte, length int) []byte {
	if length == 0 {
		return frame
	}
	return append(strconv.AppendInt(append(frame, '!'), int64(length), 10), noPixels+sixel)
}
