package runner

import (
	"context"
	"math"
	"math/bits"
	"time"

	"lifeline/engine"
)

// The speeds past Unlimited are leaps, one a frame. The higher the speed, the lower its number.
const (
	// Doubling keeps each leap in proportion to the age of the run.
	Doubling = math.MinInt32

	leapsPerDoubling = 16
	// A leap that takes longer than this shows how far it has come.
	showEvery = 100 * time.Millisecond
)

// Leaping returns the speed of 2^exponent generations a frame.
func Leaping(exponent int) int { return Unlimited - exponent }

// Exponent is the inverse of Leaping.
func Exponent(speed int) int { return Unlimited - speed }

// leap takes a part of the leap of the next frame, and says how long to rest after it.
func (r *Runner) leap(ctx context.Context) (rest time.Duration, resting bool) {
	s := r.session
	began := time.Now()
	from := s.Universe().Generation()
	if r.leapTarget <= from {
		if began.Before(r.nextLeap) {
			return r.nextLeap.Sub(began), true
		}
		r.nextLeap = began.Add(time.Second / time.Duration(r.config.FPS))
		exponent := Exponent(s.Speed)
		if s.Speed == Doubling {
			exponent = bits.Len64(uint64(from-s.Timeline().First()) / (2 * leapsPerDoubling))
		}
		r.leapTarget = from + min(1<<exponent, engine.GenerationsLeft(from), s.untilStop())
	}
	err := s.Timeline().Leap(ctx, r.leapTarget-from, func() bool { return time.Since(began) >= showEvery })
	r.afterStep(ctx, from, err)
	if !s.Running || s.Universe().Generation() >= r.leapTarget || time.Since(r.nextFrame) >= showEvery {
		r.publish()
	}
	return 0, false
}
