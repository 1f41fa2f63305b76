package tiles

import (
	"image"
	"iter"
	"math/big"
	"slices"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/cellset"
	"lifeline/engine/internal/raster"
	"lifeline/engine/internal/ships"
)

// Whatever is read from a plane is its tiles and its ships in flight together.

// ShipsInFlight returns how many have left the tiles.
func (p *Plane) ShipsInFlight() int { return p.fleet.Len() }

// Population returns the number of live cells.
func (p *Plane) Population() int64 { return p.population + p.fleet.Population() }

// BigPopulation returns it too.
func (p *Plane) BigPopulation() *big.Int { return big.NewInt(p.Population()) }

// Bounds returns the smallest box that holds every live cell, or the zero rectangle.
func (p *Plane) Bounds() image.Rectangle {
	bounds := p.board.Bounds()
	p.fleet.Each(p.surface.Rect(), func(ship ships.Sprite) { bounds = bounds.Union(ship.Bounds()) })
	return bounds
}

// Snapshot returns a copy of the live cells inside area.
func (p *Plane) Snapshot(area image.Rectangle) cellset.Set {
	return p.withShips(p.board.Snapshot(area), area)
}

// AppendPoints appends the live cells, in reading order.
func (p *Plane) AppendPoints(points []image.Point) []image.Point {
	points = p.board.AppendPoints(points)
	flying := make([]image.Point, 0, 64)
	for ship := range p.fleet.All {
		for cell := range ship.Cells() {
			flying = append(flying, cell)
		}
	}
	slices.SortFunc(flying, bitmap.ReadingOrder)
	unmoved := len(points)
	points = append(points, flying...)
	for i, cell := range slices.Backward(flying) {
		for ; unmoved > 0 && bitmap.ReadingOrder(points[unmoved-1], cell) > 0; unmoved-- {
			points[unmoved+i] = points[unmoved-1]
		}
		points[unmoved+i] = cell
	}
	return points
}

// Is reports whether some cells are exactly the live ones, each once. It may reorder them.
func (p *Plane) Is(cells []image.Point) bool {
	if p.fleet.Len() == 0 {
		return p.board.Is(cells)
	}
	slices.SortFunc(cells, bitmap.ReadingOrder)
	return slices.Equal(cells, p.AppendPoints(nil))
}

// withShips adds to some blocks the cells in flight inside area.
func (p *Plane) withShips(blocks cellset.Set, area image.Rectangle) cellset.Set {
	cells := cellset.Edit(blocks.Flat())
	p.fleet.Each(area, func(ship ships.Sprite) {
		box := ship.Bounds().Intersect(area)
		for at := box.Min; at.Y < box.Max.Y; at.Y++ {
			cells.AddWord(at, ship.Word(at)&bitmap.LowBits(box.Dx()))
		}
	})
	return cells.Blocks()
}

// withoutShips yields some squares, less the cells that are in flight.
func (p *Plane) withoutShips(squares iter.Seq2[image.Point, *bitmap.Block]) iter.Seq2[image.Point, *bitmap.Block] {
	if p.fleet.Len() == 0 {
		return squares
	}
	return func(yield func(image.Point, *bitmap.Block) bool) {
		var rest bitmap.Block
		for corner, block := range squares {
			rest = *block
			p.fleet.Each(bitmap.Rect(corner), func(ship ships.Sprite) {
				box := ship.Bounds().Intersect(bitmap.Rect(corner))
				for y := box.Min.Y; y < box.Max.Y; y++ {
					rest[y-corner.Y] &^= ship.Word(image.Pt(corner.X, y))
				}
			})
			if !rest.Empty() && !yield(corner, &rest) {
				return
			}
		}
	}
}

// CopyMemory estimates the bytes of a Snapshot of everything, without making it.
func (p *Plane) CopyMemory() int64 { return p.board.CopyMemory() + p.fleet.Blocks()*bitmap.Memory }

// Render draws a view.
func (p *Plane) Render(view raster.View, dots []raster.Dot) {
	p.draw(view, dots)
	area := view.CellsWithin(p.surface.Rect())
	eachDot := func(change func(*raster.Dot)) func(ships.Sprite) {
		return func(ship ships.Sprite) {
			for cell := range ship.Cells() {
				if cell.In(area) {
					change(&dots[view.Index(cell)])
				}
			}
		}
	}
	eachBefore := p.fleet.EachBefore
	if !p.stepped {
		eachBefore = p.fleet.Each
	}
	if view.Shift == 0 {
		p.fleet.Each(area, eachDot(func(dot *raster.Dot) { *dot = raster.Newborn }))
		eachBefore(area, eachDot(func(dot *raster.Dot) { *dot = min(*dot, raster.Survivor) }))
		return
	}
	p.fleet.Each(area, eachDot(func(dot *raster.Dot) { *dot |= raster.LitNow }))
	eachBefore(area, eachDot(func(dot *raster.Dot) { *dot |= raster.LitBefore }))
	raster.Resolve(dots)
}

// Count gives the number of live cells under each dot of a view.
func (p *Plane) Count(view raster.View, counts []float32) {
	p.board.Count(view, counts)
	area := view.CellsWithin(p.surface.Rect())
	p.fleet.Each(area, func(ship ships.Sprite) {
		for cell := range ship.Cells() {
			if cell.In(area) {
				counts[view.Index(cell)]++
			}
		}
	})
}
