package bytewise

import (
	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/kernel"
)

// For returns the routines that go with a two-state kernel.
func For(k kernel.Kernel) Routines {
	if HasAVX2(k) {
		return Routines{Copy: copyVector, Count: countVector, Differing: differingVector, Pack: packVector}
	}
	return portable
}

// The assembly checks no bounds, so each of these first asks for the last cell.

func copyVector(to []uint8, toStride int, from []uint8, fromStride, width, height int) {
	_ = to[(height-1)*toStride+width-1]
	_ = from[(height-1)*fromStride+width-1]
	copyAVX2(&to[0], toStride, &from[0], fromStride, width, height)
}

func countVector(cells []uint8, stride, width, height int, mask uint8) (count int) {
	const tallest = 128 // a column is counted in a byte
	_ = cells[(height-1)*stride+width-1]
	for y := 0; y < height; y += tallest {
		count += countOthersAVX2(&cells[y*stride], stride, width, min(tallest, height-y), mask)
	}
	return width*height - count
}

func differingVector(a []uint8, aStride int, b []uint8, bStride, height int) uint32 {
	_ = a[(height-1)*aStride+Lanes-1]
	_ = b[(height-1)*bStride+Lanes-1]
	return differingAVX2(&a[0], aStride, &b[0], bStride, height)
}

func packVector(block *bitmap.Block, cells []uint8, stride int, mask uint8) {
	_ = cells[(bitmap.Size-1)*stride+bitmap.Size-1]
	packAVX2(block, &cells[0], stride, mask)
}

//go:noescape
func copyAVX2(to *uint8, toStride int, from *uint8, fromStride, width, height int)

// countOthersAVX2 returns how many cells are not selected.
//
//go:noescape
func countOthersAVX2(cells *uint8, stride, width, height int, mask uint8) int

//go:noescape
func differingAVX2(a *uint8, aStride int, b *uint8, bStride, height int) uint32

//go:noescape
func packAVX2(block *bitmap.Block, cells *uint8, stride int, mask uint8)
