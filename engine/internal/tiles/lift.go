package tiles

import (
	"image"
	"math/bits"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/cellset"
	"lifeline/engine/internal/kernel"
	"lifeline/engine/internal/ships"
)

// The plane looks for ships to lift every so many generations, by how much the last look was worth.
// In between, it looks only where a glider seems to be all that keeps a tile awake.
const (
	shortestScan = 32
	longestScan  = 512
	scanCost     = 32 // of trying a cluster, in steps of one tile

	gliderSquares = 4 // the most that one changes
)

// scanTimer says when to look for ships.
type scanTimer struct {
	last, interval int64 // generations
	lastGlance     int64 // at the tiles of lone gliders
}

// scanTimerFrom returns a timer that starts at a generation.
func scanTimerFrom(generation int64) scanTimer {
	return scanTimer{last: generation, interval: shortestScan, lastGlance: generation}
}

// scanIfDue lifts the ships that are alone in the awake tiles.
func (p *Plane) scanIfDue() {
	if p.generation-p.scan.lastGlance < shortestScan || p.surface.Bounded() {
		return
	}
	p.scan.lastGlance = p.generation
	if p.generation-p.scan.last >= p.scan.interval {
		p.scanAll()
		return
	}
	for _, t := range p.awake {
		if changed := p.tiles.Tiles[t].Changed; changed != 0 && p.looksLikeLoneGlider(t, changed) {
			p.scanTile(t, changed)
		}
	}
}

// looksLikeLoneGlider reports whether the changes of a tile are few, and none is beside a neighbour that changes.
func (p *Plane) looksLikeLoneGlider(t uint32, changed kernel.Squares) bool {
	if bits.OnesCount64(uint64(changed)) > gliderSquares {
		return false
	}
	for near := p.bordersOf(changed); near != 0; near &= near - 1 {
		if p.tiles.Tiles[p.linked(t, bits.TrailingZeros(near))].Changed != 0 {
			return false
		}
	}
	return true
}

// scanAll looks through every tile that is not in chaos, and decides when to do so again.
func (p *Plane) scanAll() {
	before, scanned := p.fleet.Len(), 0
	for _, t := range p.awake {
		// A stream of gliders changes a third of the squares, and chaos more.
		if changed := p.tiles.Tiles[t].Changed; changed != 0 && bits.OnesCount64(uint64(changed)) <= p.tiles.Height()*3/8 {
			scanned += p.scanTile(t, changed)
		}
	}
	// On average a ship has waited for half the interval, and kept two tiles awake.
	interval := p.scan.interval
	switch wasted := int64(p.fleet.Len()-before) * interval; {
	case wasted > int64(scanned)*scanCost:
		interval /= 2
	case p.fleet.Len() == 0: // as in a young soup
		interval = longestScan
	default:
		interval *= 2
	}
	p.scan.last = p.generation
	p.scan.interval = min(max(interval, shortestScan), longestScan)
}

// hasRoomToLift reports whether one more ship in flight would be within the budget.
// Ships leave an eighth of it, for the tiles that they will land in and for history.
func (p *Plane) hasRoomToLift() bool {
	return p.tilesMemory()+p.fleet.MemoryWithShip(p.used()) <= p.budget-p.budget/8
}

// scanTile tries each cluster that has a cell in the changed squares of a tile, until one is no ship.
// It returns how many it tried.
func (p *Plane) scanTile(t uint32, changed kernel.Squares) (tried int) {
	const across = kernel.Width / kernel.SquareSize
	rect := p.rect(t)
	tile := ships.Window{Corner: rect.Min}
	p.readRows(t, p.present, &tile.Rows)
	for ; changed != 0; changed &= changed - 1 {
		i := bits.TrailingZeros64(uint64(changed))
		square := image.Rect(i%across, i/across, i%across+1, i/across+1)
		cell, found := tile.FirstIn(image.Rectangle{Min: square.Min.Mul(kernel.SquareSize), Max: square.Max.Mul(kernel.SquareSize)}.Add(rect.Min))
		if !found {
			continue
		}
		tried++
		box, sprite, small := tile.ClusterAt(cell)
		tile.Erase(box)
		if small && !box.Inset(-ships.Reach).In(rect) { // it may go on in the next tile
			around := ships.Window{Corner: cell.Sub(image.Pt(bitmap.Size/2, bitmap.Size/2))}
			p.readWindow(&around)
			_, sprite, small = around.ClusterAt(cell)
		}
		if !small || !p.lift(sprite) {
			break
		}
	}
	return tried
}

