// Package bytetiles steps any automaton.Rule, as tiles of a byte to a cell.
package bytetiles

import (
	"image"
	"math/big"

	"lifeline/engine/internal/automaton"
	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/cellset"
	"lifeline/engine/internal/raster"
	"lifeline/engine/internal/stepper"
	"lifeline/engine/internal/surface"
)

const tileBytes = bitmap.Size * bitmap.Size

// A Board is a stepper.Stepper for any surface.
type Board struct {
	config stepper.Config
	kernel automaton.Kernel
	tiles  map[image.Point]automaton.Window // none is empty
}

// New returns a board that holds cells.
func New(config stepper.Config, cells cellset.Set) (*Board, error) {
	b := &Board{config: config, kernel: config.Automaton.Transition.NewKernel(config.Kernel), tiles: map[image.Point]automaton.Window{}}
	return b, b.Toggle(cells)
}

// Toggle implements stepper.Stepper.
func (b *Board) Toggle(cells cellset.Set) error {
	if blocks := cells.FlatMemory() / bitmap.Memory; blocks > b.config.MaxMemory/tileBytes {
		return &stepper.MemoryError{Need: bitmap.SaturatingProduct(blocks, tileBytes), Limit: b.config.MaxMemory}
	}
	for origin, flips := range cellset.ByteBlocks(cells) {
		tile, ok := b.tiles[origin]
		if !ok {
			tile = automaton.NewWindow(bitmap.Rect(origin))
			b.tiles[origin] = tile
		}
		for i, flip := range flips {
			tile.Cells[i] ^= flip
		}
	}
	return nil
}

// Step implements stepper.Stepper.
func (b *Board) Step(populations []int64) (int, error) {
	reach := b.config.Automaton.Range
	for done := range populations {
		if b.config.Generation == stepper.MaxGeneration {
			return done, stepper.ErrLastGeneration
		}
		next := map[image.Point]automaton.Window{}
		for _, tile := range b.tiles {
			for patch := range b.config.Surface.Patches(tile.Rect.Inset(-reach)) {
				for origin := range bitmap.Origins(patch.Cells()) {
					next[origin] = automaton.Window{}
				}
			}
		}
		if need := int64(len(next)) * 2 * tileBytes; need > b.config.MaxMemory {
			return done, &stepper.MemoryError{Need: need, Limit: b.config.MaxMemory}
		}
		for origin := range next {
			tile := automaton.NewWindow(bitmap.Rect(origin))
			area := tile.Rect.Intersect(b.config.Surface.Rect())
			b.kernel.Step(tile.Part(area), b.gather(area.Inset(-reach)), b.config.Generation)
			next[origin] = tile
			if *(*cellset.ByteBlock)(tile.Cells) == (cellset.ByteBlock{}) {
				delete(next, origin)
			}
		}
		b.tiles = next
		b.config.Generation++
		populations[done] = b.Population()
	}
	return len(populations), nil
}

func (b *Board) gather(area image.Rectangle) automaton.Window {
	window := automaton.NewWindow(area)
	for patch := range b.config.Surface.Patches(area) {
		b.visit(patch.Cells(), func(cell image.Point, state uint8) {
			p := patch.Point(cell)
			window.Row(p.Y)[p.X-area.Min.X] = state
		})
	}
	return window
}

func (b *Board) visit(area image.Rectangle, do func(image.Point, uint8)) {
	for _, tile := range b.tiles {
		part := tile.Rect.Intersect(area)
		for y := part.Min.Y; y < part.Max.Y; y++ {
			for i, state := range tile.Part(part).Row(y) {
				if state != 0 {
					do(image.Pt(part.Min.X+i, y), state)
				}
			}
		}
	}
}

// RenderStates implements stepper.StateRenderer.
func (b *Board) RenderStates(view raster.View, states []uint8) {
	clear(states)
	b.visit(view.CellsWithin(surface.Limits()), func(p image.Point, state uint8) {
		states[view.Index(p)] = b.config.Automaton.Shown(states[view.Index(p)], state)
	})
}

// Render implements stepper.Stepper.
func (b *Board) Render(view raster.View, dots []raster.Dot) {
	clear(dots)
	b.visit(view.CellsWithin(surface.Limits()), func(p image.Point, state uint8) {
		if b.config.Automaton.Alive(state) {
			dots[view.Index(p)] = raster.Survivor
		}
	})
}

// Count implements stepper.Stepper.
func (b *Board) Count(view raster.View, counts []float32) {
	clear(counts)
	b.visit(view.CellsWithin(surface.Limits()), func(p image.Point, state uint8) {
		if b.config.Automaton.Alive(state) {
			counts[view.Index(p)]++
		}
	})
}

// Snapshot implements stepper.Stepper.
func (b *Board) Snapshot(area image.Rectangle) cellset.Set {
	var cells cellset.StatesBuilder
	for _, tile := range b.tiles {
		part := tile.Rect.Intersect(area)
		for y := part.Min.Y; y < part.Max.Y; y++ {
			cells.AddRow(image.Pt(part.Min.X, y), tile.Part(part).Row(y))
		}
	}
	return cells.Set()
}

// Population implements stepper.Measures.
func (b *Board) Population() (population int64) {
	b.visit(surface.Limits(), func(_ image.Point, state uint8) {
		if b.config.Automaton.Alive(state) {
			population++
		}
	})
	return population
}

// BigPopulation implements stepper.Measures.
func (b *Board) BigPopulation() *big.Int { return big.NewInt(b.Population()) }

// Generation implements stepper.Measures.
func (b *Board) Generation() int64 { return b.config.Generation }

// Bounds implements stepper.Measures.
func (b *Board) Bounds() image.Rectangle { return b.Snapshot(surface.Limits()).Bounds() }

// EdgeContact implements stepper.Measures.
func (b *Board) EdgeContact() int64 { return b.config.EdgeContact }

// Memory implements stepper.Measures.
func (b *Board) Memory() int64 { return int64(len(b.tiles)) * tileBytes }

// CopyMemory implements stepper.Measures.
func (b *Board) CopyMemory() int64 { return int64(len(b.tiles)) * bitmap.Memory }
