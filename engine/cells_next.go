package engine

import (
	"image"
	"math"

	"lifeline/engine/internal/kernel"
)

// Next returns the generation that follows c on the plane. For more than a few
// generations a [Universe] is much quicker. If the rule alternates, c is taken
// to be an even generation: for another, pass [Rule.At].
func (c *Cells) Next(rule Rule) *Cells {
	if c.isTree() {
		engine := newEngine(rule, kernel.Available()[0], Options{Threads: 1, MaxMemory: math.MaxInt64})
		next, _ := engine.Advance(engine.Load(c.tree.Tree, c.tree.Centre()), 0, false, nil, never) // it has no limit to fail by
		return cellsOf(next)
	}
	compiled := rule.compiled(0)
	reach := make(map[image.Point]image.Rectangle, len(c.stored())) // where each block can have live cells
	for home, block := range c.stored() {
		near := block.bounds().Add(home).Inset(-1)
		for origin := range blockOrigins(near) {
			reach[origin] = reach[origin].Union(near.Intersect(blockRect(origin)))
		}
	}
	next := new(Cells)
	var rows [BlockSize + 2]kernel.Row
	for origin, area := range reach {
		var band [3]*Block
		for y := area.Min.Y - 1; y <= area.Max.Y; y++ {
			if y == area.Min.Y-1 || y&blockMask == 0 {
				band = c.band(image.Pt(origin.X, y&^blockMask))
			}
			rows[y+1-area.Min.Y] = kernel.NewRow(band[0][y&blockMask], band[1][y&blockMask], band[2][y&blockMask])
		}
		var result Block
		compiled.Apply(rows[:], result[area.Min.Y-origin.Y:area.Max.Y-origin.Y])
		next.storeCopy(origin, &result)
	}
	return next
}

var emptyBlock Block

// band returns the block at origin between those to its left and right. They must not be changed.
func (c *Cells) band(origin image.Point) (band [3]*Block) {
	for i := range band {
		band[i] = c.blocks[origin.Add(image.Pt((i-1)*BlockSize, 0))]
		if band[i] == nil {
			band[i] = &emptyBlock
		}
	}
	return band
}
