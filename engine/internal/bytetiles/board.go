package bytetiles

import (
	"image"
	"iter"
	"math/big"
	"unsafe"

	"lifeline/engine/internal/automaton"
	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/bytewise"
	"lifeline/engine/internal/cellset"
	"lifeline/engine/internal/stepper"
	"lifeline/engine/internal/surface"
	"lifeline/engine/internal/sweep"
)

// The sides of tiles, which are powers of two, in cells. A small grid has less.
const (
	leastSide = 128
	mostSide  = 1024
	// A side of so many times the range makes a tile with its halo 2.25 times as large.
	sidesPerRange = 4
)

// A Board is a stepper.Stepper and a stepper.StateRenderer.
type Board struct {
	config   stepper.Config // with the present generation and edge contact
	rule     *automaton.Rule
	routines bytewise.Routines
	format   format
	alive    uint8       // a live cell's state has one of these bits
	origin   image.Point // the top left cell of some tile
	side     int

	tiles      []*tile
	byCorner   map[image.Point]*tile
	awake      []*tile  // those with an area or with changes
	population [2]int64 // in each buffer

	workers  []*worker // for each thread that has been used
	team     sweep.Team
	tracking bool // the generation in hand is the last of its batch
}

// A tile holds the cells of a square. Those beyond the surface stay in state 0.
type tile struct {
	// The buffers, in the one of these that the board's format uses.
	bytes [2][]uint8
	words [2][]uint64

	rect       image.Rectangle
	population [2]int

	changed image.Rectangle // holds the cells that differ from two generations ago, and the edited ones
	edited  image.Rectangle // holds the cells that were flipped since the last step, which do not follow from the other buffer
	area    image.Rectangle // is stepped in this batch

	sources []source // of the tile with its halo; nil if they must be found again
	covered bool     // the sources leave no gap
	aligned bool     // every source is
	awake   bool
	index   int // in Board.tiles
}

// New returns a board that holds cells.
func New(config stepper.Config, cells cellset.Set) (*Board, error) {
	b := &Board{
		config:   config,
		rule:     config.Automaton,
		routines: bytewise.For(config.Kernel),
		alive:    anyState,
		origin:   Origin(config.Surface),
		side:     bitmap.Size,
		byCorner: map[image.Point]*tile{},
	}
	if b.rule.Marks {
		b.alive = 1
	}
	extent := config.Surface.Rect().Size()
	for b.side < min(max(leastSide, sidesPerRange*b.rule.Range), mostSide, max(extent.X, extent.Y)) {
		b.side *= 2
	}
	b.format = byteFormat{b}
	if b.rule.Generations() {
		b.format = newBitFormat(b)
	}
	if err := b.Toggle(cells); err != nil {
		return nil, err
	}
	return b, nil
}

// anyState selects every cell that is not in state 0.
const anyState = 0xff

// Origin returns the cell that is (0, 0) in the windows that kernels get. It is the top left
// cell of a grid, as Golly's triangles point up and down in turn from there.
func Origin(s surface.Surface) image.Point {
	if s.Bounded() {
		return surface.Centered(s.Size).Min
	}
	return image.Point{}
}

// present returns which buffer holds this generation.
func (b *Board) present() int { return int(b.config.Generation & 1) }

// cornerOf returns the top left cell of the square of a side, counted from the origin, that holds a cell.
func (b *Board) cornerOf(cell image.Point, side int) image.Point {
	cell = cell.Sub(b.origin)
	return image.Pt(cell.X&-side, cell.Y&-side).Add(b.origin)
}

// corners yields the top left cell of each square of a side that overlaps an area, which must not be empty.
func (b *Board) corners(area image.Rectangle, side int) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		first := b.cornerOf(area.Min, side)
		for y := first.Y; y < area.Max.Y; y += side {
			for x := first.X; x < area.Max.X; x += side {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// square returns the cells of the square of a side that has a top left cell.
func square(corner image.Point, side int) image.Rectangle {
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(side, side))}
}

