package cellset

import (
	"image"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/kernel"
)

// Next implements [Set].
func (s Blocks) Next(rules kernel.Rules) Set {
	reach := make(map[image.Point]image.Rectangle, len(s)) // where each block can have live cells
	for home, block := range s {
		near := block.Bounds().Add(home).Inset(-1)
		for origin := range bitmap.Origins(near) {
			reach[origin] = reach[origin].Union(near.Intersect(bitmap.Rect(origin)))
		}
	}
	var next Builder
	var rows [bitmap.Size + 2]kernel.Row
	for origin, area := range reach {
		var band [3]*bitmap.Block
		for y := area.Min.Y - 1; y <= area.Max.Y; y++ {
			if y == area.Min.Y-1 || y&bitmap.Mask == 0 {
				band = s.threeAcross(image.Pt(origin.X, y&^bitmap.Mask))
			}
			rows[y+1-area.Min.Y] = kernel.NewRow(band[0][y&bitmap.Mask], band[1][y&bitmap.Mask], band[2][y&bitmap.Mask])
		}
		var result bitmap.Block
		rules.Even.Apply(rows[:], result[area.Min.Y-origin.Y:area.Max.Y-origin.Y])
		next.storeCopy(origin, &result)
	}
	return next.blocks
}

var emptyBlock bitmap.Block

// threeAcross returns the block at origin between those to its left and right. They must not be changed.
func (s Blocks) threeAcross(origin image.Point) (band [3]*bitmap.Block) {
	for i := range band {
		band[i] = s[origin.Add(image.Pt((i-1)*bitmap.Size, 0))]
		if band[i] == nil {
			band[i] = &emptyBlock
		}
	}
	return band
}
