package engine

import (
	"image"
	"slices"

	"lifeline/engine/internal/kernel"
	"lifeline/engine/internal/pages"
)

const (
	// Room for fewer tiles than this is not worth saving.
	fewTiles = 16
	// The plane moves into less memory when it uses one tile in this many.
	// Waking can need nine tiles for one, and growing half as many again.
	sparseShare = 16
)

// A plane is an infinite universe: the whole plane, a strip or a tube. It makes a
// tile when a change comes near its place, and frees it when it falls asleep empty.
type plane struct {
	board
	index     placeIndex
	spare     []uint32 // tiles that are unused, and so empty
	options   Options
	nearLimit bool // some tile has been near the limit of the coordinates
}

func newPlane(state State, k kernel.Kernel, options Options) *plane {
	p, _ := releasedPlanes.Get().(*plane)
	*p = p.emptyStorage()
	p.start(state, k, options)
	return p
}

// start sets up a plane that has no tiles. A small pattern gets the middle of
// one: a soup round the origin would otherwise keep four awake from the start.
func (p *plane) start(state State, k kernel.Kernel, options Options) {
	p.options = options
	p.setUp(p, state, k, options)
	if tile := image.Pt(kernel.Width, k.Height()); !state.Topology.Bounded() && state.Cells.FlatMemory() <= 4*blockMemory {
		box := state.Cells.Bounds()
		p.origin = box.Min.Add(box.Size().Sub(tile).Div(2)).Mod(image.Rectangle{Max: tile})
	}
}

func (p *plane) capacity() int { return max(0, len(p.facts)-1) }

// bytesPerTile adds to tileMemory a place among the spare and the slots of the index.
func (p *plane) bytesPerTile() int64 { return tileMemory(&p.tiles.Kernel) + 4 + 4*slotsPerTile }

func (p *plane) Memory() int64 { return int64(p.capacity()) * p.bytesPerTile() }

// blocks returns about how many blocks the tiles in use cover.
func (p *plane) blocks() int64 {
	return int64((p.capacity() - len(p.spare)) * p.tiles.Height() / BlockSize)
}

// reserve makes sure that so many tiles are spare.
func (p *plane) reserve(count int) error {
	old := p.capacity()
	if count <= len(p.spare) && old > 0 {
		return nil
	}
	need := max(1, old+count-len(p.spare))
	if need > maxTiles(&p.tiles.Kernel) {
		return errTooManyCells
	}
	// The old tiles count against the budget too, while they are being copied.
	limit := p.options.maxMemory()
	affordable := int(limit / p.bytesPerTile())
	if old+need > affordable {
		return &MemoryError{int64(old+need) * p.bytesPerTile(), limit}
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
	p.index.rebuild(p.facts)
	return nil
}

// create makes a sleeping, empty tile. One must be spare.
func (p *plane) create(place image.Point) uint32 {
	t := p.spare[len(p.spare)-1]
	p.spare = p.spare[:len(p.spare)-1]
	p.facts[t].place = place
	p.index.add(t)
	p.join(t, place)
	rows := p.sizeAt(place).Y
	for direction := range offsets {
		if n := p.linked(t, direction); n != 0 {
			p.link(n, kernel.SouthEast-direction, t, rows)
		}
	}
	p.nearLimit = p.nearLimit || max(place.X, -place.X, place.Y, -place.Y) >= MaxCoordinate/kernel.MaxHeight-2
	return t
}

func (p *plane) emptied(t uint32) {
	for direction := range offsets {
		p.tiles.Tiles[p.linked(t, direction)].Links[kernel.SouthEast-direction] = 0
	}
	p.index.remove(t)
	p.facts[t].state = unused
	p.spare = append(p.spare, t)
}

func (p *plane) tileAt(place image.Point) uint32 { return p.index.find(place) }

func (p *plane) provide(place image.Point) (uint32, error) {
	if err := p.reserve(1); err != nil {
		return 0, err
	}
	return p.create(place), nil
}

func (p *plane) Toggle(cells *Cells) error {
	if err := p.topology.checkHolds(cells); err != nil {
		return err
	}
	if need, limit := cells.FlatMemory(), p.options.maxMemory(); cells.isTree() && need > limit {
		return &MemoryError{need, limit}
	}
	var missing []image.Point
	for piece := range p.pieces(cells) {
		if p.tileAt(piece.place) == 0 {
			missing = append(missing, piece.place)
		}
	}
	slices.SortFunc(missing, readingOrder) // so that neighbours lie near each other in memory
	missing = slices.Compact(missing)
	if err := p.reserve(len(missing)); err != nil {
		return err
	}
	for _, place := range missing {
		p.rouse(p.create(place))
	}
	p.flip(cells)
	return nil
}

func (p *plane) Step(populations []int64) (int, error) { return p.step(populations, p.prepare) }

func (p *plane) Leap(generations int64, stop func() bool) error {
	return leapBySteps(p, generations, stop)
}

// vacate gives up the tiles and returns their state. All that State does not
// read goes first, which makes room for the copy.
func (p *plane) vacate() State {
	half := p.Memory() / 2
	p.tiles.Cells[p.present^1], p.tiles.Tiles, p.spare, p.index, p.activity = nil, nil, nil, placeIndex{}, activity{}
	pages.Reclaim(half, p.budget)
	state, k, options, origin := p.State(), p.tiles.Kernel, p.options, p.origin
	*p = plane{}
	p.start(state, k, options)
	p.origin = origin
	pages.Reclaim(half, p.budget)
	return state
}

// refill takes back the state that vacate gave up.
func (p *plane) refill(state State) {
	_ = p.Toggle(state.Cells) // what fitted before fits again, as the tiles lie where they did
}

func (p *plane) prepare() (int, error) {
	if used := p.capacity() - len(p.spare); (used+fewTiles)*sparseShare < p.capacity() {
		p.refill(p.vacate())
	}
	if err := p.plan(); err != nil {
		return 0, err
	}
	batch := maxBatch
	if p.nearLimit {
		batch = p.watchEdge(Topology{}.Rect())
		if batch == 0 {
			return 0, errCoordinateLimit
		}
	}
	safe, _ := p.watchDeadEdge()
	return min(batch, safe), nil
}
