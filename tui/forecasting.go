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

// forecasting keeps the board's forecast and lanes up to date with the piece in hand.
type forecasting struct {
	jobs  *job.Queue
	board *board.Board

	engine engine.Options

	last    forecastInput
	traffic trafficInput

	stop, stopLanes, stopTraffic func() // the work under way
}

// A forecastInput is all that a forecast depends on.
type forecastInput struct {
	drop                 editor.Drop
	rule                 engine.Rule
	running              bool
	revision, generation int64 // of a paused board
}

// forecastInputOf returns the zero input if nothing is in hand.
func forecastInputOf(tools *editor.Tools, frame *runner.Frame) (input forecastInput) {
	if tools.InHand() {
		input = forecastInput{drop: tools.Drop(), rule: frame.Rule, running: frame.Running}
		if !input.running {
			input.revision, input.generation = frame.Revision, frame.Generation
		}
	}
	return input
}

// update starts a forecast, if anything that it depends on has changed.
func (f *forecasting) update(frame *runner.Frame) {
	input := forecastInputOf(&f.board.Tools, frame)
	f.updateTraffic(input)
	if input == f.last {
		return
	}
	if input.drop.Piece != f.last.drop.Piece || input.rule != f.last.rule {
		f.findLanes(input)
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

func (f *forecasting) findLanes(input forecastInput) {
	piece := engine.State{Rule: input.rule, Cells: input.drop.Piece.Cells}
	f.board.Lanes = forecast.Lanes{}
	f.stopLanes()
	if piece.Cells.Empty() {
		return
	}
	var lanes forecast.Lanes
	f.stopLanes = f.jobs.Start(job.Task{NonBlocking: true, Background: func(j *job.Job) error {
		lanes = forecast.LanesOf(j, piece)
		return nil
	}, Then: func() { f.board.Lanes = lanes }}).Stop
}

// A trafficInput is all that the ways of the board's ships depend on.
type trafficInput struct {
	revision, generation int64
	near                 image.Point
}

// updateTraffic shows the ways of a paused board's ships, while the piece in hand has a lane to lay on them.
func (f *forecasting) updateTraffic(input forecastInput) {
	const coarseness = 128 // cells that the piece moves before they are looked for again
	var wanted trafficInput
	if input.revision != 0 && f.board.Lanes.In != nil {
		wanted = trafficInput{input.revision, input.generation, input.drop.At.Div(coarseness).Mul(coarseness)}
	}
	if wanted == f.traffic {
		return
	}
	f.traffic = wanted
	f.board.Traffic = nil
	f.stopTraffic()
	if wanted == (trafficInput{}) {
		return
	}
	var state engine.State
	var lines []forecast.Line
	options := f.engine
	f.stopTraffic = f.jobs.Start(job.Task{NonBlocking: true, OnRunner: func(j *job.Job, s *runner.Session) error {
		if j.Err() == nil && s.Universe().Population() <= forecast.MostTrafficCells {
			state = s.Universe().State()
			options.MaxMemory = s.SpareMemory()
		}
		return j.Err()
	}, Background: func(j *job.Job) error {
		lines = forecast.Traffic(j, state, wanted.near, options)
		return nil
	}, Then: func() { f.board.Traffic = lines }}).Stop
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
