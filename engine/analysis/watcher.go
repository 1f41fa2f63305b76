package analysis

import (
	"context"
	"math/bits"
	"slices"

	"lifeline/engine"
)

const (
	// The watcher looks at the run about 128 times for each doubling of its age, within these limits.
	shortestInterval = 32
	longestInterval  = 1024
	intervalShift    = 8

	// The engine needs longer batches to be at its quickest on so many cells.
	crowdedBoard    = 1 << 14
	crowdedInterval = 256

	// Later marks come each time the run is half as old again. A board that has snapshots needs few.
	firstMark, firstSmallMark = 256, 8192

	maxPopulations  = 1 << 18
	minPopulations  = 256
	populationShare = 64 // of the memory limit
)

// Watcher follows one unedited run to its verdict.
//
// It looks at the run in generations that depend on the run alone, so a caller
// that keeps to [Watcher.Due] gets the same verdict in the same generation
// whatever its batches. Most looks read only populations.
type Watcher struct {
	verdict Verdict
	options engine.Options
	proof   *ensemble // of a final verdict that came from a separation

	// All that follows is given up with a final verdict.
	marks          []engine.State // to replay from, in order; the first is where the watch began
	recent         *snapshots
	populations    populations
	trend          trend
	nextLook       int64
	nextMark       int64
	nextProof      int64 // of the present trend
	nextSeparation int64
	costlyFailure  bool  // of a separation
	longestLull    int64 // the span of a flat trend that has ended
	hunts          [2]*hunt
	naming         naming
}

// The hunts of a watcher.
const (
	trendHunt = iota // lasts as long as the trend
	blindHunt
)

// NewWatcher watches u from its present generation.
func NewWatcher(u engine.Universe) *Watcher {
	return newWatcher(u.State(), u.Population(), new(snapshots))
}

func newWatcher(start engine.State, population int64, recent *snapshots) *Watcher {
	now := start.Generation
	if population == 0 {
		return &Watcher{verdict: Verdict{Kind: Extinct, Since: now}}
	}
	return &Watcher{
		verdict:     Verdict{Kind: Unsettled},
		options:     engine.Options{MaxMemory: engine.DefaultMaxMemory},
		marks:       []engine.State{start},
		recent:      recent,
		populations: populations{values: []int64{population}, last: now, limit: maxPopulations},
		nextLook:    now + shortestInterval,
		nextMark:    now + firstMark,
	}
}

// Restrict sets the options for the watcher's own work. To stay inside their
// MaxMemory it gives up what only saves time, and puts off proofs that do not
// fit. It always keeps one copy of the board.
func (w *Watcher) Restrict(options engine.Options) {
	w.options = options
	w.options.MaxMemory = memoryOf(options)
	if w.verdict.Final() {
		return
	}
	p := &w.populations
	p.limit = max(cap(p.values), int(min(max(w.options.MaxMemory/populationShare/8, minPopulations), maxPopulations)))
	if w.room() < 0 {
		w.marks, w.hunts = slices.Delete(w.marks, 1, len(w.marks)), [2]*hunt{}
	}
}

// Verdict returns what is known so far.
func (w *Watcher) Verdict() Verdict { return w.verdict }

// Memory returns about how many bytes the watcher holds.
func (w *Watcher) Memory() int64 {
	memory := int64(cap(w.populations.values)) * 8
	if w.proof != nil {
		memory += w.proof.memory()
	}
	if w.recent != nil {
		memory += w.recent.memory()
	}
	for _, mark := range w.marks {
		memory += mark.Cells.Memory()
	}
	for _, h := range w.hunts {
		if h != nil {
			memory += h.memory()
		}
	}
	return memory
}

func (w *Watcher) room() int64 { return w.options.MaxMemory - w.Memory() }

// scratch returns the options for a replay. Two may run at once, each with two states beside its universe.
func (w *Watcher) scratch() engine.Options {
	options := w.options
	options.MaxMemory = max(1, w.room()/4)
	return options
}

// Due returns the most generations that may pass before the next Observe.
func (w *Watcher) Due() int {
	if w.verdict.Final() {
		return 1 << 30
	}
	due := w.nextLook
	for _, h := range w.hunts {
		if h != nil {
			due = min(due, h.next)
		}
	}
	return int(due - w.populations.last)
}

