package runner

import (
	"image"
	"math"

	"lifeline/engine"
	"lifeline/tui/internal/ink"
	"lifeline/tui/internal/viewport"
)

// LiveCellNear returns a live cell of an area, in a part that is both crowded and
// near to a place. It looks at a coarse picture, and then into the fullest quarter of
// one dot again and again, so its cost does not depend on the population.
func LiveCellNear(u engine.Universe, area image.Rectangle, place image.Point) (cell image.Point, found bool) {
	const mostDots = 32 // along a side
	view := engine.View{Dots: area.Intersect(u.Bounds())}
	for area = view.Dots; max(view.Dots.Dx(), view.Dots.Dy()) > mostDots; {
		view.Shift++
		view.Dots = ink.Covering(area, view.Shift)
	}
	for !view.Dots.Empty() {
		counts := make([]float32, view.Dots.Dx()*view.Dots.Dy())
		u.Count(view, counts)
		near := viewport.Clamp(viewport.Shrink(place, view.Shift), view.Dots)
		dot, found := weightiest(view.Dots, near, func(i int) float32 { return counts[i] })
		if !found || view.Shift == 0 {
			return dot, found
		}
		view = engine.View{Dots: image.Rect(0, 0, 2, 2).Add(dot.Mul(2)), Shift: view.Shift - 1}
	}
	return image.Point{}, false
}

// LiveCellNear is the function of that name as far as a frame's dots tell: the cell is only in a dot that has live ones.
func (f *Frame) LiveCellNear(place image.Point) (cell image.Point, found bool) {
	view := f.View.View()
	dot, found := weightiest(view.Dots, viewport.Shrink(place, view.Shift), func(i int) float32 {
		if f.Scheme.Alive(f.Dots[i]) {
			return 1
		}
		return 0
	})
	return dot.Mul(1 << view.Shift).Add(image.Pt(1, 1).Mul(1 << view.Shift / 2)), found
}

// weightiest returns the dot with the most cells for its distance from another. The dots are counted row by row.
func weightiest(dots image.Rectangle, near image.Point, count func(i int) float32) (best image.Point, found bool) {
	most := 0.0
	for i := range dots.Dx() * dots.Dy() {
		cells := float64(count(i))
		if cells <= most {
			continue
		}
		dot := dots.Min.Add(image.Pt(i%dots.Dx(), i/dots.Dx()))
		if weight := cells / (1 + math.Hypot(float64(dot.X-near.X), float64(dot.Y-near.Y))); weight > most {
			best = dot
			most = weight
		}
	}
	return best, most > 0
}
