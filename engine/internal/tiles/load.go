package tiles

import (
	"image"
	"iter"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/cellset"
	"lifeline/engine/internal/ships"
)

// load fills a new plane. The lone ships of a large pattern go to the fleet before any tile is
// made for them. A tape of gliders would otherwise take ten times their memory for a moment.
func (p *Plane) load(cells cellset.Set) error {
	const fewBlocks = 64 // a pattern of fewer is left to the scans
	if p.surface.Bounded() || cells.FlatMemory() < fewBlocks*bitmap.Memory {
		return p.toggleTiles(cells.Squares())
	}
	l := loader{fleet: &p.fleet, cells: cells, taken: map[image.Point]bool{}}
	var unfinished []image.Point // the corners of the squares that may hold more than ships in flight
	for corner, block := range cells.Squares() {
		if p.fleet.MemoryWithShip(0) > p.budget/2 || !l.loadShips(corner, block) {
			unfinished = append(unfinished, corner)
		}
	}
	if int64(p.fleet.Len()) < int64(len(unfinished)) {
		return p.toggleTiles(p.withoutShips(cells.Squares())) // which is quicker than looking each square up
	}
	return p.toggleTiles(p.withoutShips(squaresAt(cells, unfinished)))
}

// squaresAt yields the squares of a set that have some corners.
func squaresAt(cells cellset.Set, corners []image.Point) iter.Seq2[image.Point, *bitmap.Block] {
	return func(yield func(image.Point, *bitmap.Block) bool) {
		for _, corner := range corners {
			for _, block := range cells.SquaresIn(bitmap.Rect(corner)) {
				if !yield(corner, block) {
					return
				}
			}
		}
	}
}

// A loader gives a fleet the ships of some cells, a square at a time.
type loader struct {
	fleet *ships.Fleet
	cells cellset.Set
	taken map[image.Point]bool // the cells that loaded ships have beyond the square in which they were found
}

// loadShips loads those of a square until it meets something else. It reports whether all its cells are in flight.
func (l *loader) loadShips(corner image.Point, block *bitmap.Block) bool {
	const mostCells = 64 // in a square that is worth a look
	if bitmap.Population(block[:]) > mostCells {
		return false
	}
	square := bitmap.Rect(corner)
	w := ships.Window{Corner: corner, Rows: *block}
	for cell, found := w.FirstIn(square); found; cell, found = w.FirstIn(image.Rectangle{Min: image.Pt(corner.X, cell.Y), Max: square.Max}) {
		box, sprite, small := w.ClusterAt(cell)
		if !cell.In(square.Inset(ships.MaxSide)) && l.taken[cell] {
			w.Erase(box)
			continue
		}
		if small && !box.Inset(-ships.Reach).In(square) {
			box, sprite, small = clusterOf(l.cells, cell)
		}
		if !small {
			return false
		}
		ship, _, isShip := l.fleet.Identify(sprite)
		if !isShip || !l.fleet.Load(ship) {
			return false
		}
		w.Erase(box)
		for cell := range sprite.Cells() {
			if !cell.In(square) {
				l.taken[cell] = true
			}
		}
	}
	return true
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
