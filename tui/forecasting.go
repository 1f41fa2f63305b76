package tui

import (
	"errors"
	"image"

	"lifeline/engine"
	"lifeline/tui/internal/board"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/forecast"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/runner"
)

// forecasting keeps the board's forecast and lane up to date with the piece in hand.
type forecasting struct {
	jobs  *job.Queue
	board *board.Board

	engine engine.Options

	last forecastInput
	stop func() // the forecast under way
}

// A forecastInput is all that a forecast depends on.
type forecastInput struct {
	drop                 editor.Drop
	rule                 engine.Rule
	running              bool
	revision, generation int64 // of a paused board
}

// update starts a forecast, if anything that it depends on has changed.
func (f *forecasting) update(frame *runner.Frame) {
	var input forecastInput
	if tools := &f.board.Tools; tools.InHand() {
		input = forecastInput{drop: tools.Drop(), rule: frame.Rule, running: frame.Running}
		if !input.running {
			input.revision, input.generation = frame.Revision, frame.Generation
		}
	}
	if input == f.last {
		return
	}
	if input.drop.Piece != f.last.drop.Piece || input.rule != f.last.rule {
		f.findLane(input)
	}
	f.stop()
	f.last = input
	switch {
	case input == forecastInput{}:
		f.board.Forecast = ""
	case input.running:
		f.board.Forecast = "Pause to see what landing here would lead to."
	case frame.Population > forecast.MostCells || input.drop.Piece.Cells.Population() > forecast.MostCells:
		f.board.Forecast = "There are too many cells for a forecast."
	default:
		f.board.Forecast = "Here: …"
		f.start(input.drop)
	}
}

func (f *forecasting) findLane(input forecastInput) {
	piece := input.drop.Piece
	f.board.Lane = nil
	if piece.Cells.Empty() {
		return
	}
	var lane []image.Point
	f.jobs.Start(job.Task{NonBlocking: true, Background: func(j *job.Job) error {
		lane = forecast.Lane(j, engine.State{Rule: input.rule, Cells: piece.Cells})
		return nil
	}, Then: func() {
		if f.board.Tools.Hand == piece {
			f.board.Lane = lane
		}
	}})
}

func (f *forecasting) start(drop editor.Drop) {
	var state engine.State
	var flips *engine.Cells
	var text string
	var failure error
	options := f.engine
	f.stop = f.jobs.Start(job.Task{NonBlocking: true, OnRunner: func(j *job.Job, s *runner.Session) error {
		if j.Err() == nil { // or the cursor has moved on
			state = s.Universe().State()
			flips, failure = s.Flips(drop)
			options.MaxMemory = s.SpareMemory()
		}
		return j.Err()
	}, Background: func(j *job.Job) error {
		if failure == nil {
			text, failure = forecast.Of(j, state, flips, options)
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
