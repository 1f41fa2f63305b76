package ink

import (
	"image"
	"unsafe"
)

// MinGridDot is the smallest dot, in pixels, that grid lines leave visible.
const MinGridDot = 3

// A Scaling places dots on an image.
type Scaling struct {
	Origin image.Point // the top left pixel of the dot at 0,0
	Side   int         // the pixels along a dot
}

// Pixels returns where some dots are.
func (l Scaling) Pixels(dots image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: dots.Min.Mul(l.Side), Max: dots.Max.Mul(l.Side)}.Add(l.Origin)
}

// Paint paints dots, which come in rows of a width from the one at 0,0, as far as img holds them.
func (l Scaling) Paint(img *image.Paletted, dots []Ink, width int) {
	if len(dots) == 0 {
		return
	}
	area := l.Pixels(image.Rect(0, 0, width, len(dots)/width)).Intersect(img.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := rowOf(img, area, y)
		at := image.Pt(area.Min.X, y).Sub(l.Origin)
		source := dots[at.Y/l.Side*width+at.X/l.Side:]
		switch {
		case y > area.Min.Y && at.Y%l.Side != 0:
			copy(row, rowOf(img, area, y-1))
		case l.Side == 1:
			copy(row, unsafe.Slice((*uint8)(&source[0]), len(source)))
		default:
			for x, end := 0, l.Side-at.X%l.Side; x < len(row); source, end = source[1:], end+l.Side {
				for dot := uint8(source[0]); x < min(end, len(row)); x++ {
					row[x] = dot
				}
			}
		}
	}
}

// DrawGrid draws a line along each side of some dots.
func (l Scaling) DrawGrid(img *image.Paletted, dots image.Rectangle) {
	area := l.Pixels(dots)
	area.Max = area.Max.Add(image.Pt(1, 1))
	area = area.Intersect(img.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := rowOf(img, area, y)
		at := image.Pt(area.Min.X, y).Sub(l.Origin)
		x, step := (l.Side-at.X%l.Side)%l.Side, l.Side
		if at.Y%l.Side == 0 {
			x, step = 0, 1
		}
		for ; x < len(row); x += step {
			row[x] = uint8(Grid)
		}
	}
}

// Fill paints as much of an area as img holds.
func Fill(img *image.Paletted, area image.Rectangle, ink Ink) {
	area = area.Intersect(img.Rect)
	if area.Empty() {
		return
	}
	first := rowOf(img, area, area.Min.Y)
	for x := range first {
		first[x] = uint8(ink)
	}
	for y := area.Min.Y + 1; y < area.Max.Y; y++ {
		copy(rowOf(img, area, y), first)
	}
}

// Outline paints a frame just inside an area.
func Outline(img *image.Paletted, area image.Rectangle, thickness int, ink Ink) {
	inner := area.Inset(thickness)
	Fill(img, image.Rect(area.Min.X, area.Min.Y, area.Max.X, inner.Min.Y), ink)
	Fill(img, image.Rect(area.Min.X, inner.Max.Y, area.Max.X, area.Max.Y), ink)
	Fill(img, image.Rect(area.Min.X, area.Min.Y, inner.Min.X, area.Max.Y), ink)
	Fill(img, image.Rect(inner.Max.X, area.Min.Y, area.Max.X, area.Max.Y), ink)
}

// Covering returns the dots, of 2^shift cells a side, that cover an area.
func Covering(area image.Rectangle, shift int) image.Rectangle {
	if area.Empty() {
		return image.Rectangle{}
	}
	return image.Rect(area.Min.X>>shift, area.Min.Y>>shift, (area.Max.X-1)>>shift+1, (area.Max.Y-1)>>shift+1)
}

func rowOf(img *image.Paletted, area image.Rectangle, y int) []uint8 {
	return img.Pix[img.PixOffset(area.Min.X, y):][:area.Dx()]
}
