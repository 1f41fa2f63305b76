// Package pace estimates the time that work has left, for the simulator and the
// command line, and declines where the rate so far does not support an estimate.
package pace

import (
	"math"
	"time"
)

// Drift is the ratio of the faster to the slower of two successive rates, less one.
const (
	// A rate is extrapolated for the time over which it was measured, divided by its
	// drift. However steady it was, a leap may yet switch to HashLife or a board settle.
	leastDrift = 1.0 / 50

	// That is assumed of a rate which was measured only once, and is the most that an independent one may have.
	usualDrift = 1.0 / 4

	shortest  = time.Second // of work that has an estimate
	firstMark = shortest / 4
)

// A Meter remembers how far some work had come at earlier times. Its zero value is at the start.
type Meter struct {
	// Independent says that the work done is a fair sample of the rest, as soups
	// are and generations are not. A steady rate is then trusted to the end.
	Independent bool

	marks [3]mark // oldest first; each is at least half as late again as the one before
}

type mark struct {
	elapsed time.Duration
	part    float64
}

// rateTo is in parts a second.
func (m mark) rateTo(later mark) float64 {
	return (later.part - m.part) / (later.elapsed - m.elapsed).Seconds()
}

// Observe notes which part of the work, from 0 to 1, was done after some time.
func (m *Meter) Observe(elapsed time.Duration, part float64) {
	if newest := m.marks[2].elapsed; elapsed >= max(newest+newest/2, firstMark) {
		m.marks = [...]mark{m.marks[1], m.marks[2], {elapsed, part}}
	}
}

// Left returns the seconds to go from the present time and part, or 0 if there is no estimate.
func (m Meter) Left(elapsed time.Duration, part float64) float64 {
	from, middle, now := m.marks[0], m.marks[1], mark{elapsed, part}
	if elapsed < shortest || part >= 1 || part <= middle.part || middle.part < from.part {
		return 0
	}
	drift := usualDrift
	if middle != from {
		earlier, later := from.rateTo(middle), middle.rateTo(now)
		drift = math.Abs(later-earlier) / min(earlier, later)
	}
	left := (1 - part) / from.rateTo(now)
	measured := (elapsed - from.elapsed).Seconds()
	if left <= measured/max(drift, leastDrift) || m.Independent && drift <= usualDrift {
		return left
	}
	return 0
}
