package ships

import (
	"image"
	"unsafe"

	"lifeline/engine/internal/kernel"
)

// Tiles are the layer that a Fleet flies over.
type Tiles interface {
	// Empty reports whether an area has no live cell, in this generation or the one before.
	Empty(area image.Rectangle) bool
	// AppendChanges appends boxes that overlap an area, which is at most a few hundred cells wide.
	// They hold all its cells that differ from the generation before last.
	AppendChanges(boxes []image.Rectangle, area image.Rectangle) []image.Rectangle
	// Read fills a window from its corner.
	Read(w *Window)
	// Land puts a ship into the tiles, given its cells in this generation and the one before.
	Land(now, before Sprite) error
	// Corners calls visit with the top left cell of each tile.
	Corners(visit func(image.Point))
}

// A Fleet is the ships in flight over some tiles.
type Fleet struct {
	tiles   Tiles
	catalog Catalog
	now     int64       // the time
	epoch   int64       // the generation at time 0
	origin  image.Point // a corner of the lattice of tiles

	groups  []*group // the first is the regions; empty until a ship has been lifted
	regions map[image.Point]*mover
	queue   queue
	ships   int
	loaded  bool // some have been loaded since the last check

	population population

	// Working memory.
	window  Window
	seen    []sighting
	found   []*mover
	changes []image.Rectangle
}

// A group is the movers of one velocity.
type group struct {
	velocity vector
	size     int
	lanes    [maxGroups]*lanes // for observers of each other group; made when one first looks
	number   int
}

// maxGroups bounds the work for each ship. One of yet another velocity stays in the tiles.
const maxGroups = 17

// A mover is a ship or a region.
type mover struct {
	hull
	flight flight // of a ship; a region has no kind
	group  *group

	slot int // in the queue

	tiles int32 // in a region

	// These are of a ship.
	look         int32 // the generations that its last look at the tiles vouched for; 0 if regions keep it safe
	clearOfShips int64 // until then it meets no other that it has to look out for
	overRegions  int64 // until then it is known to be over a region, unless that is freed
}

// Start makes a fleet empty, at a generation. A tile has its top left cell at origin.
// A fleet that has had the same rules still knows their ships.
func (f *Fleet) Start(tiles Tiles, origin image.Point, rules kernel.Rules, generation int64) {
	catalog := f.catalog
	if catalog.rules != rules {
		catalog = NewCatalog(rules)
	}
	clear(f.regions)
	clear(f.queue)
	*f = Fleet{tiles: tiles, origin: origin, catalog: catalog, epoch: generation, regions: f.regions, queue: f.queue[:0], seen: f.seen, changes: f.changes}
}

// Len returns how many ships are in flight.
func (f *Fleet) Len() int { return f.ships }

// Memory returns about how many bytes the fleet holds.
func (f *Fleet) Memory() int64 { return memoryOf(len(f.queue), len(f.groups)) }

// MemoryWithTiles returns what Memory could be once so many more tiles have been made.
func (f *Fleet) MemoryWithTiles(more int) int64 {
	if f.groups == nil {
		return 0
	}
	return memoryOf(len(f.queue)+more, len(f.groups))
}

// MemoryWithShip returns what Memory could be with one more ship, over so many tiles.
func (f *Fleet) MemoryWithShip(tiles int) int64 {
	const tilesPerRegion = 2 // at the least, but for lone still lifes
	movers := len(f.queue) + 1
	if f.groups == nil {
		movers += tiles / tilesPerRegion
	}
	return memoryOf(movers, max(len(f.groups), 1)+1)
}

// memoryOf counts a place in the lanes of every other group, whether or not those have been made yet.
func memoryOf(movers, groups int) int64 {
	const inQueue, inLanes = 24, 64 // bytes; the second allows for a lane to every other mover
	return int64(movers) * (int64(unsafe.Sizeof(mover{})) + inQueue + int64(max(groups-1, 0))*inLanes)
}

func (f *Fleet) identify(sprite Sprite) (flight, bool) {
	p, ok := f.catalog.identify(sprite.shape, f.epoch+f.now)
	if !ok {
		return flight{}, false
	}
	return flightOf(p, sprite.corner, f.now), true
}

