package ink

import (
	"math"

	"lifeline/engine"
)

// Render fills dots with a view of a universe in the scheme Births or Plain.
func (s Scheme) Render(u engine.Universe, view engine.View, dots []Ink) {
	if u.Render(view, dots); s == Plain {
		for i, dot := range dots {
			dots[i] = min(dot, Survivor)
		}
	}
}

// A Shader renders the scheme Densities. It keeps its working memory from one view to the next.
type Shader struct{ counts []float32 }

// Render shades each dot by its live cells. Densities range from a soup's half
// to a millionth, so the shades are spread over those that are in view.
func (s *Shader) Render(u engine.Universe, view engine.View, dots []Ink) {
	if cap(s.counts) < len(dots) {
		s.counts = make([]float32, len(dots))
	}
	counts := s.counts[:len(dots)]
	u.Count(view, counts)

	const levels = 256
	var shades [levels]Ink
	for level := 1; level < levels; level++ {
		if shades[level] = Ramp + Ink((level-1)*(Steps+1)/(levels-1)); shades[level] == Count {
			shades[level] = Survivor
		}
	}
	scale := (levels - 1) / dense(counts, view.Shift)
	for i, count := range counts {
		// The bits of a count are above 0 just if it is, and comparing them takes no branch.
		lit := int(min(math.Float32bits(count), 1))
		dots[i] = shades[uint8(min(int(count*scale)+lit, levels-1))]
	}
}

// dense returns the count that gets the brightest shade: twice what the
// average cell has in its dot. It goes in steps, or every dot would flicker.
func dense(counts []float32, shift int) float32 {
	var cells, squares float64
	for _, count := range counts {
		cells, squares = cells+float64(count), squares+float64(count)*float64(count)
	}
	if cells == 0 {
		return 1
	}
	const headroom, stepsToDouble = 2, 2
	stepped := math.Exp2(math.Round(stepsToDouble*math.Log2(headroom*squares/cells)) / stepsToDouble)
	return float32(min(stepped, math.Ldexp(1, 2*shift)))
}
