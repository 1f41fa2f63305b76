package history

import (
	"context"
	"slices"
	"time"

	"lifeline/engine"
	"lifeline/engine/internal/replay"
)

// Recording is a run from some generation on, edits included. It never
// changes, so it can be played any number of times, on any goroutine, while
// the timeline that it came from moves on.
type Recording struct {
	origin   engine.State // the run's first
	start    replay.Checkpoint
	first    int64   // at or after the start
	template *Player // has no universe, but all else that the players of this run start with
}

// newRecording returns the run that follows from a state with no edits. The
// state's cells must not change afterwards.
func newRecording(start engine.State, options engine.Options) Recording {
	return Recording{
		origin: start,
		start:  replay.Checkpoint{State: start},
		first:  start.Generation,
		template: &Player{
			options: options,
			budget:  replay.BudgetOf(options),
			pace:    pace{target: headlessBatch, now: time.Now},
		},
	}
}

// Recording returns the run from a generation on, or from First if that is
// later. It costs nothing until it is played, which fails without Rewind.
func (t *Timeline) Recording(from int64) Recording {
	if !t.options.Rewind {
		return Recording{}
	}
	from = max(from, t.First())
	start := t.checkpoints.startFor(from)
	recording := newRecording(t.checkpoints.Origin().State, t.player.options)
	recording.start = start
	recording.first = from
	recording.template.edits = slices.Clone(t.player.edits)
	recording.template.proof = t.player.proof
	return recording
}

// Origin returns the state that the run starts from, before any edit. Read it only.
func (r Recording) Origin() engine.State { return r.origin }

// First returns the generation at which the recording starts.
func (r Recording) First() int64 { return r.first }

// Play returns a player that stands at the first generation.
func (r Recording) Play(ctx context.Context) (*Player, error) {
	if r.template == nil {
		return nil, errNoRewind
	}
	player, err := r.template.from(r.start)
	if err != nil {
		return nil, err
	}
	return player, player.Advance(ctx, r.first)
}

// Series replays the generations First..to and returns their populations. Up
// to a million of them are all exact, given the default memory budget.
func (r Recording) Series(ctx context.Context, to int64) (*Series, error) {
	player, err := r.Play(ctx)
	if err != nil {
		return nil, err
	}
	series := newSeries(player.universe, limitsFor(player.budget.Limit, true))
	for series.Last() < to {
		populations, err := player.Step(ctx, to-series.Last())
		if err != nil {
			return nil, err
		}
		series.add(populations)
	}
	return series, nil
}

// Sampled is Series within about a second of stepping. If that is too little it
// leaps, as Seek can, and the series has samples.
func (r Recording) Sampled(ctx context.Context, to int64) (*Series, error) {
	player, err := r.Play(ctx)
	if err != nil {
		return nil, err
	}
	t := &Timeline{
		options: Options{Leap: true},
		player:  player,
		series:  newSeries(player.universe, limitsFor(player.budget.Limit, true)),
	}
	t.search.abandon()
	return t.series, t.Seek(ctx, max(to, r.first), nil)
}

// newSeries starts a series with the universe's present generation.
func newSeries(u engine.Universe, limits seriesLimits) *Series {
	series := emptySeries(u.Generation(), limits)
	series.add([]int64{u.Population()})
	return series
}

func emptySeries(first int64, limits seriesLimits) *Series {
	return &Series{limits: limits, first: first, end: first, exactEnd: first}
}
