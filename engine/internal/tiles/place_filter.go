package tiles

import (
	"image"
	"iter"
	"math/bits"

	"lifeline/engine/internal/bitmap"
)

// A placeFilter holds places modulo 64 across and 32 down, a row to a word. It rules
// out most places of an area far sooner than the index could look each one up.
type placeFilter [32]uint64

func (f *placeFilter) row(y int) *uint64 { return &f[y&(len(f)-1)] }

func (f *placeFilter) add(place image.Point) { *f.row(place.Y) |= 1 << (place.X & 63) }

// within yields those of some places, at most 64 across, that may have been added.
func (f *placeFilter) within(places image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		columns := bitmap.LowBits(places.Dx())
		for y := places.Min.Y; y < places.Max.Y; y++ {
			for row := bits.RotateLeft64(*f.row(y), -places.Min.X) & columns; row != 0; row &= row - 1 {
				if !yield(image.Pt(places.Min.X+bits.TrailingZeros64(row), y)) {
					return
				}
			}
		}
	}
}
