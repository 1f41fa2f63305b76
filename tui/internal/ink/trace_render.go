package ink

import (
	"image"
	"math/bits"

	"lifeline/engine"
)

// Where cells share a dot, that of the highest rank gives its ink: the youngest, or the last to die.
const ranks = planes + 2

var (
	ageInks   = [ranks]Ink{Blank, Survivor, Ramp + 5, Ramp + 4, Ramp + 3, Ramp + 2, Ramp + 1, Ramp, Newborn}
	trailInks = [ranks]Ink{Blank, Ramp + 5, Ramp + 4, Ramp + 3, Ramp + 2, Ramp + 1, Ramp, Survivor}
)

// ranked sorts the cells of a tile's row by their rank.
func (t *Trace) ranked(b *tile, y int) (cells [ranks]uint64) {
	left := b.alive[y]
	counts := b.counts[y][:]
	if t.scheme == Trails {
		cells[7], left = left, b.visited[y]&^left
		cells[1], left = left&counts[planes-1], left&^counts[planes-1]
		counts = counts[1 : planes-1]
	}
	for i := range counts {
		longest := left & counts[len(counts)-1-i]
		cells[1+i], left = cells[1+i]|longest, left&^longest
	}
	cells[1+len(counts)] = left
	return cells
}

// Render fills dots with a view of the generation that was observed last.
func (t *Trace) Render(view engine.View, dots []Ink) {
	clear(dots)
	shift := uint(view.Shift) & 63
	for origin, b := range t.tiles {
		whole := image.Rect(0, 0, engine.BlockSize, engine.BlockSize).Add(origin)
		shown := Covering(whole, view.Shift).Intersect(view.Dots)
		part := image.Rectangle{Min: shown.Min.Mul(1 << shift), Max: shown.Max.Mul(1 << shift)}.Intersect(whole)
		columns := lowBits(part.Dx()) << uint(part.Min.X-origin.X)
		for y := part.Min.Y; y < part.Max.Y; y++ {
			if (b.alive[y-origin.Y]|b.visited[y-origin.Y])&columns == 0 {
				continue
			}
			line := dots[(y>>shift-view.Dots.Min.Y)*view.Dots.Dx():]
			for rank, cells := range t.ranked(b, y-origin.Y) {
				for cells &= columns; cells != 0; {
					x := (origin.X + bits.TrailingZeros64(cells)) >> shift
					line[x-view.Dots.Min.X] = max(line[x-view.Dots.Min.X], Ink(rank))
					cells &^= lowBits((x+1)<<shift - origin.X)
				}
			}
		}
	}
	inks := &ageInks
	if t.scheme == Trails {
		inks = &trailInks
	}
	for i, rank := range dots {
		dots[i] = inks[rank]
	}
}

// Envelope returns the bounds of the cells that a trail has visited.
func (t *Trace) Envelope() (bounds image.Rectangle) {
	for origin, b := range t.tiles {
		if image.Rect(0, 0, engine.BlockSize, engine.BlockSize).Add(origin).In(bounds) {
			continue
		}
		for y, row := range &b.visited {
			if row != 0 {
				bounds = bounds.Union(image.Rect(bits.TrailingZeros64(row), y, bits.Len64(row), y+1).Add(origin))
			}
		}
	}
	return bounds
}

func lowBits(n int) uint64 { return 1<<uint(n) - 1 }
