package engine

import (
	"image"
	"math/bits"
	"slices"
)

// A Transform is one of the eight ways to turn or mirror cells about the cell at the origin.
// The values run from Identity, which is 0, to AntiTranspose, which is 7.
type Transform uint8

// A transform first swaps the axes, if it does, and then negates either.
const (
	negateX Transform = 1 << iota
	negateY
	swapAxes
)

// The transforms. Turns are named as they look with y growing downward.
const (
	Identity      Transform = 0
	MirrorX                 = negateX // left for right
	MirrorY                 = negateY // top for bottom
	Rotate180               = negateX | negateY
	Transpose               = swapAxes
	RotateRight             = swapAxes | negateX
	RotateLeft              = swapAxes | negateY
	AntiTranspose           = swapAxes | negateX | negateY
)

// Apply returns where the transform takes p.
func (t Transform) Apply(p image.Point) image.Point {
	if t&swapAxes != 0 {
		p.X, p.Y = p.Y, p.X
	}
	if t&negateX != 0 {
		p.X = -p.X
	}
	if t&negateY != 0 {
		p.Y = -p.Y
	}
	return p
}

// Transform returns the cells turned or mirrored about the origin.
func (c *Cells) Transform(t Transform) *Cells {
	if c.isTree() {
		return cellsOf(c.tree.Transform(t.Apply))
	}
	result := new(Cells)
	for origin, block := range c.stored() {
		turned := *block
		if t&swapAxes != 0 {
			turned.transpose()
		}
		if t&negateX != 0 {
			for y, row := range turned {
				turned[y] = bits.Reverse64(row)
			}
		}
		if t&negateY != 0 {
			slices.Reverse(turned[:])
		}
		first, last := t.Apply(origin), t.Apply(origin.Add(image.Pt(blockMask, blockMask)))
		result.AddBlock(image.Pt(min(first.X, last.X), min(first.Y, last.Y)), &turned)
	}
	return result
}
