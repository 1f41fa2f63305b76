package runner

import (
	"context"
	"math"
	"math/bits"
	"time"

	"lifeline/engine"
	"lifeline/engine/history"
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
	s, began := r.session, time.Now()
	from := s.Universe().Generation()
	if r.goal <= from {
		if began.Before(r.nextLeap) {
			return r.nextLeap.Sub(began), true
		}
		r.nextLeap = began.Add(time.Second / time.Duration(r.config.FPS))
		exponent := Exponent(s.Speed)
		if s.Speed == Doubling {
			exponent = bits.Len64(uint64(from-s.Timeline().First()) / (2 * leapsPerDoubling))
		}
		r.goal = from + min(1<<exponent, engine.GenerationsLeft(from))
	}
	err := s.Timeline().Leap(ctx, r.goal-from, func() bool { return time.Since(began) >= showEvery })
	if r.stepped(from, err); !s.Running || s.Universe().Generation() >= r.goal || time.Since(r.nextFrame) >= showEvery {
		r.publish()
	}
	return 0, false
}

// A filling is the exact populations of the recent past, where a leap left only samples.
type filling struct {
	series   *history.Series
	revision int64
}

func (f filling) covers(from, to, revision int64) bool {
	return f.series != nil && f.revision == revision && f.series.First() <= from && to <= f.series.Last()
}

// fillIn uses a pause to replay the recent past, if that is on show and was leapt over.
func (r *Runner) fillIn(ctx context.Context) {
	s, frame := r.session, r.Frame()
	chart := frame.Recent
	if frame.Chart.Recent {
		chart = frame.Populations
	}
	if len(chart.Columns) == 0 || !chart.Sampled {
		return
	}
	// More than is on show, for the steps back that are likely to follow.
	from := max(chart.From-RecentPast, frame.First)
	if series, err := s.Timeline().Recording(from).Series(ctx, chart.To); err == nil {
		s.filling = filling{series, s.Revision()}
		r.publish()
	}
}
