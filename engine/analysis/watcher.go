package analysis

import (
	"context"
	"math/bits"

	"lifeline/engine"
	"lifeline/engine/analysis/internal/escape"
	"lifeline/engine/analysis/internal/period"
	"lifeline/engine/internal/replay"
)

const (
	// The watcher looks at the run about 128 times for each doubling of its age,
	// with so many generations between two looks.
	shortestInterval = period.Short
	longestInterval  = 1024
	intervalShift    = 8

	// The engine needs longer batches to be at its quickest on so many cells.
	crowdedBoard    = 1 << 14
	crowdedInterval = 256

	// The first checkpoint after the origin comes at this age, and later ones each
	// time the run is half as old again. A small board needs few beside its recent ones.
	firstCheckpoint      = 256
	firstSmallCheckpoint = 8192
	recentShare          = 16 // a recent checkpoint gets at most one part in so many of the room

	minPopulations  = 256
	populationShare = 64 // populations get one part in so many of the memory limit
	populationBytes = 8
)

// Watcher follows one unedited run to its verdict.
//
// It looks at the run in generations that depend on the run alone, so a caller
// that keeps to [Watcher.Due] gets the same verdict in the same generation
// whatever its batches. Most looks read only populations.
type Watcher struct {
	verdict Verdict
	options engine.Options
	ash     *escape.Ash // the proof of a final verdict that came from a separation, or nil

	// All that follows is given up with a final verdict.
	unmarked    bool               // it watches only the live cells of a board with marks
	checkpoints replay.Checkpoints // the origin is where the watch began
	recent      *replay.Recent     // from the last looks that found no flat trend
	populations period.Populations
	trend       period.Trend
	searches    [2]*period.Search // nil while not under way
	sources     growthSources

	// The first generations in which to do each thing again.
	nextLook       int64
	nextCheckpoint int64
	nextProof      int64 // of the present trend
	nextSeparation int64

	costlyFailure     bool  // the last separation took much effort, and gave no verdict
	longestEndedTrend int64 // in generations, of the flat ones
}

// The cycle searches of a watcher.
const (
	trendSearch      = iota // for a multiple of the trend's period; it lasts as long as the trend
	longPeriodSearch        // for a period too long to show as a trend
)

// NewWatcher watches u from its present generation.
func NewWatcher(u engine.Universe) *Watcher {
	return newWatcher(u.State(), u.Population(), new(replay.Recent))
}

func newWatcher(start engine.State, population int64, recent *replay.Recent) *Watcher {
	now := start.Generation
	if population == 0 {
		return &Watcher{verdict: Verdict{Kind: Extinct, Since: now}}
	}
	plain, err := Plain(start)
	unmarked := err == nil && start.Rule.HasMarks()
	if unmarked {
		start = plain
	}
	return &Watcher{
		verdict:        Verdict{Kind: Unsettled},
		unmarked:       unmarked,
		options:        engine.Options{MaxMemory: engine.DefaultMaxMemory},
		checkpoints:    replay.StartingAt(checkpointOf(start)),
		recent:         recent,
		populations:    period.NewPopulations(now, population),
		nextLook:       now + shortestInterval,
		nextCheckpoint: now + firstCheckpoint,
	}
}

// watched returns a universe of the run as the watcher sees it.
func (w *Watcher) watched(u engine.Universe) engine.Universe {
	if w.unmarked && u.Rule().HasMarks() {
		return unmarkedView{u}
	}
	return u
}

// Restrict sets the options for the watcher's own work. To stay inside their
// MaxMemory it gives up what only saves time, and puts off proofs that do not
// fit. It always keeps one copy of the board.
func (w *Watcher) Restrict(options engine.Options) {
	w.options = options
	w.options.MaxMemory = memoryLimit(options)
	if w.verdict.Final() {
		return
	}
	affordable := w.options.MaxMemory / populationShare / populationBytes
	limit := int(min(max(affordable, minPopulations), period.MaxPopulations))
	w.populations.Limit = max(limit, cap(w.populations.Values))
	if w.room() < 0 {
		w.checkpoints.RemoveFunc(func(*replay.Checkpoint) bool { return true })
		*w.recent = replay.Recent{}
		clear(w.searches[:])
	}
}

// Verdict returns what is known so far.
func (w *Watcher) Verdict() Verdict { return w.verdict }

// Memory returns about how many bytes the watcher holds.
func (w *Watcher) Memory() int64 {
	memory := int64(cap(w.populations.Values)) * populationBytes
	memory += w.checkpoints.OriginMemory() + w.checkpoints.LaterMemory()
	if w.recent != nil {
		memory += w.recent.Memory()
	}
	if w.ash != nil {
		memory += w.ash.Memory()
	}
	for _, search := range w.searches {
		if search != nil {
			memory += search.Memory()
		}
	}
	return memory
}

