package ink

import (
	"math"
	"unsafe"

	"lifeline/engine"
)

// Render fills dots with a view of a universe in the scheme Births or Plain, or in that of its rule.
func (s Scheme) Render(u engine.Universe, view engine.View, dots []Ink) {
	if s.States() > 0 {
		u.RenderStates(view, unsafe.Slice((*uint8)(unsafe.SliceData(dots)), len(dots)))
		for i, state := range dots {
			dots[i] = s.table.states[state]
		}
		return
	}
	u.Render(view, dots)
	if s == Plain {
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

	// A count's exponent and first bits pick its shade, which spares each dot any arithmetic.
	const dropped = 20
	var shades [1 << (32 - dropped)]Ink
	brightest := brightestCount(counts, view.Shift)
	for top := math.Float32bits(1) >> dropped; top <= math.Float32bits(math.MaxFloat32)>>dropped; top++ {
		shades[top] = Survivor
		if step := math.Float32frombits(top<<dropped) / brightest * (Steps + 1); step < Steps {
			shades[top] = Ramp + Ink(step)
		}
	}
	for i, count := range counts {
		dots[i] = shades[math.Float32bits(count)>>dropped]
	}
}

// brightestCount returns the count that gets the brightest shade: twice what the
// average cell has in its dot. It goes in steps, or every dot would flicker.
func brightestCount(counts []float32, shift int) float32 {
	var cells, squares float64
	for ; len(counts) >= 4; counts = counts[4:] {
		a := float64(counts[0])
		b := float64(counts[1])
		c := float64(counts[2])
		d := float64(counts[3])
		cells, squares = cells+(a+b+(c+d)), squares+(a*a+b*b+(c*c+d*d))
	}
	for _, count := range counts {
		cells += float64(count)
		squares += float64(count) * float64(count)
	}
	if cells == 0 {
		return 1
	}
	const headroom, stepsToDouble = 2, 2
	stepped := math.Exp2(math.Round(stepsToDouble*math.Log2(headroom*squares/cells)) / stepsToDouble)
	return float32(min(stepped, math.Ldexp(1, 2*shift)))
}
