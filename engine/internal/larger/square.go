package larger

import (
	"encoding/binary"
	"slices"

	"lifeline/engine/internal/automaton"
	"lifeline/engine/internal/bytewise"
)

// smallSquare reports whether the shape is a square whose total fits in a byte, as that of most known rules is.
// Such a total is that of the cell above, with one row's sum added and one taken away. One pass does that
// for many cells at a time, several times as fast as running sums.
func (s *shape) smallSquare() bool {
	const maxRadius = 7
	return s.letter == moore && s.radius <= maxRadius
}

// A portableSquare has eight cells to a word.
type portableSquare struct {
	*transition
	// outcomes has, for even and odd generations and each total, 1 for a birth and 2 for survival.
	outcomes [2][256]uint8
	columns  []uint8 // for the row in hand, the live cells within the radius above and below each cell
}

func newPortableSquare(t *transition) *portableSquare {
	k := &portableSquare{transition: t}
	for i, p := range t.phases {
		for state, set := range [...]totals{p.birth, p.survival} {
			for n := range k.outcomes[i] {
				if set.has(n) {
					k.outcomes[i][n] |= 1 << state
				}
			}
		}
	}
	return k
}

// Step implements automaton.Kernel, for windows whose width is a multiple of bytewise.Lanes.
func (k *portableSquare) Step(to, from automaton.Window, generation int64) {
	radius := k.shape.radius
	k.columns = slices.Grow(k.columns[:0], from.Rect.Dx())[:from.Rect.Dx()]
	clear(k.columns)
	for y := from.Rect.Min.Y; y < to.Rect.Min.Y+radius; y++ {
		k.addRow(from.Row(y), 1)
	}
	for y := to.Rect.Min.Y; y < to.Rect.Max.Y; y++ {
		k.addRow(from.Row(y+radius), 1)
		k.stepRow(to.Row(y), from.Row(y)[radius:], &k.outcomes[generation&1])
		k.addRow(from.Row(y-radius), -1)
	}
}

// addRow adds the live cells of a row to the columns, or takes them away.
func (k *portableSquare) addRow(cells []uint8, sign int64) {
	order := binary.LittleEndian
	columns := k.columns
	for ; len(cells) >= 8; cells, columns = cells[8:], columns[8:] {
		order.PutUint64(columns, order.Uint64(columns)+uint64(sign)*bytewise.Live(order.Uint64(cells)))
	}
	for x, state := range cells {
		columns[x] += uint8(uint64(sign) * bytewise.Live(uint64(state)))
	}
}

func (k *portableSquare) stepRow(next, cells []uint8, outcomes *[256]uint8) {
	order := binary.LittleEndian
	side := 2*k.shape.radius + 1
	for x := 0; x < len(next); x += 8 {
		var totals uint64
		for columns := k.columns[x:][:side+7]; len(columns) >= 8; columns = columns[1:] {
			totals += order.Uint64(columns)
		}
		var outcome uint64
		for shift := 0; totals != 0; shift += 8 { // a total of 0 is a dead cell that stays so
			outcome |= uint64(outcomes[uint8(totals)]) << (shift & 63)
			totals >>= 8
		}
		states := order.Uint64(cells[x:])
		lives := (outcome&^states | outcome>>1&states) & bytewise.Ones
		order.PutUint64(next[x:], bytewise.Decay(states, lives, k.states))
	}
}
