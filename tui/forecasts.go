package tui

import (
	"errors"
	"image"

	"lifeline/engine"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/forecast"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/runner"
)

// forecasts keeps the board's forecast and lane up to date with the piece in hand.
type forecasts struct {
	*desk
	asked question
	stop  func()
}

// A question is all that a forecast depends on.
type question struct {
	drop                 editor.Drop
	rule                 engine.Rule
	running              bool
	revision, generation int64 // of a paused board
}

func (f *forecasts) update() {
	var q question
	if frame, tools := f.frame, &f.board.Tools; tools.InHand() {
		q = (question{drop: tools.Drop(), rule: frame.Rule, running: frame.Running})
		if !q.running {
			q.revision, q.generation = frame.Revision, frame.Generation
		}
	}
	if q == f.asked {
		return
	}
	if q.drop.Piece != f.asked.drop.Piece || q.rule != f.asked.rule {
		f.findLane(q)
	}
	f.stop()
	f.asked = q
	switch {
	case q == question{}:
		f.board.Forecast = ""
	case q.running:
		f.board.Forecast = "Pause to see what landing here would lead to."
	case f.frame.Population > forecast.MostCells || q.drop.Piece.Cells.Population() > forecast.MostCells:
		f.board.Forecast = "There are too many cells for a forecast."
	default:
		f.board.Forecast = "Here: …"
		f.ask(q.drop)
	}
}

func (f *forecasts) findLane(q question) {
	piece := q.drop.Piece
	f.board.Lane = nil
	if piece.Cells.Empty() {
		return
	}
	var lane []image.Point
	f.jobs.Start(job.Task{Unseen: true, Aside: func(j *job.Job) error {
		lane = forecast.Lane(j, engine.State{Rule: q.rule, Cells: piece.Cells})
		return nil
	}, Then: func() {
		if f.board.Tools.Hand == piece {
			f.board.Lane = lane
		}
	}})
}

func (f *forecasts) ask(drop editor.Drop) {
	var board engine.State
	var flips *engine.Cells
	var text string
	var failure error
	options := f.options.Engine
	f.stop = f.jobs.Start(job.Task{Unseen: true, Board: func(j *job.Job, s *runner.Session) error {
		if j.Err() == nil { // or the cursor has moved on
			board = s.Universe().State()
			flips, failure = s.Flips(drop)
			options.MaxMemory = s.SpareMemory()
		}
		return j.Err()
	}, Aside: func(j *job.Job) error {
		if failure == nil {
			text, failure = forecast.Of(j, board, flips, options)
		}
		return nil
	}, Then: func() {
		if _, tooLarge := errors.AsType[*engine.MemoryError](failure); tooLarge {
			text = "no forecast within --max-memory"
		} else if failure != nil {
			text = failure.Error()
		}
		f.board.Forecast = "Here: " + text
	}}).Stop
}
