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
	awake    []uint32          // in reading order
	woken    []uint32          // have woken, and are not yet in awake
	sleeping [2]int64          // the population of the sleeping tiles in each buffer
	borders  [8]kernel.Squares // that touch the neighbour in each direction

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
	}
	info.state = needed
}

// plan wakes the tiles that a change can reach in the next batch, and puts the
// others to sleep. If it fails, no cell has changed and it can be called again.
func (b *board) plan() error {
	for _, list := range [...][]uint32{b.awake, b.woken} { // edits leave changes in the second
		for _, t := range list {
			if changed := b.tiles.Tiles[t].Changed; changed != 0 {
				if err := b.wakeAround(t, changed); err != nil {
					return err
				}
			}
		}
	}
	b.sleepUnneeded()
	b.mergeWoken()
	return nil
}

// wakeAround wakes a tile that has changed, and the neighbours that are near the change.
func (b *board) wakeAround(t uint32, changed kernel.Squares) (err error) {
	b.info[t].state = needed
	if b.info[t].nearSeam {
		return b.wakeArea(squaresBounds(changed).Add(b.rect(t).Min).Inset(-maxBatch))
	}
	for near := b.bordersOf(changed); near != 0; near &= near - 1 {
		direction := bits.TrailingZeros(near)
		n := b.linked(t, direction)
		if n == 0 {
			place, exists := b.adjacent(b.info[t].place, direction)
			if !exists {
				continue
			}
			if n, err = b.layout.makeTile(place); err != nil {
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
func (a *activity) bordersOf(squares kernel.Squares) uint {
	touch := func(direction int) uint {
		if squares&a.borders[direction] != 0 {
			return 1
		}
		return 0
	}
	return touch(0) | touch(1)<<1 | touch(2)<<2 | touch(3)<<3 | touch(4)<<4 | touch(5)<<5 | touch(6)<<6 | touch(7)<<7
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
