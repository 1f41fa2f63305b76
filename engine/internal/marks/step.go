package marks

import (
	"encoding/binary"
	"fmt"
	"image"
	"math/bits"
	"slices"

	"lifeline/engine/internal/automaton"
	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/kernel"
	"lifeline/engine/internal/notation"
)

type transition struct {
	base       *kernel.Rule // steps the live cells
	neighbours notation.Neighbourhood
}

func newTransition(base notation.Rule) *transition {
	table := base.Table
	if table.Has(0) { // the board holds what differs from a live background
		table = kernel.TableOf(func(n uint) bool { return !base.Table.Has(kernel.Neighbourhoods - 1 - n) })
	}
	return &transition{base: kernel.Compile(table), neighbours: base.Neighbours}
}

func (t *transition) NewKernel(kernel.Kernel) automaton.Kernel { return &stripKernel{transition: t} }

// A stripKernel steps the live cells as bits, in strips of 64 columns, and then
// visits only the cells that can change their state.
type stripKernel struct {
	*transition
	rows       []kernel.Row
	live, next []uint64
}

func (k *stripKernel) Step(to, from automaton.Window, _ int64) {
	for left := to.Rect.Min.X; left < to.Rect.Max.X; left += bitmap.Size {
		strip := to.Rect
		strip.Min.X = left
		strip.Max.X = min(left+bitmap.Size, to.Rect.Max.X)
		k.stepStrip(to.Part(strip), from.Part(strip.Inset(-1)))
	}
}

func (k *stripKernel) stepStrip(to, from automaton.Window) {
	width, height := to.Rect.Dx(), to.Rect.Dy()
	k.rows = k.rows[:0]
	k.live = k.live[:0]
	sensitive := false // whether any state here depends on which states its neighbours have
	for y := from.Rect.Min.Y; y < from.Rect.Max.Y; y++ {
		row := from.Row(y)
		west, east := row[0], row[width+1]
		live, high := liveBits(row[1 : width+1])
		sensitive = sensitive || high || max(west, east) >= Boundary
		k.live = append(k.live, live)
		k.rows = append(k.rows, kernel.NewRow(uint64(west)<<63, live|uint64(east&1)<<width, uint64(east&1)))
	}
	k.next = slices.Grow(k.next[:0], height)[:height]
	k.base.Apply(k.rows, k.next)

	for i, lives := range k.next {
		y := to.Rect.Min.Y + i
		row := to.Row(y)
		copy(row, from.Row(y)[1:])
		visit := (k.live[i+1] ^ lives) & bitmap.LowBits(width)
		if sensitive {
			visit |= reactingBits(row)
		}
		for ; visit != 0; visit &= visit - 1 {
			x := bits.TrailingZeros64(visit)
			var neighbours stateSet
			if sensitive {
				neighbours = k.statesAround(from, image.Pt(to.Rect.Min.X+x, y))
			}
			row[x] = nextState(row[x], neighbours, lives>>x&1 != 0)
		}
	}
}

// liveBits returns a bit for each of up to 64 cells that is alive, and whether any is in a state from Boundary on.
func liveBits(cells []uint8) (live uint64, high bool) {
	const ones = 0x0101010101010101
	var carries uint64
	x := 0
	for ; x+8 <= len(cells); x += 8 {
		eight := binary.LittleEndian.Uint64(cells[x:])
		live |= eight & ones * 0x0102040810204080 >> 56 << x // the product gathers the low bits in its top byte
		carries |= eight + (0x80-Boundary)*ones
	}
	for ; x < len(cells); x++ {
		live |= uint64(cells[x]&1) << x
		carries |= uint64(cells[x]) + 0x80 - Boundary
	}
	return live, carries&(0x80*ones) != 0
}

// reactingBits returns a bit for each cell that a neighbour's state can change, with no birth or death by the base rule.
func reactingBits(cells []uint8) (reacting uint64) {
	for x, state := range cells {
		if state&1 != 0 || state > Boundary {
			reacting |= 1 << x
		}
	}
	return reacting
}

func (t *transition) statesAround(w automaton.Window, p image.Point) (states stateSet) {
	corner := w.Cells[(p.Y-1-w.Rect.Min.Y)*w.Stride+p.X-1-w.Rect.Min.X:]
	for i := range 9 {
		if t.neighbours>>i&1 != 0 {
			states |= 1 << corner[i/3*w.Stride+i%3]
		}
	}
	return states
}

func (t *transition) Explain(around automaton.Window, _ int64) string {
	middle := around.Middle()
	switch state := around.At(middle); {
	case state == Boundary:
		return "a boundary never changes"
	case state&1 != 0 && t.statesAround(around, middle).has(Boundary):
		return "a boundary kills its neighbours"
	}
	count := 0
	for i := range 9 {
		if t.neighbours>>i&1 != 0 {
			count += int(around.At(middle.Add(image.Pt(i%3-1, i/3-1))) & 1)
		}
	}
	return fmt.Sprintf("live neighbours: %d", count)
}
