// Package speed measures how fast this machine steps a young soup, in which
// nothing has settled and so no work can be skipped.
package speed

import (
	"context"
	"runtime"
	"time"

	"lifeline/engine"
)

// Generations is how far each soup is run.
const Generations = 200

const (
	// A run is repeated for about this long, and the quickest counts.
	measuringTime = 250 * time.Millisecond
	// Ctrl-C is heard after about this many cell updates.
	batchCells = 1 << 32
)

// A Result is the speed of one kernel on so many threads.
type Result struct {
	Kernel               string  `json:"kernel"`
	Threads              int     `json:"threads"`
	CellUpdatesPerSecond float64 `json:"cell_updates_per_second"`
	Population           int64   `json:"population"` // at the end, and so the same in every result
}

// Measure times a soup that fills a finite grid on each kernel and thread count, or on
// those that the options name.
func Measure(ctx context.Context, rule engine.Rule, grid engine.Topology, options engine.Options) ([]Result, error) {
	state := engine.State{Rule: rule, Topology: grid}
	size := grid.Size
	if err := engine.Check(state.Topology, options); err != nil {
		return nil, err
	}
	state.Cells = engine.Soup(1, size, 0.5)

	kernels := engine.Kernels()
	threads := threadCounts(runtime.GOMAXPROCS(0))
	if options.Kernel != "" {
		kernels = []string{options.Kernel}
	}
	if options.Threads > 0 {
		threads = []int{min(options.Threads, runtime.GOMAXPROCS(0))}
	}
	var results []Result
	for _, options.Kernel = range kernels {
		for _, options.Threads = range threads {
			result := Result{Kernel: options.Kernel, Threads: options.Threads}
			for began := time.Now(); time.Since(began) < measuringTime; {
				took, population, err := run(ctx, state, options)
				if err != nil {
					return nil, err
				}
				speed := Generations * float64(size.X) * float64(size.Y) / max(took, 1).Seconds()
				result.CellUpdatesPerSecond = max(result.CellUpdatesPerSecond, float64(int64(speed)))
				result.Population = population
			}
			results = append(results, result)
		}
	}
	return results, nil
}

// threadCounts doubles from one thread up to all the cores.
func threadCounts(cores int) (counts []int) {
	for count := 1; count < cores; count *= 2 {
		counts = append(counts, count)
	}
	return append(counts, cores)
}

// run times the stepping of one universe, in batches of a multiple of 8 generations.
func run(ctx context.Context, state engine.State, options engine.Options) (took time.Duration, population int64, err error) {
	universe, err := engine.New(state, options)
	if err != nil {
		return 0, 0, err
	}
	size := state.Topology.Size
	batch := max(8, batchCells/(size.X*size.Y)&^7)
	if !state.Rule.Plain() { // which may be thousands of times slower
		batch = 8
	}
	populations := make([]int64, Generations)
	began := time.Now()
	for done := 0; done < Generations && err == nil; done += batch {
		if err = ctx.Err(); err == nil {
			_, err = universe.Step(populations[done:min(done+batch, Generations)])
		}
	}
	return time.Since(began), universe.Population(), err
}
