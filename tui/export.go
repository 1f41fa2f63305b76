package tui

import (
	"fmt"

	"lifeline/tui/export"
	"lifeline/tui/internal/dialog"
	"lifeline/tui/internal/ink"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/paths"
	"lifeline/tui/internal/pins"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/words"
	"lifeline/tui/picture"
)

func (f files) exportPicture() { f.showExport(export.Image) }
func (f files) exportChart()   { f.showExport(export.Chart) }

func (f files) showExport(kind export.Kind) {
	const shortestRun = 100 // what is offered for a board that has not run
	charts := &f.study.charts
	order := dialog.Order{Kind: kind, Style: picture.Style{Theme: f.looks.theme, Grid: f.board.Grid, Axes: f.board.Axes, LogScale: charts.Log, CellColors: f.looks.colors}}
	order.From, order.To = charts.Pins.Span(f.frame)
	if order.To == order.From {
		order.To += shortestRun
	}
	dialog.Export(f.dialogs, dialog.ExportOffer{
		Order: order, Frame: f.frame, Stem: f.stem(), Pinned: charts.Pins.Len(), Theme: f.looks.themeNamed,
		Selection: f.board.Tools.Selection(), View: f.board.View.Cells().Intersect(f.frame.Topology.Rect()),
		Write: func(order dialog.Order) { f.beforeWriting(order.Path, func() { f.export(order) }) },
	})
}

func (f files) export(order dialog.Order) {
	work := export.Job{
		Files: []export.File{{Kind: order.Kind, Path: order.Path}}, Style: order.Style, Engine: f.options.Engine,
		Title: fmt.Sprintf("%s (%v, %s)", words.SeededName(f.frame.About), f.frame.Rule, words.Grid(f.frame.Topology)),
	}
	label, pinned := f.study.charts.Pins.Beside(f.frame)
	if len(pinned) > 0 {
		work.Title = "Population by generation" // the legend names the runs
	}
	replay := export.Replay{From: order.From, To: order.To, Pinned: pinned}
	var since int64 // a trail that was too long to replay for the screen is so for a picture
	if f.frame.Scheme == ink.Trails {
		since = f.frame.ColorsSince
	}
	take := func(s *runner.Session) {
		if order.Kind == export.Image {
			replay.From, replay.To = s.Universe().Generation(), s.Universe().Generation()
		}
		replay.Run = pins.RunOf(s, max(work.Needs(work.Files[0], replay.From), min(since, replay.From)))
		replay.Run.Label = label
	}
	var notes []string
	f.jobs.Start(job.Task{Label: "Exporting", Board: job.Quick(take), Aside: func(j *job.Job) (err error) {
		replay.Progress = j.Progress
		notes, err = work.Replay(j, replay)
		return err
	}, Then: func() {
		f.dialogs.CloseAll()
		f.notice.Report("Wrote "+paths.Short(order.Path)+".", notes)
	}})
}
