package picture

import (
	"bufio"
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"image"
	"image/color"
	"io"
	"slices"
	"sync"
)

// A gifWriter streams a GIF89a file, where image/gif would need every frame in
// memory at once. A frame holds only the box that changed, with unchanged
// pixels transparent, and is compressed while the next ones are painted.
type gifWriter struct {
	out   *bufio.Writer // its first error sticks, and is reported by a later write
	scene *scene
	fps   int

	shown, next *image.Paletted
	count       int
	pending     []func() []byte // frames being compressed, oldest first
	maxPending  int
}

func newGIFWriter(w io.Writer, s *scene, fps, threads int) *gifWriter {
	g := &gifWriter{out: bufio.NewWriter(w), scene: s, fps: fps, shown: s.newImage(), next: s.newImage()}
	g.maxPending = max(1, min(threads, maxPixels/g.pixels()))
	_, _ = g.out.Write(gifHeader(s.size, s.palette, paletteBits(s.scheme)))
	return g
}

func (g *gifWriter) pixels() int { return len(g.shown.Pix) }

func (g *gifWriter) add(f frame) error {
	g.scene.paint(g.next, f)
	if err := g.drain(g.maxPending - 1); err != nil {
		return err
	}
	var patch *image.Paletted
	if g.count == 0 {
		patch = &image.Paletted{Pix: slices.Clone(g.next.Pix), Rect: g.next.Rect}
	} else {
		patch = difference(g.shown, g.next)
	}
	// Delays are whole hundredths of a second, so they vary to keep the rate.
	delay := (g.count+1)*100/g.fps - g.count*100/g.fps
	compressed := sync.OnceValue(func() []byte { return gifFrame(patch, delay, paletteBits(g.scene.scheme)) })
	go func() {
		defer func() { _ = recover() }() // drain meets the same panic, where its caller can restore a terminal
		compressed()
	}()
	g.pending = append(g.pending, compressed)
	g.shown, g.next = g.next, g.shown
	g.count++
	return nil
}

// drain writes compressed frames until only so many are left.
func (g *gifWriter) drain(left int) error {
	for ; len(g.pending) > left; g.pending = g.pending[1:] {
		if _, err := g.out.Write(g.pending[0]()); err != nil {
			return err
		}
	}
	return nil
}

func (g *gifWriter) finish() error {
	const trailer = ';'
	if err := g.drain(0); err != nil {
		return err
	}
	_ = g.out.WriteByte(trailer)
	return g.out.Flush()
}

// difference returns the patch that turns before into after.
func difference(before, after *image.Paletted) *image.Paletted {
	box := changedBox(before, after)
	patch := &image.Paletted{Pix: bytes.Repeat([]byte{byte(inkUnchanged)}, box.Dx()*box.Dy()), Stride: box.Dx(), Rect: box}
	for y := box.Min.Y; y < box.Max.Y; y++ {
		was := rowOf(before, box, y)
		is := rowOf(after, box, y)
		row := rowOf(patch, box, y)
		for x := nextChange(was, is, 0); x < len(row); x = nextChange(was, is, x+1) {
			row[x] = is[x]
		}
	}
	return patch
}

// changedBox is never empty, because a frame cannot be.
func changedBox(before, after *image.Paletted) image.Rectangle {
	var box image.Rectangle
	for y := range after.Rect.Dy() {
		was, is := rowOf(before, after.Rect, y), rowOf(after, after.Rect, y)
		if bytes.Equal(was, is) {
			continue
		}
		left := nextChange(was, is, 0)
		right := max(left+1, box.Max.X)
		for x := nextChange(was, is, right); x < len(is); x = nextChange(was, is, right) {
			right = x + 1
		}
		box = box.Union(image.Rect(left, y, right, y+1))
	}
	if box.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return box
}

func rowOf(img *image.Paletted, box image.Rectangle, y int) []byte {
	return img.Pix[img.PixOffset(box.Min.X, y):][:box.Dx()]
}

// nextChange returns the first index from x on at which the rows differ, or their length.
func nextChange(was, is []byte, x int) int {
	for x+8 <= len(is) && [8]byte(was[x:]) == [8]byte(is[x:]) {
		x += 8
	}
	for x < len(is) && was[x] == is[x] {
		x++
	}
	return x
}

func gifHeader(size image.Point, palette color.Palette, depth int) []byte {
	const globalPalette, eightBitColor = 0x80, 0x70
	const loopForever = "!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	header := appendPoint([]byte("GIF89a"), size)
	header = append(header, globalPalette|eightBitColor|byte(depth-1), 0, 0)
	for _, entry := range palette {
		r, g, b, _ := entry.RGBA()
		header = append(header, byte(r>>8), byte(g>>8), byte(b>>8))
	}
	return append(header, loopForever...)
}

// gifFrame encodes a patch that is shown for delay hundredths of a second.
func gifFrame(patch *image.Paletted, delay, depth int) []byte {
	const graphicControl, imageDescriptor = "!\xf9\x04", ','
	const leaveInPlace, transparent, maxBlock = 0x04, 0x01, 255

	// Neither call can fail: every pixel is in the palette, and the output is memory.
	var codes bytes.Buffer
	compressor := lzw.NewWriter(&codes, lzw.LSB, depth)
	_, _ = compressor.Write(patch.Pix)
	_ = compressor.Close()

	data := append([]byte(graphicControl), leaveInPlace|transparent, byte(delay), 0, byte(inkUnchanged), 0, imageDescriptor)
	data = appendPoint(appendPoint(data, patch.Rect.Min), patch.Rect.Size())
	data = append(data, 0, byte(depth))
	for block := range slices.Chunk(codes.Bytes(), maxBlock) {
		data = append(append(data, byte(len(block))), block...)
	}
	return append(data, 0)
}

func appendPoint(data []byte, p image.Point) []byte {
	return binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint16(data, uint16(p.X)), uint16(p.Y))
}
