package larger

import (
	"lifeline/engine/internal/automaton"
	"lifeline/engine/internal/bytewise"
)

// A vectorSquare goes down strips that are one vector wide.
type vectorSquare struct {
	radius, states int
	phases         [2]byteSets // for even and odd generations
	rowSums        []uint8     // for the strip in hand; those of the 2*radius+1 rows before the first stay 0
}

// byteSets has the totals of birth and of survival. Total n is bit n/16%8 of byte [n/128][n%16].
type byteSets [2][2][16]uint8

func newVectorSquare(t *transition) *vectorSquare {
	k := &vectorSquare{radius: t.shape.radius, states: t.states}
	for i, p := range t.phases {
		for state, set := range [...]totals{p.birth, p.survival} {
			for n := range 256 {
				if set.has(n) {
					k.phases[i][state][n/128][n%16] |= 1 << (n / 16 % 8)
				}
			}
		}
	}
	return k
}

// Step implements automaton.Kernel, for windows whose width is a multiple of bytewise.Lanes.
func (k *vectorSquare) Step(to, from automaton.Window, generation int64) {
	width, height := to.Rect.Dx(), to.Rect.Dy()
	if size := (height + 4*k.radius + 1) * bytewise.Lanes; len(k.rowSums) < size {
		k.rowSums = make([]uint8, size)
	}
	// The assembly checks no bounds.
	_ = to.Cells[(height-1)*to.Stride+width-1]
	_ = from.Cells[(height+2*k.radius-1)*from.Stride+width+2*k.radius-1]
	for x := 0; x < width; x += bytewise.Lanes {
		squareStrip(&to.Cells[x], to.Stride, &from.Cells[x], from.Stride, height, k.radius, k.states, &k.phases[generation&1], &k.rowSums[0])
	}
}

// squareStrip steps a strip that is one vector wide. It is given the top left cell of the halo.
//
//go:noescape
func squareStrip(to *uint8, toStride int, from *uint8, fromStride, height, radius, states int, sets *byteSets, rowSums *uint8)
