package history

import "time"

const (
	interactiveBatch = 2 * time.Millisecond  // keys are answered between batches
	headlessBatch    = 20 * time.Millisecond // only a progress bar and Ctrl-C wait

	// The engine runs several generations on a block while it is in cache, so
	// a batch may overrun its time by blockOverrun to reach blockGenerations.
	blockGenerations = 8
	blockOverrun     = 10

	maxBatch    = 1 << 13 // the populations stay in cache
	batchGrowth = 8
)

// pace sizes batches of generations to take about the same time on any board.
type pace struct {
	target time.Duration // of one batch
	now    func() time.Time
	size   int64   // the generations of the next batch
	each   float64 // the seconds that a generation took in the last batch
}

// restart is for a board whose cost is not known yet.
func (p *pace) restart() { p.size = 1 }

// measured adapts to a batch of n generations that took the given time.
func (p *pace) measured(n int, took time.Duration) {
	fitIn := func(d time.Duration) int64 { return int64(d) * int64(n) / max(int64(took), 1) }
	size := min(fitIn(p.target), p.size*batchGrowth, maxBatch)
	if size < blockGenerations {
		size = min(blockGenerations, fitIn(blockOverrun*p.target))
	} else {
		size -= size % blockGenerations
	}
	p.size = max(size, 1)
	p.each = took.Seconds() / float64(max(n, 1))
}

// estimate returns the seconds that so many generations would take.
func (p *pace) estimate(generations int64) float64 { return p.each * float64(generations) }

// timer returns a function that reports whether the time of a batch has passed.
func (p *pace) timer() func() bool {
	began := p.now()
	return func() bool { return p.now().Sub(began) >= p.target }
}
