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

type tileState uint8

const (
	unused tileState = iota
	asleep
	drowsy // awake, with no reason yet to stay so
	alert  // to be awake in the next batch
)

// activity is which tiles are stepped.
type activity struct {
	awake    []uint32 // in reading order
	roused   []uint32 // have woken, and are not yet in awake
	sleeping [2]int64 // the population of the sleeping tiles in each buffer
	borders  [8]kernel.Squares

	// An edited generation does not follow from the one before, so equalling
	// the generation before last proves nothing for this many more.
	unproven int
}

// rouse makes sure that a tile is stepped in the next batch.
func (b *board) rouse(t uint32) {
	facts := &b.facts[t]
	if facts.state == asleep {
		b.sleeping[0] -= int64(facts.populations[0])
		b.sleeping[1] -= int64(facts.populations[1])
		tile := &b.tiles.Tiles[t]
		tile.Changed, tile.Blank = 0, facts.populations == [2]uint16{} && tile.Shape == 0
		b.roused = append(b.roused, t)
	}
	facts.state = alert
}

// plan wakes the tiles that a change can reach in the next batch, and puts the
// others to sleep. If it fails, no cell has changed and it can be called again.
func (b *board) plan() error {
	for _, list := range [...][]uint32{b.awake, b.roused} { // edits leave changes in the second
		for _, t := range list {
			if changed := b.tiles.Tiles[t].Changed; changed != 0 {
				if err := b.spread(t, changed); err != nil {
					return err
				}
			}
		}
	}
	b.retire()
	b.admit()
	return nil
}

// spread rouses a tile that has changed, and the neighbours that are near the change.
func (b *board) spread(t uint32, changed kernel.Squares) (err error) {
	b.facts[t].state = alert
	if b.facts[t].nearSeam {
		return b.rouseArea(squaresBounds(changed).Add(b.rect(t).Min).Inset(-maxBatch))
	}
	for near := b.bordersOf(changed); near != 0; near &= near - 1 {
		direction := bits.TrailingZeros(near)
		n := b.linked(t, direction)
		if n == 0 {
			place, exists := b.adjacent(b.facts[t].place, direction)
			if !exists {
				continue
			}
			if n, err = b.layout.provide(place); err != nil {
				return err
			}
		}
		b.rouse(n)
	}
	return nil
}

// rouseArea rouses the tiles that an area covers, through any seams.
func (b *board) rouseArea(area image.Rectangle) (err error) {
	for patch := range b.surface.Patches(area) {
		for place := range points(b.placesOf(patch.Cells())) {
			t := b.layout.tileAt(place)
			if t == 0 {
				if t, err = b.layout.provide(place); err != nil {
					return err
				}
			}
			b.rouse(t)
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

// retire puts to sleep the tiles that nothing has roused.
func (b *board) retire() {
	kept := b.awake[:0]
	for _, t := range b.awake {
		facts := &b.facts[t]
		if facts.state == alert || b.unproven > 0 {
			facts.state = drowsy
			kept = append(kept, t)
			if tile := &b.tiles.Tiles[t]; tile.Changed == 0 && !tile.Blank && tile.Shape == 0 {
				tile.Blank = !bitmap.AnyAlive(b.words(t, 0)) && !bitmap.AnyAlive(b.words(t, 1))
			}
			continue
		}
		facts.state, facts.populations = asleep, [2]uint16{}
		for buffer := 0; buffer < 2 && !b.tiles.Tiles[t].Blank; buffer++ {
			population := bitmap.Population(b.words(t, buffer))
			facts.populations[buffer] = uint16(population)
			b.sleeping[buffer] += int64(population)
		}
		if facts.populations == [2]uint16{} {
			b.layout.emptied(t)
		}
	}
	b.awake = kept
}

// admit merges the roused tiles into the awake.
func (b *board) admit() {
	order := func(s, t uint32) int { return bitmap.ReadingOrder(b.facts[s].place, b.facts[t].place) }
	slices.SortFunc(b.roused, order)
	unmoved := len(b.awake)
	b.awake = b.awake[:unmoved+len(b.roused)]
	for i, t := range slices.Backward(b.roused) {
		at, _ := slices.BinarySearchFunc(b.awake[:unmoved], t, order)
		copy(b.awake[at+i+1:], b.awake[at:unmoved])
		b.awake[at+i], unmoved = t, at
		b.facts[t].state = drowsy
	}
	b.roused = b.roused[:0]
}
