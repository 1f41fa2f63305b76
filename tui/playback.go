package tui

import (
	"fmt"
	"math"
	"slices"

	"lifeline/engine"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/widget"
	"lifeline/tui/internal/words"
)

// playback moves through a run: it sets the pace, and goes to generations.
type playback struct {
	jobs   *job.Queue
	frame  frameFunc
	notice *widget.Notice

	fps int
}

func (p *playback) runOrPause() { p.jobs.Do(func(s *runner.Session) { s.Running = !s.Running }, nil) }

// speeds are those that + and - go through, slowest first.
func speeds() []int {
	all := []int{1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1000, 10_000, runner.Unlimited}
	for _, exponent := range []int{8, 10, 12, 14, 16, 18, 20, 24, 28, 32} {
		all = append(all, runner.Leaping(exponent))
	}
	return append(all, runner.Doubling)
}

// speedOrder returns a number that grows with a speed. Those past the plain ones are negative, and fall as they get faster.
func speedOrder(speed int) int {
	if speed < 0 {
		return math.MaxInt32 - speed
	}
	return speed
}

func (p *playback) faster() {
	all := speeds()
	frame := p.frame()
	i := slices.IndexFunc(all, func(speed int) bool {
		// Some leaps are slower than the machine is going already.
		slower := frame.Speed == runner.Unlimited && speed != runner.Doubling &&
			math.Ldexp(float64(p.fps), runner.Exponent(speed)) < frame.Rate
		return speed == runner.Doubling || speedOrder(speed) > speedOrder(frame.Speed) && !slower
	})
	p.jobs.Do(func(s *runner.Session) { s.Speed = all[i] }, nil)
}

func (p *playback) slower() {
	all := speeds()
	i := slices.IndexFunc(all, func(speed int) bool { return speedOrder(speed) >= speedOrder(p.frame().Speed) })
	p.jobs.Do(func(s *runner.Session) { s.Speed = all[max(i-1, 0)] }, nil)
}

func (p *playback) setStride(generations int64) {
	p.jobs.Do(func(s *runner.Session) { s.Stride = generations }, func() {
		p.notice.Say("n and b now step " + engine.FormatCountOf(generations, "generation") + ".")
	})
}

func (p *playback) cycleAtVerdict() {
	next := (p.frame().AtVerdict + 1) % runner.AtVerdict(len(words.AtVerdict()))
	p.jobs.Do(func(s *runner.Session) { s.AtVerdict = next }, func() { p.notice.Say("At a verdict: " + words.AtVerdict()[next]) })
}

// seek pauses, and goes to the generation that where picks.
func (p *playback) seek(label string, where func(*runner.Session) int64) {
	p.jobs.Start(job.Task{Label: label, ShowsFrames: true, OnRunner: func(j *job.Job, s *runner.Session) error {
		return s.Seek(j, max(where(s), s.Timeline().First()), j.Passed)
	}})
}

func (p *playback) goTo(generation int64) {
	p.seek("Going to "+engine.FormatCount(generation), func(*runner.Session) int64 { return generation })
}

// scrub follows the pointer along a chart, but for the places that it has left already.
func (p *playback) scrub(generation int64, last bool) {
	if last || p.jobs.Waiting() == 0 {
		p.goTo(generation)
	}
}

// stepBy goes one stride forward or back.
func (p *playback) stepBy(direction int64) {
	if direction > 0 && p.frame().Generation == engine.MaxGeneration {
		p.reportStop(engine.ErrLastGeneration)
		return
	}
	p.seek("Stepping", func(s *runner.Session) int64 {
		now := s.Universe().Generation()
		return now + min(direction*max(s.Stride, 1), engine.GenerationsLeft(now))
	})
}

func (p *playback) restart() { p.goTo(p.frame().First) }

func (p *playback) goToLatest() {
	p.seek("Going to the latest", func(s *runner.Session) int64 { return s.Timeline().Last() })
}

// reportStop says why the run cannot go on.
func (p *playback) reportStop(err error) {
	p.notice.Warn(fmt.Sprintf("Stopped at generation %s: %s. The board is whole, and s saves it.",
		engine.FormatCount(p.frame().Generation), widget.WithSubject("the run", err)))
}

// reportPause says why the run has paused itself.
func (p *playback) reportPause() {
	p.jobs.Do(func(*runner.Session) {}, func() { // for a frame of the pause
		if frame := p.frame(); frame.About.Stop > 0 && frame.Generation == frame.About.Stop {
			p.notice.Say("Paused at generation " + engine.FormatCount(frame.Generation) + ", as the pattern's script asks. Space goes on.")
		} else {
			p.notice.Say("Paused: " + frame.Verdict.String() + ".")
		}
	})
}
