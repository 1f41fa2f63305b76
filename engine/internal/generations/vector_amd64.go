package generations

import (
	"math/bits"

	"lifeline/engine/internal/automaton"
	"lifeline/engine/internal/bytewise"
	"lifeline/engine/internal/kernel"
	"lifeline/engine/internal/notation"
)

// A shuffle is a table of 16 bytes, which a vector looks up in each lane.
type shuffle [16]uint8

// The bits of an outcome, which lie above those of a class: the least of a state and 2.
const (
	born     = 4
	survives = 8
)

// A byteKernel holds the tables that the assembly reads.
type byteKernel struct {
	step   shuffle // from a class and an outcome, what to add to the state
	states uint8   // the sum that stands for state 0

	// A rule that counts its eight neighbours:
	totalistic bool
	notLive    shuffle // from a class
	outcomes   shuffle // from how many cells of the 3x3 square are not live

	// Any other. A row of the square is three bits, the left one lowest. The middle row's last two choose
	// a quarter; the top row and the middle one's first choose a byte of that; the bottom row chooses a bit.
	quarters [4]shuffle
	oneHot   shuffle
}

// vectorKernel returns nil unless there is one for these instructions.
func (t *transition) vectorKernel(instructions kernel.Kernel) automaton.Kernel {
	if !bytewise.HasAVX2(instructions) {
		return nil
	}
	k := &byteKernel{
		states:     uint8(t.states),
		totalistic: notation.Rule{Table: t.base.Table, Neighbours: notation.Moore}.Totalistic(),
		notLive:    shuffle{1, 0, 1},
		oneHot:     shuffle{1, 2, 4, 8, 16, 32, 64, 128},
	}
	for i := range k.step {
		if class := i & 3; class == 0 && i&born != 0 || class == 1 && i&survives == 0 || class == 2 {
			k.step[i] = 1
		}
	}
	for n := range notation.Neighbourhood(kernel.Neighbourhoods) {
		if !t.base.Table.Has(uint(n)) {
			continue
		}
		k.quarters[n>>4&3][n&15] |= 1 << (n >> 6)
		outcome := uint8(born)
		if n&notation.Centre != 0 {
			outcome = survives
		}
		k.outcomes[9-bits.OnesCount(uint(n))] |= outcome
	}
	return k
}

func (k *byteKernel) Step(to, from automaton.Window, _ int64) {
	width, height := to.Rect.Dx(), to.Rect.Dy()
	// The assembly checks no bounds.
	_ = to.Cells[(height-1)*to.Stride+width-1]
	_ = from.Cells[(height+1)*from.Stride+width+1]
	for x := 0; x < width; x += bytewise.Lanes {
		if k.totalistic {
			countAVX2(k, &to.Cells[x], to.Stride, &from.Cells[x], from.Stride, height)
		} else {
			lookUpAVX2(k, &to.Cells[x], to.Stride, &from.Cells[x], from.Stride, height)
		}
	}
}

// These step a strip that is one vector wide. They are given the top left cell of its halo.

//go:noescape
func countAVX2(k *byteKernel, to *uint8, toStride int, from *uint8, fromStride, height int)

//go:noescape
func lookUpAVX2(k *byteKernel, to *uint8, toStride int, from *uint8, fromStride, height int)
