package engine

import (
	"context"
	"slices"
)

// Advance takes a universe on by so many generations, as [Universe.Leap] does.
// With an error, of that or of ctx, the board is whole at the last generation done.
func Advance(ctx context.Context, u Universe, generations int64) error {
	start := u.Generation()
	if err := u.Leap(generations, func() bool { return ctx.Err() != nil }); err != nil || u.Generation()-start >= generations {
		return err
	}
	return ctx.Err()
}

// endOfLeap returns where a leap ends, and the error that it must end with.
func endOfLeap(u form, generations int64) (int64, error) {
	if generations > GenerationsLeft(u.Generation()) {
		return MaxGeneration, ErrLastGeneration
	}
	return u.Generation() + generations, nil
}

// batchFor returns how many generations of tiles to step between two looks at the time.
func batchFor(u form, left int64) int64 {
	const batchBytes, hugeBytes, longest = 1 << 26, 1 << 28, 1024
	if u.Memory() > hugeBytes {
		return 1
	}
	return min(max(batchBytes/(u.Memory()+1)&^7, maxBatch), longest, left)
}

func sized(buffer []int64, n int64) []int64 { return slices.Grow(buffer[:0], int(n))[:n] }

// leapBySteps is Leap for a universe that can only be tiles.
func leapBySteps(u Universe, generations int64, stop func() bool) error {
	var populations []int64
	for generations > 0 && !stop() {
		populations = sized(populations, batchFor(u, generations))
		if _, err := u.Step(populations); err != nil {
			return err
		}
		generations -= int64(len(populations))
	}
	return nil
}
