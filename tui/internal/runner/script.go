package runner

import "lifeline/engine"

// untilStop returns the most generations that running may take in one go: those up to the STOP of the board's script, if that lies ahead.
func (s *Session) untilStop() int64 {
	now := s.Universe().Generation()
	if s.Stop > now {
		return s.Stop - now
	}
	return max(engine.GenerationsLeft(now), 1) // a step past the last says why it cannot be taken
}

// pauseAtStop pauses a run that has just come to its script's STOP from an earlier generation.
func (r *Runner) pauseAtStop(from int64) {
	if s := r.session; from < s.Stop && s.Universe().Generation() == s.Stop {
		s.Running = false
		r.config.OnPause()
	}
}

// TakeScriptSpeed follows the opening of a board. It runs that at the speed that
// its script asks for, and the next one at the user's again, unless they have chosen another since.
func (s *Session) TakeScriptSpeed() {
	if s.scriptSpeed != 0 && s.Speed == s.scriptSpeed {
		s.Speed = s.ownSpeed
	}
	s.ownSpeed = s.Speed
	s.scriptSpeed = s.Script.Speed()
	if s.scriptSpeed != 0 {
		s.Speed = s.scriptSpeed
	}
}
