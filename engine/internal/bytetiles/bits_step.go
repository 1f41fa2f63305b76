package bytetiles

import (
	"image"
	"math/bits"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/kernel"
)

// A bitWorker has the live cells of one tile, in the middle of a board of the two-state
// kernel that is a block larger on every side. Its pieces lie as they do in a plane.
type bitWorker struct {
	board       kernel.Board
	columnWords int
	list        []uint32
	overwritten []uint64
}

func (f *bitFormat) newWorker() *bitWorker {
	k := f.config.Kernel
	side := f.side + 2*bitmap.Size
	words := side * side / kernel.Width
	rule := kernel.Compile(f.rule.Base.Table)
	w := &bitWorker{columnWords: side, overwritten: make([]uint64, f.planes*f.planeWords)}
	w.board = kernel.Board{
		Kernel: k,
		Rules:  [2]*kernel.Rule{rule, rule},
		Cells:  [2][]uint64{make([]uint64, words), make([]uint64, words)},
		Tiles:  make([]kernel.Tile, words/k.Height()),
	}
	for piece := range w.board.Tiles { // the links of the outermost are never read
		own := piece * k.Height()
		above, below := own-1, own+k.Height() // the last word of a piece has its last row
		for direction, word := range [...]int{above - side, above, above + side, own - side, own + side, below - side, below, below + side} {
			w.board.Tiles[piece].Links[direction] = uint32(word)
		}
	}
	return w
}

func (f *bitFormat) step(owner *worker, t *tile, track bool) (population int, changed image.Rectangle) {
	if owner.bits == nil {
		owner.bits = f.newWorker()
	}
	w := owner.bits
	from, to := t.words[f.present()], t.words[f.present()^1]
	if track {
		copy(w.overwritten, to)
	}
	if t.area != t.rect {
		population = t.population[f.present()^1] - f.count(t, f.present()^1, t.area, anyState)
	}
	f.gatherLive(w, t)

	whole := f.widen(t.area, f.grain())
	area := whole.Sub(t.rect.Min)
	height, shift := f.config.Kernel.Height(), f.config.Kernel.HeightShift()
	w.list = w.list[:0]
	for x := area.Min.X; x < area.Max.X; x += kernel.Width {
		for y := area.Min.Y; y < area.Max.Y; y += height {
			w.list = append(w.list, uint32(f.word(x+bitmap.Size, y+bitmap.Size, w.columnWords)>>shift))
		}
	}
	w.board.Step(0, w.list, false)

	for x := area.Min.X; x < area.Max.X; x += kernel.Width {
		lives := w.board.Cells[1][f.word(x+bitmap.Size, area.Min.Y+bitmap.Size, w.columnWords):][:area.Dy()]
		if whole != t.area {
			f.cut(lives, t.area.Max.Sub(t.rect.Min).Sub(image.Pt(x, area.Min.Y)))
		}
		first := f.word(x, area.Min.Y, f.side)
		population += f.decay(to[first:], from[first:], lives, f.planeWords, f.lastAge)
	}
	if track {
		changed = f.differences(to, w.overwritten, area).Add(t.rect.Min)
	}
	return population, changed
}

// gatherLive copies the live cells of a tile's area and its halo into a worker's board.
func (f *bitFormat) gatherLive(w *bitWorker, t *tile) {
	cells := w.board.Cells[0]
	if !t.covered || !t.aligned {
		clear(cells)
	}
	halo := t.area.Inset(-1)
	corner := t.rect.Min.Sub(image.Pt(bitmap.Size, bitmap.Size))
	height := f.config.Kernel.Height()
	// Whole pieces go first, as the cells across a seam can lie in what a piece has beyond the grid.
	for i := range t.sources {
		s := &t.sources[i]
		left, top := max(s.area.Min.X, halo.Min.X)-corner.X, max(s.area.Min.Y, halo.Min.Y)-corner.Y
		right, bottom := min(s.area.Max.X, halo.Max.X)-corner.X, min(s.area.Max.Y, halo.Max.Y)-corner.Y
		if !s.aligned || left >= right || top >= bottom {
			continue
		}
		left, top = left&-kernel.Width, top&-height
		words := (bottom - top + height - 1) & -height
		source, _ := f.wordOf(s.index(left+corner.X-s.area.Min.X, top+corner.Y-s.area.Min.Y))
		live := s.tile.words[f.present()]
		for x := left; x < right; x += kernel.Width {
			copy(cells[x>>bitmap.Shift*w.columnWords+top:][:words], live[source:])
			source += f.side
		}
	}
	if t.aligned {
		return
	}
	for i := range t.sources {
		s, ok := t.sources[i].clip(halo)
		if !ok || s.aligned {
			continue
		}
		live := s.tile.words[f.present()]
		at := s.area.Min.Sub(corner)
		for y := range s.area.Dy() {
			for x := range s.area.Dx() {
				word, bit := f.wordOf(s.index(x, y))
				cells[f.word(at.X+x, at.Y+y, w.columnWords)] |= live[word] >> bit & 1 << ((at.X + x) & bitmap.Mask)
			}
		}
	}
}

// cut kills the cells of a column of pieces that lie beyond a size, where the surface ends.
func (f *bitFormat) cut(column []uint64, size image.Point) {
	inside := bitmap.LowBits(size.X)
	for y := range column {
		if y == size.Y {
			inside = 0
		}
		column[f.word(0, y, 0)] &= inside
	}
}

// differences returns the box of the cells in which two buffers differ, in an area of whole pieces.
func (f *bitFormat) differences(a, b []uint64, area image.Rectangle) (box image.Rectangle) {
	for x := area.Min.X; x < area.Max.X; x += kernel.Width {
		for y := area.Min.Y &^ bitmap.Mask; y < area.Max.Y; y += bitmap.Size {
			var differing, block bitmap.Block
			for first := f.word(x, y, f.side); first < len(a); first += f.planeWords {
				other := (*bitmap.Block)(b[first:])
				for word, cells := range (*bitmap.Block)(a[first:]) {
					differing[word] |= cells ^ other[word]
				}
			}
			for row, word := range &f.rowWords {
				block[row] = differing[word&bitmap.Mask]
			}
			box = box.Union(block.Bounds().Add(image.Pt(x, y)))
		}
	}
	return box
}

// A decayFunc writes the next generation of some words of every plane, which are stride apart, and returns its
// population. It is given the cells that the two-state rule would have alive, a multiple of eight words, and may overwrite them.
type decayFunc func(to, from, lives []uint64, stride, lastAge int) int

func decayPortable(to, from, lives []uint64, stride, lastAge int) (population int) {
	for i, alive := range lives {
		// No age but the last has all of its bits.
		dying, ending := uint64(0), ^uint64(0)
		for word, last := i+stride, lastAge; last > 0; word, last = word+stride, last>>1 {
			dying |= from[word]
			ending &= from[word] | (uint64(last&1) - 1)
		}
		carry := from[i]&^alive | dying
		alive &^= dying
		to[i] = alive
		population += bits.OnesCount64(alive | carry&^ending)
		for word, last := i+stride, lastAge; last > 0; word, last = word+stride, last>>1 {
			to[word] = (from[word] ^ carry) &^ ending
			carry &= from[word]
		}
	}
	return population
}
