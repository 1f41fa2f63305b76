package tiles

import (
	"image"
	"slices"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/kernel"
	"lifeline/engine/internal/surface"
)

// offsets holds the step to the neighbour in each of the kernel's directions.
var offsets = [8]image.Point{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}

// tilesAcross returns how many tiles a finite grid has across and down.
func tilesAcross(size image.Point, k *kernel.Kernel) image.Point {
	return image.Pt((size.X-1)/kernel.Width+1, (size.Y-1)/k.Height()+1)
}

// setPlaces says where tiles can be. On a finite axis they start at the edge.
func (b *board) setPlaces() {
	b.places = surface.Limits() // far more than cells can reach
	if !b.surface.Bounded() {
		return
	}
	size := b.surface.Size
	across := tilesAcross(size, &b.tiles.Kernel)
	if size.X != 0 {
		b.places.Min.X, b.places.Max.X = 0, across.X
	}
	if size.Y != 0 {
		b.places.Min.Y, b.places.Max.Y = 0, across.Y
	}
	b.origin = surface.Centered(size).Min
	b.tiles.Shapes = []kernel.Shape{b.tiles.Shape(kernel.Width, b.tiles.Height(), kernel.Width)}
}

// sizeAt returns how much of the tile at a place is inside the edges.
func (b *board) sizeAt(place image.Point) image.Point {
	size := image.Pt(kernel.Width, b.tiles.Height())
	if place.X == b.places.Max.X-1 {
		size.X = b.surface.Size.X - place.X*size.X
	}
	if place.Y == b.places.Max.Y-1 {
		size.Y = b.surface.Size.Y - place.Y*size.Y
	}
	return size
}

// adjacent returns the place that a link leads to. There is none beyond a dead
// edge, nor beyond a seam that mirrors, turns or shifts.
func (b *board) adjacent(place image.Point, direction int) (next image.Point, exists bool) {
	next = place.Add(offsets[direction])
	if next.In(b.places) {
		return next, true
	}
	sides, ends := b.surface.StraightJoins()
	wrapped := next.Mod(b.places)
	return wrapped, (sides || wrapped.X == next.X) && (ends || wrapped.Y == next.Y)
}

// initTile gives a new, sleeping tile its place, its links and its shape.
func (b *board) initTile(t uint32, place image.Point) {
	b.info[t] = tileInfo{place: place, state: asleep}
	westWidth := kernel.Width
	for direction := range offsets {
		next, exists := b.adjacent(place, direction)
		if !exists {
			b.link(t, direction, 0, 0)
			continue
		}
		size := b.sizeAt(next)
		b.link(t, direction, b.layout.tileAt(next), size.Y)
		if direction == kernel.West {
			westWidth = size.X
		}
	}
	if b.surface.Bounded() {
		b.tiles.Tiles[t].Shape = b.shape(b.sizeAt(place), westWidth)
		b.info[t].nearSeam = b.reachesSeam(t)
	}
}

// shape returns the number of a shape, which it adds if it is new.
func (b *board) shape(size image.Point, westWidth int) uint32 {
	if size == image.Pt(kernel.Width, b.tiles.Height()) && westWidth == kernel.Width {
		return 0
	}
	shape := b.tiles.Shape(size.X, size.Y, westWidth)
	if !slices.Contains(b.tiles.Shapes, shape) {
		b.tiles.Shapes = append(b.tiles.Shapes, shape)
	}
	return uint32(slices.Index(b.tiles.Shapes, shape))
}

// reachesSeam reports whether a change in a tile can cross, in one batch, a
// seam that has no links, or one where a tile is cut short and may be passed through.
func (b *board) reachesSeam(t uint32) bool {
	if b.surface.Edges == surface.Dead {
		return false
	}
	sides, ends := b.surface.StraightJoins()
	size := b.surface.Size
	grid := b.surface.Rect()
	reach := b.rect(t).Inset(-maxBatch)
	if sides && (size.X%kernel.Width == 0 || size.X < kernel.Width) {
		reach.Min.X, reach.Max.X = grid.Min.X, grid.Max.X
	}
	if height := b.tiles.Height(); ends && (size.Y%height == 0 || size.Y < height) {
		reach.Min.Y, reach.Max.Y = grid.Min.Y, grid.Max.Y
	}
	return !reach.In(grid)
}

// link makes to, which has so many rows, the neighbour of from in a direction.
func (b *board) link(from uint32, direction int, to uint32, rows int) {
	// A link is a word of a buffer: see kernel.Tile.
	word := to << b.tiles.HeightShift()
	if direction <= kernel.NorthEast {
		word += uint32(b.tiles.Row(rows-1)) * min(to, 1)
	}
	b.tiles.Tiles[from].Links[direction] = word
}

// linked returns a tile's neighbour in a direction, or 0.
func (b *board) linked(t uint32, direction int) uint32 {
	return b.tiles.Tiles[t].Links[direction&7] >> b.tiles.HeightShift()
}

// locate returns the word of a buffer, and the bit of that, which hold a cell.
func (b *board) locate(cell image.Point) (word uint32, bit int) {
	t := b.layout.tileAt(b.placeOf(cell))
	within := cell.Sub(b.origin)
	return t<<b.tiles.HeightShift() + uint32(b.tiles.Row(within.Y&(b.tiles.Height()-1))), within.X & bitmap.Mask
}
