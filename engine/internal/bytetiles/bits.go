package bytetiles

import (
	"image"
	"math/bits"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/cellset"
	"lifeline/engine/internal/kernel"
)

// bitFormat holds a Generations rule as planes of a bit to a cell. The first has the live cells. The
// others have the bits of a dying cell's age, which is its state less 1, and 0 for any other cell.
//
// A plane is made of the tiles of the two-state kernel, here called pieces, column by column.
type bitFormat struct {
	*Board
	decay      decayFunc
	lastAge    int
	planes     int
	planeWords int
	rowWords   [bitmap.Size]uint8 // where each row of a block lies among its words
}

// A planeRow is one word of each plane, or of each bit of the states.
type planeRow [1 + 8]uint64

func newBitFormat(b *Board) *bitFormat {
	k := &b.config.Kernel
	f := &bitFormat{Board: b, decay: decayFor(*k), lastAge: len(b.rule.States) - 2, planeWords: b.side * b.side / kernel.Width}
	f.planes = 1 + bits.Len(uint(f.lastAge))
	for y := range f.rowWords {
		f.rowWords[y] = uint8(y&-k.Height() + k.Row(y&(k.Height()-1)))
	}
	return f
}

func (f *bitFormat) bufferBytes() int   { return 8 * f.planes * f.planeWords }
func (f *bitFormat) grain() image.Point { return image.Pt(kernel.Width, f.config.Kernel.Height()) }

func (f *bitFormat) allocate(t *tile) {
	size := f.planes * f.planeWords
	words := make([]uint64, 2*size)
	t.words = [2][]uint64{words[:size:size], words[size:]}
}

// word returns where the cell at an offset lies in a plane whose columns have so many words.
func (f *bitFormat) word(x, y, columnWords int) int {
	return x>>bitmap.Shift*columnWords + y&^bitmap.Mask + int(f.rowWords[y&bitmap.Mask])
}

// wordOf returns the word and the bit of one of a tile's cells, counted in reading order.
func (f *bitFormat) wordOf(index int) (word int, bit uint) {
	return f.word(index&(f.side-1), index>>bits.TrailingZeros(uint(f.side)), f.side), uint(index & bitmap.Mask)
}

// occupiedAt returns the cells of a word that are not in state 0.
func (f *bitFormat) occupiedAt(buffer []uint64, word int) (cells uint64) {
	for ; word < len(buffer); word += f.planeWords {
		cells |= buffer[word]
	}
	return cells
}

// statesAt returns the bits of the states of the cells in a word.
func (f *bitFormat) statesAt(buffer []uint64, word int) (states planeRow) {
	carry := f.occupiedAt(buffer, word)
	for bit := range f.planes - 1 {
		age := buffer[word+(1+bit)*f.planeWords]
		states[bit] = age ^ carry
		carry &= age
	}
	states[f.planes-1] = carry
	return states
}

// setStates is the reverse of statesAt.
func (f *bitFormat) setStates(buffer []uint64, word int, states *planeRow) {
	var dying uint64
	for _, cells := range states[1:f.planes] {
		dying |= cells
	}
	buffer[word] = states[0] &^ dying
	borrow := dying | states[0]
	for bit := range f.planes - 1 {
		buffer[word+(1+bit)*f.planeWords] = states[bit] ^ borrow
		borrow &^= states[bit]
	}
}

func (f *bitFormat) flip(t *tile, corner image.Point, flips *cellset.ByteBlock) {
	planes := make([]bitmap.Block, f.stateBits())
	for bit := range planes {
		f.routines.Pack(&planes[bit], flips[:], bitmap.Size, 1<<bit)
	}
	corner = corner.Sub(t.rect.Min)
	for y := range bitmap.Size {
		var flipped uint64
		for bit := range planes {
			flipped |= planes[bit][y]
		}
		if flipped == 0 {
			continue
		}
		word := f.word(corner.X, corner.Y+y, f.side)
		now, before := f.statesAt(t.words[f.present()], word), f.statesAt(t.words[f.present()^1], word)
		for bit := range planes {
			now[bit] ^= planes[bit][y]
			before[bit] = now[bit]&flipped | before[bit]&^flipped
		}
		f.setStates(t.words[f.present()], word, &now)
		f.setStates(t.words[f.present()^1], word, &before)
	}
}

// count is asked only for anyState, as the rule has no marks.
func (f *bitFormat) count(t *tile, buffer int, area image.Rectangle, _ uint8) (count int) {
	area = f.widen(area, f.grain()).Sub(t.rect.Min)
	for x := area.Min.X; x < area.Max.X; x += kernel.Width {
		first := f.word(x, area.Min.Y, f.side)
		for word := first; word < first+area.Dy(); word++ {
			count += bits.OnesCount64(f.occupiedAt(t.words[buffer], word))
		}
	}
	return count
}

func (f *bitFormat) pack(block *bitmap.Block, t *tile, buffer int, corner image.Point, mask uint8) {
	corner = corner.Sub(t.rect.Min)
	first := f.word(corner.X, corner.Y, f.side)
	plane := func(i int) *bitmap.Block { return (*bitmap.Block)(t.words[buffer][first+i*f.planeWords:]) }
	cells := *plane(0)
	for i := 1; i < f.planes; i++ {
		for word, age := range plane(i) {
			cells[word] |= age
		}
	}
	if mask != anyState { // add 1 to the ages, as far as that bit
		bit := bits.TrailingZeros8(mask)
		for i := range bit {
			for word, age := range plane(1 + i) {
				cells[word] &= age
			}
		}
		if 1+bit < f.planes {
			for word, age := range plane(1 + bit) {
				cells[word] ^= age
			}
		}
	}
	for y, word := range &f.rowWords {
		block[y] = cells[word&bitmap.Mask]
	}
}

func (f *bitFormat) read(to []uint8, stride int, from source) {
	for y := range from.area.Dy() {
		for x := range from.area.Dx() {
			word, shift := f.wordOf(from.index(x, y))
			states := f.statesAt(from.tile.words[f.present()], word)
			var state uint8
			for bit, cells := range states[:f.planes] {
				state |= uint8(cells>>shift&1) << bit
			}
			to[y*stride+x] = state
		}
	}
}
