package history

import (
	"context"

	"lifeline/engine"
	"lifeline/engine/analysis"
)

// verdictSearch is a timeline's search for the verdict on its run. It is in one of three states:
//
//	waiting    there is no watcher; one starts when it is wanted and the present is Last
//	watching   a watcher started at or after the last edit, and is shown every generation stepped past Last
//	abandoned  there is no watcher, and none starts before the next edit or leap
//
// The invariant is that a watcher never spans an edit, nor a leap unless its verdict
// was final before that, and that an abandoned search has none.
// Only the methods of this type change the state.
type verdictSearch struct {
	required    bool // the options ask for a verdict
	worthTrying bool // they may not, but a proof could spare Advance a long way, or a caller of Period its work

	watcher   *analysis.Watcher
	abandoned bool // the board is too large for a watcher, or one did not pay

	leapEnd int64   // where the last leap over unwatched generations ended, or 0
	seconds float64 // that all watchers have taken

	copyMemory int64 // the universe's, when a watcher was last priced
}

// needsWatcher reports whether the search is waiting, and wanted.
func (s *verdictSearch) needsWatcher() bool {
	return s.watcher == nil && !s.abandoned && (s.required || s.worthTrying)
}

// isOptional reports whether there is a watcher that is only there to save time.
func (s *verdictSearch) isOptional() bool { return s.watcher != nil && !s.required }

func (s *verdictSearch) isProved() bool { return s.watcher != nil && s.watcher.Verdict().Final() }

func (s *verdictSearch) abandon() {
	s.watcher = nil
	s.abandoned = true
}

// resume goes on with a watcher of the run since its last edit or leap, or waits for a new one if that is nil.
func (s *verdictSearch) resume(watcher *analysis.Watcher, leapEnd int64) {
	s.watcher = watcher
	s.abandoned = false
	s.leapEnd = leapEnd
}

// leaptTo notes that the generations up to one have passed unwatched.
func (s *verdictSearch) leaptTo(generation int64) {
	if !s.isProved() {
		s.resume(nil, generation)
	}
}

// observe shows the watcher, if there is one, the populations that a player has just stepped.
func (s *verdictSearch) observe(ctx context.Context, player *Player, populations []int64) {
	if s.watcher == nil {
		return
	}
	began := player.pace.now()
	s.watcher.Observe(ctx, player.universe, populations)
	s.seconds += player.pace.now().Sub(began).Seconds()
}

// verdict returns what is known, if the options ask for it.
func (s *verdictSearch) verdict() analysis.Verdict {
	if s.watcher == nil || !s.required {
		return analysis.Verdict{Kind: analysis.Unsettled}
	}
	verdict := s.watcher.Verdict()
	verdict.AtLatest = verdict.Final() && s.leapEnd != 0 && verdict.Since == s.leapEnd
	return verdict
}

// populationPeriod returns a period that the populations have for ever, or 0 if none is proved.
func (s *verdictSearch) populationPeriod() int64 {
	if !s.isProved() {
		return 0
	}
	return populationPeriodOf(s.watcher.Verdict())
}

func populationPeriodOf(verdict analysis.Verdict) int64 {
	if verdict.Kind == analysis.Extinct {
		return 1
	}
	return verdict.Period
}

// memory returns the bytes that the watcher holds.
func (s *verdictSearch) memory() int64 {
	if s.watcher == nil {
		return 0
	}
	return s.watcher.Memory()
}

// Verdict says what the run has become by Last, going by what happened after its
// last edit or leap. Without Watch it is always unsettled, as it is for a tree of
// more cells than can be watched.
func (t *Timeline) Verdict() analysis.Verdict {
	// Just after a leap another is likely, which would waste a new watcher.
	justLeapt := t.search.leapEnd != 0 && t.search.leapEnd == t.Last()
	if !justLeapt {
		_ = t.startWatcher() // the next step reports the error
	}
	return t.search.verdict()
}

// Period returns one that the run's populations, births and deaths are proved to have from the
// present on, or else 0. Asking for it has later steps look for that proof, even without Watch.
func (t *Timeline) Period() int64 {
	now := t.generation()
	if now-t.First() >= provingAge {
		t.search.worthTrying = true
	}
	if now < t.Last() || !t.search.isProved() || now <= t.search.watcher.Verdict().Since {
		return 0
	}
	return t.search.populationPeriod()
}

// Examine looks for a verdict now, rather than when the watcher is next due,
// provided that the present is Last. It is for the end of a run and for pauses.
func (t *Timeline) Examine(ctx context.Context) analysis.Verdict {
	if t.startWatcher() == nil && t.search.watcher != nil && t.generation() == t.Last() {
		t.restrictWatcher()
		t.search.watcher.Check(ctx, t.player.universe)
		t.keepProof()
		t.thin()
	}
	return t.Verdict()
}

// startWatcher starts one if the search needs it. It is called as late as it can
// be, so that a stroke of many edits pays for one. Its error is that there is no
// room for the watcher's copy of the board.
func (t *Timeline) startWatcher() error {
	if !t.search.needsWatcher() || t.generation() != t.Last() {
		return nil
	}
	if err := t.checkRoom(t.player.universe.CopyMemory()); err != nil {
		if !t.search.required {
			t.search.abandon()
		}
		return err
	}
	if watcher := t.watcherOf(t.player.universe); watcher != nil {
		t.search.resume(watcher, t.search.leapEnd)
	} else {
		t.search.abandon()
	}
	t.thin()
	return nil
}

// watcherOf returns a new watcher, or nil for a large tree, as a watcher visits every cell.
func (t *Timeline) watcherOf(u engine.Universe) *analysis.Watcher {
	largest := int64(32 << 20) // bytes of cells, were they not a tree
	if t.options.StopAtVerdict {
		largest = t.player.budget.Limit / 2
	}
	if u.IsTree() && u.State().Cells.FlatMemory() > largest {
		return nil
	}
	return analysis.NewWatcher(u)
}

// keepProof gives the player a copy of a watcher whose verdict is final. Nothing
// changes that copy, so recordings can share it between goroutines.
func (t *Timeline) keepProof() {
	if t.player.proof == nil && t.search.isProved() {
		t.player.proof = new(*t.search.watcher)
	}
}
