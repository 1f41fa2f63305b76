package tree

import (
	"image"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/hashlife"
	"lifeline/engine/internal/raster"
	"lifeline/engine/internal/surface"
)

// magnifiedView returns a view of the board as one of the tree, and the area that it shows.
func (t *Stepper) magnifiedView(view raster.View) (magnified raster.View, shown image.Rectangle) {
	view.Shift = min(view.Shift+t.engine.Shift(), hashlife.MaxLevel) // any larger dots show the same
	return view, view.CellsWithin(t.magnified(surface.Limits()))
}

// Render draws a view. Births show only if the last step was of one generation.
func (t *Stepper) Render(view raster.View, dots []raster.Dot) {
	clear(dots)
	view, shown := t.magnifiedView(view)
	if t.last.generation == t.now.generation-1 {
		markTree(view, shown, dots, t.now.cells, raster.LitNow)
		markTree(view, shown, dots, t.last.cells, raster.LitBefore)
	} else {
		markTree(view, shown, dots, t.now.cells, raster.LitNow|raster.LitBefore)
	}
	raster.Resolve(dots)
}

// drawPieces draws each distinct piece of the shown area once, and repeats its
// dots for the pieces like it. So a view costs its distinct nodes and its dots.
func drawPieces[T ~uint8 | float32](
	v raster.View, shown image.Rectangle, dots []T, cells hashlife.Tree, draw func(area image.Rectangle), repeat func(to, from []T),
) {
	const pieceShift = 4 // a piece is 16 dots a side, unless that is less than a block
	drawn := map[hashlife.Content]int{}
	width := v.Dots.Dx()
	level := max(v.Shift+pieceShift, hashlife.BlockLevel)
	for area, content := range cells.Pieces(shown, level) {
		from, known := drawn[content]
		to := v.Index(area.Min)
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

// markTree adds a flag to each dot that covers a live cell of a tree.
func markTree(v raster.View, shown image.Rectangle, dots []raster.Dot, cells hashlife.Tree, flag raster.Dot) {
	counter := cells.PartCounter()
	drawPieces(v, shown, dots, cells, func(area image.Rectangle) {
		if v.Shift < hashlife.LeafLevel {
			for origin, block := range cells.BlocksIn(area) {
				cells.KeepLive(block[:])
				v.MarkBlock(dots, block, origin, bitmap.Rect(origin).Intersect(area), flag)
			}
			return
		}
		for cell, part := range cells.Parts(area, v.Shift) {
			if dot := &dots[v.Index(cell)]; *dot&flag == 0 && counter.Lives(part) {
				*dot |= flag
			}
		}
	}, func(to, from []raster.Dot) {
		for i, dot := range from {
			to[i] |= dot & flag
		}
	})
}

// Count gives the number of live cells under each dot of a view.
func (t *Stepper) Count(view raster.View, counts []float32) {
	clear(counts)
	view, shown := t.magnifiedView(view)
	cells := t.now.cells
	counter := cells.PartCounter()
	drawPieces(view, shown, counts, cells, func(area image.Rectangle) {
		if view.Shift < hashlife.LeafLevel {
			for origin, block := range cells.BlocksIn(area) {
				cells.KeepLive(block[:])
				view.CountBlock(counts, block, origin, bitmap.Rect(origin).Intersect(area))
			}
			return
		}
		for cell, part := range cells.Parts(area, view.Shift) {
			counts[view.Index(cell)] += counter.Count(part)
		}
	}, func(to, from []float32) { copy(to, from) })
}

// RenderStates gives each dot of a view its state. The tree must be one of bytes.
func (t *Stepper) RenderStates(view raster.View, states []uint8) {
	clear(states)
	view, shown := t.magnifiedView(view)
	cells := t.now.cells
	reader := cells.StateReader()
	show := func(cell image.Point, state uint8) {
		dot := &states[view.Index(cell)]
		*dot = t.config.Automaton.Shown(*dot, state)
	}
	drawPieces(view, shown, states, cells, func(area image.Rectangle) {
		if view.Shift < hashlife.LeafLevel {
			for cell, state := range cells.States(area) {
				show(cell, state)
			}
			return
		}
		for cell, part := range cells.Parts(area, view.Shift) {
			show(cell, reader.Shown(part))
		}
	}, func(to, from []uint8) { copy(to, from) })
}
