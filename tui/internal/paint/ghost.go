package paint

import (
	"image"
	"math/bits"

	"lifeline/engine"
	"lifeline/tui/internal/ink"
	"lifeline/tui/internal/viewport"
)

// Only a tree is larger than this, and its blocks could take for ever to list.
const largestListed = 256 << 20

// scaledGhost remembers some cells at the scale of the view's dots.
type scaledGhost struct {
	cells, dots *engine.Cells
	shift       int
}

// of returns the dots, of 2^shift cells a side, that hold some cells.
func (s *scaledGhost) of(cells *engine.Cells, shift int) *engine.Cells {
	if cells == nil || shift == 0 {
		*s = scaledGhost{}
		return cells
	}
	if s.cells == cells && s.shift == shift {
		return s.dots
	}
	*s = scaledGhost{cells: cells, dots: new(engine.Cells), shift: shift}
	if cells.FlatMemory() > largestListed {
		s.render()
		return s.dots
	}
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

// render finds the dots of a tree, unless they are more than a few screens hold.
func (s *scaledGhost) render() {
	const longest = 1 << 12
	view := engine.View{Dots: ink.Covering(s.cells.Bounds(), s.shift), Shift: s.shift}
	u, err := engine.New(engine.State{Cells: s.cells}, engine.Options{})
	if err != nil || max(view.Dots.Dx(), view.Dots.Dy()) > longest {
		return
	}
	dots := make([]engine.Dot, view.Dots.Dx()*view.Dots.Dy())
	u.Render(view, dots)
	for i, dot := range dots {
		if dot != engine.Dead {
			s.dots.Set(view.Dots.Min.Add(image.Pt(i%view.Dots.Dx(), i/view.Dots.Dx())), true)
		}
	}
}
