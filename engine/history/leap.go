package history

import (
	"context"
	"math/bits"
	"time"

	"lifeline/engine"
	"lifeline/engine/analysis"
)

const (
	// A run is watched for a shortcut once it is this old, if it has this many batches to go.
	provingAge, provingBatches = 256, 64
	// That is given up when it has taken this share of the time that stepping all the way would.
	provingShare = 0.05

	// A seek that may leap steps instead for the first of these times, which gives
	// a verdict its chance, and all the way if that will take no more than the second.
	stepFirst, stepThrough = 100 * time.Millisecond, time.Second
	longestTreeWalk        = 1 << 16 // a tree leaps at once if it has more generations to go
	// It then takes this many samples, and more near the start, for a logarithmic axis.
	evenSamples, samplesPerDoubling = 128, 2
)

// Advance is Step for a caller that needs no populations. The series stays
// exact, yet a run whose future is proved goes the whole way at once, by
// arithmetic. On a long way it looks for that proof, even without Watch.
func (t *Timeline) Advance(ctx context.Context, limit int64) error {
	from := t.generation()
	switch {
	case from < t.Last():
		return t.Leap(ctx, limit, t.player.pace.timer())
	case t.series.cycle != nil && t.player.projects(limit):
		return t.leap(ctx, limit, nil)
	}
	t.proving = t.proving || from-t.First() >= provingAge && limit/provingBatches > t.player.pace.size
	_, err := t.step(ctx, limit)
	// Some runs look periodic and never are, and their proofs cost more than their steps.
	if t.watcher != nil && !t.watches() && t.player.proof == nil && t.watchWork > provingShare*(t.player.pace.estimate(from-t.First())+t.player.pace.estimate(limit)) {
		t.watcher, t.blind = nil, true
	}
	return err
}

// Leap advances by at most limit generations, by the quickest means. Past Last
// the series gets a sample where it ends, and none between, unless it can tell
// them. The watch for a verdict starts afresh from there.
//
// Unless pause is nil, it is called every few milliseconds, and can end the
// leap early without an error, and perhaps with no generation done.
// Calling Leap again for the rest of the way then loses no work.
func (t *Timeline) Leap(ctx context.Context, limit int64, pause func() bool) error {
	from := t.generation()
	if from < t.Last() {
		err := t.player.leap(ctx, min(limit, t.Last()-from, t.checkpoints.next(from)-from), pause)
		t.checkpointAfter(from)
		return err
	}
	if t.player.universe.Topology().Bounded() && !t.player.projects(limit) { // which steps anyway
		return t.Advance(ctx, limit)
	}
	if t.watcher != nil && t.series.learns(periodOf(t.watcher.Verdict())) && !t.player.universe.IsTree() {
		return t.Advance(ctx, limit)
	}
	return t.leap(ctx, limit, pause)
}

// leap goes past Last, and records what it can.
func (t *Timeline) leap(ctx context.Context, limit int64, pause func() bool) error {
	from := t.generation()
	if err := t.prepare(limit == 1); err != nil {
		return err
	}
	err := t.player.leap(ctx, min(limit, engine.GenerationsLeft(from)), pause)
	switch done, population := t.generation()-from, t.player.universe.Population(); {
	case done == 0:
	case t.series.cycle != nil:
		t.series.repeat(done)
	case done == 1:
		t.record(ctx, []int64{population})
	default:
		t.series.addSample(Sample{t.generation(), population})
		if t.watcher != nil && t.watcher.Verdict().Final() {
			break
		}
		t.watcher, t.blind, t.leaptTo = nil, false, t.generation()
	}
	t.checkpointAfter(from)
	return err
}

// periodOf returns a period of the populations of a run, or 0 if none is proved.
func periodOf(verdict analysis.Verdict) int64 {
	switch {
	case verdict.Kind == analysis.Extinct:
		return 1
	case verdict.Final():
		return verdict.Period
	}
	return 0
}

// A route is a seek under way.
type route struct {
	from, to int64
	began    time.Time
	leaping  bool
	stop     int64 // where the leap in hand ends
}

func (t *Timeline) route(to int64) *route {
	return &route{from: t.generation(), to: to, began: t.player.pace.now()}
}

// travel takes the next few milliseconds of a route.
func (t *Timeline) travel(ctx context.Context, r *route, pause func() bool) error {
	now := t.generation()
	left := r.to - now
	if now < t.Last() {
		// What was stepped is stepped again: it may have fitted in memory only as tiles.
		if way := min(left, t.Last()-now); !t.player.universe.IsTree() && !t.player.projects(way) && !t.series.Summary(now, now+way).Sampled {
			_, err := t.step(ctx, way)
			return err
		}
		// By halves, which leaves checkpoints ever closer to the goal, for the next step back.
		if r.stop <= now {
			r.stop = now + powerWithin(min(left, t.Last()-now))
		}
		return t.Leap(ctx, r.stop-now, pause)
	}
	if !r.leaping && t.options.Leap && !t.player.universe.Topology().Bounded() {
		pace := &t.player.pace
		took := pace.now().Sub(r.began)
		r.leaping = t.player.universe.IsTree() && left > longestTreeWalk || took > stepFirst && pace.estimate(left) > (stepThrough-took).Seconds()
	}
	if !r.leaping || t.series.cycle != nil && t.player.projects(left) {
		return t.Advance(ctx, left)
	}
	if r.stop <= now {
		r.stop = now + powerWithin(min(left, (r.to-r.from)/evenSamples, (now-t.First())/samplesPerDoubling))
	}
	return t.Leap(ctx, r.stop-now, pause)
}

// powerWithin returns the greatest power of two up to n, or else 1.
func powerWithin(n int64) int64 { return 1 << (bits.Len64(uint64(max(n, 1))) - 1) }
