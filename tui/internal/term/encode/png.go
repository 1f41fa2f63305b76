package encode

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
	"slices"
)

// A pngWriter writes pictures of few colours.
type pngWriter struct {
	rows, file  []byte
	deflated    bytes.Buffer
	compressors map[int]*zlib.Writer // by level
}

// encode returns a file that is valid until the next call.
func (w *pngWriter) encode(img *image.Paletted) []byte {
	const paletted = 3
	depth := depthOf(img)
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(img.Rect.Dx())), uint32(img.Rect.Dy()))
	var palette []byte
	for _, c := range img.Palette[:min(len(img.Palette), 1<<depth)] {
		r, g, b, _ := c.RGBA()
		palette = append(palette, byte(r>>8), byte(g>>8), byte(b>>8))
	}
	w.file = append(w.file[:0], "\x89PNG\r\n\x1a\n"...)
	w.chunk("IHDR", append(header, byte(depth), paletted, 0, 0, 0))
	w.chunk("PLTE", palette)
	w.chunk("IDAT", w.deflate(w.pack(img, depth)))
	w.chunk("IEND", nil)
	return w.file
}

func (w *pngWriter) chunk(name string, data []byte) {
	w.file = binary.BigEndian.AppendUint32(w.file, uint32(len(data)))
	start := len(w.file)
	w.file = append(append(w.file, name...), data...)
	w.file = binary.BigEndian.AppendUint32(w.file, crc32.ChecksumIEEE(w.file[start:]))
}

// depthOf returns the bits that each pixel needs.
func depthOf(img *image.Paletted) int {
	if len(img.Palette) > Colors {
		return 8
	}
	for y := range img.Rect.Dy() {
		var all uint64
		for row, x := rowOf(img, y), 0; x < len(row); x += 8 {
			all |= eightAt(row, x)
		}
		if all&0xfcfcfcfcfcfcfcfc != 0 {
			return 4
		}
	}
	return 2
}

// pack fills the rows, and reports whether they are noise, in which looking for matches is wasted.
func (w *pngWriter) pack(img *image.Paletted, depth int) (noise bool) {
	const unfiltered = 0
	length, repeats := 1+(img.Rect.Dx()*depth+7)/8, 0
	w.rows = slices.Grow(w.rows[:0], length*img.Rect.Dy()+8)
	for y := range img.Rect.Dy() {
		row := rowOf(img, y)
		start := len(w.rows)
		if y > 0 && bytes.Equal(row, rowOf(img, y-1)) {
			w.rows = append(w.rows, w.rows[start-length:]...)
			repeats++
			continue
		}
		packed := append(w.rows, unfiltered) //nolint:gocritic // cut to length below
		if depth == 8 {
			w.rows = append(packed, row...) //nolint:gocritic // packed extends w.rows
			continue
		}
		for x := 0; x < len(row); x += 8 {
			if pixels := eightAt(row, x); depth == 2 {
				pixels = (pixels | pixels>>6) & 0x000f000f000f000f
				pixels = (pixels | pixels>>12) & 0x000000ff000000ff
				packed = binary.BigEndian.AppendUint16(packed, uint16(pixels|pixels>>24))
			} else {
				pixels = (pixels | pixels>>4) & 0x00ff00ff00ff00ff
				pixels = (pixels | pixels>>8) & 0x0000ffff0000ffff
				packed = binary.BigEndian.AppendUint32(packed, uint32(pixels|pixels>>16))
			}
		}
		w.rows = packed[:start+length]
	}
	return repeats < img.Rect.Dy()/4 && bytes.Count(w.rows, []byte{0}) < len(w.rows)*3/4
}

func (w *pngWriter) deflate(noise bool) []byte {
	level := zlib.BestSpeed
	if noise {
		level = zlib.HuffmanOnly
	}
	if w.compressors == nil {
		w.compressors = map[int]*zlib.Writer{}
	}
	if w.compressors[level] == nil {
		w.compressors[level], _ = zlib.NewWriterLevel(nil, level) // both levels are valid
	}
	w.deflated.Reset()
	compressor := w.compressors[level]
	compressor.Reset(&w.deflated)
	_, _ = compressor.Write(w.rows) // to memory
	_ = compressor.Close()
	return w.deflated.Bytes()
}
