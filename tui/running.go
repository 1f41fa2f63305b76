package tui

import (
	"slices"

	"lifeline/tui/internal/runner"
)

func (a *app) runOrPause() { a.inspect(func(s *runner.Session) { s.Running = !s.Running }, nil) }

func (a *app) enter() {
	if a.tools.InHand() {
		a.land()
	} else {
		a.runOrPause()
	}
}

func speeds() []int { return []int{1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1000, 10_000} }

func (a *app) faster() {
	speed, all := runner.Unlimited, speeds()
	if i, _ := slices.BinarySearch(all, a.frame.Speed+1); i < len(all) && a.frame.Speed != runner.Unlimited {
		speed = all[i]
	}
	a.inspect(func(s *runner.Session) { s.Speed = speed }, nil)
}

func (a *app) slower() {
	all := speeds()
	i, _ := slices.BinarySearch(all, a.frame.Speed)
	if a.frame.Speed == runner.Unlimited {
		i = len(all)
	}
	a.inspect(func(s *runner.Session) { s.Speed = all[max(i-1, 0)] }, nil)
}

// atVerdictNames are in the order of [runner.AtVerdict].
func atVerdictNames() []string { return []string{"continue", "pause", "new soup"} }

func (a *app) cycleAtVerdict() {
	next := (a.frame.AtVerdict + 1) % runner.AtVerdict(len(atVerdictNames()))
	a.inspect(func(s *runner.Session) { s.AtVerdict = next }, func() { a.say("At a verdict: " + atVerdictNames()[next]) })
}

// seek pauses, and goes to the generation that where picks.
func (a *app) seek(label string, where func(*runner.Session) int64) {
	a.await(label, func(j *job, s *runner.Session) error {
		return s.Seek(j.ctx, max(where(s), s.Timeline().First()), j.progress)
	}, nil)
}

func (a *app) goTo(generation int64) {
	a.seek("Going to "+grouped(generation), func(*runner.Session) int64 { return generation })
}

func (a *app) stepBy(generations int64) {
	if generations < 0 && !a.frame.Running && a.frame.Generation == a.frame.First {
		a.say("This is the start of the run.")
		return
	}
	a.seek("Stepping", func(s *runner.Session) int64 { return s.Universe().Generation() + generations })
}

func (a *app) restart() { a.goTo(a.frame.First) }

func (a *app) goToLatest() {
	a.seek("Going to the latest", func(s *runner.Session) int64 { return s.Timeline().Last() })
}
