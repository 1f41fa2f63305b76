package tui

import (
	"image"

	"lifeline/engine"
	"lifeline/tui/internal/board"
	"lifeline/tui/internal/guess"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/viewport"
	"lifeline/tui/internal/widget"
)

// guessing lets the user mark the next generation before seeing it.
//
//	begin → mark cells → step: the result, on the next generation → step: mark cells …
type guessing struct {
	jobs   *job.Queue
	frame  frameFunc
	notice *widget.Notice
	board  *board.Board
}

// begin pauses, and starts a guess on cells that are large enough to mark.
func (g *guessing) begin() {
	if !canGuess(g.frame().Rule) {
		g.notice.Say("Guessing needs a rule of two states and eight neighbours. e explains a cell in any rule.")
		return
	}
	b := g.board
	view := b.View
	cursor := b.Tools.Cursor
	findCells := !b.Aiming() && view.Zoom > viewport.Squares
	g.jobs.Do(func(s *runner.Session) {
		s.Running = false
		if cell, found := runner.LiveCellNear(s.Universe(), view.Cells(), view.Center); found && findCells {
			cursor = cell
		}
	}, func() {
		b.Tools.Cursor = cursor
		b.Tools.Release()
		b.Explain = false
		g.restart(g.frame())
		b.ZoomToSquares()
	})
}

func canGuess(rule engine.Rule) bool { return rule.WithoutMarks().Plain() }

func (g *guessing) restart(frame *runner.Frame) {
	g.board.Guess = &guess.Guess{Generation: frame.Generation, Revision: frame.Revision}
}

// update ends the guessing when the board runs, and starts again when it changes in another way.
func (g *guessing) update(frame *runner.Frame) {
	switch current := g.board.Guess; {
	case current == nil || g.jobs.Busy():
	case frame.Running || !canGuess(frame.Rule):
		g.board.Guess = nil
	case frame.Generation != current.Generation || frame.Revision != current.Revision:
		g.restart(frame)
	}
}

// step checks the guess and shows the next generation or, after that, starts the next guess.
func (g *guessing) step() {
	b := g.board
	if b.Guess.Result != nil {
		g.restart(g.frame())
		return
	}
	if b.Guess.Generation == engine.MaxGeneration {
		g.notice.Fail(engine.ErrLastGeneration)
		return
	}
	b.Tools.Release()
	b.ZoomToSquares()
	checked := *b.Guess
	area := b.View.Cells()
	g.jobs.Start(job.Task{Label: "Stepping", OnRunner: func(j *job.Job, s *runner.Session) error {
		checked.Result = guess.Check(s.Universe(), checked.Marked, area)
		err := s.Seek(j, s.Universe().Generation()+1, j.Passed)
		checked.Generation = s.Universe().Generation()
		checked.Revision = s.Revision()
		return err
	}, Then: func() {
		b.Guess = &checked
		if cell, found := checked.Result.FirstMistake(b.View.Cells()); found {
			b.Tools.Cursor = cell
		}
	}})
}

// isMarked reports whether a cell is part of the guess that is being made.
func (g *guessing) isMarked(cell image.Point) bool {
	return g.board.Guess.Result == nil && g.board.Guess.Marked.Alive(cell)
}

// mark marks cells in place of drawing them. On a result, it starts the next guess.
func (g *guessing) mark(cells *engine.Cells, marked bool) {
	if g.board.Guess.Result != nil {
		g.restart(g.frame())
	}
	g.board.Guess.Mark(cells.Crop(g.frame().Topology.Rect()), marked)
}