// lift moves some cells to the fleet if they are a ship that is alone, and reports whether they are a ship at all.
func (p *Plane) lift(sprite ships.Sprite) (isShip bool) {
	ship, before, isShip := p.fleet.Identify(sprite)
	// Both buffers lose the ship, so that one still follows from the other and sleep stays sound.
	if isShip && p.heldOnly(before) && p.hasRoomToLift() && p.fleet.Lift(ship) {
		p.paint(sprite, p.present, false)
		p.paint(before, p.present^1, false)
		p.population -= int64(sprite.Population())
	}
	return isShip
}

// heldOnly reports whether the generation before had the cells of a sprite, and no other within their reach.
func (p *Plane) heldOnly(sprite ships.Sprite) bool {
	area := sprite.Bounds().Inset(-ships.Reach)
	for place := range points(p.placesOf(area)) {
		rect := p.rectAt(place)
		part := rect.Intersect(area)
		words := p.words(p.tileAt(place), p.present^1)
		columns := bitmap.LowBits(part.Dx()) << (part.Min.X - rect.Min.X)
		for y := part.Min.Y; y < part.Max.Y; y++ {
			if words[p.tiles.Row(y-rect.Min.Y)]&columns != sprite.Word(image.Pt(rect.Min.X, y)) {
				return false
			}
		}
	}
	return true
}

// paint brings a sprite's cells to life in a buffer, or kills them. Their tiles must exist.
func (p *Plane) paint(sprite ships.Sprite, buffer int, alive bool) {
	box := sprite.Bounds()
	for place := range points(p.placesOf(box)) {
		rect, t := p.rectAt(place), p.tileAt(place)
		if t == 0 { // the sprite has no cell in this corner of its box
			continue
		}
		p.wake(t)
		tile, words := &p.tiles.Tiles[t], p.words(t, buffer)
		for y := max(box.Min.Y, rect.Min.Y); y < min(box.Max.Y, rect.Max.Y); y++ {
			row, word := sprite.Word(image.Pt(rect.Min.X, y)), &words[p.tiles.Row(y-rect.Min.Y)]
			*word &^= row
			if alive {
				*word |= row
			}
			tile.Changed |= kernel.SquaresOf(row, y-rect.Min.Y)
		}
		tile.Blank = false
	}
}

// liftFrom gives the fleet the lone ships of a large pattern, before any tile is made
// for them. A tape of gliders would otherwise take ten times their memory for a moment.
func (p *Plane) liftFrom(cells cellset.Set) {
	const fewBlocks = 64 // a pattern of fewer is left to the scans
	const mostCells = 64 // in a block that is worth a look
	if p.surface.Bounded() || cells.FlatMemory() < fewBlocks*bitmap.Memory {
		return
	}
	for corner, block := range cells.Squares() {
		if bitmap.Population(block[:]) > mostCells || p.fleet.MemoryWithShip(0) > p.budget/2 {
			continue
		}
		w := ships.Window{Corner: corner, Rows: *block}
		for cell, found := w.FirstIn(bitmap.Rect(corner)); found; cell, found = w.FirstIn(bitmap.Rect(corner)) {
			box, sprite, small := w.ClusterAt(cell)
			w.Erase(box)
			if small && !box.Inset(-ships.Reach).In(bitmap.Rect(corner)) {
				box, sprite, small = clusterOf(cells, cell)
			}
			if !small {
				break
			}
			ship, _, isShip := p.fleet.Identify(sprite)
			if !isShip {
				break
			}
			if sprite.First().In(bitmap.Rect(corner)) { // or it is left to the next block
				p.fleet.Load(ship)
			}
			w.Erase(box)
		}
	}
}

// clusterOf is Window.ClusterAt for a set of cells.
func clusterOf(cells cellset.Set, cell image.Point) (image.Rectangle, ships.Sprite, bool) {
	around := image.Rectangle{Min: cell, Max: cell}.Inset(-ships.MaxSide - ships.Reach)
	w := ships.Window{Corner: around.Min}
	for corner, block := range cells.SquaresIn(around) {
		offset := corner.Sub(w.Corner)
		for y := max(offset.Y, 0); y < min(offset.Y+bitmap.Size, around.Dy()); y++ {
			w.Rows[y] |= block[y-offset.Y] << max(offset.X, 0) >> max(-offset.X, 0)
		}
	}
	return w.ClusterAt(cell)
}
