package bytetiles

import (
	"image"
	"math/bits"

	"lifeline/engine/internal/automaton"
	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/raster"
)

// Render implements stepper.Stepper.
func (b *Board) Render(view raster.View, dots []raster.Dot) {
	clear(dots)
	area := view.CellsWithin(b.config.Surface.Rect())
	var flags [2]raster.Dot
	flags[b.present()] = raster.LitNow
	flags[b.present()^1] = raster.LitBefore
	var block bitmap.Block
	for t := range b.tilesIn(area) {
		for buffer, flag := range flags {
			switch {
			case t.population[buffer] == 0:
			case view.InOneDot(t.rect):
				dots[view.Index(t.rect.Min)] |= flag
			default:
				for corner := range b.corners(t.rect.Intersect(area), bitmap.Size) {
					b.format.pack(&block, t, buffer, corner, b.alive)
					view.MarkBlock(dots, &block, corner, bitmap.Rect(corner).Intersect(area), flag)
				}
			}
		}
	}
	raster.Resolve(dots)
}

// Count implements stepper.Stepper.
func (b *Board) Count(view raster.View, counts []float32) {
	clear(counts)
	area := view.CellsWithin(b.config.Surface.Rect())
	var block bitmap.Block
	for t := range b.tilesIn(area) {
		if view.InOneDot(t.rect) {
			counts[view.Index(t.rect.Min)] += float32(t.population[b.present()])
			continue
		}
		for corner := range b.corners(t.rect.Intersect(area), bitmap.Size) {
			b.format.pack(&block, t, b.present(), corner, b.alive)
			view.CountBlock(counts, &block, corner, bitmap.Rect(corner).Intersect(area))
		}
	}
}

// RenderStates implements stepper.StateRenderer.
func (b *Board) RenderStates(view raster.View, states []uint8) {
	clear(states)
	area := view.CellsWithin(b.config.Surface.Rect())
	painter := painter{rule: b.rule, view: view, states: states, planes: make([]bitmap.Block, b.stateBits())}
	for t := range b.tilesIn(area) {
		part := t.rect.Intersect(area)
		if view.InOneDot(part) && states[view.Index(part.Min)] == 1 { // no state is shown before it
			continue
		}
		for corner := range b.corners(part, bitmap.Size) {
			for bit := range painter.planes {
				b.format.pack(&painter.planes[bit], t, b.present(), corner, 1<<bit)
			}
			painter.paint(corner, bitmap.Rect(corner).Intersect(area))
		}
	}
}

// A painter draws the states of blocks. It goes state by state, so its cost follows the dots and not the cells.
type painter struct {
	rule   *automaton.Rule
	view   raster.View
	states []uint8
	planes []bitmap.Block // of each bit of the states in the block in hand
}

// paint draws a part of the block, whose top left cell is at corner.
func (p *painter) paint(corner image.Point, part image.Rectangle) {
	var left bitmap.Block // the cells in states that are yet to be drawn
	for bit := range p.planes {
		for y := range left {
			left[y] |= p.planes[bit][y]
		}
	}
	left.Crop(part.Sub(corner))
	for first := range left {
		for left[first] != 0 {
			state := uint8(0)
			for bit := range p.planes {
				state |= uint8(p.planes[bit][first]>>bits.TrailingZeros64(left[first])&1) << bit
			}
			p.paintState(state, &left, corner, first)
		}
	}
}

// paintState draws the cells in one state, from a row on, and takes them out of those that are left.
func (p *painter) paintState(state uint8, left *bitmap.Block, corner image.Point, first int) {
	shift := uint(p.view.Shift) & 63
	var merged uint64 // the rows under one line of dots
	for i := first; i < bitmap.Size; i++ {
		row := left[i]
		for bit := range p.planes {
			row &= p.planes[bit][i] ^ (uint64(state>>bit&1) - 1)
		}
		left[i] &^= row
		merged |= row
		y := corner.Y + i
		if i+1 < bitmap.Size && (y+1)>>shift == y>>shift {
			continue
		}
		for merged != 0 {
			x := corner.X + bits.TrailingZeros64(merged)
			dot := &p.states[p.view.Index(image.Pt(x, y))]
			*dot = p.rule.Shown(*dot, state)
			merged &^= bitmap.LowBits((x>>shift+1)<<shift - corner.X)
		}
	}
}
