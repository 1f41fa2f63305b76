package tui

import (
	"cmp"
	"fmt"
	"math"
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

// speeds are those that + and - go through, slowest first.
func speeds() []int {
	all := []int{1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1000, 10_000, runner.Unlimited}
	for _, exponent := range []int{8, 10, 12, 14, 16, 18, 20, 24, 28, 32} {
		all = append(all, runner.Leaping(exponent))
	}
	return append(all, runner.Doubling)
}

// rank puts any speeds in order.
func rank(speed int) int {
	if speed < 0 {
		return math.MaxInt32 - speed
	}
	return speed
}

func (r running) faster() {
	all, frame := speeds(), r.frame
	i := slices.IndexFunc(all, func(speed int) bool {
		// Some leaps are slower than the machine is going already.
		slower := frame.Speed == runner.Unlimited && speed != runner.Doubling &&
			math.Ldexp(float64(cmp.Or(r.options.FPS, DefaultFPS)), runner.Exponent(speed)) < frame.Rate
		return speed == runner.Doubling || rank(speed) > rank(frame.Speed) && !slower
	})
	r.quickly(func(s *runner.Session) { s.Speed = all[i] }, nil)
}

func (r running) slower() {
	all := speeds()
	i := slices.IndexFunc(all, func(speed int) bool { return rank(speed) >= rank(r.frame.Speed) })
	r.quickly(func(s *runner.Session) { s.Speed = all[max(i-1, 0)] }, nil)
}

func (r running) setStride(generations int64) {
	r.quickly(func(s *runner.Session) { s.Stride = generations }, func() {
		r.notice.Say("n and b now step " + engine.FormatCountOf(generations, "generation") + ".")
	})
}

func (r running) cycleAtVerdict() {
	next := (r.frame.AtVerdict + 1) % runner.AtVerdict(len(words.AtVerdict()))
	r.quickly(func(s *runner.Session) { s.AtVerdict = next }, func() { r.notice.Say("At a verdict: " + words.AtVerdict()[next]) })
}

// seek pauses, and goes to the generation that where picks.
func (r running) seek(label string, where func(*runner.Session) int64) {
	r.jobs.Start(job.Task{Label: label, Shows: true, Board: func(j *job.Job, s *runner.Session) error {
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

// stepBy goes one stride forward or back.
func (r running) stepBy(direction int64) {
	if direction < 0 && !r.frame.Running && r.frame.Generation == r.frame.First {
		r.notice.Say("This is the start of the run.")
		return
	}
	if direction > 0 && r.frame.Generation == engine.MaxGeneration {
		r.stopped(engine.ErrLastGeneration)
		return
	}
	r.seek("Stepping", func(s *runner.Session) int64 {
		now := s.Universe().Generation()
		return now + min(direction*max(s.Stride, 1), engine.GenerationsLeft(now))
	})
}

func (r running) restart() { r.goTo(r.frame.First) }

func (r running) goToLatest() {
	r.seek("Going to the latest", func(s *runner.Session) int64 { return s.Timeline().Last() })
}

func (r running) stopped(err error) {
	r.notice.Warn(fmt.Sprintf("Stopped at generation %s: %s. The board is whole, and s saves it.",
		engine.FormatCount(r.frame.Generation), widget.WithSubject("the run", err)))
}
