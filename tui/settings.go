package tui

import (
	"errors"
	"fmt"

	"lifeline/engine"
	"lifeline/patterns/setup"
	"lifeline/tui/export"
	"lifeline/tui/internal/dialog"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/pins"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/viewport"
)

func (b *boards) choices() dialog.Choices {
	frame := b.frame
	c := dialog.Choices{Rule: frame.Rule, Topology: frame.Topology, Size: b.soupSize(), Density: b.density(), AtVerdict: frame.AtVerdict}
	if soup := frame.About.Soup; soup != nil {
		c.Size, c.Seed, c.Symmetry = soup.Size, &soup.Seed, soup.Symmetry
	}
	if frame.Topology.Bounded() {
		c.Size = frame.Topology.Size
	}
	return c
}

func (b *boards) showSettings() { dialog.Settings(b.dialogs, b.choices(), b.apply) }

func (b *boards) chooseRule() {
	dialog.Rules(b.dialogs, func(rule engine.Rule) {
		c := b.choices()
		c.Rule = rule
		b.apply(c)
	})
}

func (b *boards) apply(c dialog.Choices) {
	finish := func() {
		b.dialogs.CloseAll()
		b.quickly(func(s *runner.Session) { s.AtVerdict = c.AtVerdict }, nil)
	}
	reshape := func(fromStart bool) func() {
		return func() { b.reshape(editor.Reshaping{Rule: c.Rule, Topology: c.Topology, FromStart: fromStart}, finish) }
	}
	switch frame := b.frame; {
	case c.NewSoup:
		settings := setup.Settings{Seed: c.Seed, Density: &c.Density, Symmetry: c.Symmetry, DefaultSize: b.soupSize()}
		if !c.Topology.Bounded() {
			settings.Size = c.Size
		}
		b.replace("new soup", func(*runner.Session) (editor.Start, error) { return b.soup(c.Rule, c.Topology, settings) }, finish)
	case c.Rule == frame.Rule && c.Topology == frame.Topology:
		finish()
	case frame.Generation == frame.First:
		reshape(false)()
	default:
		why := "The change starts a new run: from the cells as they are now, or as they were at the start. The curve so far stays in the plot."
		dialog.Ask(b.dialogs, "Go on, or start again?", why,
			dialog.Binding{Keys: "g enter y", Label: "go on from here", Do: reshape(false)},
			dialog.Binding{Keys: "s r", Label: "start again", Do: reshape(true)})
	}
}

// reshape asks before it cuts off cells, and pins the curve of the run that it ends.
func (b *boards) reshape(to editor.Reshaping, then func()) {
	var cut *editor.CutError
	var ended export.Run
	before := b.frame
	b.jobs.Start(job.Task{Label: "Changing the board", Board: func(j *job.Job, s *runner.Session) error {
		ended = pins.RunOf(s, s.Timeline().First())
		if err := s.Reshape(j, to); !errors.As(err, &cut) {
			return err
		}
		return nil
	}, Then: func() {
		if cut != nil {
			to.MayCut = true
			why := fmt.Sprintf("That would cut off %s, outside the %s.", engine.FormatCountOf(cut.Cells, "live cell"), to.Topology.Name())
			dialog.Ask(b.dialogs, "Cut off cells?", why, dialog.Binding{Keys: "y", Label: "cut them off", Do: func() { b.reshape(to, then) }})
			return
		}
		b.board.Tools.Release()
		b.board.View.Center = viewport.Clamp(b.board.View.Center, to.Topology.Rect())
		b.board.BringCursor()
		then()
		if before.Last > before.First {
			b.pin(before, ended)
		}
	}})
}
