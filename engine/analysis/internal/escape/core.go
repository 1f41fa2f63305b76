package escape

import (
	"context"
	"image"
	"math/bits"

	"lifeline/engine"
	"lifeline/engine/analysis/internal/objects"
)

const (
	crowdedBlock = 48      // cells; a large board's blocks of more are taken for core unseen
	coreCells    = 1 << 14 // the most that are divided into ships and the rest

	outskirtCells = 16 * coreCells  // with more than these outside the crowded blocks, all is core
	patternCells  = coreCells << 12 // and so it is with more than these in all
)

// Of a tree, no more blocks than fit in so many bytes are visited.
const coreMemory = 256 << 20

// Core returns the bounds of a pattern without the small ships that are flying
// away from it. If it is nothing but ships, on a finite grid, or too large to tell, that is all of it.
func Core(ctx context.Context, board objects.Board, pattern *engine.Cells) image.Rectangle {
	if board.Topology.Finite() || pattern.Empty() {
		return pattern.Bounds()
	}
	if pattern.Population() > patternCells || pattern.FlatMemory() > max(pattern.Memory(), coreMemory) {
		return pattern.Bounds()
	}
	var core image.Rectangle
	outer := pattern
	if pattern.Population() > coreCells {
		outer, core = outskirts(pattern)
	}
	if outer.Population() > outskirtCells {
		return pattern.Bounds()
	}
	t := objects.NewTracer(ctx, board)
	var ships []objects.Body
	for _, cluster := range t.ClustersOnPlane(objects.List(outer)) {
		bounds := objects.BoundsOf(cluster)
		if bounds.In(core) {
			continue
		}
		if len(cluster) <= objects.LargeCluster {
			if b, ok := t.TraceOnPlane(objects.Unlimited(ctx), cluster, objects.QuickPeriod); ok && b.Moves() {
				ships = append(ships, b)
				continue
			}
		}
		core = core.Union(bounds)
	}
	if core.Empty() || ctx.Err() != nil {
		return pattern.Bounds()
	}
	all := core
	for _, ship := range ships {
		// A ship belongs until it is outside, and getting farther.
		now := ship.Phases[0].Bounds.Add(ship.At)
		if before, after := gap(now, core), gap(now.Add(ship.Shift), core); before == 0 || after <= before {
			all = all.Union(now)
		}
	}
	return all
}

// gap returns how far apart two boxes are, adding both axes.
func gap(a, b image.Rectangle) int {
	return max(0, a.Min.X-b.Max.X, b.Min.X-a.Max.X) + max(0, a.Min.Y-b.Max.Y, b.Min.Y-a.Max.Y)
}

// outskirts returns the blocks that are not well inside the crowded ones, and the box that the others fill.
// It stops copying them once they have more than outskirtCells.
func outskirts(cells *engine.Cells) (outer *engine.Cells, inner image.Rectangle) {
	square := image.Rect(0, 0, engine.BlockSize, engine.BlockSize)
	for origin, block := range cells.Blocks() {
		if populationOf(block) > crowdedBlock {
			inner = inner.Union(square.Add(origin))
		}
	}
	inner = inner.Inset(engine.BlockSize)
	outer = new(engine.Cells)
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