// A Ship is one that has been recognised in the present generation, and may be lifted.
type Ship struct{ flight }

// Identify returns the ship that some cells are, and its cells a generation ago.
func (f *Fleet) Identify(sprite Sprite) (ship Ship, before Sprite, ok bool) {
	ship.flight, ok = f.identify(sprite)
	if ok {
		before = ship.at(f.now - 1)
	}
	return ship, before, ok
}

// Lift takes a ship of the tiles into the fleet if it is clear of everything for a
// while, and reports whether it did. The caller then erases it from the tiles.
func (f *Fleet) Lift(ship Ship) bool {
	const leastFlight = 4 * longLook // generations, to the next ship
	h := ship.hull()
	if f.clearance(sighting{ship.flight, h}, ship.at(f.now).Bounds()) < longLook || !f.isOpenAhead(h) {
		return false
	}
	m := f.newShip(ship)
	if m == nil || f.crowded(m) {
		return false
	}
	m.clearOfShips = f.nextShip(m)
	if m.clearOfShips < f.now+leastFlight {
		return false
	}
	m.look = longLook
	f.add(m, f.now+longLook)
	return true
}

// Load takes a ship that is in no tile yet, and has no cell within reach, and reports
// whether it could. The ship may have to land again at once.
func (f *Fleet) Load(ship Ship) bool {
	m := f.newShip(ship)
	if m != nil {
		f.add(m, f.now)
		f.loaded = true
	}
	return m != nil
}

// newShip returns the mover of a ship, or nil if it cannot join the fleet.
func (f *Fleet) newShip(ship Ship) *mover {
	if len(f.groups) == 0 {
		f.groups = []*group{{}}
		if f.regions == nil {
			f.regions = map[image.Point]*mover{}
		}
		f.tiles.Corners(f.AddTile)
	}
	h := ship.hull()
	g := f.groupOf(h.velocity)
	if g == nil {
		return nil
	}
	return &mover{hull: h, flight: ship.flight, group: g, clearOfShips: unchecked}
}

// unchecked is the clearOfShips of one that has been loaded, and not yet compared with any other.
const unchecked = -1

// crowded reports whether a ship ever comes within reach of another of its own velocity.
// Those never close in on each other, so this is asked only once.
func (f *Fleet) crowded(ship *mover) (crowded bool) {
	place := hullOf(ship.boundsAt(f.now))
	f.lanesOf(ship.group, f.groups[0]).touching(&place, f.now, func(other *mover) {
		if other != ship && ship.meeting(&other.hull, f.now) < never && !ship.flight.abreast(other.flight, f.now) {
			crowded = true
		}
	})
	return crowded
}

func (f *Fleet) groupOf(velocity vector) *group {
	for _, g := range f.groups {
		if g.velocity == velocity {
			return g
		}
	}
	if len(f.groups) == maxGroups {
		return nil
	}
	g := &group{velocity: velocity, number: len(f.groups)}
	f.groups = append(f.groups, g)
	return g
}

// lanesOf returns the index of a group for the observers of another.
func (f *Fleet) lanesOf(g, observers *group) *lanes {
	if l := g.lanes[observers.number]; l != nil && !l.full() {
		return l
	}
	l := newLanes(g.velocity, observers.velocity, g.size)
	l.addGroup(f.queue, g)
	g.lanes[observers.number] = l
	return l
}

func (f *Fleet) add(m *mover, due int64) {
	for _, l := range m.group.lanes[:len(f.groups)] {
		if l != nil {
			l.add(m)
		}
	}
	m.group.size++
	f.queue.add(m, due)
	if m.flight.kind != nil {
		f.ships++
		f.population.add(m.flight, 1)
	}
}

func (f *Fleet) remove(m *mover) {
	for _, l := range m.group.lanes[:len(f.groups)] {
		if l != nil {
			l.remove(m)
		}
	}
	m.group.size--
	f.queue.remove(m)
	if m.flight.kind != nil {
		f.ships--
		f.population.add(m.flight, -1)
	}
}
