package history

import (
	"context"

	"lifeline/engine"
)

const (
	// Advance looks for a proof once the run is so many generations old, if it has so many batches to go.
	provingAge     = 256
	provingBatches = 64
	// It gives up when that has taken this share of the time that stepping all the way would.
	provingShare = 0.05
	// Copying a board takes about this long for each byte that it holds.
	copySecondsPerByte = 4e-9
)

// Advance is Step for a caller that needs no populations. The series stays
// exact, yet a run whose future is proved goes the whole way at once, by
// arithmetic. On a long way it looks for that proof, even without Watch.
func (t *Timeline) Advance(ctx context.Context, limit int64) error {
	from := t.generation()
	switch {
	case from < t.Last():
		return t.Leap(ctx, limit, t.player.pace.timer())
	case t.series.periodic != nil && t.player.projects(limit):
		return t.leap(ctx, limit, nil)
	}
	age := from - t.First()
	if !t.search.worthTrying && age >= provingAge && limit/provingBatches > t.player.pace.size {
		t.search.worthTrying = t.affordsCopy(provingShare * t.player.pace.estimate(limit))
	}
	_, err := t.step(ctx, limit)
	// Some runs look periodic and never are, and their proofs cost more than their steps.
	if t.search.isOptional() && t.player.proof == nil {
		stepping := t.player.pace.estimate(age) + t.player.pace.estimate(limit)
		if t.search.seconds > provingShare*stepping {
			t.search.abandon()
		}
	}
	return err
}

// affordsCopy reports whether the copy that a watcher starts with takes less than some seconds.
// A ship in flight takes a whole block there, which only CopyMemory counts. That
// visits every ship, so it is asked again only if its last answer would be affordable.
func (t *Timeline) affordsCopy(seconds float64) bool {
	most := seconds / copySecondsPerByte
	u := t.player.universe
	if float64(max(u.Memory(), t.search.copyMemory)) >= most {
		return false
	}
	t.search.copyMemory = u.CopyMemory()
	return float64(t.search.copyMemory) < most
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
		err := t.player.leap(ctx, t.replayLimit(limit), pause)
		t.checkpointAfter(from)
		return err
	}
	if !t.player.universe.CanLeap() && !t.player.projects(limit) { // which steps anyway
		return t.Advance(ctx, limit)
	}
	// Stepping one period first keeps the series exact for ever.
	if t.series.canLearnPeriod(t.search.populationPeriod()) && !t.player.universe.IsTree() {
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
	population := t.player.universe.Population()
	switch done := t.generation() - from; {
	case done == 0:
	case t.series.periodic != nil:
		t.series.addSkipped(done)
	case done == 1:
		t.record(ctx, []int64{population})
	default:
		t.series.addSample(Sample{t.generation(), population})
		t.search.leaptTo(t.generation())
	}
	t.checkpointAfter(from)
	return err
}
