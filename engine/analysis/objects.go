package analysis

import (
	"context"
	"image"

	"lifeline/engine"
)

// EachObject visits what a census counts, one object at a time, with its present
// cells. It takes the board whole, and returns an [*engine.MemoryError] if the
// MaxMemory of options has no room for that.
func EachObject(ctx context.Context, state engine.State, options engine.Options, visit func(Object, []image.Point)) (err error) {
	limit := memoryOf(options)
	if state.Cells, err = state.Cells.Flat(limit); err != nil {
		return err
	}
	if need := state.Cells.Population() * censusBytesPerCell; need > limit {
		return &engine.MemoryError{Need: need, Limit: limit}
	}
	eachObject(ctx, state, min(censusEffort, limit/2/bytesPerEffort), func(o *located, at image.Point) {
		object, cells := o.Object, make([]image.Point, len(o.cells))
		object.Bounds = place(o.Bounds.Add(at), state.Topology)
		for i, c := range o.cells {
			cells[i] = wrap(state.Topology, c.Add(at))
		}
		visit(object, cells)
	})
	return ctx.Err()
}
