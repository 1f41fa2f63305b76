package engine

import (
	"context"
	"slices"

	"lifeline/engine/internal/automaton"
	"lifeline/engine/internal/kernel"
	"lifeline/engine/internal/stepper"
)

// Advance takes a universe on by so many generations, as [Universe.Leap] does.
// With an error, of that or of ctx, the board is whole at the last generation done.
func Advance(ctx context.Context, u Universe, generations int64) error {
	start := u.Generation()
	err := u.Leap(generations, func() bool { return ctx.Err() != nil })
	if err != nil || u.Generation()-start >= generations {
		return err
	}
	return ctx.Err()
}

// batchFor returns how many generations of tiles to step between two calls of a leap's stop function.
// The rule is nil if it is plain.
func batchFor(s stepper.Stepper, rule *automaton.Rule, left int64) int64 {
	const (
		batchBytes = 1 << 26           // that one batch should pass over
		hugeBytes  = 1 << 28           // from which one generation is long enough
		shortest   = kernel.SquareSize // tiles plan once in so many generations
		longest    = 1024
	)
	memory := s.Memory()
	if rule != nil {
		// Its kernel is slower, and more so with its range. Tiles of bytes plan once in 16 cells of reach.
		const slowness, planned = 8, 16
		reach := max(batchBytes/slowness/(memory+1), min(planned, hugeBytes/(memory+1)))
		return min(max(reach/int64(rule.Range), 1), longest, left)
	}
	if memory > hugeBytes {
		return 1
	}
	batch := batchBytes / (memory + 1) / shortest * shortest
	return min(max(batch, shortest), longest, left)
}

// sized returns a buffer of n elements, in the memory of the old one if that is enough.
func sized(buffer []int64, n int64) []int64 { return slices.Grow(buffer[:0], int(n))[:n] }

// leapBySteps is Leap for a stepper that is no stepper.Leaper.
func leapBySteps(s stepper.Stepper, rule *automaton.Rule, generations int64, stop func() bool) error {
	var populations []int64
	for generations > 0 && !stop() {
		populations = sized(populations, batchFor(s, rule, generations))
		if _, err := s.Step(populations); err != nil {
			return err
		}
		generations -= int64(len(populations))
	}
	return nil
}
