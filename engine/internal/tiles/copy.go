package tiles

import (
	"sync"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/kernel"
	"lifeline/engine/internal/tiled"
)

// This file makes a Grid and a Plane each a [tiled.Universe].

// CopyTiles fills c with every tile that may have a live cell.
func (b *board) CopyTiles(c *tiled.Copy) bool {
	c.Kernel = b.tiles.Kernel
	c.Origin = b.origin
	c.Tiles = c.Tiles[:0]
	c.Words = c.Words[:0]
	for t := range uint32(len(b.info)) {
		if tile := &b.tiles.Tiles[t]; b.mayLive(t) && (!tile.Blank || b.info[t].state == asleep) {
			c.Tiles = append(c.Tiles, tiled.Tile{Corner: b.rect(t).Min, Changed: tile.Changed})
			c.Words = append(c.Words, b.words(t, b.present)...)
		}
	}
	return true
}

// ToggleTiles flips the cells of a copy, whose lattice the board takes on.
func (b *board) ToggleTiles(c *tiled.Copy) error {
	b.origin = c.Origin
	b.noSleepFor = awakeAfterEdit
	for i := range c.Tiles {
		words := c.WordsOf(i)
		place := b.placeOf(c.Tiles[i].Corner)
		if !bitmap.AnyAlive(words) {
			continue
		}
		t, err := b.ensureTile(place)
		if err != nil {
			return err
		}
		b.wake(t)
		tile := &b.tiles.Tiles[t]
		now := b.words(t, b.present)
		lanes := len(words) / kernel.SquareSize
		b.population -= int64(bitmap.Population(now))
		for lane := range lanes { // which is a row of squares
			var columns uint64
			for at := lane; at < len(words); at += lanes {
				now[at] ^= words[at]
				columns |= words[at]
			}
			tile.Changed |= kernel.SquaresOf(columns, lane*kernel.SquareSize)
		}
		b.population += int64(bitmap.Population(now))
		tile.Blank = false
	}
	return nil
}

// Release does nothing, as only planes are made often enough to gain.
func (g *Grid) Release() {}

// A plane with room for more tiles than this is left to the collector.
const releasedTiles = 512

var releasedPlanes = sync.Pool{New: func() any { return new(Plane) }}

// Release lets a later plane have the memory of a small one, which must not be used again.
func (p *Plane) Release() {
	if cap(p.info) <= releasedTiles {
		releasedPlanes.Put(p)
	}
}

// emptyStorage returns a plane with nothing but the memory of p.
func (p *Plane) emptyStorage() (empty Plane) {
	empty.tiles.Cells = [2][]uint64{p.tiles.Cells[0][:0], p.tiles.Cells[1][:0]}
	empty.tiles.Tiles = p.tiles.Tiles[:0]
	empty.info = p.info[:0]
	empty.index.slots = p.index.slots[:0]
	empty.awake = p.awake[:0]
	empty.woken = p.woken[:0]
	empty.spare = p.spare[:0]
	return empty
}
