package tui

import (
	"fmt"
	"image"
	"strings"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/patterns"
	"lifeline/tui/internal/board"
	"lifeline/tui/internal/dialog"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/paths"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/viewport"
	"lifeline/tui/internal/widget"
	"lifeline/tui/internal/words"
)

// inspection says what is on the board, and changes nothing of it.
type inspection struct {
	jobs    *job.Queue
	frame   frameFunc
	notice  *widget.Notice
	dialogs *dialog.Stack
	board   *board.Board

	engine engine.Options
}

// withObject calls then with the object under the cursor, or else says that there is none.
func (c *inspection) withObject(pause bool, then func(analysis.Object, *engine.Cells)) {
	var state engine.State
	var object analysis.Object
	var cells *engine.Cells
	cursor := c.board.Tools.Cursor
	view := c.board.View
	c.board.CursorUsed = true
	c.jobs.Start(job.Task{
		Label: "Identifying",
		OnRunner: job.Quick(func(s *runner.Session) {
			s.Running = s.Running && !pause
			state = s.Universe().State()
		}),
		Background: func(j *job.Job) (err error) {
			object, cells, err = analysis.Pick(j, state, cellMeant(editor.Live(state.Rule, state.Cells), cursor, view))
			return err
		},
		Then: func() {
			if cells == nil {
				c.notice.Say("There is no object under the cursor.")
				return
			}
			then(object, cells)
		},
	})
}

// cellMeant returns the cursor's cell or, if that is dead, a live one that shares its character.
func cellMeant(cells *engine.Cells, cursor image.Point, view viewport.Viewport) image.Point {
	near := cells.Crop(view.CellsAt(view.CharOf(cursor)))
	if cells.Alive(cursor) || near.Empty() {
		return cursor
	}
	topRow := near.Bounds() // as the cells may be too many to list
	topRow.Max.Y = topRow.Min.Y + 1
	return near.Crop(topRow).Bounds().Min
}

func (c *inspection) identify() {
	c.withObject(false, func(object analysis.Object, _ *engine.Cells) {
		c.board.Marked = object.Bounds.Inset(-1)
		c.notice.Say(object.String())
	})
}

// takeCensus pauses, so that the objects stay where they were found.
func (c *inspection) takeCensus() {
	var state engine.State
	var tallies []analysis.Tally
	var inUse int64
	pause := func(s *runner.Session) {
		s.Running = false
		state = s.Universe().State()
		inUse = s.Timeline().Memory()
	}
	c.jobs.Start(job.Task{Label: "Counting objects", OnRunner: job.Quick(pause), Background: func(j *job.Job) (err error) {
		tallies, err = analysis.CensusWithin(j, state, c.engine, inUse)
		return err
	}, Then: func() {
		if len(tallies) == 0 {
			c.notice.Say("The board is empty.")
			return
		}
		b := c.board
		view := b.View
		cursor := b.Tools.Cursor
		cursorUsed := b.CursorUsed
		b.Tools.Release()
		dialog.Census(c.dialogs, dialog.CensusResult{
			Generation: state.Generation, Tallies: tallies, Width: widget.Area(c.dialogs).Dx() - widget.Area(b).Dx(),
			Visit: b.ShowObject, GoBack: func() {
				b.CursorUsed = cursorUsed
				b.View = view
				b.Tools.Cursor = cursor
				b.Marked = image.Rectangle{}
			},
		})
	}})
}

// showAbout shows all that the board's file says about it.
func (c *inspection) showAbout() {
	var bounds image.Rectangle // exact, which the frame's may not be
	c.jobs.Do(func(s *runner.Session) { bounds = s.Universe().Bounds() }, func() {
		frame := c.frame()
		about := c.frame().About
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
		cells := words.Population(frame) + " cells"
		if frame.Population == 1 {
			cells = "1 cell"
		}
		size := engine.FormatSize(bounds.Size())
		fact("Now", fmt.Sprintf("%s in %s, at generation %s", cells, size, engine.FormatCount(frame.Generation)))
		if soup := about.Soup; soup != nil {
			fact("Again", words.Command(*soup, frame.Rule, frame.Topology))
		}
		for _, comment := range about.Comments {
			text.WriteString("\n" + patterns.Printable(comment))
		}
		dialog.Text(c.dialogs, "About this pattern", text.String())
	})
}
