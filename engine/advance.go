package engine

import "context"

// Advance steps about this many bytes of universe between two looks at its context.
const advanceBytes = 1 << 26

// Advance takes a universe on by so many generations, and keeps no populations.
// With an error, of [Universe.Step] or of ctx, the board is whole at the last generation done.
func Advance(ctx context.Context, u Universe, generations int64) error {
	populations := make([]int64, max(0, min(generations, 1024)))
	for generations > 0 {
		if err := ctx.Err(); err != nil {
			return err
		}
		batch := min(max(advanceBytes/(u.Memory()+1)&^7, maxBatch), int64(len(populations)), generations)
		if _, err := u.Step(populations[:batch]); err != nil {
			return err
		}
		generations -= batch
	}
	return nil
}
