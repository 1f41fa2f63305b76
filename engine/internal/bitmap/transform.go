package bitmap

import (
	"image"
	"math/bits"
	"slices"
)

// A Transform is one of the eight ways to turn or mirror cells about the cell at the origin.
type Transform uint8

// A transform first swaps the axes, if it does, and then negates either.
const (
	NegateX Transform = 1 << iota
	NegateY
	SwapAxes

	// Transforms is how many there are. The first, 0, changes nothing.
	Transforms
)

// Apply returns where the transform takes p.
func (t Transform) Apply(p image.Point) image.Point {
	if t&SwapAxes != 0 {
		p.X, p.Y = p.Y, p.X
	}
	if t&NegateX != 0 {
		p.X = -p.X
	}
	if t&NegateY != 0 {
		p.Y = -p.Y
	}
	return p
}

// Inverse returns the transform that undoes t. Only the quarter turns are not their own.
func (t Transform) Inverse() Transform {
	if t == SwapAxes|NegateX || t == SwapAxes|NegateY {
		return t ^ (NegateX | NegateY)
	}
	return t
}

// Transform turns or mirrors the cells within the block's square.
func (b *Block) Transform(t Transform) {
	if t&SwapAxes != 0 {
		b.transpose()
	}
	if t&NegateX != 0 {
		for y, row := range b {
			b[y] = bits.Reverse64(row)
		}
	}
	if t&NegateY != 0 {
		slices.Reverse(b[:])
	}
}

// MapRect returns where a rigid motion of cells takes a rectangle that is not empty.
func MapRect(r image.Rectangle, move func(image.Point) image.Point) image.Rectangle {
	one := image.Pt(1, 1)
	r = image.Rectangle{Min: move(r.Min), Max: move(r.Max.Sub(one))}.Canon()
	r.Max = r.Max.Add(one)
	return r
}
