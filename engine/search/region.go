package search

import (
	"image"
	"iter"

	"lifeline/engine"
)

// A region is where a search may put live cells: some rectangles, which may
// overlap, and may cross the edges of a grid.
type region []image.Rectangle

// widestMargin is how far from a pattern's box a search goes before it says that there is none.
const widestMargin = 8

// regionsAround returns where to look for cells that go with a pattern, nearest
// first. The last is one box, which holds the others.
func (s *searcher) regionsAround(cells *engine.Cells) []region {
	last := s.widestBox(cells, widestMargin)
	var regions []region
	for margin := 1; margin < widestMargin; margin *= 2 {
		near := around(cells, margin)
		if len(near) == 1 && s.clip(near[0]) == last {
			break
		}
		regions = append(regions, near)
	}
	return append(regions, region{last})
}

// widestBox returns the pattern's box with a margin, or a grid that is small enough to take whole.
func (s *searcher) widestBox(cells *engine.Cells, margin int) image.Rectangle {
	const smallGrid = 64 * 64
	if grid := s.topology.Rect(); s.topology.Finite() && area(grid) <= smallGrid {
		return grid
	}
	return s.clip(cells.Bounds().Inset(-margin))
}

// around returns a pattern's box with a margin or, if that is mostly empty, the surroundings of each cell.
func around(cells *engine.Cells, margin int) region {
	const smallBox, sparse = 32 * 32, 32 // cells; cells for each live one
	if area(cells.Bounds()) <= smallBox+sparse*float64(cells.Population()) {
		return region{cells.Bounds().Inset(-margin)}
	}
	return aroundEach(cells, margin+1)
}

func aroundEach(cells *engine.Cells, margin int) region {
	var near region
	for p := range cells.Points() {
		near = append(near, image.Rect(p.X, p.Y, p.X+1, p.Y+1).Inset(-margin))
	}
	return near
}

// area is a float because a box on the plane can have 2^82 cells.
func area(box image.Rectangle) float64 { return float64(box.Dx()) * float64(box.Dy()) }

// clip cuts off what lies beyond a dead edge, or goes more than once round a torus.
func (s *searcher) clip(box image.Rectangle) image.Rectangle {
	grid := s.topology.Rect()
	if s.topology.Edges != engine.EdgesWrap {
		return box.Intersect(grid)
	}
	if s.topology.Shift != (image.Point{}) && (box.Dx() < grid.Dx() || box.Dy() < grid.Dy()) {
		return box // the other side of a shifted seam is not the same rows or columns
	}
	if box.Dx() >= grid.Dx() {
		box.Min.X, box.Max.X = grid.Min.X, grid.Max.X
	}
	if box.Dy() >= grid.Dy() {
		box.Min.Y, box.Max.Y = grid.Min.Y, grid.Max.Y
	}
	return box
}

// withNeighbours returns the region with one more cell on every side.
func (r region) withNeighbours() region {
	grown := make(region, len(r))
	for i, box := range r {
		grown[i] = box.Inset(-1)
	}
	return grown
}

// cellsPerPoll is how many cells are set up between two looks at the context.
const cellsPerPoll = 1024

// cellsIn yields each cell of the board that the region covers, once. It ends early if the search is stopped.
func (s *searcher) cellsIn(r region) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		seen := new(engine.Cells)
		count := 0
		for _, box := range r {
			box = s.clip(box)
			for y := box.Min.Y; y < box.Max.Y; y++ {
				for x := box.Min.X; x < box.Max.X; x++ {
					count++
					if count%cellsPerPoll == 0 && !s.proceed(0) {
						return
					}
					cell, ok := s.topology.Across(image.Pt(x, y))
					if !ok || seen.Alive(cell) {
						continue
					}
					seen.Set(cell, true)
					if !yield(cell) {
						return
					}
				}
			}
		}
	}
}
