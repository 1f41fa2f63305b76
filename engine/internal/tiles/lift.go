package tiles

import (
	"image"
	"math/bits"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/kernel"
	"lifeline/engine/internal/ships"
)

// hasRoomToLift reports whether one more ship in flight would be within the budget.
// Ships leave an eighth of it, for the tiles that they will land in and for history.
func (p *Plane) hasRoomToLift() bool {
	return p.tilesMemory()+p.fleet.MemoryWithShip(p.used()) <= p.budget-p.budget/8
}

// scanTile tries each cluster that has a cell in the changed squares of a tile, until one is no ship.
func (p *Plane) scanTile(t uint32, changed kernel.Squares) {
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
