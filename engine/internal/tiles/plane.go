package tiles

import (
	"image"
	"iter"
	"slices"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/cellset"
	"lifeline/engine/internal/kernel"
	"lifeline/engine/internal/pages"
	"lifeline/engine/internal/ships"
	"lifeline/engine/internal/stepper"
	"lifeline/engine/internal/surface"
)

const (
	// Room for fewer tiles than this is not worth saving.
	fewTiles = 16
	// The plane moves into less memory when it uses one tile in this many.
	// Waking can need nine tiles for one, and growing half as many again.
	sparseShare = 16
)

// A Plane is the stepper of an infinite surface: the whole plane, a strip or a tube. It makes a
// tile when a change comes near its place, and frees it when it falls asleep empty.
// On the whole plane, ships that are alone leave the tiles for a fleet.
type Plane struct {
	board
	index     placeIndex
	spare     []uint32     // tiles that are unused, and so empty
	rules     kernel.Rules // by parity of generation, where the board has them by buffer
	nearLimit bool         // some tile has been near the limit of the coordinates

	fleet ships.Fleet
	scan  scanSchedule
}

// NewPlane returns a plane that holds cells.
func NewPlane(config stepper.Config, cells cellset.Set) (*Plane, error) {
	p := reusedPlane()
	p.start(config)
	// A small pattern gets the middle of a tile: a soup round the origin would
	// otherwise keep four awake from the start.
	if !config.Surface.Bounded() && cells.FlatMemory() <= 4*bitmap.Memory {
		tile := image.Pt(kernel.Width, p.tiles.Height())
		box := cells.Bounds()
		p.origin = box.Min.Add(box.Size().Sub(tile).Div(2)).Mod(image.Rectangle{Max: tile})
	}
	if err := p.checkFits(cells); err != nil {
		return nil, err
	}
	p.fleet.Start(fleetTiles{p}, p.origin, config.Rules, config.Generation)
	p.scan = scanScheduleFrom(config.Generation)
	if err := p.load(cells); err != nil {
		return nil, err
	}
	return p, nil
}

// start sets up a plane that has no tiles.
func (p *Plane) start(config stepper.Config) {
	p.rules = config.Rules
	p.setUp(p, config)
}

// SetMaxMemory changes the limit, in bytes, up to which the plane may grow.
func (p *Plane) SetMaxMemory(limit int64) { p.budget = limit }

// capacity returns how many tiles there is memory for, spare or in use.
func (p *Plane) capacity() int { return max(0, len(p.info)-1) }

// bytesPerTile adds to tileMemory a place among the spare and the slots of the index.
func (p *Plane) bytesPerTile() int64 { return tileMemory(&p.tiles.Kernel) + 4 + 4*slotsPerTile }

// Memory returns about how many bytes the plane holds.
func (p *Plane) Memory() int64 { return p.tilesMemory() + p.fleet.Memory() }

func (p *Plane) tilesMemory() int64 { return int64(p.capacity()) * p.bytesPerTile() }

// used returns how many tiles are in use.
func (p *Plane) used() int { return p.capacity() - len(p.spare) }

// Blocks returns about how many blocks the tiles in use and the ships cover, at most.
func (p *Plane) Blocks() int64 { return int64(p.used()*p.tiles.Height()/bitmap.Size + p.fleet.Len()) }

// reserve makes sure that so many tiles are spare.
func (p *Plane) reserve(count int) error {
	old := p.capacity()
	fleet := p.fleet.MemoryWithTiles(count)
	if count <= len(p.spare) && old > 0 {
		if need := p.tilesMemory() + fleet; fleet > 0 && need > p.budget {
			return &stepper.MemoryError{Need: need, Limit: p.budget}
		}
		return nil
	}
	need := max(1, old+count-len(p.spare))
	if need > maxTiles(&p.tiles.Kernel) {
		return errTooManyCells
	}
	// The old tiles count against the budget too, while they are being copied.
	affordable := int((p.budget - fleet) / p.bytesPerTile())
	if old+need > affordable {
		return &stepper.MemoryError{Need: int64(old+need)*p.bytesPerTile() + fleet, Limit: p.budget}
	}
	capacity := max(need+need/2, fewTiles)
	if 2*capacity >= affordable {
		capacity = affordable - old // no later move would fit
	}
	capacity = min(capacity, maxTiles(&p.tiles.Kernel))

	p.resize(capacity)
	p.spare = withCapacity(p.spare, capacity)
	for t := capacity; t > old; t-- {
		p.spare = append(p.spare, uint32(t))
	}
	p.index.rebuild(p.info)
	return nil
}

// create makes a sleeping, empty tile. One must be spare.
func (p *Plane) create(place image.Point) uint32 {
	t := p.spare[len(p.spare)-1]
	p.spare = p.spare[:len(p.spare)-1]
	p.info[t].place = place
	p.index.add(t)
	p.initTile(t, place)
	p.fleet.AddTile(p.rect(t).Min)
	rows := p.sizeAt(place).Y
	for direction := range offsets { // the links of tile 0 are never read
		p.link(p.linked(t, direction), kernel.SouthEast-direction, t, rows)
	}
	if max(place.X, -place.X, place.Y, -place.Y) >= surface.MaxCoordinate/kernel.MaxHeight-2 {
		p.nearLimit = true
	}
	return t
}

