package engine

import (
	"image"
	"unsafe"

	"lifeline/engine/internal/raster"
)

// A View is a part of a universe at some scale: the dot at (x, y) covers the
// square of 2^Shift cells a side whose top left cell is (x<<Shift, y<<Shift).
type View struct {
	Dots  image.Rectangle
	Shift int
}

// A Dot sums up the cells that it covers. One live cell is enough to light it.
type Dot uint8

// The kinds of dot.
const (
	Dead     = Dot(raster.Dead)
	Survivor = Dot(raster.Survivor) // lit, as it was a generation ago; also what has been placed rather than born, or leapt to
	Newborn  = Dot(raster.Newborn)  // lit, and dark a generation ago
)

// rasterDots returns the same memory as the steppers' type, which spares copying a frame.
func rasterDots(dots []Dot) []raster.Dot {
	return unsafe.Slice((*raster.Dot)(unsafe.SliceData(dots)), len(dots))
}
