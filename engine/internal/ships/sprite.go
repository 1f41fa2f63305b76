package ships

import (
	"image"
	"iter"
	"math/bits"

	"lifeline/engine/internal/bitmap"
)

// MaxSide is the width and the height within which every phase of a ship fits.
const MaxSide = 8

// Reach is how many dead cells keep two patterns from having a neighbour in common.
const Reach = 2

// A shape is up to 8x8 cells, a byte to a row, with a live cell in its top row and its left column.
type shape uint64

func (s shape) row(y int) uint64 { return uint64(s) >> (y * MaxSide & 63) & 0xff }

func (s shape) size() image.Point {
	columns := s | s>>32
	columns |= columns >> 16
	columns |= columns >> 8
	return image.Pt(bits.Len8(uint8(columns)), (bits.Len64(uint64(s))+MaxSide-1)/MaxSide)
}

// A Sprite is the cells of a ship in one generation.
type Sprite struct {
	corner image.Point // of its bounds
	shape  shape
}

// Bounds returns the smallest box that holds the cells.
func (s Sprite) Bounds() image.Rectangle {
	return image.Rectangle{Min: s.corner, Max: s.corner.Add(s.shape.size())}
}

// Population returns the number of cells.
func (s Sprite) Population() int { return bits.OnesCount64(uint64(s.shape)) }

// Word returns the 64 cells from p, in bit 0, rightward.
func (s Sprite) Word(p image.Point) uint64 {
	p = p.Sub(s.corner)
	switch {
	case p.Y < 0 || p.Y >= MaxSide:
		return 0
	case p.X < 0:
		return s.shape.row(p.Y) << uint(-p.X)
	}
	return s.shape.row(p.Y) >> uint(p.X)
}

// Cells yields the live cells.
func (s Sprite) Cells() iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for rest := uint64(s.shape); rest != 0; rest &= rest - 1 {
			i := bits.TrailingZeros64(rest)
			if !yield(s.corner.Add(image.Pt(i%MaxSide, i/MaxSide))) {
				return
			}
		}
	}
}

// A Window is a copy of 64x64 cells.
type Window struct {
	Corner image.Point
	Rows   bitmap.Block
}

// columns returns the bits of a window's row that lie in an area.
func (w *Window) columns(area image.Rectangle) uint64 {
	return bitmap.LowBits(min(max(area.Max.X-w.Corner.X, 0), bitmap.Size)) &^ bitmap.LowBits(min(max(area.Min.X-w.Corner.X, 0), bitmap.Size))
}

// rows returns the range of a window's rows that lie in an area.
func (w *Window) rows(area image.Rectangle) (top, bottom int) {
	return max(area.Min.Y-w.Corner.Y, 0), min(area.Max.Y-w.Corner.Y, bitmap.Size)
}

// FirstIn returns the first live cell of an area, in reading order.
func (w *Window) FirstIn(area image.Rectangle) (cell image.Point, found bool) {
	columns := w.columns(area)
	top, bottom := w.rows(area)
	for y := top; y < bottom; y++ {
		if row := w.Rows[y&bitmap.Mask] & columns; row != 0 {
			return w.Corner.Add(image.Pt(bits.TrailingZeros64(row), y)), true
		}
	}
	return image.Point{}, false
}

// boundsIn returns those of the live cells of an area, which has some.
func (w *Window) boundsIn(area image.Rectangle) image.Rectangle {
	columns, live := w.columns(area), uint64(0)
	top, bottom := w.rows(area)
	first, last := bottom, top
	for y := top; y < bottom; y++ {
		if row := w.Rows[y&bitmap.Mask] & columns; row != 0 {
			live |= row
			first, last = min(first, y), y
		}
	}
	return image.Rect(bits.TrailingZeros64(live), first, bits.Len64(live), last+1).Add(w.Corner)
}

// Erase kills the cells of an area.
func (w *Window) Erase(area image.Rectangle) {
	columns := w.columns(area)
	top, bottom := w.rows(area)
	for y := top; y < bottom; y++ {
		w.Rows[y&bitmap.Mask] &^= columns
	}
}

// ClusterAt returns the box round a live cell that has no other cell of the window
// within reach, and its cells. It gives up, with the box so far, when that is too large for a ship.
func (w *Window) ClusterAt(cell image.Point) (box image.Rectangle, sprite Sprite, small bool) {
	box = image.Rectangle{Min: cell, Max: cell.Add(image.Pt(1, 1))}
	for {
		grown := w.boundsIn(box.Inset(-Reach))
		if grown.Dx() > MaxSide || grown.Dy() > MaxSide {
			return grown, Sprite{}, false
		}
		if grown == box {
			break
		}
		box = grown
	}
	sprite.corner = box.Min
	columns := w.columns(box)
	top, bottom := w.rows(box)
	for y := top; y < bottom; y++ {
		sprite.shape |= shape(w.Rows[y&bitmap.Mask] & columns >> (box.Min.X - w.Corner.X) << ((y - top) * MaxSide))
	}
	return box, sprite, true
}
