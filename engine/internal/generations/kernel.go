package generations

import (
	"encoding/binary"
	"slices"

	"lifeline/engine/internal/automaton"
	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/bytewise"
	"lifeline/engine/internal/kernel"
)

// A bitKernel steps the live cells as bits, in strips of up to 64 columns, and then the states eight at a time.
type bitKernel struct {
	rule   *kernel.Rule
	states int
	rows   []kernel.Row
	next   []uint64
}

func (k *bitKernel) Step(to, from automaton.Window, _ int64) {
	height := to.Rect.Dy()
	k.rows = slices.Grow(k.rows[:0], height+2)[:height+2]
	k.next = slices.Grow(k.next[:0], height)[:height]
	for left := 0; left < to.Rect.Dx(); left += bitmap.Size {
		width := min(bitmap.Size, to.Rect.Dx()-left)
		for y := range k.rows {
			k.rows[y] = liveRow(from.Cells[y*from.Stride+left:][:width+2])
		}
		k.rule.Apply(k.rows, k.next)
		for y, lives := range k.next {
			k.decay(to.Cells[y*to.Stride+left:][:width], from.Cells[(y+1)*from.Stride+left+1:], lives)
		}
	}
}

// liveRow packs the cells in state 1, of which the first and the last are only neighbours.
func liveRow(cells []uint8) kernel.Row {
	width := len(cells) - 2
	west, east := bytewise.Live(uint64(cells[0])), bytewise.Live(uint64(cells[width+1]))
	live := east << width
	for x := 0; x < width; x += 8 {
		live |= bytewise.Gather(bytewise.Live(binary.LittleEndian.Uint64(cells[1+x:]))) << (x & 63)
	}
	return kernel.NewRow(west<<63, live, east)
}

// decay writes the next states of a row, given the cells that the two-state rule would have alive.
func (k *bitKernel) decay(to, from []uint8, lives uint64) {
	for x := 0; x+8 <= len(to); x += 8 {
		binary.LittleEndian.PutUint64(to[x:], bytewise.Decay(binary.LittleEndian.Uint64(from[x:]), bytewise.Spread(uint8(lives)), k.states))
		lives >>= 8
	}
}
