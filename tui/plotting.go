package tui

import (
	"context"

	"lifeline/engine"
	"lifeline/engine/history"
	"lifeline/tui/export"
	"lifeline/tui/internal/dialog"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/keys"
	"lifeline/tui/internal/pins"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/widget"
)

// plotting shows the plot of the population, and pins runs to compare.
type plotting struct {
	jobs    *job.Queue
	frame   frameFunc
	notice  *widget.Notice
	dialogs *dialog.Stack

	charts *dialog.Charts
	goTo   func(generation int64)

	// The newest pin is laid over a run that is the same board with other edits, unless
	// it is hidden, and over the board for which the user has asked for that.
	hidden, askedPin *runner.Pin
	askedBoard       int64
}

func (p *plotting) showPlot(switchKeys keys.Set, shared func() (first, rest []dialog.Binding)) {
	dialog.OpenPlot(p.dialogs, p.charts, p.frame(), dialog.PlotActions{
		GoTo:   p.goTo,
		Replay: p.replay,
		Shared: shared,
		Switch: switchKeys,
	})
}

// replay recovers the populations of some generations, for [dialog.PlotActions].
func (p *plotting) replay(from, to int64, done func(*history.Series)) (stop func()) {
	var play func(context.Context, int64) (*history.Series, error)
	var series *history.Series
	return p.jobs.Start(job.Task{
		NonBlocking: true,
		OnRunner: job.Quick(func(s *runner.Session) {
			recording := s.Timeline().Recording(from)
			play = recording.Series
			if s.Timeline().Series().Summary(from, to).Skipped {
				play = recording.Sampled
			}
		}),
		Background: func(j *job.Job) (err error) {
			series, err = play(j, to)
			return err
		},
		Then: func() { done(series) },
	}).Stop
}

func (p *plotting) pin() {
	var run export.Run
	p.jobs.Do(func(s *runner.Session) { run = pins.RunOf(s, s.Timeline().First()) }, func() {
		p.addPin(p.frame(), run, "Pinned. Change a cell to see two futures, or the seed, the density or the rule for p to compare.")
	})
}

func (p *plotting) pinBeforeChange(frame *runner.Frame, run export.Run) {
	p.addPin(frame, run, "The old curve is pinned: p compares the two.")
}

func (p *plotting) addPin(frame *runner.Frame, run export.Run, message string) {
	if p.charts.Pins.Add(frame, run) {
		message += " The oldest pin made room."
	}
	p.notice.Say(message)
}

func (p *plotting) toggleRecent() { p.charts.Recent = !p.charts.Recent }
func (p *plotting) toggleLog()    { p.charts.Log = !p.charts.Log }

func (p *plotting) unpinAll() {
	p.notice.Say("Unpinned " + engine.FormatCountOf(int64(p.charts.Pins.Len()), "curve") + ".")
	p.charts.Pins = pins.Pins{}
	p.hidden, p.askedPin = nil, nil
}
