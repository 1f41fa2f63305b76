package history

import (
	"context"
	"fmt"
	"math/bits"
	"time"

	"lifeline/engine/internal/replay"
)

const (
	// A seek that may leap steps for stepFirst, which gives a verdict its chance.
	// It steps all the way if that will take no more than stepThrough.
	stepFirst   = 100 * time.Millisecond
	stepThrough = time.Second
	// A tree leaps at once if it has more generations than this to go.
	longestTreeWalk = 1 << 16

	// A seek that leaps takes this many samples, and more near the start, for a logarithmic axis.
	evenSamples        = 128
	samplesPerDoubling = 2
)

// seek is the progress of one call of Seek.
type seek struct {
	from, to int64
	began    time.Time
	leaping  bool  // past Last; once it is true it stays so
	leapEnd  int64 // where the leap in hand ends, which may take several pauses
}

// Seek goes to any generation from First on, extending the run if it lies past
// Last. It calls progress, unless that is nil, every few milliseconds. If it fails
// or is cancelled on the way back, the present stays where it was, provided that
// the budget has room for two boards; otherwise it stays where it got to.
func (t *Timeline) Seek(ctx context.Context, generation int64, progress func(at int64)) error {
	goBack := func() {}
	if player := t.player; generation < t.generation() && t.free()-t.checkpoints.LaterMemory() >= t.copyMemory() {
		t.returnMemory = t.copyMemory()
		goBack = func() { t.player = player }
		if player.universe.IsTree() { // which the next player takes over
			present := replay.Checkpoint{State: player.universe.State(), Edits: player.applied}
			goBack = func() { _ = t.restart(present) }
		}
	}
	defer func() {
		t.returnMemory = 0
		t.thin()
	}()
	if err := t.approach(generation); err != nil {
		return err
	}
	s := &seek{from: t.generation(), to: generation, began: t.player.pace.now()}
	for t.generation() < generation {
		if err := t.continueSeek(ctx, s, t.player.pace.timer()); err != nil {
			goBack()
			return err
		}
		if progress != nil {
			progress(t.generation())
		}
	}
	return nil
}

// restart moves the present to a checkpoint.
func (t *Timeline) restart(start replay.Checkpoint) error {
	player, err := t.player.from(start)
	if err == nil {
		t.player = player
	}
	return err
}

// approach moves to the best place from which to step to a generation.
func (t *Timeline) approach(generation int64) error {
	present := t.generation()
	switch {
	case generation < t.First():
		return fmt.Errorf("cannot go to generation %d: the run starts at %d", generation, t.First())
	case !t.options.Rewind && generation < present:
		return errNoRewind
	case !t.options.Rewind:
		return nil
	}
	start := t.checkpoints.startFor(generation)
	if start.State.Generation <= present && present <= generation {
		return nil
	}
	return t.restart(start)
}

// continueSeek goes on for the next few milliseconds.
func (t *Timeline) continueSeek(ctx context.Context, s *seek, pause func() bool) error {
	now := t.generation()
	if now < t.Last() {
		return t.continueReplay(ctx, s, pause)
	}
	left := s.to - now
	s.leaping = s.leaping || t.shouldLeap(s)
	if !s.leaping || t.series.periodic != nil && t.player.projects(left) {
		return t.Advance(ctx, left)
	}
	if s.leapEnd <= now {
		s.leapEnd = now + powerWithin(min(left, (s.to-s.from)/evenSamples, (now-t.First())/samplesPerDoubling))
	}
	return t.Leap(ctx, s.leapEnd-now, pause)
}

// continueReplay is continueSeek before Last.
func (t *Timeline) continueReplay(ctx context.Context, s *seek, pause func() bool) error {
	now := t.generation()
	left := min(s.to, t.Last()) - now
	// What was stepped is stepped again: it may have fitted in memory only as tiles.
	if !t.player.universe.IsTree() && !t.player.projects(left) && !t.series.Summary(now, now+left).Sampled {
		_, err := t.step(ctx, left)
		return err
	}
	// By halves, which leaves checkpoints ever closer to the goal, for the next step back.
	if s.leapEnd <= now {
		s.leapEnd = now + powerWithin(left)
	}
	return t.Leap(ctx, s.leapEnd-now, pause)
}

// shouldLeap reports whether a seek past Last may leap, and stepping the rest would take too long.
func (t *Timeline) shouldLeap(s *seek) bool {
	universe := t.player.universe
	if !t.options.Leap || !universe.CanLeap() {
		return false
	}
	left := s.to - t.generation()
	took := t.player.pace.now().Sub(s.began)
	if universe.IsTree() && left > longestTreeWalk {
		return true
	}
	return took > stepFirst && t.player.pace.estimate(left) > (stepThrough-took).Seconds()
}

// powerWithin returns the greatest power of two up to n, or else 1.
func powerWithin(n int64) int64 { return 1 << (bits.Len64(uint64(max(n, 1))) - 1) }
