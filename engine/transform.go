package engine

import (
	"image"

	"lifeline/engine/internal/bitmap"
)

// A Transform is one of the eight ways to turn or mirror cells about the cell at the origin.
// The values run from Identity, which is 0, to AntiTranspose, which is 7.
type Transform uint8

// A transform first swaps the axes, if it does, and then negates either.
const (
	negateX  = Transform(bitmap.NegateX)
	negateY  = Transform(bitmap.NegateY)
	swapAxes = Transform(bitmap.SwapAxes)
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
func (t Transform) Apply(p image.Point) image.Point { return bitmap.Transform(t).Apply(p) }
