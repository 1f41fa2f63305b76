package objects

import (
	"context"

	"lifeline/engine/analysis/internal/arith"
)

// BytesPerEffort is the memory that a unit of effort can take, should all of it go into the phases of one orbit.
const BytesPerEffort = 32

// Effort bounds work by the cells stepped, not by time, so that results are
// the same on every machine.
type Effort struct {
	ctx  context.Context
	left int64
}

// NewEffort allows so many cells to be stepped, until ctx is cancelled.
func NewEffort(ctx context.Context, cells int64) *Effort { return &Effort{ctx, cells} }

// Unlimited returns an effort that only ctx can end.
func Unlimited(ctx context.Context) *Effort { return &Effort{ctx, arith.Forever} }

// Spend charges for stepping so many cells, and reports whether the work may go on.
func (e *Effort) Spend(cells int) bool {
	e.left -= int64(cells)
	return e.left >= 0 && e.ctx.Err() == nil
}

// Left returns how many cells may still be stepped. It is negative once the effort is overspent.
func (e *Effort) Left() int64 { return e.left }
