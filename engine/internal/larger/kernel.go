package larger

import (
	"image"
	"slices"

	"lifeline/engine/internal/automaton"
	"lifeline/engine/internal/bytewise"
	"lifeline/engine/internal/kernel"
)

// A word holds a total. Running sums overflow it, but their differences come out right all the same.
type word interface{ uint16 | uint32 }

// A term is a tap in the sums of one window.
type term[W word] struct {
	offset int // in words
	weight W
}

// A clause puts a cell in state 1 if it is in a state, and its total is from low to low+width.
type clause[W word] struct{ low, width, state W }

// routines are the loops of a kernel. The width of the totals is a multiple of bytewise.Lanes, and their rows have no gaps.
type routines[W word] struct {
	// markLive sets a word to 1 for each cell in state 1, and to 0 for the others.
	markLive func(words []W, stride int, from automaton.Window)
	// accumulate adds to each word after the first few the one that is so far back, in order.
	accumulate func(words []W, back int)
	// combine fills an even number of rows of totals. The terms of the first count from words[first].
	combine func(totals []W, width int, words []W, first, stride int, terms []term[W])
	// decide writes the next states of the cells in from, which has the same rectangle as to.
	decide func(to, from automaton.Window, totals []W, clauses []clause[W], states int)
}

// bandRows is how many rows of totals are made at a time, so that they stay in cache. It is even.
const bandRows = 8

// A sumKernel steps windows whose width is a multiple of bytewise.Lanes, by a recipe.
type sumKernel[W word] struct {
	*transition
	routines[W]
	recipe  recipe
	clauses [2][]clause[W] // for even and odd generations

	words  []W
	stride int // of the words, which the terms are for
	terms  [][]term[W]
	totals [2][]W // by the terms
}

// NewKernel implements automaton.Transition.
func (t *transition) NewKernel(instructions kernel.Kernel) automaton.Kernel {
	return bytewise.AnyWidth(t.wholeKernel(instructions))
}

func newSumKernel[W word](t *transition, r routines[W]) *sumKernel[W] {
	k := &sumKernel[W]{transition: t, routines: r, recipe: t.recipe()}
	k.terms = make([][]term[W], len(k.recipe.taps))
	for i, p := range t.phases {
		for state, set := range [...]totals{p.birth, p.survival} {
			for _, s := range set {
				// What lies beyond would be taken for a negative total.
				low, high := max(s.low, 0), min(s.high, k.recipe.greatest)
				if low <= high {
					k.clauses[i] = append(k.clauses[i], clause[W]{W(low), W(high - low), W(state)})
				}
			}
		}
	}
	return k
}

// Step implements automaton.Kernel.
func (k *sumKernel[W]) Step(to, from automaton.Window, generation int64) {
	first := k.sum(from)
	first += (to.Rect.Min.Y-from.Rect.Min.Y)*k.stride + to.Rect.Min.X - from.Rect.Min.X
	width := to.Rect.Dx()
	for y := to.Rect.Min.Y; y < to.Rect.Max.Y; y += bandRows {
		band := to.Rect
		band.Min.Y = y
		band.Max.Y = min(y+bandRows, to.Rect.Max.Y)
		size := width * (band.Dy() + band.Dy()&1)
		for i, terms := range k.terms {
			k.totals[i] = slices.Grow(k.totals[i][:0], size)[:size]
			k.combine(k.totals[i], width, k.words, first, k.stride, terms)
		}
		if len(k.terms) > 1 {
			k.takeOddTotals(band)
		}
		k.decide(to.Part(band), from.Part(band), k.totals[0], k.clauses[generation&1], k.states)
		first += bandRows * k.stride
	}
}

// sum fills the words with the last running sum of a window, and returns where its top left cell is.
//
// The sums run on from each row into the next, through whatever lies between. That does no harm,
// as it cancels. But the words before the first row must be 0, and there is a spare row after the last.
func (k *sumKernel[W]) sum(from automaton.Window) (first int) {
	const vectorWords = 16
	k.setStride((from.Rect.Dx() + vectorWords - 1) &^ (vectorWords - 1))
	first = sumMargin * k.stride
	end := first + from.Rect.Dy()*k.stride
	k.words = slices.Grow(k.words[:0], end+k.stride)[:end+k.stride]
	clear(k.words[:first])
	if k.shape.values == nil {
		k.markLive(k.words[first:], k.stride, from)
	} else {
		for y := range from.Rect.Dy() {
			for x, state := range from.Row(from.Rect.Min.Y + y) {
				k.words[first+y*k.stride+x] = W(k.shape.values[state])
			}
		}
	}
	for _, direction := range k.recipe.sums {
		back := direction.Y*k.stride + direction.X
		k.accumulate(k.words[first-back:end], back)
	}
	return first
}

func (k *sumKernel[W]) setStride(stride int) {
	if stride == k.stride {
		return
	}
	k.stride = stride
	for i, taps := range k.recipe.taps {
		k.terms[i] = k.terms[i][:0]
		for _, t := range taps {
			k.terms[i] = append(k.terms[i], term[W]{t.offset.Y*stride + t.offset.X, W(t.weight)})
		}
	}
}

// takeOddTotals gives the cells of a band whose coordinates have an odd sum their own totals.
func (k *sumKernel[W]) takeOddTotals(band image.Rectangle) {
	width := band.Dx()
	for y := range band.Dy() {
		even, odd := k.totals[0][y*width:][:width], k.totals[1][y*width:][:width]
		for x := (band.Min.X + band.Min.Y + y + 1) & 1; x < width; x += 2 {
			even[x] = odd[x]
		}
	}
}
