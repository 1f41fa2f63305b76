package tui

import (
	"context"
	"fmt"
	"image"
	"strings"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/engine/history"
	"lifeline/patterns"
	"lifeline/tui/export"
	"lifeline/tui/internal/dialog"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/keys"
	"lifeline/tui/internal/paths"
	"lifeline/tui/internal/pins"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/widget"
	"lifeline/tui/internal/words"
)

// study asks about the board and its history, and changes neither.
type study struct {
	*desk
	running running
	charts  dialog.Charts
}

func (t *study) showPlot(switchKeys keys.Set, shared func() (first, rest []dialog.Binding)) {
	dialog.OpenPlot(t.dialogs, &t.charts, t.frame, dialog.PlotActions{GoTo: t.running.goTo, Replay: t.replay, Shared: shared, Switch: switchKeys})
}

func (t *study) replay(from, to int64, done func(*history.Series)) (stop func()) {
	var play func(context.Context, int64) (*history.Series, error)
	var series *history.Series
	return t.jobs.Start(job.Task{
		Unseen: true,
		Board: job.Quick(func(s *runner.Session) {
			recording := s.Timeline().Recording(from)
			play = recording.Series
			if s.Timeline().Series().Summary(from, to).Skipped {
				play = recording.Sampled
			}
		}),
		Aside: func(j *job.Job) (err error) {
			series, err = play(j, to)
			return err
		},
		Then: func() { done(series) },
	}).Stop
}

func (t *study) pin() {
	var run export.Run
	t.quickly(func(s *runner.Session) { run = pins.RunOf(s, s.Timeline().First()) }, func() {
		if t.frame.Last == t.frame.First {
			t.notice.Say("There is no curve to pin until the board has run.")
			return
		}
		t.keep(t.frame, run, "Pinned. Now change the seed, the density, the rule or a cell, and p compares the runs.")
	})
}

func (t *study) pinBeforeChange(frame *runner.Frame, run export.Run) {
	t.keep(frame, run, "The old curve is pinned: p compares the two.")
}

func (t *study) keep(frame *runner.Frame, run export.Run, news string) {
	if t.charts.Pins.Add(frame, run) {
		news += fmt.Sprintf(" The oldest of %d made room.", pins.Most)
	}
	t.notice.Say(news)
}

func (t *study) unpinAll() {
	t.notice.Say("Unpinned " + engine.FormatCountOf(int64(t.charts.Pins.Len()), "curve") + ".")
	t.charts.Pins = pins.Pins{}
}

func (t *study) identify() {
	t.withObject(false, func(object analysis.Object, _ *engine.Cells) {
		t.board.Marked = object.Bounds.Inset(-1)
		t.notice.Say(object.String())
	})
}

// takeCensus pauses, so that the objects stay where they were found.
func (t *study) takeCensus() {
	var state engine.State
	var tallies []analysis.Tally
	var inUse int64
	pause := func(s *runner.Session) { s.Running, state, inUse = false, s.Universe().State(), s.Timeline().Memory() }
	t.jobs.Start(job.Task{Label: "Counting objects", Board: job.Quick(pause), Aside: func(j *job.Job) (err error) {
		tallies, err = analysis.CensusWithin(j, state, t.options.Engine, inUse)
		return err
	}, Then: func() {
		if len(tallies) == 0 {
			t.notice.Say("The board is empty.")
			return
		}
		b := t.board
		view, cursor := b.View, b.Tools.Cursor
		b.Tools.Release()
		dialog.Census(t.dialogs, dialog.Count{
			Generation: state.Generation, Tallies: tallies, Width: widget.Area(t.dialogs).Dx() - widget.Area(b).Dx(),
			Visit: b.ShowArea, GoBack: func() { b.View, b.Tools.Cursor, b.Marked = view, cursor, image.Rectangle{} },
		})
	}})
}

// showAbout shows all that the board's file says about it.
func (t *study) showAbout() {
	t.withBounds(func(bounds image.Rectangle) {
		frame, about := t.frame, t.frame.About
		var text strings.Builder
		fact := func(label, value string) {
			if value != "" {
				fmt.Fprintf(&text, "%-8s%s\n", label, patterns.Printable(value))
			}
		}
		fact("Name", words.Name(about))
		fact("Author", about.Author)
		fact("File", paths.Short(about.Path))
		fact("Rule", frame.Rule.String())
		fact("Grid", words.Grid(frame.Topology))
		fact("Now", fmt.Sprintf("%s in %s, at generation %s",
			strings.Replace(engine.FormatCountOf(frame.Population, "cell"), engine.FormatCount(frame.Population), words.Population(frame), 1), engine.FormatSize(bounds.Size()), engine.FormatCount(frame.Generation)))
		if soup := about.Soup; soup != nil {
			fact("Again", words.Command(*soup, frame.Rule, frame.Topology))
		}
		for _, comment := range about.Comments {
			text.WriteString("\n" + patterns.Printable(comment))
		}
		dialog.Text(t.dialogs, "About this pattern", text.String())
	})
}
