package analysis

import (
	"context"
	"image"
	"math/bits"

	"lifeline/engine"
)

const (
	crowdedBlock = 48      // cells; a large board's blocks of more are taken for core unseen
	coreCells    = 1 << 14 // the most that are divided into ships and the rest

	outskirtCells = 16 * coreCells // with more than these outside the crowded blocks, all is core
)

// Of a tree, no more blocks than this holds are visited.
const coreMemory = 256 << 20

// Core returns the bounds of a pattern without the small ships that are flying
// away from it. If it is nothing but ships, or on a finite grid, that is all of it.
func Core(ctx context.Context, state engine.State) image.Rectangle {
	cells, core := state.Cells, image.Rectangle{}
	if state.Topology.Finite() || cells.Empty() || cells.Population() > coreCells<<12 || cells.FlatMemory() > max(cells.Memory(), coreMemory) {
		return cells.Bounds()
	}
	if cells.Population() > coreCells {
		cells, core = outskirts(cells)
	}
	if cells.Population() > outskirtCells {
		return state.Cells.Bounds()
	}
	t := newTracer(ctx, state)
	var ships []body
	for _, cluster := range t.plane.clusters(list(cells)) {
		if bounds := boundsOf(cluster); bounds.In(core) {
			continue
		} else if len(cluster) > largeCluster {
			core = core.Union(bounds)
		} else if b, ok := t.traceOnPlane(&effort{ctx, forever}, cluster, quickPeriod); ok && b.moves() {
			ships = append(ships, b)
		} else {
			core = core.Union(bounds)
		}
	}
	if core.Empty() || ctx.Err() != nil {
		return state.Cells.Bounds()
	}
	all := core
	for _, ship := range ships {
		// A ship belongs until it is outside, and getting farther.
		now := ship.phases[0].bounds.Add(ship.at)
		if before, after := gap(now, core), gap(now.Add(ship.shift), core); before == 0 || after <= before {
			all = all.Union(now)
		}
	}
	return all
}

// gap returns how far apart two boxes are, adding both axes.
func gap(a, b image.Rectangle) int {
	return max(0, a.Min.X-b.Max.X, b.Min.X-a.Max.X) + max(0, a.Min.Y-b.Max.Y, b.Min.Y-a.Max.Y)
}

// outskirts returns the bounds of the crowded blocks, and the blocks that are not well inside those.
// It stops copying them once they have more than outskirtCells.
func outskirts(cells *engine.Cells) (outer *engine.Cells, inner image.Rectangle) {
	square := image.Rect(0, 0, engine.BlockSize, engine.BlockSize)
	for origin, block := range cells.Blocks() {
		if populationOf(block) > crowdedBlock {
			inner = inner.Union(square.Add(origin))
		}
	}
	inner, outer = inner.Inset(engine.BlockSize), new(engine.Cells)
	copied := 0
	for origin, block := range cells.Blocks() {
		if !origin.In(inner) {
			outer.AddBlock(origin, block)
			copied += populationOf(block)
		}
		if copied > outskirtCells {
			break
		}
	}
	return outer, inner
}

func populationOf(block *engine.Block) (population int) {
	for _, row := range block {
		population += bits.OnesCount64(row)
	}
	return population
}
