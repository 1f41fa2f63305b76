package paint

import (
	"image"
	"math/bits"

	"lifeline/engine"
	"lifeline/tui/internal/viewport"
)

// shrunk remembers some cells at the scale of the view's dots.
type shrunk struct {
	cells, dots *engine.Cells
	shift       int
}

func (s *shrunk) of(cells *engine.Cells, shift int) *engine.Cells {
	if cells == nil || shift == 0 {
		*s = shrunk{}
		return cells
	}
	if s.cells == cells && s.shift == shift {
		return s.dots
	}
	*s = shrunk{cells: cells, dots: new(engine.Cells), shift: shift}
	side := min(1<<shift, engine.BlockSize)
	for origin, block := range cells.Blocks() {
		for top := 0; top < engine.BlockSize; top += side {
			var merged, dots uint64
			for _, row := range block[top : top+side] {
				merged |= row
			}
			for ; merged != 0; merged &= merged - 1 {
				dots |= 1 << (bits.TrailingZeros64(merged) >> shift)
			}
			s.dots.AddWord(viewport.Shrink(origin.Add(image.Pt(0, top)), shift), dots)
		}
	}
	return s.dots
}
