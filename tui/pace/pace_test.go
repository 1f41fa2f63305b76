package pace

import (
	"math"
	"testing"
	"time"
)

// Each course gives the part that is done at each part of 100 seconds, so the true time left is known.
func TestAnEstimateIsNearTheTruthOrWithheld(t *testing.T) {
	const seconds, tick = 100, 100 * time.Millisecond
	for name, c := range map[string]struct {
		course    func(float64) float64
		estimated float64 // at least this share of the time
	}{
		"steady":          {func(x float64) float64 { return x }, 0.95},
		"jittery":         {func(x float64) float64 { return x + math.Sin(x*400*math.Pi)/2000 }, 0.85},
		"in batches":      {func(x float64) float64 { return math.Floor(x*100) / 100 }, 0.7},
		"after loading":   {func(x float64) float64 { return max(0, x-0.1) / 0.9 }, 0.6},
		"a growing board": {math.Sqrt, 0.5},
		"a spacefiller":   {math.Cbrt, 0.5},
		"doubling steps":  {func(x float64) float64 { return math.Exp2(math.Floor(x*30) - 30) }, 0},
		// The 0hd Demonoid to 2^30 makes about 2,000 generations a second on tiles, until the tree takes over.
		"tiles, then a tree": {func(x float64) float64 { return max(x*seconds*2000/(1<<30), 10*x-9) }, 0},
	} {
		var meter Meter
		var estimated float64
		for elapsed := tick; elapsed < seconds*time.Second; elapsed += tick {
			part := c.course(elapsed.Seconds() / seconds)
			truth := seconds - elapsed.Seconds()
			meter.Observe(elapsed, part)
			left := meter.Left(elapsed, part)
			if left == 0 {
				continue
			}
			estimated += tick.Seconds() / seconds
			if !(left < 3*truth+2 && truth < 3*left+2) {
				t.Errorf("%s: at %v it says %.1f s, and %.1f are left", name, elapsed, left, truth)
				break
			}
		}
		if estimated < c.estimated {
			t.Errorf("%s has an estimate for only %.2f of the time", name, estimated)
		}
	}
}

func TestWorkThatStallsOrGoesBackHasNoEstimate(t *testing.T) {
	for _, parts := range [][4]float64{{0.1, 0.2, 0.2, 0.2}, {0, 0, 0, 0}, {0.1, 0.5, 0.1, 0.8}, {0.1, 0.2, 0.4, 0.1}} {
		meter := Meter{Independent: true}
		for i, part := range parts {
			meter.Observe(time.Second<<i, part)
		}
		if left := meter.Left(8*time.Second, parts[3]); left != 0 {
			t.Errorf("%v leaves %v s", parts, left)
		}
	}
}
