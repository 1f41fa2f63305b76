package analysis

import (
	"cmp"
	"context"
	"image"
	"sync"

	"lifeline/engine"
	"lifeline/engine/analysis/internal/arith"
	"lifeline/engine/analysis/internal/escape"
	"lifeline/engine/analysis/internal/objects"
	"lifeline/engine/analysis/internal/period"
	"lifeline/engine/internal/replay"
)

// This file turns a proof into a verdict, which takes finding its Since: the
// populations say how early that can be, and a replay compares cells from there.

// extinctVerdict is for an empty board.
func (w *Watcher) extinctVerdict(ctx context.Context) (Verdict, error) {
	since := w.earliestWith(func(int64) int64 { return 0 })
	if since > w.origin() {
		return Verdict{Kind: Extinct, Since: since}, nil
	}
	// It died out in generations whose populations were missed.
	empty := func(context.Context, int64) (*engine.Cells, error) { return nil, nil }
	since, err := w.firstMatch(ctx, empty, since, w.populations.First())
	return Verdict{Kind: Extinct, Since: since}, err
}

// ashVerdict is for bodies that never meet. The state is theirs, and needs no cells.
func (w *Watcher) ashVerdict(ctx context.Context, t *objects.Tracer, ash *escape.Ash, state engine.State) (Verdict, error) {
	if cycle, ok := ash.Cycle(state); ok {
		return w.cycleVerdict(ctx, cycle, ash)
	}
	verdict := Verdict{Kind: Settled, Period: countable(ash.Period())}
	verdict.Ships, verdict.Gliders = ash.CountShips(t)
	var err error
	verdict.Since, err = w.ashSince(ctx, ash)
	if err != nil {
		return verdict, err
	}
	return verdict, ctx.Err()
}

// cycleVerdict is for a board that repeats. The ash is nil if a search found the cycle.
func (w *Watcher) cycleVerdict(ctx context.Context, cycle period.Cycle, ash *escape.Ash) (Verdict, error) {
	cycle, err := cycle.Shortest(ctx, w.replayOptions())
	if err != nil {
		return Verdict{}, err
	}
	verdict := Verdict{Kind: Oscillator, Period: countable(cycle.Period), Dx: cycle.Shift.X, Dy: cycle.Shift.Y}
	if cycle.Shift != (image.Point{}) {
		verdict.Kind = Spaceship
	} else if cycle.Period == 1 {
		verdict.Kind = Still
	}
	if ash != nil {
		verdict.Since, err = w.ashSince(ctx, ash)
	} else {
		verdict.Since, err = w.cycleSince(ctx, cycle)
	}
	return verdict, err
}

// countable returns a period as a verdict gives it, with 0 for one too long to count.
func countable(generations int64) int64 {
	if generations == arith.Forever {
		return 0
	}
	return generations
}

// cycleSince returns the first generation of a cycle.
func (w *Watcher) cycleSince(ctx context.Context, cycle period.Cycle) (int64, error) {
	// The cycle cannot start before the population's does, unless that trend is a short-lived one within it.
	origin := w.origin()
	from := origin
	if w.trend.Flat() {
		from = max(origin, min(w.trend.From, cycle.State.Generation)-1)
	}
	since, err := w.firstMatch(ctx, cycle.ExtendedBack(from, w.replayOptions()), from, cycle.State.Generation)
	if err == nil && since == from && from > origin {
		return w.firstMatch(ctx, cycle.ExtendedBack(origin, w.replayOptions()), origin, from)
	}
	return since, err
}

// ashSince returns the first generation in which the board is its ash.
// That is nearly always within three of when their populations first agree.
func (w *Watcher) ashSince(ctx context.Context, ash *escape.Ash) (int64, error) {
	const near = 8 // generations
	from := w.earliestWith(ash.PopulationAt)
	if run := w.resume(from); run != nil {
		defer replay.Release(run)
		space, _ := scratches.Get().(*scratch)
		defer scratches.Put(space)
		for end := min(from+near, ash.Generation); from < end && space.stepTo(ctx, run, from) == nil; from++ {
			space.points = ash.AppendPoints(space.points[:0], from)
			if replay.Direct(run).Is(space.points) {
				return from, nil
			}
		}
	}
	return w.firstMatch(ctx, ash.CellsAt, from, ash.Generation)
}

// resume returns the run at a recent checkpoint, as a universe to release.
// It returns nil unless that is the nearest way to a generation.
func (w *Watcher) resume(generation int64) engine.Universe {
	return w.recent.Resume(w.checkpoints.Latest(generation).State, generation, w.replayOptions())
}

// scratch is the memory to replay a small board in.
type scratch struct {
	populations [2 * shortestInterval]int64
	points      []image.Point
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// stepTo takes a universe to a generation that is not far off. Unlike a leap, it leaves the cells as tiles.
func (s *scratch) stepTo(ctx context.Context, u engine.Universe, generation int64) (err error) {
	for err == nil && u.Generation() < generation {
		_, err = u.Step(s.populations[:min(generation-u.Generation(), int64(len(s.populations)))])
		err = cmp.Or(err, ctx.Err())
	}
	return err
}

// earliestWith returns the generation after the last that is known not to have had
// the expected population, or else the first that was watched.
func (w *Watcher) earliestWith(expected func(generation int64) int64) int64 {
	if generation, found := w.populations.LastMismatch(expected); found {
		return generation + 1
	}
	return w.origin()
}

// firstMatch replays the run to find the first generation, from one on, in which
// it has the expected cells. It is known to have them in generation matching.
func (w *Watcher) firstMatch(ctx context.Context, expected period.CellsAt, from, matching int64) (int64, error) {
	start := w.checkpoints.Latest(from).State
	if later := w.resume(from); later != nil {
		start = later.State()
		replay.Release(later)
	}
	run := replay.NewCursor(start, w.replayOptions())
	defer run.Release()
	return period.FirstMatch(ctx, run, expected, from, matching)
}