// room returns the bytes that the watcher may still take. It can be negative.
func (w *Watcher) room() int64 { return w.options.MaxMemory - w.Memory() }

// replayOptions returns the options for a replay. Two may run at once, each with two states beside its universe.
func (w *Watcher) replayOptions() engine.Options {
	options := w.options
	options.MaxMemory = max(1, w.room()/4)
	return options
}

// origin returns the generation in which the watch began. Ages count from there.
func (w *Watcher) origin() int64 { return w.checkpoints.Origin().State.Generation }

// Due returns the most generations that may pass before the next Observe.
func (w *Watcher) Due() int {
	if w.verdict.Final() {
		return 1 << 30
	}
	due := w.nextLook
	for _, search := range w.searches {
		if search != nil {
			due = min(due, search.Next())
		}
	}
	return int(due - w.populations.Last)
}

// Observe takes the populations of the generations that u has just stepped.
// If it misses some generations, or ctx is cancelled, the verdict comes later
// but is the same.
func (w *Watcher) Observe(ctx context.Context, u engine.Universe, populations []int64) {
	if w.verdict.Final() || len(populations) == 0 {
		return
	}
	u = w.watched(u)
	now := u.Generation()
	w.populations.Add(populations, now)
	if populations[len(populations)-1] == 0 {
		if verdict, err := w.extinctVerdict(ctx); err == nil {
			w.conclude(verdict, nil)
		}
	}
	for i := range w.searches {
		if w.searches[i] != nil { // a final verdict ends them all
			w.continueSearch(ctx, u, i)
		}
	}
	if now >= w.nextLook && !w.verdict.Final() {
		w.look(ctx, u)
	}
}

// conclude takes a final verdict, with the ash that proves it if there is any.
// A proof that was cancelled or had no room concludes nothing, and is tried again later.
func (w *Watcher) conclude(verdict Verdict, ash *escape.Ash) {
	*w = Watcher{verdict: verdict, options: w.options, ash: ash}
}

// look follows the trend, and takes a checkpoint or tries a proof if one is due.
func (w *Watcher) look(ctx context.Context, u engine.Universe) {
	now := u.Generation()
	age := now - w.origin()
	interval := lookInterval(age, u.Population())
	w.nextLook = now + interval - age%interval
	w.followTrend(ctx, u, age)

	room := w.room()
	if u.Memory() > room {
		return
	}
	if now >= w.nextCheckpoint && (age >= firstSmallCheckpoint || w.recent.Empty()) {
		w.takeCheckpoint(u.State())
		w.nextCheckpoint = now + age/2
		w.proveLongPeriod(ctx, u, age)
	}
	if w.trend.Flat() && now >= w.nextProof {
		separationDue := now >= w.nextSeparation
		w.proveTrend(ctx, u)
		if separationDue && ctx.Err() == nil {
			w.nextProof = now + w.trend.Span()/2
		}
	}
	if !w.trend.Flat() && !w.verdict.Final() {
		w.recent.Update(u, room/recentShare)
	}
}

// lookInterval returns the generations between two looks, which is a power of two.
func lookInterval(age, population int64) int64 {
	interval := int64(1) << bits.Len64(uint64(age)) >> intervalShift
	interval = min(max(interval, shortestInterval), longestInterval)
	if population >= crowdedBoard {
		return max(interval, crowdedInterval)
	}
	return interval
}

// followTrend brings the trend up to date, and the verdict that it gives.
func (w *Watcher) followTrend(ctx context.Context, u engine.Universe, age int64) {
	// Longer periods are tried at rounder ages, which keeps the cost of a generation small.
	roundness := age & -age // the greatest power of two that divides it
	longest := min(max(roundness/2, period.Short), period.MaxPopulations)
	before := w.trend
	w.trend = w.populations.Follow(before, int(longest))
	w.verdict = w.trendVerdict(ctx, u, w.trend)
	if w.trend.Continues(before) {
		return
	}
	w.searches[trendSearch] = nil
	w.nextProof = u.Generation()
	if before.Flat() && (w.trend.Period == 0 || w.trend.From > before.From) {
		w.longestEndedTrend = max(w.longestEndedTrend, before.Span())
	}
}

// takeCheckpoint keeps a state to replay from. Of the earlier ones it keeps the
// origin, the last, and the one from which the present trend can be replayed.
func (w *Watcher) takeCheckpoint(state engine.State) {
	last := w.checkpoints.Latest(state.Generation).State.Generation
	beforeTrend := w.checkpoints.Latest(w.trend.From - 1).State.Generation
	w.checkpoints.RemoveFunc(func(c *replay.Checkpoint) bool {
		return c.State.Generation != last && c.State.Generation != beforeTrend
	})
	w.checkpoints.Insert(checkpointOf(state))
}

func checkpointOf(state engine.State) replay.Checkpoint {
	return replay.Checkpoint{State: state, Memory: state.Cells.Memory()}
}
