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

// drawPieces draws each distinct piece of a tree's view once, and repeats its
// dots for the pieces like it. So a view costs its distinct nodes and its dots.
func drawPieces[T Dot | float32](v View, dots []T, cells hashlife.Tree, draw func(area image.Rectangle), repeat func(to, from []T)) {
	const pieceShift = 4 // a piece is 16 dots a side, unless that is less than a block
	drawn, width := map[hashlife.Content]int{}, v.Dots.Dx()
	for area, content := range cells.Pieces(v.cellsWithin(Topology{}.Rect()), max(v.Shift+pieceShift, hashlife.BlockLevel)) {
		from, known := drawn[content]
		to := v.index(area.Min)
		if !known {
			draw(area)
			drawn[content] = to
			continue
		}
		across := area.Dx() >> v.Shift
		for row := range area.Dy() >> v.Shift {
			repeat(dots[to+row*width:][:across], dots[from+row*width:][:across])
		}
	}
}

// light adds a flag to each dot that covers a live cell of a tree.
func (v View) light(dots []Dot, cells hashlife.Tree, flag Dot) {
	gauge := cells.Gauge()
	drawPieces(v, dots, cells, func(area image.Rectangle) {
		if v.Shift < hashlife.LeafLevel {
			for origin, block := range blocksIn(cells, area) {
				v.lightBlock(dots, block, origin, blockRect(origin).Intersect(area), flag)
			}
			return
		}
		for cell, part := range cells.Parts(area, v.Shift) {
			if dot := &dots[v.index(cell)]; *dot&flag == 0 && gauge.Lives(part) {
				*dot |= flag
			}
		}
	}, func(to, from []Dot) {
		for i, dot := range from {
			to[i] |= dot & flag
		}
	})
}

// lightBlock is light for a part of a block, whose top left cell is at origin.
func (v View) lightBlock(dots []Dot, block *Block, origin image.Point, part image.Rectangle, flag Dot) {
	columns, rows, width := lowBits(part.Dx())<<(part.Min.X-origin.X), uint64(0), v.Dots.Dx()
	for y := part.Min.Y; y < part.Max.Y; y++ {
		rows |= block[y-origin.Y]
		if y+1 == part.Max.Y || (y+1)>>v.Shift != y>>v.Shift {
			v.mark(dots[(y>>v.Shift-v.Dots.Min.Y)*width:][:width], rows&columns, origin.X, flag)
			rows = 0
		}
	}
}

func (t *tree) Count(view View, counts []float32) {
	clear(counts)
	cells := t.now.cells
	gauge := cells.Gauge()
	drawPieces(view, counts, cells, func(area image.Rectangle) {
		if view.Shift < hashlife.LeafLevel {
			for origin, block := range blocksIn(cells, area) {
				view.count(counts, block, origin, blockRect(origin).Intersect(area))
			}
			return
		}
		for cell, part := range cells.Parts(area, view.Shift) {
			counts[view.index(cell)] += gauge.Count(part)
		}
	}, func(to, from []float32) { copy(to, from) })
}

// blocksIn yields the blocks of a tree that overlap an area, each with its top
// left cell, which can be anywhere. A block is valid until the next.
func blocksIn(cells hashlife.Tree, area image.Rectangle) iter.Seq2[image.Point, *Block] {
	return func(yield func(image.Point, *Block) bool) {
		var block Block
		for at, id := range cells.Nodes(area, hashlife.BlockLevel) {
			cells.ReadBlock(id, (*hashlife.Block)(&block))
			if !yield(at, &block) {
				return
			}
		}
	}
}
