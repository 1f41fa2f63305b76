package analysis

import (
	"context"

	"lifeline/engine"
)

// Describe takes a whole pattern as one object, as published apgcodes do.
func Describe(ctx context.Context, state engine.State) (Object, error) {
	return describe(ctx, state), ctx.Err()
}
