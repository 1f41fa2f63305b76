package tui

import (
	"fmt"
	"slices"

	"lifeline/engine"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/widget"
	"lifeline/tui/internal/words"
)

// running moves through a run: it sets the pace, and goes to generations.
type running struct{ *desk }

func (r running) runOrPause() { r.quickly(func(s *runner.Session) { s.Running = !s.Running }, nil) }

func speeds() []int { return []int{1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1000, 10_000} }

func (r running) faster() {
	speed, all := runner.Unlimited, speeds()
	if i, _ := slices.BinarySearch(all, r.frame.Speed+1); i < len(all) && r.frame.Speed != runner.Unlimited {
		speed = all[i]
	}
	r.quickly(func(s *runner.Session) { s.Speed = speed }, nil)
}

func (r running) slower() {
	all := speeds()
	i, _ := slices.BinarySearch(all, r.frame.Speed)
	if r.frame.Speed == runner.Unlimited {
		i = len(all)
	}
	r.quickly(func(s *runner.Session) { s.Speed = all[max(i-1, 0)] }, nil)
}

func (r running) cycleAtVerdict() {
	next := (r.frame.AtVerdict + 1) % AtVerdict(len(words.AtVerdict()))
	r.quickly(func(s *runner.Session) { s.AtVerdict = next }, func() { r.notice.Say("At a verdict: " + words.AtVerdict()[next]) })
}

// seek pauses, and goes to the generation that where picks.
func (r running) seek(label string, where func(*runner.Session) int64) {
	r.jobs.Start(job.Task{Label: label, Board: func(j *job.Job, s *runner.Session) error {
		return s.Seek(j, max(where(s), s.Timeline().First()), j.Passed)
	}})
}

func (r running) goTo(generation int64) {
	r.seek("Going to "+engine.FormatCount(generation), func(*runner.Session) int64 { return generation })
}

// scrub follows the pointer along a chart, but for the places that it has left already.
func (r running) scrub(generation int64, last bool) {
	if last || r.jobs.Waiting() == 0 {
		r.goTo(generation)
	}
}

func (r running) stepBy(generations int64) {
	if generations < 0 && !r.frame.Running && r.frame.Generation == r.frame.First {
		r.notice.Say("This is the start of the run.")
		return
	}
	r.seek("Stepping", func(s *runner.Session) int64 { return s.Universe().Generation() + generations })
}

func (r running) restart() { r.goTo(r.frame.First) }

func (r running) goToLatest() {
	r.seek("Going to the latest", func(s *runner.Session) int64 { return s.Timeline().Last() })
}

func (r running) stopped(err error) {
	r.notice.Warn(fmt.Sprintf("Stopped at generation %s: %s. The board is whole, and s saves it.",
		engine.FormatCount(r.frame.Generation), widget.WithSubject("the run", err)))
}