// widen returns the least rectangle around an area that is made of pieces of a size, counted from the origin.
// The sides of a piece are powers of two.
func (b *Board) widen(area image.Rectangle, size image.Point) image.Rectangle {
	area = area.Sub(b.origin)
	area.Min = image.Pt(area.Min.X&-size.X, area.Min.Y&-size.Y)
	area.Max = image.Pt((area.Max.X+size.X-1)&-size.X, (area.Max.Y+size.Y-1)&-size.Y)
	return area.Add(b.origin)
}

// occupied reports whether a buffer has a cell that is not in state 0.
func (b *Board) occupied(t *tile, buffer int) bool {
	return t.population[buffer] > 0 || b.rule.Marks && b.format.count(t, buffer, t.rect, anyState) > 0
}

// create makes an empty tile, for which there must be memory.
func (b *Board) create(corner image.Point) *tile {
	t := &tile{rect: square(corner, b.side), index: len(b.tiles)}
	b.format.allocate(t)
	b.forgetSourcesAround(t)
	b.tiles = append(b.tiles, t)
	b.byCorner[corner] = t
	return t
}

// free drops a tile that is empty and not in the list of those awake.
func (b *Board) free(t *tile) {
	last := len(b.tiles) - 1
	b.tiles[t.index] = b.tiles[last]
	b.tiles[t.index].index = t.index
	b.tiles[last] = nil
	b.tiles = b.tiles[:last]
	delete(b.byCorner, t.rect.Min)
	b.forgetSourcesAround(t)
}

// wake puts a tile in the list of those awake.
func (b *Board) wake(t *tile) {
	if !t.awake {
		t.awake = true
		b.awake = append(b.awake, t)
	}
}

// tileMemory returns the bytes of a tile, with its sources and its places in the lists and the map.
func (b *Board) tileMemory() int64 {
	const listed = 64
	grid := b.config.Surface.Rect()
	// A grid that is smaller than the range lies many times in a halo.
	pieces := func(extent int) int { return 3 + 2*(b.rule.Range/min(extent, b.side)) }
	sources := pieces(grid.Dx()) * pieces(grid.Dy())
	return int64(2*b.format.bufferBytes()+sources*int(unsafe.Sizeof(source{}))) + int64(unsafe.Sizeof(tile{})) + listed
}

// workerMemory returns about the most bytes that a worker and its kernel hold.
func (b *Board) workerMemory() int64 {
	bytesPerCell := 2 // two windows
	if b.rule.Range > 1 {
		bytesPerCell += 4 // running sums
	}
	side := b.side + 2*b.rule.Range
	return int64(bytesPerCell * side * side)
}

// checkRoom refuses so many more tiles if they do not fit. One worker must fit too.
func (b *Board) checkRoom(more int64) error {
	tiles := bitmap.SaturatingProduct(int64(len(b.tiles))+more, b.tileMemory())
	if tiles > b.config.MaxMemory-b.workerMemory() {
		return &stepper.MemoryError{Need: max(tiles, tiles+b.workerMemory()), Limit: b.config.MaxMemory}
	}
	return nil
}

// SetMaxMemory changes the limit, in bytes, up to which the board may grow.
func (b *Board) SetMaxMemory(limit int64) { b.config.MaxMemory = limit }

// Blocks returns how many blocks the tiles cover.
func (b *Board) Blocks() int64 { return int64(len(b.tiles)) * b.blocksPerTile() }

func (b *Board) blocksPerTile() int64 { return int64(b.side * b.side / (bitmap.Size * bitmap.Size)) }

// Memory implements stepper.Measures.
func (b *Board) Memory() int64 {
	return int64(len(b.tiles))*b.tileMemory() + int64(len(b.workers))*b.workerMemory()
}

// Generation implements stepper.Measures.
func (b *Board) Generation() int64 { return b.config.Generation }

// EdgeContact implements stepper.Measures.
func (b *Board) EdgeContact() int64 { return b.config.EdgeContact }

// Population implements stepper.Measures.
func (b *Board) Population() int64 { return b.population[b.present()] }

// BigPopulation implements stepper.Measures.
func (b *Board) BigPopulation() *big.Int { return big.NewInt(b.Population()) }