// Observe takes the populations of the generations that u has just stepped.
// If it misses some generations, or ctx is cancelled, the verdict comes later
// but is the same.
func (w *Watcher) Observe(ctx context.Context, u engine.Universe, populations []int64) {
	w.observe(ctx, u, populations)
}

func (w *Watcher) observe(ctx context.Context, u subject, populations []int64) {
	if w.verdict.Final() || len(populations) == 0 {
		return
	}
	now := u.Generation()
	w.populations.add(populations, now)
	if populations[len(populations)-1] == 0 {
		verdict, err := w.extinction(ctx)
		w.conclude(verdict, nil, err)
	}
	for i := 0; i < len(w.hunts) && !w.verdict.Final(); i++ {
		if h := w.hunts[i]; h != nil && now > h.next {
			w.hunts[i] = nil
		} else if h != nil && now == h.next {
			if c, found := h.look(ctx, u, w.scratch()); found {
				w.hunts[i] = nil
				if kept := w.populations.values; c.period <= int64(len(kept)) {
					c.populations = kept[len(kept)-int(c.period):]
				}
				verdict, err := w.cycleVerdict(ctx, c)
				w.conclude(verdict, nil, err)
			}
		}
	}
	if now >= w.nextLook && !w.verdict.Final() {
		w.look(ctx, u)
	}
}

// conclude takes a final verdict, unless its proof was cancelled or had no room.
func (w *Watcher) conclude(verdict Verdict, proof *ensemble, err error) {
	if err == nil {
		*w = Watcher{verdict: verdict, options: w.options, proof: proof}
	}
}

func (w *Watcher) look(ctx context.Context, u subject) {
	now := u.Generation()
	age := now - w.marks[0].Generation
	interval := min(max(int64(1)<<bits.Len64(uint64(age))>>intervalShift, shortestInterval), longestInterval)
	if u.Population() >= crowdedBoard {
		interval = max(interval, crowdedInterval)
	}
	w.nextLook = now + interval - age%interval

	// Longer periods are tried at rounder ages, which keeps the cost of a generation small.
	before := w.trend
	w.trend = w.populations.follow(before, int(min(max(age&-age/2, shortestInterval), maxPopulations)))
	w.verdict = w.observed(ctx, u, w.trend)
	if w.trend.from != before.from || w.trend.period != before.period {
		w.hunts[trendHunt], w.nextProof = nil, now
		if before.flat() && (w.trend.period == 0 || w.trend.from > before.from) {
			w.longestLull = max(w.longestLull, before.span())
		}
	}
	room := w.room()
	if u.Memory() > room {
		return
	}
	if now >= w.nextMark && (age >= firstSmallMark || !w.recent.last[0].taken) {
		w.mark(u.State())
		w.nextMark = now + age/2
		w.proveBlind(ctx, u, age)
	}
	if w.trend.flat() && now >= w.nextProof {
		paidOff := now >= w.nextSeparation
		w.prove(ctx, u)
		if paidOff && ctx.Err() == nil {
			w.nextProof = now + w.trend.span()/2
		}
	}
	if !w.trend.flat() && !w.verdict.Final() {
		last := &w.recent.last
		last[0], last[1] = last[1], last[0]
		if l, ok := u.(*lightened); last[0].take(u, room) && ok {
			l.lighten(w.recent)
		}
	}
}

// mark keeps a state to replay from. Of the earlier ones it keeps the first,
// the last, and the one from which the present trend can be replayed.
func (w *Watcher) mark(state engine.State) {
	first, last := w.marks[0].Generation, w.marks[len(w.marks)-1].Generation
	needed := w.markBefore(w.trend.from - 1).Generation
	w.marks = append(slices.DeleteFunc(w.marks, func(mark engine.State) bool {
		return mark.Generation != first && mark.Generation != last && mark.Generation != needed
	}), state)
}

// snapshotBefore returns the last snapshot at or before a generation as a run, or nil.
func (w *Watcher) snapshotBefore(generation int64) *lightened {
	for i := range w.recent.last {
		if s := &w.recent.last[i]; s.taken && s.generation <= generation && s.generation >= w.markBefore(generation).Generation {
			if run, err := s.restore(w.marks[0], w.scratch()); err == nil {
				return run
			}
		}
	}
	return nil
}

// markBefore returns the last mark at or before a generation, or else the first.
func (w *Watcher) markBefore(generation int64) engine.State {
	i := len(w.marks) - 1
	for i > 0 && w.marks[i].Generation > generation {
		i--
	}
	return w.marks[i]
}
