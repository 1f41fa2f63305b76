package hashlife

import (
	"encoding/binary"
	"image"
	"iter"

	"lifeline/engine/internal/automaton"
	"lifeline/engine/internal/kernel"
)

// A tree of bytes is a tree like any other, of a board that is magnified four
// times. Each cell takes a square of 4x4 bits, and spells its state in them:
//
//	0 1 2 3
//	4 5 6 7
//	. . . .
//	. . . .
//
// So a leaf is 8x8 cells, and a generation is as far as four of the tree's own. Whatever
// stores, moves, crops or flips bits does the same to states, at multiples of four.
const (
	// ByteShift turns a coordinate of the board into one of a tree of bytes.
	ByteShift = 2

	byteSide      = 1 << ByteShift
	byteLeafCells = leafSize / byteSide // on a side

	lowBitOfEachNibble = 0x1111111111111111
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
	for ; len(words) >= byteSide; words = words[byteSide:] {
		live := words[0]
		if !s.rule.Marks {
			live |= words[1]
			live |= live >> 2
			live |= live >> 1
		}
		words[0] = live & lowBitOfEachNibble
		words[1] = 0
	}
}

// stateRow returns a row of a leaf's cells, a byte to each.
func stateRow(l *Leaf, y int) uint64 {
	return spreadNibbles(l.Row(y*byteSide)) | spreadNibbles(l.Row(y*byteSide+1))<<4
}

// addStateRow is the reverse of stateRow, for a row that is empty.
func addStateRow(l *Leaf, y int, states uint64) {
	l.AddRow(y*byteSide, gatherNibbles(states))
	l.AddRow(y*byteSide+1, gatherNibbles(states>>4))
}

// spreadNibbles gives each of eight nibbles a byte.
func spreadNibbles(nibbles uint32) uint64 {
	n := uint64(nibbles)
	n = (n | n<<16) & 0x0000ffff0000ffff
	n = (n | n<<8) & 0x00ff00ff00ff00ff
	return (n | n<<4) & 0x0f0f0f0f0f0f0f0f
}

// gatherNibbles returns the low nibbles of eight bytes.
func gatherNibbles(bytes uint64) uint32 {
	n := bytes & 0x0f0f0f0f0f0f0f0f
	n = (n | n>>4) & 0x00ff00ff00ff00ff
	n = (n | n>>8) & 0x0000ffff0000ffff
	return uint32(n | n>>16)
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
			binary.LittleEndian.PutUint64(cells[y*side:], stateRow(leaf, y))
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
		addStateRow(&s.middle, y, binary.LittleEndian.Uint64(cells[y*side:]))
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
			row := stateRow(s.leaf(id), y/byteSide) >> (area.Min.X / byteSide * 8)
			for x := area.Min.X; x < area.Max.X && row != 0; x += byteSide {
				if uint8(row) != 0 && !yield(image.Pt(x, y), uint8(row)) {
					return
				}
				row >>= 8
			}
		}
	}
}
