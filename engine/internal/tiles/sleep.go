package tiles

import (
	"image"
	"math/bits"
	"slices"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/kernel"
)

// maxBatch is how many generations pass before the board looks again at which
// tiles need work. A change travels a cell a generation at most, so it stays
// within one square of where the kernel saw it.
const maxBatch = kernel.SquareSize

// A tileState says whether a tile is stepped. Those after asleep are.
type tileState uint8

const (
	unused tileState = iota // spare, on a plane
	asleep                  // both buffers stay as they are
	awake                   // stepped, with no reason yet to stay so
	needed                  // to be stepped in the next batch
)

// activity is which tiles are stepped.
type activity struct {
	awake    []uint32    // in reading order
	woken    []uint32    // have woken, and are not yet in awake
	lately   placeFilter // of the tiles that are awake, and of some that have been
	sleeping [2]int64    // the population of the sleeping tiles in each buffer

	// An edited generation does not follow from the one before, so equalling
	// the generation before last proves nothing for this many more. No tile sleeps meanwhile.
	noSleepFor int
}

// wake makes sure that a tile is stepped in the next batch.
func (b *board) wake(t uint32) {
	info := &b.info[t]
	if info.state == asleep {
		b.sleeping[0] -= int64(info.populations[0])
		b.sleeping[1] -= int64(info.populations[1])
		tile := &b.tiles.Tiles[t]
		tile.Changed = 0
		tile.Blank = info.populations == [2]uint16{} && tile.Shape == 0
		b.woken = append(b.woken, t)
		b.lately.add(info.place)
	}
	info.state = needed
}

// forgetSleepers leaves in lately only the tiles that are awake.
func (b *board) forgetSleepers() {
	b.lately = placeFilter{}
	for _, list := range [...][]uint32{b.awake, b.woken} {
		for _, t := range list {
			b.lately.add(b.info[t].place)
		}
	}
}

// plan wakes the tiles that a change can reach in the next batch, and puts the
// others to sleep. If it fails, no cell has changed and it can be called again.
func (b *board) plan() error {
	for _, list := range [...][]uint32{b.awake, b.woken} { // edits leave changes in the second
		for ; len(list) > 0; list = list[min(len(list), tilesPerWord):] {
			if err := b.wakeAround(list[:min(len(list), tilesPerWord)]); err != nil {
				return err
			}
		}
	}
	b.sleepUnneeded()
	b.mergeWoken()
	return nil
}

// tilesPerWord is how many have room in a word for a bit in each direction.
const tilesPerWord = 64 / len(offsets)

// wakeAround keeps awake those of a few tiles that have changed, and wakes the neighbours that
// are near a change. It takes all their neighbours in one loop, whose end cannot be predicted.
func (b *board) wakeAround(tiles []uint32) (err error) {
	var near uint64
	for i, t := range tiles {
		info, changed := &b.info[t], b.tiles.Tiles[t].Changed
		info.state |= tileState(min(changed, 1)) // from awake to needed
		if !info.nearSeam {
			near |= uint64(b.bordersOf(changed)) << (i * len(offsets) & 63)
		} else if changed != 0 {
			if err := b.wakeArea(squaresBounds(changed).Add(b.rect(t).Min).Inset(-maxBatch)); err != nil {
				return err
			}
		}
	}
	for ; near != 0; near &= near - 1 {
		bit := bits.TrailingZeros64(near)
		t, direction := tiles[bit/len(offsets)], bit%len(offsets)
		n := b.linked(t, direction)
		if info := &b.info[n]; info.state > asleep { // as most are
			info.state = needed
			continue
		}
		if n == 0 {
			place, exists := b.adjacent(b.info[t].place, direction)
			if !exists {
				continue
			}
			n, err = b.layout.makeTile(place)
			if err != nil {
				return err
			}
		}
		b.wake(n)
	}
	return nil
}

// wakeArea wakes the tiles that an area covers, through any seams.
func (b *board) wakeArea(area image.Rectangle) error {
	for patch := range b.surface.Patches(area) {
		for place := range points(b.placesOf(patch.Cells())) {
			t, err := b.ensureTile(place)
			if err != nil {
				return err
			}
			b.wake(t)
		}
	}
	return nil
}

// squaresBounds returns the box, within its tile, of at least one square.
func squaresBounds(squares kernel.Squares) image.Rectangle {
	const across = kernel.Width / kernel.SquareSize
	set := uint64(squares)
	columns := set | set>>32
	columns |= columns >> 16
	columns = (columns | columns>>8) & 0xff
	return image.Rectangle{
		Min: image.Pt(bits.TrailingZeros64(columns), bits.TrailingZeros64(set)/across).Mul(kernel.SquareSize),
		Max: image.Pt(bits.Len64(columns), (bits.Len64(set)-1)/across+1).Mul(kernel.SquareSize),
	}
}

// bordersOf returns a bit for each direction in which some of the squares
// touch a neighbour. It has no branch, as none could be predicted.
func (b *board) bordersOf(squares kernel.Squares) uint {
	const left, right = 0x0101010101010101, 0x8080808080808080
	set := uint64(squares)
	// The three directions of a row of squares: its left end, any of it, and its right end.
	along := func(row uint64) uint64 { return row&1 | min(row, 1)<<1 | row>>7<<2 }
	top, bottom := set&0xff, set>>((b.tiles.Height()-kernel.SquareSize)&63)
	return uint(along(top) | min(set&left, 1)<<kernel.West | min(set&right, 1)<<kernel.East | along(bottom)<<kernel.SouthWest)
}

// sleepUnneeded puts to sleep the tiles that no change can reach.
func (b *board) sleepUnneeded() {
	kept := b.awake[:0]
	for _, t := range b.awake {
		info := &b.info[t]
		if info.state == needed || b.noSleepFor > 0 {
			info.state = awake
			kept = append(kept, t)
			if tile := &b.tiles.Tiles[t]; tile.Changed == 0 && !tile.Blank && tile.Shape == 0 {
				tile.Blank = bitmap.Columns(b.words(t, 0)) == 0 && bitmap.Columns(b.words(t, 1)) == 0
			}
			continue
		}
		info.state = asleep
		info.populations = [2]uint16{}
		for buffer := 0; buffer < 2 && !b.tiles.Tiles[t].Blank; buffer++ {
			population := bitmap.Population(b.words(t, buffer))
			info.populations[buffer] = uint16(population)
			b.sleeping[buffer] += int64(population)
		}
		if info.populations == [2]uint16{} {
			b.layout.fellEmpty(t)
		}
	}
	b.awake = kept
}

// mergeWoken merges the woken tiles into the awake.
func (b *board) mergeWoken() {
	if len(b.woken) == 0 {
		return
	}
	slices.SortFunc(b.woken, b.readingOrder)
	unmoved := len(b.awake)
	b.awake = b.awake[:unmoved+len(b.woken)]
	for i, t := range slices.Backward(b.woken) {
		at, _ := slices.BinarySearchFunc(b.awake[:unmoved], t, b.readingOrder)
		copy(b.awake[at+i+1:], b.awake[at:unmoved])
		b.awake[at+i] = t
		unmoved = at
		b.info[t].state = awake
	}
	b.woken = b.woken[:0]
}
