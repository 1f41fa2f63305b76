package tui

import (
	"errors"
	"fmt"

	"lifeline/engine"
	"lifeline/patterns/setup"
	"lifeline/tui/export"
	"lifeline/tui/internal/board"
	"lifeline/tui/internal/dialog"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/pins"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/viewport"
	"lifeline/tui/internal/words"
)

// settings changes the size, edges and rule of the board on show.
type settings struct {
	jobs    *job.Queue
	frame   frameFunc
	dialogs *dialog.Stack
	board   *board.Board

	boards *boards
	pin    func(*runner.Frame, export.Run) // keeps the curve of a run that a change has ended
}

// current returns the settings of the board on show.
func (c *settings) current() dialog.BoardSettings {
	frame := c.frame()
	chosen := dialog.BoardSettings{
		Rule:      frame.Rule,
		Topology:  frame.Topology,
		Size:      c.boards.soupSize(),
		Density:   c.boards.density(),
		AtVerdict: frame.AtVerdict,
		Rules:     c.boards.startup.Rules,
	}
	if soup := frame.About.Soup; soup != nil {
		chosen.Size = soup.Size
		chosen.Seed = &soup.Seed
		chosen.Symmetry = soup.Symmetry
	}
	if frame.Topology.Bounded() {
		chosen.Size = frame.Topology.Size
	}
	return chosen
}

func (c *settings) show() { dialog.Settings(c.dialogs, c.current(), c.apply) }

func (c *settings) chooseRule() {
	dialog.Rules(c.dialogs, func(rule engine.Rule) {
		chosen := c.current()
		chosen.Rule = rule
		c.apply(chosen)
	})
}

// apply makes a new soup or reshapes the board, and asks first where the run so far is at stake.
func (c *settings) apply(chosen dialog.BoardSettings) {
	finish := func() {
		c.dialogs.CloseAll()
		c.jobs.Do(func(s *runner.Session) { s.AtVerdict = chosen.AtVerdict }, nil)
	}
	reshape := func(fromStart bool) func() {
		return func() {
			c.reshape(editor.Reshaping{Rule: chosen.Rule, Topology: chosen.Topology, FromStart: fromStart}, finish)
		}
	}
	switch frame := c.frame(); {
	case chosen.NewSoup:
		settings := setup.Settings{
			Seed:        chosen.Seed,
			Density:     &chosen.Density,
			Symmetry:    chosen.Symmetry,
			DefaultSize: c.boards.soupSize(),
		}
		if !chosen.Topology.Bounded() {
			settings.Size = chosen.Size
		}
		c.boards.replace("new soup", func(*runner.Session) (editor.Start, error) {
			return c.boards.soup(chosen.Rule, chosen.Topology, settings)
		}, finish)
	case chosen.Rule == frame.Rule && chosen.Topology == frame.Topology:
		finish()
	case frame.Generation == frame.First:
		reshape(false)()
	default:
		why := "The change starts a new run: from the cells as they are now, or as they were at the start. " +
			"The curve so far stays in the plot."
		dialog.Ask(c.dialogs, "Go on, or start again?", why,
			dialog.Binding{Keys: "g enter y", Label: "go on from here", Do: reshape(false)},
			dialog.Binding{Keys: "s r", Label: "start again", Do: reshape(true)})
	}
}

// reshape asks before it cuts off cells, and pins the curve of the run that it ends.
func (c *settings) reshape(to editor.Reshaping, then func()) {
	var cut *editor.CutError
	var ended export.Run
	before := c.frame()
	c.jobs.Start(job.Task{Label: "Changing the board", OnRunner: func(j *job.Job, s *runner.Session) error {
		ended = pins.RunOf(s, s.Timeline().First())
		if err := s.Reshape(j, to); !errors.As(err, &cut) {
			return err
		}
		return nil
	}, Then: func() {
		if cut != nil {
			to.MayCut = true
			lost := engine.FormatCountOf(cut.Cells, "live cell")
			if to.Rule.HasMarks() {
				lost = engine.FormatCountOf(cut.Cells, "live or marked cell")
			}
			why := fmt.Sprintf("That would cut off %s, outside the %s.", lost, to.Topology.Name())
			dialog.Ask(c.dialogs, "Cut off cells?", why, dialog.Binding{
				Keys:  "y",
				Label: "cut them off",
				Do:    func() { c.reshape(to, then) },
			})
			return
		}
		c.board.Tools.Release()
		c.board.View.Center = viewport.Clamp(c.board.View.Center, to.Topology.Rect())
		c.board.KeepCursorInView()
		then()
		if to.Rule.States() < before.Rule.States() || before.Rule.States() > 2 && to.Rule.HasMarks() != before.Rule.HasMarks() {
			c.boards.notice.Say("The board is converted: " + words.Conversion(before.Rule, to.Rule) + ". u undoes it.")
		}
		if before.Last > before.First {
			c.pin(before, ended)
		}
	}})
}
