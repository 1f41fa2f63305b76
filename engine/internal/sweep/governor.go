package sweep

import "time"

const (
	// A window is long enough to see the system give a thread's core to another process.
	window = 12 * time.Millisecond
	// More threads are worth their cores if they are this much quicker.
	worthwhile = 1.05
	// After a trial that lost, this many windows pass for each that it wasted.
	waitPerWaste = 50
	// The windows between trials: at least, and before the first.
	leastPatience, firstPatience = 2, waitPerWaste / 2
	// Until fewer threads have been timed, a window that averages less than this
	// share of its quickest batch is taken to have stalled.
	stalled = 0.65
)

// A Governor chooses how many threads to use, by what they really gain. Threads
// wait for each other, so one that shares its core with another process, or has
// a slow core, can make them all slower than one alone.
//
// It starts with them all. Now and then it tries more or fewer for one
// window of time, and keeps the count that was quicker. The zero Governor is ready to use.
type Governor struct {
	chosen  int     // 0 until there is a reason to use fewer than all
	onTrial int     // the count on trial, or 0
	upward  bool    // whether the next trial is of more threads
	rate    float64 // of the chosen count, in the window before the trial
	floor   float64 // the rate of fewer threads, or 0 if that is not known

	waited, patience int // in windows; a patience of 0 is firstPatience

	// The window in hand:
	work    int64
	elapsed time.Duration
	peak    float64
}

// Threads returns how many threads to use for a batch that could use the most.
func (g *Governor) Threads(most int) int {
	switch {
	case g.onTrial != 0:
		return min(g.onTrial, most)
	case g.chosen != 0:
		return min(g.chosen, most)
	}
	return most
}

// Record notes how long such a batch took. Its work may be in any unit.
func (g *Governor) Record(most int, work int64, took time.Duration) {
	g.work += work
	g.elapsed += took
	if took > 0 { // some clocks are coarse
		g.peak = max(g.peak, float64(work)/float64(took))
	}
	if g.elapsed < window {
		return
	}
	if rate := float64(g.work) / float64(g.elapsed); g.onTrial != 0 {
		g.judge(most, rate)
	} else {
		g.consider(most, rate)
	}
	g.work = 0
	g.elapsed = 0
	g.peak = 0
}

// consider starts a trial if one is due, or if fewer threads look quicker.
func (g *Governor) consider(most int, rate float64) {
	threads := g.Threads(most)
	floor := g.floor
	patience := g.patience
	if floor == 0 {
		floor = stalled * g.peak
	}
	if patience == 0 {
		patience = firstPatience
	}
	g.waited++
	switch {
	case threads > 1 && rate < floor:
		g.upward = false
	case g.waited < patience:
		return
	}
	g.chosen = threads
	g.rate = rate
	g.waited = 0
	g.upward = threads == 1 || g.upward && threads < most
	if g.upward {
		g.onTrial = min(most, max(threads+1, threads*3/2))
	} else {
		g.onTrial = (threads + 1) / 2
	}
}

// judge ends a trial. After a win the next trial goes on the same way, and soon.
func (g *Governor) judge(most int, rate float64) {
	won := rate*worthwhile > g.rate
	if g.upward {
		won = rate > g.rate*worthwhile
	}
	g.patience = leastPatience
	switch {
	case won && g.upward:
		g.chosen = g.onTrial
		g.floor = g.rate
	case won:
		g.chosen = g.onTrial
		g.floor = 0
	default:
		if !g.upward {
			g.floor = rate
		}
		g.upward = !g.upward
		g.patience = max(leastPatience, int(waitPerWaste*(1-rate/g.rate)))
	}
	g.onTrial = 0
	if g.chosen >= most {
		g.chosen = 0 // all, however many a growing board can use
	}
}