// fellEmpty unlinks a tile and makes it spare.
func (p *Plane) fellEmpty(t uint32) {
	for direction := range offsets {
		p.tiles.Tiles[p.linked(t, direction)].Links[kernel.SouthEast-direction] = 0
	}
	p.index.remove(t)
	p.fleet.RemoveTile(p.rect(t).Min)
	p.info[t].state = unused
	p.spare = append(p.spare, t)
}

func (p *Plane) tileAt(place image.Point) uint32 { return p.index.find(place) }

func (p *Plane) makeTile(place image.Point) (uint32, error) {
	if err := p.reserve(1); err != nil {
		return 0, err
	}
	return p.create(place), nil
}

// checkFits refuses a tree that has far too many cells to visit.
func (p *Plane) checkFits(cells cellset.Set) error {
	if need := cells.FlatMemory(); cellset.IsTree(cells) && need > p.budget {
		return &stepper.MemoryError{Need: need, Limit: p.budget}
	}
	return nil
}

// Toggle flips cells, or none if their tiles do not fit.
func (p *Plane) Toggle(cells cellset.Set) error {
	if err := p.checkFits(cells); err != nil {
		return err
	}
	if p.fleet.Len() > 0 {
		for corner := range cells.Squares() {
			if err := p.fleet.LandNear(bitmap.Rect(corner)); err != nil {
				return err
			}
		}
	}
	return p.toggleTiles(cells.Squares())
}

// toggleTiles is Toggle for cells that no ship in flight could mind.
func (p *Plane) toggleTiles(squares iter.Seq2[image.Point, *bitmap.Block]) error {
	var missing []image.Point
	for piece := range p.pieces(squares) {
		if p.tileAt(piece.place) == 0 {
			missing = append(missing, piece.place)
		}
	}
	slices.SortFunc(missing, bitmap.ReadingOrder) // so that neighbours lie near each other in memory
	missing = slices.Compact(missing)
	if err := p.reserve(len(missing)); err != nil {
		return err
	}
	for _, place := range missing {
		p.wake(p.create(place))
	}
	p.flip(squares)
	return nil
}

// Step advances a generation for each element of populations, and returns how many it did.
func (p *Plane) Step(populations []int64) (done int, err error) {
	for done < len(populations) && err == nil {
		var stepped int
		stepped, err = p.stepBatch(populations[done:], p.prepare)
		p.fleet.Advance(populations[done : done+stepped])
		done += stepped
	}
	return done, err
}

// TakeCells frees the tiles and returns all the cells. Only Restore may follow.
func (p *Plane) TakeCells() cellset.Set { return p.withShips(p.takeTiles(), p.surface.Rect()) }

// takeTiles frees the tiles and returns their cells. All that Snapshot does not
// read goes first, which makes room for the copy.
func (p *Plane) takeTiles() cellset.Set {
	fleetTiles{p}.Corners(p.fleet.RemoveTile)
	half := p.Memory() / 2
	p.tiles.Cells[p.present^1] = nil
	p.tiles.Tiles = nil
	p.spare = nil
	p.index = placeIndex{}
	p.activity = activity{}
	pages.Reclaim(half, p.budget)

	cells := p.board.Snapshot(p.surface.Rect())
	config := stepper.Config{
		Rules:       p.rules,
		Surface:     p.surface,
		Generation:  p.generation,
		EdgeContact: p.edgeContact,
		Kernel:      p.tiles.Kernel,
		Threads:     p.threads,
		MaxMemory:   p.budget,
	}
	origin := p.origin
	*p = Plane{fleet: p.fleet, scan: p.scan}
	p.start(config)
	p.origin = origin
	pages.Reclaim(half, p.budget)
	return cells
}

// Restore puts back the cells that TakeCells took.
func (p *Plane) Restore(cells cellset.Set) {
	_ = p.toggleTiles(p.withoutShips(cells.Squares())) // what fitted before fits again, as the tiles lie where they did
}

// prepare chooses the tiles of the next batch, and returns how many generations it may have.
func (p *Plane) prepare() (int, error) {
	if (p.used()+fewTiles)*sparseShare < p.capacity() {
		p.Restore(p.takeTiles()) // into less memory
	}
	p.scanIfDue()
	if _, err := p.fleet.Check(); err != nil {
		return 0, err
	}
	// The tiles that a plan makes can bring ships down, and those need planning for.
	for landed := true; landed; {
		err := p.plan()
		if err == nil {
			landed, err = p.fleet.Check()
		}
		if err != nil {
			return 0, err
		}
	}
	if len(p.awake) == 0 {
		return int(p.fleet.SafeFor()), nil
	}
	batch := maxBatch
	if p.nearLimit {
		batch = p.safeGenerations(surface.Limits())
		if batch == 0 {
			return 0, stepper.ErrCoordinateLimit
		}
	}
	safe, _ := p.watchDeadEdge()
	return min(batch, safe), nil
}
