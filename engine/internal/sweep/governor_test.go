package sweep

import (
	"math/rand/v2"
	"testing"
	"time"
)

// A machine is a fake clock. It says how long some threads take, at a moment,
// over what one thread does in a unit of time on an idle machine.
type machine func(threads int, now, unit time.Duration) time.Duration

// speedups is a machine on which each count of threads has a steady speed.
func speedups(speed func(threads int) float64) machine {
	return func(threads int, _, unit time.Duration) time.Duration {
		return time.Duration(float64(unit) / speed(threads))
	}
}

var idle = speedups(func(threads int) float64 { return 1 + 0.85*float64(threads-1) })

// busy has only so many free cores. More threads than that stall, two thirds of the time, for about a time slice.
func busy(free int) machine {
	const slice = 3 * time.Millisecond
	random := rand.New(rand.NewPCG(14, 1))
	return func(threads int, now, unit time.Duration) time.Duration {
		took := idle(min(threads, free+1), now, unit)
		for left := took; threads > free && left > 0; left -= slice / 2 {
			if random.Int64N(int64(slice/2)) < int64(left) {
				took += slice * time.Duration(min(free+1, threads))
			}
		}
		return took
	}
}

// finish returns when so much work is done, in batches, by a governor or else by a fixed count.
func (m machine) finish(g *Governor, threads int, work, batch time.Duration) (now time.Duration) {
	for ; work > 0; work -= batch {
		if g == nil {
			now += m(threads, now, batch)
			continue
		}
		took := m(g.Threads(threads), now, batch)
		g.Record(threads, int64(batch), took)
		now += took
	}
	return now
}

func TestTheGovernorIsNearlyAsQuickAsTheBestCount(t *testing.T) {
	const long, short = 5 * time.Second, 150 * time.Millisecond
	slowCores := speedups(func(threads int) float64 { // equal shares wait for the slowest
		if threads > 4 {
			return float64(threads) / 3
		}
		return float64(threads)
	})
	for name, c := range map[string]struct {
		machine    machine
		most, best int
		work       time.Duration
		slack      float64
	}{
		"idle":                    {idle, 2, 2, long, 1.03},
		"idle, briefly":           {idle, 2, 2, short, 1},
		"idle with many cores":    {idle, 16, 16, 8 * long, 1.03},
		"a busy process":          {busy(1), 2, 1, long, 1.06},
		"a busy one, briefly":     {busy(1), 2, 1, short, 1.15},
		"most cores are busy":     {busy(2), 16, 2, long, 1.15},
		"one core is busy":        {busy(7), 8, 6, 4 * long, 1.1},
		"efficiency cores":        {slowCores, 8, 4, 4 * long, 1.1},
		"threads gain too little": {speedups(func(threads int) float64 { return 1.2 - 0.2*float64(threads) }), 2, 1, long, 1.05},
	} {
		for _, batch := range []time.Duration{100 * time.Microsecond, 2 * time.Millisecond} {
			governed, best := c.machine.finish(new(Governor), c.most, c.work, batch), c.machine.finish(nil, c.best, c.work, batch)
			if ratio := float64(governed) / float64(best); ratio > c.slack {
				t.Errorf("%s, in batches of %v: %.3f times as long as with %d threads", name, batch, ratio, c.best)
			}
		}
	}
}

func TestTheGovernorFollowsAProcessThatComesAndGoes(t *testing.T) {
	const batch, spell = time.Millisecond, 3 * time.Second
	var g Governor
	for i := range 6 {
		m, best := idle, 2
		if i%2 == 1 {
			m, best = busy(1), 1
		}
		if ratio := float64(m.finish(&g, 2, spell, batch)) / float64(m.finish(nil, best, spell, batch)); ratio > 1.15 {
			t.Errorf("spell %d takes %.3f times as long as with %d threads", i, ratio, best)
		}
	}
}

func TestAGrowingBoardGetsEveryThread(t *testing.T) {
	var g Governor
	for most := 2; most <= 8; most++ {
		if got := g.Threads(most); got != most {
			t.Fatalf("%d threads of %d", got, most)
		}
		for idle.finish(&g, most, 2*time.Second, time.Millisecond); g.onTrial != 0; {
			idle.finish(&g, most, time.Millisecond, time.Millisecond)
		}
	}
}
