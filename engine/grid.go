package engine

import (
	"image"
	"slices"

	"lifeline/engine/internal/kernel"
)

const (
	// When no more than one tile in this many could sleep, planning costs more than it saves,
	busyShare = 32
	// so every tile is stepped, for this many generations.
	busyBatch = 16 * maxBatch
)

// A grid is a bounded universe. It has all its tiles from the start, in reading
// order. Dead edges are links to the empty tile, and wrapped ones are links across.
type grid struct {
	board
	places    image.Rectangle
	busyUntil int64 // the generation until which every tile is stepped, with no planning
}

// gridPlaces returns how many tiles a grid has across and down.
func gridPlaces(size image.Point, k *kernel.Kernel) image.Point {
	return image.Pt((size.X-1)/kernel.Width+1, (size.Y-1)/k.Height()+1)
}

// gridMemory returns the bytes that a grid takes. It stops at math.MaxInt64.
func gridMemory(size image.Point, k *kernel.Kernel) int64 {
	places := gridPlaces(size, k)
	return saturatingProduct(int64(places.X), int64(places.Y), tileMemory(k))
}

func newGrid(state State, k kernel.Kernel, options Options) *grid {
	g := &grid{places: image.Rectangle{Max: gridPlaces(state.Topology.Size, &k)}}
	g.setUp(g, state, k, options)
	g.busyUntil = state.Generation
	g.origin = state.Topology.Rect().Min
	g.resize(g.places.Dx() * g.places.Dy())
	for _, buffer := range g.tiles.Cells {
		preferHugePages(buffer)
	}
	g.tiles.Shapes = []kernel.Shape{k.Shape(kernel.Width, k.Height(), kernel.Width)}
	for place := range points(g.places) {
		g.join(place)
	}
	return g
}

// join gives a tile its place, its links and its shape.
func (g *grid) join(place image.Point) {
	t := g.tileAt(place)
	g.facts[t] = tileFacts{place: place, state: asleep}
	westWidth := kernel.Width
	for direction, offset := range offsets {
		next := place.Add(offset)
		if !next.In(g.places) {
			if g.topology.Edges == EdgesDead {
				continue
			}
			next = next.Mod(g.places)
		}
		size := g.sizeAt(next)
		g.link(t, direction, g.tileAt(next), size.Y)
		if direction == kernel.West {
			westWidth = size.X
		}
	}
	if size := g.sizeAt(place); size != image.Pt(kernel.Width, g.tiles.Height()) || westWidth != kernel.Width {
		shape := g.tiles.Shape(size.X, size.Y, westWidth)
		if !slices.Contains(g.tiles.Shapes, shape) {
			g.tiles.Shapes = append(g.tiles.Shapes, shape)
		}
		g.tiles.Tiles[t].Shape = uint32(slices.Index(g.tiles.Shapes, shape))
	}
}

// sizeAt returns how much of the tile at a place is inside the grid.
func (g *grid) sizeAt(place image.Point) image.Point {
	size, height := g.topology.Size, g.tiles.Height()
	return image.Pt(min(kernel.Width, size.X-place.X*kernel.Width), min(height, size.Y-place.Y*height))
}

func (g *grid) tileAt(place image.Point) uint32 {
	if !place.In(g.places) {
		return 0
	}
	return uint32(1 + place.Y*g.places.Max.X + place.X)
}

func (g *grid) neighbour(uint32, int) (uint32, error) { return 0, nil }
func (g *grid) emptied(uint32)                        {}

func (g *grid) Memory() int64 { return gridMemory(g.topology.Size, &g.tiles.Kernel) }

func (g *grid) Toggle(cells *Cells) error {
	if err := g.topology.checkHolds(cells); err != nil {
		return err
	}
	if 4*len(cells.stored()) > len(g.facts) {
		g.rouseAll() // in order, which spares sorting them
	}
	g.flip(cells)
	return nil
}

func (g *grid) Step(populations []int64) (int, error) { return g.step(populations, g.prepare) }

func (g *grid) prepare() (int, error) {
	if g.generation < g.busyUntil {
		return int(g.busyUntil - g.generation), nil
	}
	count := len(g.facts) - 1
	if g.unproven > 0 && len(g.awake)+len(g.roused) == count {
		g.admit() // no tile can wake, and none may sleep yet
	} else if err := g.plan(); err != nil {
		return 0, err
	}
	if g.topology.Edges == EdgesDead && g.edgeContact == 0 {
		if safe := g.watchEdge(); safe > 0 {
			return safe, nil
		}
		g.edgeContact = g.generation + 1
	}
	if count-len(g.awake) > count/busyShare {
		return maxBatch, nil
	}
	if len(g.awake) < count {
		g.rouseAll()
		g.admit()
	}
	g.busyUntil = g.generation + busyBatch
	return busyBatch, nil
}

func (g *grid) rouseAll() {
	for t := uint32(1); int(t) < len(g.facts); t++ {
		if g.facts[t].state == asleep {
			g.rouse(t)
		}
	}
}
