package hashlife

import (
	"encoding/binary"
	"image"
	"iter"

	"lifeline/engine/internal/automaton"
	"lifeline/engine/internal/kernel"
)

// A tree of bytes is a tree like any other, of a board that is magnified eight times.
// Each cell takes a square of 8x8 bits, and has its state in the top row of those.
// Whatever stores, moves, crops or flips bits then does the same to states, and a
// generation is as long as eight of the tree's own.
//
// A leaf is 4x4 cells, and mostly padding. But leaves so small are few, while with larger ones
// most of the time goes to the rule's kernel: Langton's loops take several times as long with 8x8.
const (
	// ByteShift turns a coordinate of the board into one of a tree of bytes.
	ByteShift = 3

	byteSide      = 1 << ByteShift
	byteLeafCells = leafSize / byteSide // on a side

	lowBitOfEachByte = 0x0101010101010101
)

// NewByteEngine returns an engine for trees of bytes. The rule must have range 1,
// and be the same in every place and generation.
func NewByteEngine(k kernel.Kernel, rule *automaton.Rule, threads int, limit int64) *Engine {
	e := newEngine(threads, limit, func() leafStepper { return &byteSquare{kernel: rule.Transition.NewKernel(k)} })
	e.rule = rule
	return e
}

// Shift returns what turns a coordinate of the board into one of the store's trees.
func (s *Store) Shift() int {
	if s.rule == nil {
		return 0
	}
	return ByteShift
}

// KeepLive leaves one bit for each live cell in the words of a leaf or a block of the tree.
func (t Tree) KeepLive(words []uint64) { t.store.keepLive(words) }

func (s *Store) keepLive(words []uint64) {
	if s.rule == nil {
		return
	}
	for y := 0; y < len(words); y += byteSide {
		if s.rule.Marks {
			words[y] &= lowBitOfEachByte
		} else {
			words[y] = occupied(words[y])
		}
	}
}

// occupied returns 1 for each of eight states that is not 0.
func occupied(states uint64) uint64 {
	states |= states >> 4
	states |= states >> 2
	return (states | states>>1) & lowBitOfEachByte
}

// A byteSquare is the leafStepper of a tree of bytes.
type byteSquare struct {
	kernel automaton.Kernel
	cells  [2][4 * byteLeafCells * byteLeafCells]uint8 // the square, in two generations by turns
	middle Leaf
}

func (s *byteSquare) Middle(quarters *[4]*Leaf, generations int, _ bool) *Leaf {
	const side = 2 * byteLeafCells
	from := automaton.Window{Cells: s.cells[0][:], Stride: side, Rect: image.Rect(0, 0, side, side)}
	to := automaton.Window{Cells: s.cells[1][:], Stride: side, Rect: from.Rect}
	for i, leaf := range quarters {
		cells := from.Cells[i/2*byteLeafCells*side+i%2*byteLeafCells:]
		for y := range byteLeafCells {
			binary.LittleEndian.PutUint32(cells[y*side:], leaf.Row(y*byteSide))
		}
	}
	middle := from.Rect.Inset(side / 4)
	for margin := generations / byteSide; margin > 0; margin-- {
		s.kernel.Step(to.Part(middle.Inset(1-margin)), from.Part(middle.Inset(-margin)), 0)
		from, to = to, from
	}
	s.middle = Leaf{}
	cells := from.Part(middle).Cells
	for y := range byteLeafCells {
		s.middle.AddRow(y*byteSide, binary.LittleEndian.Uint32(cells[y*side:]))
	}
	return &s.middle
}

// A StateReader finds the states that dots show of one tree of bytes, and reads each distinct part once.
type StateReader struct {
	store *Store
	shown map[Part]uint8
}

// StateReader returns a new one for the tree.
func (t Tree) StateReader() StateReader { return StateReader{t.store, map[Part]uint8{}} }

// Shown returns the state that stands for a part, as its rule chooses.
func (r StateReader) Shown(p Part) uint8 {
	if p.none() {
		return 0
	}
	shown, known := r.shown[p]
	if known {
		return shown
	}
	if p.level == LeafLevel {
		for _, state := range r.store.statesIn(p.id, p.area) {
			shown = r.store.rule.Shown(shown, state)
		}
	} else {
		for i, id := range r.store.quarters(p.id) {
			if shown != 1 { // which comes before every other
				shown = r.store.rule.Shown(shown, r.Shown(p.quarter(i, id)))
			}
		}
	}
	r.shown[p] = shown
	return shown
}

// States yields the cells of an area of a tree of bytes that are not in state 0, each with its top left bit.
func (t Tree) States(area image.Rectangle) iter.Seq2[image.Point, uint8] {
	return func(yield func(image.Point, uint8) bool) {
		for at, id := range t.Nodes(area, LeafLevel) {
			for p, state := range t.store.statesIn(id, square(at, LeafLevel).Intersect(area).Sub(at)) {
				if !yield(at.Add(p), state) {
					return
				}
			}
		}
	}
}

// statesIn is States for an area within a leaf.
func (s *Store) statesIn(id ID, area image.Rectangle) iter.Seq2[image.Point, uint8] {
	return func(yield func(image.Point, uint8) bool) {
		for y := area.Min.Y; y < area.Max.Y; y += byteSide {
			row := s.leaf(id).Row(y) >> area.Min.X
			for x := area.Min.X; x < area.Max.X && row != 0; x += byteSide {
				if uint8(row) != 0 && !yield(image.Pt(x, y), uint8(row)) {
					return
				}
				row >>= byteSide
			}
		}
	}
}
