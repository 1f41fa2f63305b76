package tiles

import (
	"errors"
	"image"
	"iter"
	"math/big"
	"unsafe"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/kernel"
	"lifeline/engine/internal/pages"
	"lifeline/engine/internal/stepper"
	"lifeline/engine/internal/surface"
	"lifeline/engine/internal/sweep"
)

// A board is the tiles of a universe, with all that a grid and the plane have
// in common. Tiles are numbered from 1; tile 0 is empty and stands for none.
//
// Each tile has the present generation in one buffer and the one before in the
// other. A tile whose surroundings equal those of two generations ago already
// holds its next generation, so it sleeps while the buffers swap roles.
type board struct {
	tiles  kernel.Board
	info   []tileInfo
	origin image.Point     // the top left cell of the tile at place (0, 0)
	places image.Rectangle // where there can be tiles
	layout layout
	seams  *seams // nil if links join all the edges

	surface     surface.Surface
	generation  int64
	population  int64
	edgeContact int64
	present     int  // which buffer holds this generation
	stepped     bool // whether the other holds the one before

	activity
	budget  int64        // in bytes
	threads int          // the most to use
	bands   []int        // where each band of a sweep starts in awake
	batch   int          // how many generations are being stepped
	sweep   *sweep.Sweep // made when first needed

	partPopulations [maxBatch]int64 // memory for stepParts
}

// layout is what a grid and the plane do differently.
type layout interface {
	// tileAt returns the tile at a place, or 0.
	tileAt(place image.Point) uint32
	// makeTile makes the tile at a place that has none.
	makeTile(place image.Point) (uint32, error)
	// fellEmpty is told of a tile that has fallen asleep with no live cell.
	fellEmpty(t uint32)
}

// tileInfo is what the kernels need not know about a tile.
type tileInfo struct {
	place       image.Point // in tiles from the origin
	populations [2]uint16   // in each buffer, while the tile sleeps
	state       tileState
	nearSeam    bool // its links do not show all that a change in it can reach
	scans       backoff
}

// tileMemory is the bytes that a tile takes, with its places in the lists of waking tiles.
func tileMemory(k *kernel.Kernel) int64 {
	return int64(2*8*k.Height()) + int64(unsafe.Sizeof(kernel.Tile{})+unsafe.Sizeof(tileInfo{})) + 2*4
}

// maxTiles is how many tiles the kernels' 32-bit links can reach.
func maxTiles(k *kernel.Kernel) int { return 1<<32>>k.HeightShift() - 1 }

var errTooManyCells = errors.New("a universe holds at most 2^38 cells, whatever its memory limit")

// setUp readies a board that has no tiles yet.
func (b *board) setUp(l layout, config stepper.Config) {
	b.layout = l
	b.surface = config.Surface
	b.generation = config.Generation
	b.edgeContact = config.EdgeContact
	b.budget = config.MaxMemory
	b.threads = config.Threads
	b.tiles.Kernel = config.Kernel
	b.tiles.Rules = [2]*kernel.Rule{config.Rules.At(config.Generation), config.Rules.At(config.Generation ^ 1)}
	b.setPlaces()
}

// resize makes room for the tiles up to count, and keeps those that there are.
func (b *board) resize(count int) {
	words := (count + 1) * b.tiles.Height()
	for buffer := range b.tiles.Cells {
		old := b.tiles.Cells[buffer]
		if words <= cap(old) {
			b.tiles.Cells[buffer] = lengthened(old, words)
			continue
		}
		// A load waits for any recent store whose address is the same modulo
		// 4 KiB, so buffers that would start on a page are set half a page apart.
		skew := 0
		if words >= 4096 {
			skew = buffer * 256
		}
		pages.Reclaim(8*int64(words), b.budget)
		b.tiles.Cells[buffer] = pages.Untouched(skew + words)[skew:]
		copy(b.tiles.Cells[buffer], old)
	}
	b.tiles.Tiles = lengthened(b.tiles.Tiles, count+1)
	b.info = lengthened(b.info, count+1)
	b.awake = withCapacity(b.awake, count)
	b.woken = withCapacity(b.woken, count)
	pages.Reclaim(8*int64(words), b.budget)
}

// element is what a board keeps slices of.
type element interface {
	uint32 | uint64 | kernel.Tile | tileInfo
}

// withCapacity returns a slice with the same elements, and room for exactly so many if it had less.
func withCapacity[E element](old []E, capacity int) []E {
	if capacity <= cap(old) {
		return old
	}
	return append(make([]E, 0, capacity), old...)
}

// lengthened adds zeros, in no more memory than they need.
func lengthened[E element](old []E, length int) []E {
	longer := withCapacity(old, length)[:length]
	if length <= cap(old) {
		clear(longer[len(old):])
	}
	return longer
}

// These are the stepper.Measures that the board keeps up to date.

func (b *board) Generation() int64       { return b.generation }
func (b *board) Population() int64       { return b.population }
func (b *board) EdgeContact() int64      { return b.edgeContact }
func (b *board) BigPopulation() *big.Int { return big.NewInt(b.population) }

// ensureTile returns the tile at a place, which it makes if there is none.
func (b *board) ensureTile(place image.Point) (uint32, error) {
	if t := b.layout.tileAt(place); t != 0 {
		return t, nil
	}
	return b.layout.makeTile(place)
}

// words returns a tile's cells in one buffer, in the kernel's order.
func (b *board) words(t uint32, buffer int) []uint64 {
	return b.tiles.Cells[buffer][int(t)<<b.tiles.HeightShift():][:b.tiles.Height()]
}

// rect returns the cells that a tile covers, even where a grid cuts it short.
func (b *board) rect(t uint32) image.Rectangle { return b.rectAt(b.info[t].place) }

// rectAt is rect for a place, which need not have a tile.
func (b *board) rectAt(place image.Point) image.Rectangle {
	height := b.tiles.Height()
	corner := b.origin.Add(image.Pt(place.X*kernel.Width, place.Y*height))
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(kernel.Width, height))}
}

// readingOrder compares two tiles by their places.
func (b *board) readingOrder(s, t uint32) int {
	return bitmap.ReadingOrder(b.info[s].place, b.info[t].place)
}

// placeOf returns the place of the tile that covers a cell.
func (b *board) placeOf(cell image.Point) image.Point {
	cell = cell.Sub(b.origin)
	return image.Pt(cell.X>>bitmap.Shift, cell.Y>>b.tiles.HeightShift())
}

// placesOf returns the places of the tiles that overlap an area that is not empty.
func (b *board) placesOf(area image.Rectangle) image.Rectangle {
	one := image.Pt(1, 1)
	return image.Rectangle{Min: b.placeOf(area.Min), Max: b.placeOf(area.Max.Sub(one)).Add(one)}
}

// points yields the points of a rectangle in reading order.
func points(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}
