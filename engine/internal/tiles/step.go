package tiles

import (
	"lifeline/engine/internal/stepper"
	"lifeline/engine/internal/sweep"
)

const (
	// Tiles that take less than this stay in one core's cache in any order. It is not
	// multiplied by the threads, as on a busy machine one of them does all the work.
	cacheBytes = 512 << 10
	// A thread pays for itself from about this many words of cells.
	threadWords = 8192
	// A band of this many tiles hides the cost of calling the kernel.
	bandTiles = 32
)

// stepBatch steps one batch, and returns how many of the populations it has filled.
// First prepare plans it, and says how many generations it may have.
func (b *board) stepBatch(populations []int64, prepare func() (int, error)) (int, error) {
	if b.generation == stepper.MaxGeneration {
		return 0, stepper.ErrLastGeneration
	}
	batch, err := prepare()
	if err != nil {
		return 0, err
	}
	batch = min(batch, len(populations), int(stepper.GenerationsLeft(b.generation)))
	b.advance(populations[:batch])
	return batch, nil
}

// advance steps the awake tiles through a batch, with as many threads as they can keep busy.
func (b *board) advance(populations []int64) {
	b.batch = len(populations)
	words := len(b.awake) * b.tiles.Height()
	threads := max(1, min(b.threads, words/threadWords))
	depth := sweep.MaxDepth // generations in one pass over the tiles
	if 2*8*words <= cacheBytes || b.batch == 1 {
		depth = 1 // threads then share only the rows between them
	}
	if b.seams != nil && b.seams.joinsFarRows {
		depth = 1
	}
	switch {
	case words == 0:
		clear(populations)
	case threads == 1 && depth == 1 && b.seams == nil:
		b.stepParts(populations)
	case threads == 1 && depth == 1:
		for g := range populations {
			populations[g] = b.StepTiles(0, len(b.awake), g)
		}
	default:
		if b.sweep == nil {
			b.sweep = new(sweep.Sweep)
		}
		b.cutBands(max(1, min(bandTiles, len(b.awake)/threads/(2*sweep.MaxDepth))))
		b.sweep.Run(b, b.bands, threads, depth, populations)
	}
	present := b.present
	for g := range populations {
		present ^= 1
		populations[g] += b.sleeping[present&1]
	}
	b.present = present
	b.stepped = true
	b.generation += int64(b.batch)
	b.population = populations[b.batch-1]
	b.noSleepFor = max(0, b.noSleepFor-b.batch)
}

// stepParts steps the awake tiles on one thread. Where a row that sleeps parts them, each
// part takes the whole batch in turn, as it may then stay in the first-level cache.
func (b *board) stepParts(populations []int64) {
	end := b.endOfPart(0)
	b.tiles.StepBatch(b.present, b.awake[:end], populations)
	for start := end; start < len(b.awake); start = end {
		end = b.endOfPart(start)
		more := b.partPopulations[:len(populations)]
		b.tiles.StepBatch(b.present, b.awake[start:end], more)
		for g := range more {
			populations[g] += more[g]
		}
	}
}

// endOfPart returns where in awake a part ends. Only the whole plane has several, as edges may be joined.
func (b *board) endOfPart(start int) int {
	const fewest = 8 // tiles, which hide the cost of calling the kernel
	for end := start + fewest; end < len(b.awake) && !b.surface.Bounded(); end++ {
		if b.info[b.awake[end]].place.Y > b.info[b.awake[end-1]].place.Y+1 {
			return end
		}
	}
	return len(b.awake)
}

// StepTiles makes the board a sweep.Stepper.
func (b *board) StepTiles(from, to, generation int) int64 {
	if b.seams != nil {
		b.seams.refresh(b.tiles.Cells[(b.present+generation)&1], b.awake[from:to])
	}
	return b.tiles.Step(b.present+generation, b.awake[from:to], generation == b.batch-1)
}

// cutBands divides the awake tiles into bands of whole rows, of at least so many tiles.
func (b *board) cutBands(least int) {
	b.bands = append(b.bands[:0], 0)
	for end := 0; end < len(b.awake); {
		end = min(end+least, len(b.awake))
		row := b.info[b.awake[end-1]].place.Y
		for _, stride := range [...]int{bandTiles, 1} {
			for end+stride <= len(b.awake) && b.info[b.awake[end+stride-1]].place.Y == row {
				end += stride
			}
		}
		b.bands = append(b.bands, end)
	}
}
