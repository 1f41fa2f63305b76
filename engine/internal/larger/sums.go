package larger

import (
	"image"
	"slices"

	"lifeline/engine/internal/automaton"
	"lifeline/engine/internal/kernel"
)

// A tap is one term of a total.
type tap struct {
	offset image.Point
	weight int
}

func (s *shape) taps() [][]tap {
	reach := s.reach()
	var even, odd []tap
	for y := -reach; y <= reach; y++ {
		before := 0
		for x := -reach; x <= reach+1; x++ {
			weight := 0
			if x <= reach {
				weight = s.weight(x, y)
			}
			if weight != before {
				even = append(even, tap{image.Pt(x, y), before - weight})
				odd = append(odd, tap{image.Pt(x, -y), before - weight})
			}
			before = weight
		}
	}
	if s.triangular {
		return [][]tap{even, odd}
	}
	return [][]tap{even}
}

type summer struct {
	*transition
	sums []int // of the cells to the left in the row
}

// NewKernel implements automaton.Transition.
func (t *transition) NewKernel(kernel.Kernel) automaton.Kernel { return &summer{transition: t} }

// Step implements automaton.Kernel.
func (k *summer) Step(to, from automaton.Window, generation int64) {
	stride := from.Rect.Dx() + 1
	k.sums = slices.Grow(k.sums[:0], stride*from.Rect.Dy())
	for y := from.Rect.Min.Y; y < from.Rect.Max.Y; y++ {
		sum := 0
		k.sums = append(k.sums, sum)
		for _, state := range from.Row(y) {
			sum += k.shape.value(state)
			k.sums = append(k.sums, sum)
		}
	}
	taps := k.taps()
	phase := k.phases[generation&1]
	for y := to.Rect.Min.Y; y < to.Rect.Max.Y; y++ {
		for i := range to.Row(y) {
			p := image.Pt(to.Rect.Min.X+i, y)
			total := 0
			for _, tap := range taps[(p.X+p.Y)&(len(taps)-1)] {
				at := p.Add(tap.offset).Sub(from.Rect.Min)
				total += tap.weight * k.sums[at.Y*stride+at.X]
			}
			state := from.At(p)
			if state == 0 && phase.birth.has(total) || state == 1 && phase.survival.has(total) {
				state = 1
			} else if state != 0 {
				state = uint8((int(state) + 1) % k.states)
			}
			to.Row(y)[i] = state
		}
	}
}
