package engine

import (
	"image"
	"math"

	"lifeline/engine/internal/kernel"
	"lifeline/engine/internal/pages"
)

const (
	// When no more than one tile in this many could sleep, planning costs more than it saves,
	busyShare = 32
	// so every tile is stepped, for this many generations.
	busyBatch = 16 * maxBatch

	// The first step of a buffer of this size would spend more time on page faults than on cells.
	hugeWords = 2 << 20
)

// A grid is a finite universe. It has all its tiles from the start, in reading order.
type grid struct {
	board
	count     int   // of its tiles; those that follow hold the ghosts of its seams
	busyUntil int64 // the generation until which every tile is stepped, with no planning
}

// gridMemory returns the bytes that a grid takes. It stops at math.MaxInt64.
func gridMemory(topology Topology, k *kernel.Kernel) int64 {
	places := tilesAcross(topology.Size, k)
	tiles, seams := saturatingProduct(int64(places.X), int64(places.Y), tileMemory(k)), seamMemory(topology, k)
	return min(tiles, math.MaxInt64-seams) + seams
}

func newGrid(state State, k kernel.Kernel, options Options) *grid {
	g := &grid{busyUntil: state.Generation}
	g.setUp(g, state, k, options)
	g.count = g.places.Dx() * g.places.Dy()
	g.resize(g.count + ghostTiles(g.topology, &k))
	for _, buffer := range g.tiles.Cells {
		if len(buffer) >= hugeWords {
			pages.PreferHuge(buffer)
		}
	}
	for place := range points(g.places) {
		g.join(g.tileAt(place), place)
	}
	g.sew(g.count)
	return g
}

func (g *grid) tileAt(place image.Point) uint32 {
	if !place.In(g.places) {
		return 0
	}
	return uint32(1 + place.Y*g.places.Max.X + place.X)
}

func (g *grid) provide(place image.Point) (uint32, error) { return g.tileAt(place), nil }
func (g *grid) emptied(uint32)                            {}

func (g *grid) Memory() int64 { return gridMemory(g.topology, &g.tiles.Kernel) }

func (g *grid) Toggle(cells *Cells) error {
	if err := g.topology.checkHolds(cells); err != nil {
		return err
	}
	if cells.FlatMemory()/blockMemory > int64(len(g.facts)/4) {
		g.rouseAll() // in order, which spares sorting them
	}
	g.flip(cells)
	return nil
}

func (g *grid) Step(populations []int64) (int, error) { return g.step(populations, g.prepare) }

func (g *grid) Leap(generations int64, stop func() bool) error {
	return leapBySteps(g, generations, stop)
}

func (g *grid) prepare() (int, error) {
	if g.generation < g.busyUntil {
		return int(g.busyUntil - g.generation), nil
	}
	count := g.count
	if g.unproven > 0 && len(g.awake)+len(g.roused) == count {
		g.admit() // no tile can wake, and none may sleep yet
	} else if err := g.plan(); err != nil {
		return 0, err
	}
	if safe, watching := g.watchDeadEdge(); watching {
		return safe, nil
	}
	if count-len(g.awake) > count/busyShare {
		return maxBatch, nil
	}
	if len(g.awake) < count {
		g.rouseAll()
		g.admit()
	}
	g.busyUntil = g.generation + min(busyBatch, GenerationsLeft(g.generation))
	return busyBatch, nil
}

func (g *grid) rouseAll() {
	for t := uint32(1); int(t) < len(g.facts); t++ {
		if g.facts[t].state == asleep {
			g.rouse(t)
		}
	}
}
