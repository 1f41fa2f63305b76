package tui

import (
	"context"
	"errors"
	"fmt"
	"image"
	"strings"

	"lifeline/engine"
	"lifeline/patterns/setup"
	"lifeline/tui/internal/board"
	"lifeline/tui/internal/dialog"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/ink"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/viewport"
	"lifeline/tui/internal/widget"
	"lifeline/tui/internal/words"
)

// editing changes the cells, for the keys and as the board's [board.Edits].
type editing struct {
	jobs    *job.Queue
	notice  *widget.Notice
	board   *board.Board
	frame   frameFunc
	dialogs *dialog.Stack

	guessing *guessing      // which takes the strokes while a guess is being made
	density  func() float64 // of a random fill

	erases bool // the stroke under way; it is set by a job, which the next input waits for
}

// editSelection has the runner change the selected area, and then calls then,
// unless that is nil. Without a selection, it says how to make one.
func (e *editing) editSelection(change func(*runner.Session, image.Rectangle) error, then func()) {
	if e.board.Tools.Mode != editor.Selecting {
		e.notice.Say("Select first: v and the arrows, or Ctrl-A for all.")
		return
	}
	area := e.board.Tools.Selection()
	e.jobs.Try(func(s *runner.Session) error { return change(s, area) }, then)
}

// cancel puts down whatever the cursor is doing or, if that is nothing, stops explaining or guessing.
func (e *editing) cancel() {
	if e.board.Idle() {
		e.board.Explain = false
		e.board.Guess = nil
	}
	e.board.Tools.Release()
}

// inPen returns some cells in the pen's state, and that state. For state 0, which erases, they stay as they are.
func (e *editing) inPen(cells *engine.Cells) (*engine.Cells, uint8) {
	pen := e.board.Tools.Pen(e.frame().Rule)
	if pen > 1 {
		cells = cells.WithState(pen)
	}
	return cells, pen
}

// setPen gives the pen a state, if the rule has more than two.
func (e *editing) setPen(state int) {
	switch rule := e.frame().Rule; {
	case rule.States() == 2:
	case state >= rule.States():
		e.notice.Say(fmt.Sprintf("This rule's states are 0 to %d.", rule.States()-1))
	default:
		e.board.Tools.SetPen(uint8(state))
		e.notice.Say(strings.TrimSuffix(fmt.Sprintf("Drawing state %d: %s", state, ink.StateName(rule, uint8(state))), ": "))
	}
}

// ChoosePen lists the rule's states.
func (e *editing) ChoosePen() {
	rule := e.frame().Rule
	if rule.States() == 2 {
		e.notice.Say("This rule has two states, so the pen has only one to draw. S changes the rule.")
		return
	}
	dialog.Pen(e.dialogs, rule, e.board.Tools.Pen(rule), func(state uint8) { e.setPen(int(state)) })
}

func (e *editing) toggleCell() {
	if e.canLand() {
		e.Land()
		return
	}
	cell := e.board.Tools.Cursor
	cells := e.board.Tools.Symmetry.Of(engine.CellsAt(e.board.Tools.Cursor))
	e.board.CursorUsed = true
	if e.board.Guess != nil {
		e.guessing.mark(cells, !e.guessing.isMarked(cell))
		return
	}
	cells, pen := e.inPen(cells)
	e.jobs.Try(func(s *runner.Session) error { return s.Draw("toggle", cells, pen != 0 && s.State(cell) != pen) }, nil)
}

func (e *editing) togglePen() {
	tools := &e.board.Tools
	wasDown := tools.Mode == editor.PenDown
	tools.Release()
	if !wasDown {
		tools.Mode = editor.PenDown
		e.board.CursorUsed = true
		e.beginStroke(tools.Cursor, false)
	}
}

func (e *editing) BeginStroke(cell image.Point) { e.beginStroke(cell, true) }

func (e *editing) beginStroke(cell image.Point, mayErase bool) {
	cells := e.board.Tools.Symmetry.Of(engine.CellsAt(cell))
	if e.board.Guess != nil {
		e.erases = mayErase && e.guessing.isMarked(cell)
		e.guessing.mark(cells, !e.erases)
		return
	}
	cells, pen := e.inPen(cells)
	e.jobs.Try(func(s *runner.Session) error {
		s.BeginStroke()
		e.erases = mayErase && s.State(cell) == pen
		return s.Paint(cells, pen != 0 && !e.erases)
	}, nil)
}

func (e *editing) Stroke(from, to image.Point) {
	if !editor.Drawable(from, to) {
		e.notice.Say("Zoom in with ] to draw.")
		return
	}
	cells := e.board.Tools.Symmetry.Of(editor.Line(from, to))
	if e.board.Guess != nil {
		e.guessing.mark(cells, !e.erases)
		return
	}
	cells, pen := e.inPen(cells)
	e.jobs.Try(func(s *runner.Session) error { return s.Paint(cells, pen != 0 && !e.erases) }, nil)
}

