package analysis

import (
	"context"
	"slices"

	"lifeline/engine"
)

// Watcher follows one unedited run to its verdict.
type Watcher struct {
	verdict Verdict
	due     int
}

// NewWatcher watches u from its present generation.
func NewWatcher(u engine.Universe) *Watcher {
	w := &Watcher{verdict: Verdict{Kind: Unsettled}, due: 64}
	if u.Population() == 0 {
		w.verdict = Verdict{Kind: Extinct, Since: u.Generation()}
	}
	return w
}

// Due returns the most generations that may pass before the next Observe.
func (w *Watcher) Due() int { return w.due }

// Observe takes the populations of the generations that u has just stepped.
func (w *Watcher) Observe(_ context.Context, u engine.Universe, populations []int64) {
	if i := slices.Index(populations, 0); i >= 0 && !w.verdict.Final() {
		w.verdict = Verdict{Kind: Extinct, Since: u.Generation() - int64(len(populations)-1-i)}
	}
}

// Check looks for a verdict now.
func (w *Watcher) Check(context.Context, engine.Universe) {}

// Verdict returns what is known so far.
func (w *Watcher) Verdict() Verdict { return w.verdict }

// Memory returns about how many bytes the watcher holds.
func (w *Watcher) Memory() int64 { return 0 }
