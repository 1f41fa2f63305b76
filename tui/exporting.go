package tui

import (
	"fmt"

	"lifeline/engine"
	"lifeline/tui/export"
	"lifeline/tui/internal/board"
	"lifeline/tui/internal/dialog"
	"lifeline/tui/internal/ink"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/paths"
	"lifeline/tui/internal/pins"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/widget"
	"lifeline/tui/internal/words"
	"lifeline/tui/picture"
)

// exporting writes the run as a picture, a strip, an animation, a chart or a table.
type exporting struct {
	jobs    *job.Queue
	frame   frameFunc
	notice  *widget.Notice
	dialogs *dialog.Stack
	board   *board.Board

	engine        engine.Options
	charts        *dialog.Charts
	appearance    *appearance
	beforeWriting func(path string, write func())
}

func (e *exporting) exportPicture() { e.showExport(export.Image) }
func (e *exporting) exportChart()   { e.showExport(export.Chart) }

func (e *exporting) showExport(kind export.Kind) {
	const shortestRun = 100 // what is offered for a board that has not run
	charts := e.charts
	style := picture.Style{
		Theme:      e.appearance.theme,
		Grid:       e.board.Grid,
		Axes:       e.board.Axes,
		LogScale:   charts.Log,
		CellColors: e.appearance.colors,
	}
	request := dialog.ExportRequest{Kind: kind, Style: style}
	switch counted := charts.CountedUnder(e.frame().Rule); {
	case counted.Turnover:
		request.Series = []export.Quantity{export.Population, export.Births, export.Deaths}
	case counted.States:
		request.Series = []export.Quantity{export.Population, export.States}
	}
	request.From, request.To = charts.Pins.Span(e.frame())
	if request.To == request.From {
		request.To += shortestRun
	}
	dialog.Export(e.dialogs, dialog.ExportDefaults{
		ExportRequest: request,
		Frame:         e.frame(),
		Stem:          fileStem(e.frame().About),
		Pinned:        charts.Pins.Len(),
		Futures:       e.frame().Futures.Compared(),
		Theme:         e.appearance.themeNamed,
		Selection:     e.board.Tools.Selection(),
		View:          e.board.View.Cells().Intersect(e.frame().Topology.Rect()),
		Write:         func(request dialog.ExportRequest) { e.beforeWriting(request.Path, func() { e.export(request) }) },
	})
}

func (e *exporting) export(request dialog.ExportRequest) {
	work := export.Job{
		Files: []export.File{{Kind: request.Kind, Path: request.Path}}, Style: request.Style, Engine: e.engine,
		Every: request.Every, Series: request.Series,
		Title: fmt.Sprintf("%s (%v, %s)", words.SeededName(e.frame().About), e.frame().Rule, words.Grid(e.frame().Topology)),
	}
	label, pinned := e.charts.Pins.Beside(e.frame())
	if len(pinned) > 0 && request.Kind == export.Chart {
		work.Title = "Population by generation" // the legend names the runs
	}
	replay := export.Replay{From: request.From, To: request.To, Pinned: pinned, Futures: e.frame().Futures.Compared()}
	var since int64 // a trail that was too long to replay for the screen is so for a picture
	if e.frame().Scheme == ink.Trails {
		since = e.frame().ColorsSince
	}
	take := func(s *runner.Session) {
		if request.Kind == export.Image {
			replay.From = s.Universe().Generation()
			replay.To = s.Universe().Generation()
		}
		replay.Run = pins.RunOf(s, max(work.Needs(work.Files[0], replay.From), min(since, replay.From)))
		replay.Run.Label = label
	}
	var notes []string
	e.jobs.Start(job.Task{Label: "Exporting", OnRunner: job.Quick(take), Background: func(j *job.Job) (err error) {
		replay.Progress = j.Progress
		notes, err = work.Replay(j, replay)
		return err
	}, Then: func() {
		e.dialogs.CloseAll()
		e.notice.Report("Wrote "+paths.Short(request.Path)+".", notes)
	}})
}
