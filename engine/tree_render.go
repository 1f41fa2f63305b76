package engine

import (
	"image"
	"iter"

	"lifeline/engine/internal/hashlife"
)

func (t *tree) Render(view View, dots []Dot) {
	clear(dots)
	if t.last.generation == t.now.generation-1 {
		view.light(dots, t.now.cells, litNow)
		view.light(dots, t.last.cells, litBefore)
	} else {
		view.light(dots, t.now.cells, litNow|litBefore)
	}
	sumUp(dots)
}

// light adds a flag to each dot that covers a live cell of a tree.
func (v View) light(dots []Dot, cells hashlife.Tree, flag Dot) {
	area, width := v.cellsWithin(Topology{}.Rect()), v.Dots.Dx()
	if v.Shift >= hashlife.LeafLevel {
		gauge := cells.Gauge()
		for cell, part := range cells.Parts(area, v.Shift) {
			if dot := &dots[v.index(cell)]; *dot&flag == 0 && gauge.Lives(part) {
				*dot |= flag
			}
		}
		return
	}
	for origin, block := range blocksIn(cells, area) {
		part := blockRect(origin).Intersect(area)
		columns, rows := lowBits(part.Dx())<<(part.Min.X-origin.X), uint64(0)
		for y := part.Min.Y; y < part.Max.Y; y++ {
			if rows |= block[y-origin.Y]; y+1 == part.Max.Y || (y+1)>>v.Shift != y>>v.Shift {
				v.mark(dots[(y>>v.Shift-v.Dots.Min.Y)*width:][:width], rows&columns, origin.X, flag)
				rows = 0
			}
		}
	}
}

func (t *tree) Count(view View, counts []float32) {
	clear(counts)
	cells, area := t.now.cells, view.cellsWithin(Topology{}.Rect())
	if view.Shift >= hashlife.LeafLevel {
		gauge := cells.Gauge()
		for cell, part := range cells.Parts(area, view.Shift) {
			counts[view.index(cell)] += gauge.Count(part)
		}
		return
	}
	for origin, block := range blocksIn(cells, area) {
		view.count(counts, block, origin, blockRect(origin).Intersect(area))
	}
}

// blocksIn yields the blocks of a tree that overlap an area, each with its top
// left cell, which can be anywhere. A block is valid until the next.
func blocksIn(cells hashlife.Tree, area image.Rectangle) iter.Seq2[image.Point, *Block] {
	return func(yield func(image.Point, *Block) bool) {
		var block Block
		for at, id := range cells.Nodes(area, hashlife.BlockLevel) {
			if cells.ReadBlock(id, (*hashlife.Block)(&block)); !yield(at, &block) {
				return
			}
		}
	}
}
