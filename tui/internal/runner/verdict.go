package runner

import (
	"time"

	"lifeline/engine/analysis"
)

// AtVerdict says what a running board does once its verdict is final.
type AtVerdict int

// The choices.
const (
	KeepRunning AtVerdict = iota
	Pause
	NewSoup
)

// A soup stays this long after its verdict, so that the verdict can be read.
const verdictShownFor = 1500 * time.Millisecond

// lastVerdict remembers the final verdict that the run reached last.
type lastVerdict struct {
	verdict  analysis.Verdict
	revision int64
	reached  time.Time
	paused   bool // the run has paused for it, and may go on
}

// actOnVerdict pauses or starts the next soup, if the run has a final verdict and the session asks for that.
func (r *Runner) actOnVerdict() error {
	s := r.session
	timeline := r.session.Timeline()
	if s.AtVerdict == KeepRunning || s.Universe().Generation() < timeline.Last() {
		return nil
	}
	verdict := timeline.Verdict()
	if !verdict.Final() {
		return nil
	}
	if verdict != r.lastVerdict.verdict || s.Revision() != r.lastVerdict.revision {
		r.lastVerdict = lastVerdict{verdict: verdict, revision: s.Revision(), reached: time.Now()}
	}
	switch {
	case s.AtVerdict == NewSoup && !s.Unsaved(): // a drawing is not swept away
		if time.Since(r.lastVerdict.reached) < verdictShownFor {
			return nil
		}
		start, err := r.config.NextSoup(s)
		if err != nil {
			return err
		}
		r.leapTarget = 0
		return s.ReplaceInSeries("series of soups", start)
	case !r.lastVerdict.paused:
		r.lastVerdict.paused, s.Running = true, false
		r.config.OnPause()
	}
	return nil
}