func (e *editing) toggleSelection() {
	tools := &e.board.Tools
	wasSelecting := tools.Mode == editor.Selecting
	tools.Release()
	if !wasSelecting {
		tools.Select(viewport.Cell(tools.Cursor))
		e.jobs.Do(func(s *runner.Session) { s.Isolate(nil) }, nil)
	}
}

func (e *editing) selectAll() {
	var bounds image.Rectangle
	e.jobs.Do(func(s *runner.Session) {
		s.Isolate(nil)
		bounds = s.Universe().Bounds()
	}, func() {
		if bounds.Empty() {
			e.notice.Say("The board is empty.")
			return
		}
		e.board.Tools.Select(bounds)
	})
}

func (e *editing) clear() {
	e.editSelection(func(s *runner.Session, area image.Rectangle) error { return s.Clear(area) }, e.board.Tools.Release)
}

func (e *editing) fill() {
	density := e.density()
	e.editSelection(func(s *runner.Session, area image.Rectangle) error { return s.Fill(area, setup.FreshSeed(), density) }, nil)
}

// lift takes the selection in hand, to move it.
func (e *editing) lift() {
	var piece editor.Piece
	e.editSelection(func(s *runner.Session, area image.Rectangle) error {
		s.Running = false // or the cells would have moved on before they land
		piece = s.Copy(area)
		return nil
	}, func() {
		e.board.Tools.Lift(piece, e.board.Tools.Selection())
		e.board.ShowHand()
		if piece.Rule.Triangular() {
			e.notice.Say(words.Triangles)
		}
	})
}

// transform turns or mirrors the piece in hand, or else the selection.
func (e *editing) transform(t engine.Transform) {
	tools := &e.board.Tools
	if hand := tools.Hand; tools.InHand() {
		e.jobs.Start(job.Task{Background: func(*job.Job) error {
			hand = hand.Transform(t)
			return nil
		}, Then: func() {
			tools.Hand = hand
			e.board.ShowHand()
		}})
		return
	}
	var turned image.Rectangle
	e.editSelection(func(s *runner.Session, area image.Rectangle) (err error) {
		turned, err = s.Transform(area, t)
		return err
	}, func() { tools.Select(turned) })
}

func (e *editing) canLand() bool { return e.board.Tools.InHand() || e.board.Tools.DrawingShape() }

// Land puts the piece in hand, or the shape under way, on the board.
func (e *editing) Land() {
	tools := &e.board.Tools
	if tools.DrawingShape() {
		e.landShape()
		return
	}
	drop := tools.Drop()
	e.jobs.Try(func(s *runner.Session) error { return s.Land(drop) }, func() {
		if tools.Mode == editor.Moving {
			tools.Release()
			return
		}
		tools.LastStamp = drop.Piece
		e.notice.Say("Stamped. Stamp it again, or Esc to put it away.")
	})
}

// landShape goes on from the end of the shape, so that lines make a path.
func (e *editing) landShape() {
	tools := &e.board.Tools
	name := "line"
	if tools.Mode == editor.DrawingBox {
		name = "rectangle"
	}
	cells := tools.Shape()
	if cells == nil {
		e.notice.Say("A " + name + " can be " + engine.FormatCount(editor.LongestStroke) + " cells long at most.")
		return
	}
	cells, pen := e.inPen(cells)
	e.jobs.Try(func(s *runner.Session) error { return s.Draw(name, cells, pen != 0) }, func() { tools.BeginShape(tools.Mode) })
}

func (e *editing) undo() { e.undoOrRedo("Undid", (*editor.Document).Undo) }
func (e *editing) redo() { e.undoOrRedo("Redid", (*editor.Document).Redo) }

// undoOrRedo goes to the generation of the step, and pauses there so that it can be seen.
func (e *editing) undoOrRedo(verb string, move func(*editor.Document, context.Context) (string, error)) {
	var name, where string
	var nothing error
	var swapped *board.Summary
	e.jobs.Start(job.Task{Label: "Going to the edit", OnRunner: func(j *job.Job, s *runner.Session) (err error) {
		before := s.Timeline()
		generation := s.Universe().Generation()
		name, err = move(s.Document, j)
		if errors.Is(err, editor.ErrNoUndo) || errors.Is(err, editor.ErrNoRedo) {
			nothing = err
			return nil
		}
		s.Running = false
		if s.Timeline() != before {
			swapped = new(board.SummaryOf(s.Document))
		} else if now := s.Universe().Generation(); now != generation {
			where = ", and went to its generation, " + engine.FormatCount(now)
		}
		return err
	}, Then: func() {
		if nothing != nil {
			e.notice.Say("There is " + nothing.Error() + ".")
			return
		}
		if swapped != nil {
			e.board.ResetView(*swapped)
		} else if e.board.Tools.Mode == editor.Moving {
			e.board.Tools.Release()
		}
		e.notice.Say(verb + " the " + name + where + ".")
	}})
}
