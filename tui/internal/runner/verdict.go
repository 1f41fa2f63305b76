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

// verdicts remembers the final verdict that the run reached last.
type verdicts struct {
	verdict  analysis.Verdict
	revision int64
	reached  time.Time
	paused   bool // the run has paused for it, and may go on
}

func (r *Runner) actOnVerdict() error {
	s, timeline := r.session, r.session.Timeline()
	if s.AtVerdict == KeepRunning || s.Universe().Generation() < timeline.Last() {
		return nil
	}
	verdict := timeline.Verdict()
	if !verdict.Final() {
		return nil
	}
	if verdict != r.verdicts.verdict || s.Revision() != r.verdicts.revision {
		r.verdicts = verdicts{verdict: verdict, revision: s.Revision(), reached: time.Now()}
	}
	switch {
	case s.AtVerdict == NewSoup && !s.Unsaved(): // a drawing is not swept away
		if time.Since(r.verdicts.reached) < verdictShownFor {
			return nil
		}
		start, err := r.config.NextSoup(s)
		if err != nil {
			return err
		}
		r.goal = 0
		return s.Succeed("series of soups", start)
	case !r.verdicts.paused:
		r.verdicts.paused, s.Running = true, false
		r.config.OnPause()
	}
	return nil
}
