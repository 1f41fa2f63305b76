package tui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/tui/internal/board"
	"lifeline/tui/internal/dialog"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/forecast"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/widget"
)

// fitting moves the piece in hand to one place after another at which it does what the user wants.
type fitting struct {
	jobs    *job.Queue
	frame   frameFunc
	notice  *widget.Notice
	dialogs *dialog.Stack
	board   *board.Board

	engine engine.Options

	goal    *forecast.Goal // nil until one is chosen
	goalFor string         // the name of the piece that it was chosen for
	series  *fitSeries
}

// A fitSeries is the answers to one question. It lasts while the piece and the board are as the last one left them.
type fitSeries struct {
	fitter *forecast.Fitter
	piece  editor.Piece // as it was held when the question was put
	given  int
	left   forecastInput
}

const nothingInHand = "Take a piece in hand first: Tab in the library (/) does that."

// choose asks what the piece in hand is to do, and fits it.
func (f *fitting) choose() {
	if !f.board.Tools.InHand() {
		f.notice.Say(nothingInHand)
		return
	}
	start := func(goal forecast.Goal) {
		f.goal = &goal
		f.goalFor = f.board.Tools.Hand.Name
		f.series = nil
		f.next()
	}
	leave := func() {
		var names []string
		for _, name := range analysis.Names() {
			names = append(names, name)
		}
		slices.SortStableFunc(names, func(a, b string) int { return len(a) - len(b) }) // "boat" before "boat tie"
		dialog.Find(f.dialogs, "Leave which object?", "its name", names, func(i int) { start(forecast.Goal{Leave: names[i]}) })
	}
	dialog.Ask(f.dialogs, "Fit the piece",
		"Is it to eat a glider or a stream, to reflect one, or to collide and leave an object? Tab then goes on to the next place that works.",
		dialog.Binding{Keys: "e", Label: "eat", Do: func() { start(forecast.Goal{}) }},
		dialog.Binding{Keys: "r", Label: "reflect", Do: func() { start(forecast.Goal{Reflect: true}) }},
		dialog.Binding{Keys: "o", Label: "leave an object", Do: leave},
	)
}

// next goes to the next fit. For a piece that has no goal yet, it asks.
func (f *fitting) next() {
	tools := &f.board.Tools
	if !tools.InHand() || f.goal == nil || f.goalFor != tools.Hand.Name {
		f.choose()
		return
	}
	tools.Pattern = nil // or the next Tab would open that
	if f.series == nil || f.series.left != forecastInputOf(tools, f.frame()) {
		f.series = &fitSeries{left: forecastInputOf(tools, f.frame())}
		f.series.piece, _ = tools.Hand.Under(f.frame().Rule)
	}
	series := f.series
	question := forecast.Question{Piece: series.piece.Cells, Near: tools.Cursor, Goal: *f.goal}
	lifted := tools.Selection()
	options := f.engine
	var fit forecast.Fit
	var piece editor.Piece
	var failure error
	f.jobs.Start(job.Task{Label: "Fitting", StopsAtOnce: true, OnRunner: func(_ *job.Job, s *runner.Session) error {
		s.Running = false
		if series.fitter != nil {
			return nil
		}
		question.Board = s.Universe().State()
		question.MayWait = lifted.Empty() && s.LastEdit() <= question.Board.Generation
		cleared, err := s.Flips(editor.Drop{Piece: editor.Piece{Cells: new(engine.Cells)}, From: lifted})
		if err != nil {
			return err
		}
		question.Board.Cells.Toggle(cleared)
		options.MaxMemory = s.SpareMemory()
		series.fitter, failure = forecast.NewFitter(question, options)
		return nil
	}, Background: func(j *job.Job) (err error) {
		if failure == nil {
			fit, failure = series.fitter.Next(j, j.Progress)
		}
		piece = series.piece.Transform(fit.Turn)
		for step := 0; step < fit.Steps && err == nil; step++ {
			piece, _, err = piece.Step(j, series.left.rule, false)
		}
		return cmp.Or(j.Err(), err)
	}, Then: func() {
		if failure == nil {
			f.show(series, fit, piece)
			return
		}
		text := widget.WithSubject("fitting", failure)
		f.notice.Say(strings.ToUpper(text[:1]) + text[1:] + ".")
		if series.given == 0 {
			f.goal = nil // another goal may do better
		}
	}})
}

// show puts the piece, turned and stepped, at a fit, and the board in its generation.
func (f *fitting) show(series *fitSeries, fit forecast.Fit, piece editor.Piece) {
	var waited string
	if fit.Generation != f.frame().Generation {
		waited = " The board is now at generation " + engine.FormatCount(fit.Generation) + ", where that works."
	}
	f.jobs.Start(job.Task{Label: "Stepping", OnRunner: func(j *job.Job, s *runner.Session) error {
		return s.Seek(j, fit.Generation, j.Passed)
	}, Then: func() {
		tools := &f.board.Tools
		live, _ := engine.State{Rule: f.frame().Rule, Cells: piece.Cells}.Unmarked()
		tools.Landing = editor.Or
		tools.Place(piece, fit.Cells.Bounds().Min.Sub(live.Cells.Bounds().Min))
		f.board.ShowHand()
		series.given++
		series.left = forecastInputOf(tools, f.frame())
		f.notice.Say(fmt.Sprintf("Fit %d %s.%s", series.given, fit.Text, waited))
	}})
}
