package tiles

import (
	"image"
	"slices"
	"sync"

	"lifeline/engine/internal/kernel"
	"lifeline/engine/internal/ships"
	"lifeline/engine/internal/stepper"
)

// Direct is a Grid or a Plane, as a watcher of small universes uses it. For a soup,
// sets of cells and new memory would cost more than all its stepping. Nothing here changes a run.
type Direct interface {
	// Save overwrites a Copy with the stepper.
	Save(c *Copy)
	// Load makes a new, empty stepper the same as one of its rules and surface that was saved.
	Load(c *Copy) error
	// Release lets a later stepper have the memory of this one, which must not be used again.
	Release()

	// AppendPoints appends the live cells, in reading order.
	AppendPoints(points []image.Point) []image.Point
	// Is reports whether some cells are exactly the live ones, each once. It may reorder them.
	Is(cells []image.Point) bool
}

// A Copy is a Grid or a Plane at one generation, as it lay in memory. It cannot
// be read, only loaded. That makes it many times cheaper to take than a
// Snapshot, and it allocates nothing if it has been used before.
type Copy struct {
	board board

	// These are of a plane.
	slots, spare []uint32
	nearLimit    bool
	ships        []savedShip
}

// savedShip is the cells of one in flight, in the generation of a Copy and in the one before.
type savedShip struct{ now, before ships.Sprite }

// Generation returns that of the cells.
func (c *Copy) Generation() int64 { return c.board.generation }

// Clone returns a Copy that shares nothing that can change.
func (c *Copy) Clone() Copy {
	clone := Copy{slots: slices.Clone(c.slots), spare: slices.Clone(c.spare), nearLimit: c.nearLimit, ships: slices.Clone(c.ships)}
	clone.board.assign(&c.board)
	return clone
}

// assign gives a board the tiles of another, in its own memory. It keeps its layout and its limits.
func (b *board) assign(from *board) {
	own := *b
	*b = *from
	b.layout = own.layout
	b.budget = own.budget
	b.threads = own.threads
	b.bands = own.bands
	b.sweep = own.sweep
	for buffer, cells := range from.tiles.Cells {
		b.tiles.Cells[buffer] = copied(own.tiles.Cells[buffer], cells, len(cells))
	}
	b.tiles.Shapes = slices.Clip(from.tiles.Shapes) // a shape never changes, and nor do seams
	b.tiles.Tiles = copied(own.tiles.Tiles, from.tiles.Tiles, len(from.info))
	b.info = copied(own.info, from.info, len(from.info))
	b.awake = copied(own.awake, from.awake, len(from.info))
	b.woken = copied(own.woken, from.woken, len(from.info))
}

// copied returns a copy with at least some capacity, in the memory of old if that is enough.
func copied[E element](old, from []E, capacity int) []E {
	return append(withCapacity(old[:0], capacity), from...)
}

// Save overwrites a Copy with the grid.
func (g *Grid) Save(c *Copy) { c.board.assign(&g.board) }

// Load makes a new grid the same as one of its surface that was saved.
func (g *Grid) Load(c *Copy) error {
	g.assign(&c.board)
	g.count = g.places.Dx() * g.places.Dy()
	g.busyUntil = g.generation
	return nil
}

// Release does nothing, as only planes are made often enough to gain.
func (g *Grid) Release() {}

// Save overwrites a Copy with the plane.
func (p *Plane) Save(c *Copy) {
	c.board.assign(&p.board)
	c.slots = append(c.slots[:0], p.index.slots...)
	c.spare = append(c.spare[:0], p.spare...)
	c.nearLimit = p.nearLimit
	c.ships = c.ships[:0]
	for now, before := range p.fleet.All {
		c.ships = append(c.ships, savedShip{now, before})
	}
}

// Load makes a new, empty plane the same as one of its rules and surface that was saved.
// The ships land, which is cheaper than a fleet for the short while that a copy is stepped.
func (p *Plane) Load(c *Copy) error {
	p.assign(&c.board)
	p.index = placeIndex{slots: append(p.index.slots[:0], c.slots...), info: p.info}
	p.spare = copied(p.spare, c.spare, len(p.info))
	p.nearLimit = c.nearLimit
	p.fleet.Start(fleetTiles{p}, p.origin, p.rules, p.generation) // with the origin that was saved
	p.scan = scanScheduleFrom(p.generation)
	p.scan.last += min(fullScanInterval, stepper.GenerationsLeft(p.generation))
	for _, ship := range c.ships {
		if err := (fleetTiles{p}).Land(ship.now, ship.before); err != nil {
			return err
		}
	}
	return nil
}

// A plane that has had room for more tiles than this is left to the collector.
const releasedTiles = 512

var releasedPlanes = sync.Pool{New: func() any { return new(Plane) }}

// Release lets a later plane have the memory of a small one, which must not be used again.
func (p *Plane) Release() {
	if cap(p.info) <= releasedTiles && p.fleet.Len() <= releasedTiles {
		releasedPlanes.Put(p)
	}
}

// reusedPlane returns a plane to start, which may have memory that was released.
func reusedPlane() *Plane {
	p, _ := releasedPlanes.Get().(*Plane)
	p.board = board{
		tiles:    kernel.Board{Cells: [2][]uint64{p.tiles.Cells[0][:0], p.tiles.Cells[1][:0]}, Tiles: p.tiles.Tiles[:0]},
		info:     p.info[:0],
		activity: activity{awake: p.awake[:0], woken: p.woken[:0]},
	}
	p.index = placeIndex{slots: p.index.slots[:0]}
	p.spare = p.spare[:0]
	p.nearLimit = false
	return p
}
