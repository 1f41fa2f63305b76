package tiles

import (
	"image"
	"math"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/cellset"
	"lifeline/engine/internal/kernel"
	"lifeline/engine/internal/pages"
	"lifeline/engine/internal/stepper"
	"lifeline/engine/internal/surface"
)

const (
	// When no more than one tile in this many could sleep, planning costs more than it saves,
	busyShare = 32
	// so every tile is stepped, for this many generations.
	busyBatch = 16 * maxBatch

	// The first step of a buffer of this size would spend more time on page faults than on cells.
	hugeWords = 2 << 20
)

// A Grid is the stepper of a finite surface. It has all its tiles from the start, in reading order.
type Grid struct {
	board
	count     int   // of its tiles; those that follow hold the ghosts of its seams
	busyUntil int64 // the generation until which every tile is stepped, with no planning
}

// gridMemory returns the bytes that a grid takes. It stops at math.MaxInt64.
func gridMemory(topology surface.Surface, k *kernel.Kernel) int64 {
	places := tilesAcross(topology.Size, k)
	tiles := bitmap.SaturatingProduct(int64(places.X), int64(places.Y), tileMemory(k))
	seams := seamMemory(topology, k)
	return min(tiles, math.MaxInt64-seams) + seams
}

// CheckGrid reports whether a finite surface is too large for a Grid, without allocating one.
func CheckGrid(config stepper.Config) error {
	k := &config.Kernel
	need := gridMemory(config.Surface, k)
	switch {
	case need > config.MaxMemory:
		return &stepper.MemoryError{Need: need, Limit: config.MaxMemory}
	case need/tileMemory(k) > int64(maxTiles(k)):
		return errTooManyCells
	}
	return nil
}

// NewGrid returns an empty grid, which must have passed CheckGrid.
func NewGrid(config stepper.Config) *Grid {
	g := &Grid{busyUntil: config.Generation}
	g.setUp(g, config)
	g.count = g.places.Dx() * g.places.Dy()
	g.resize(g.count + ghostTiles(g.surface, &config.Kernel))
	for _, buffer := range g.tiles.Cells {
		if len(buffer) >= hugeWords {
			pages.PreferHuge(buffer)
		}
	}
	for place := range points(g.places) {
		g.initTile(g.tileAt(place), place)
	}
	g.linkGhosts(g.count)
	return g
}

func (g *Grid) tileAt(place image.Point) uint32 {
	if !place.In(g.places) {
		return 0
	}
	return uint32(1 + place.Y*g.places.Max.X + place.X)
}

func (g *Grid) makeTile(place image.Point) (uint32, error) { return g.tileAt(place), nil }
func (g *Grid) fellEmpty(uint32)                           {}

// Memory returns about how many bytes the grid holds.
func (g *Grid) Memory() int64 { return gridMemory(g.surface, &g.tiles.Kernel) }

// Toggle flips cells. It cannot fail, as every tile exists.
func (g *Grid) Toggle(cells cellset.Set) error {
	if cells.FlatMemory()/bitmap.Memory > int64(len(g.info)/4) {
		g.wakeAll() // in order, which spares sorting them
	}
	g.flip(cells.Squares())
	return nil
}

// Step advances a generation for each element of populations, and returns how many it did.
func (g *Grid) Step(populations []int64) (done int, err error) {
	for done < len(populations) && err == nil {
		var stepped int
		stepped, err = g.stepBatch(populations[done:], g.prepare)
		done += stepped
	}
	return done, err
}

// prepare chooses the tiles of the next batch, and returns how many generations it may have.
func (g *Grid) prepare() (int, error) {
	if g.generation < g.busyUntil {
		return int(g.busyUntil - g.generation), nil
	}
	count := g.count
	if g.noSleepFor > 0 && len(g.awake)+len(g.woken) == count {
		g.mergeWoken() // no tile can wake, and none may sleep yet
	} else if err := g.plan(); err != nil {
		return 0, err
	}
	if len(g.awake) == 0 {
		return math.MaxInt, nil
	}
	if safe, watching := g.watchDeadEdge(); watching {
		return safe, nil
	}
	if count-len(g.awake) > count/busyShare {
		return maxBatch, nil
	}
	if len(g.awake) < count {
		g.wakeAll()
		g.mergeWoken()
	}
	g.busyUntil = g.generation + min(busyBatch, stepper.GenerationsLeft(g.generation))
	return busyBatch, nil
}

// wakeAll wakes every tile, in reading order.
func (g *Grid) wakeAll() {
	for t := uint32(1); int(t) < len(g.info); t++ {
		if g.info[t].state == asleep {
			g.wake(t)
		}
	}
}
