package analysis

import (
	"context"

	"lifeline/engine"
)

// Describe takes a whole pattern as one object, as published apgcodes do.
func Describe(ctx context.Context, state engine.State) (Object, error) {
	t, cells := newTracer(ctx, state.Rule, state.Topology), list(state.Cells)
	if found, ok := t.trace(&effort{ctx, censusEffort}, cells, censusHorizon); ok {
		return t.name(ctx, found.orbit, cells).Object, ctx.Err()
	}
	return changing(cells).Object, ctx.Err()
}
