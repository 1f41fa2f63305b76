// Package tiled is how analysis gets at the tiles of a small universe. For a
// 16x16 soup, copying cells into blocks and allocating tiles would cost as much as stepping it.
package tiled

import (
	"image"

	"lifeline/engine/internal/kernel"
)

// A Universe is one that may be held as tiles.
type Universe interface {
	// CopyTiles fills c, reusing its memory, and reports whether there are tiles to copy.
	CopyTiles(c *Copy) bool

	// ToggleTiles flips the cells of a copy. It must be of this universe, or this
	// must be an empty one of the same topology and kernel.
	ToggleTiles(c *Copy) error

	// Release lets a later universe have this one's memory. It must not be used again.
	Release()
}

// A Copy is the present generation of every tile that may have a live cell.
type Copy struct {
	kernel.Kernel
	Origin image.Point // a corner of the lattice of tiles
	Tiles  []Tile
	Words  []uint64 // of each tile in turn, in the kernel's order
}

// A Tile is where some words lie.
type Tile struct {
	Corner  image.Point
	Changed kernel.Squares // that differed from the generation before last
}

// WordsOf returns those of a tile.
func (c *Copy) WordsOf(tile int) []uint64 { return c.Words[tile<<c.HeightShift():][:c.Height()] }
