package engine

import (
	"sync"

	"lifeline/engine/internal/kernel"
	"lifeline/engine/internal/tiled"
)

// This file makes each universe a [tiled.Universe].

func (b *board) CopyTiles(c *tiled.Copy) bool {
	c.Kernel, c.Origin, c.Tiles, c.Words = b.tiles.Kernel, b.origin, c.Tiles[:0], c.Words[:0]
	for t := range uint32(len(b.facts)) {
		if tile := &b.tiles.Tiles[t]; b.mayLive(t) && (!tile.Blank || b.facts[t].state == asleep) {
			c.Tiles = append(c.Tiles, tiled.Tile{Corner: b.rect(t).Min, Changed: tile.Changed})
			c.Words = append(c.Words, b.words(t, b.present)...)
		}
	}
	return true
}

func (b *board) ToggleTiles(c *tiled.Copy) (err error) {
	b.origin, b.unproven = c.Origin, 2
	for i := range c.Tiles {
		words, place := c.WordsOf(i), b.placeOf(c.Tiles[i].Corner)
		if !anyAlive(words) {
			continue
		}
		t := b.layout.tileAt(place)
		if t == 0 {
			if t, err = b.layout.provide(place); err != nil {
				return err
			}
		}
		b.rouse(t)
		tile, now, lanes := &b.tiles.Tiles[t], b.words(t, b.present), len(words)/kernel.SquareSize
		b.population -= int64(countCells(now))
		for lane := range lanes { // which is a row of squares
			var columns uint64
			for at := lane; at < len(words); at += lanes {
				now[at] ^= words[at]
				columns |= words[at]
			}
			tile.Changed |= kernel.SquaresOf(columns, lane*kernel.SquareSize)
		}
		b.population, tile.Blank = b.population+int64(countCells(now)), false
	}
	return nil
}

func (w *world) CopyTiles(c *tiled.Copy) bool    { return w.tiles != nil && w.tiles.CopyTiles(c) }
func (w *world) ToggleTiles(c *tiled.Copy) error { return w.tiles.ToggleTiles(c) }

func (w *world) Release() {
	if w.tiles != nil {
		w.tiles.Release()
	}
}

func (g *grid) Release() {}

// releasedPlanes have up to so many tiles.
const releasedTiles = 512

var releasedPlanes = sync.Pool{New: func() any { return new(plane) }}

func (p *plane) Release() {
	if cap(p.facts) <= releasedTiles {
		releasedPlanes.Put(p)
	}
}

// emptyStorage returns a plane with nothing but the memory of p.
func (p *plane) emptyStorage() (empty plane) {
	empty.tiles.Cells = [2][]uint64{p.tiles.Cells[0][:0], p.tiles.Cells[1][:0]}
	empty.tiles.Tiles, empty.facts, empty.index.slots = p.tiles.Tiles[:0], p.facts[:0], p.index.slots[:0]
	empty.awake, empty.roused, empty.spare = p.awake[:0], p.roused[:0], p.spare[:0]
	return empty
}
