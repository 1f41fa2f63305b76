package tui

import (
	"cmp"
	"image"

	"lifeline/tui/internal/dialog"
	"lifeline/tui/internal/kept"
	"lifeline/tui/internal/runner"
)

// controllers carry out the actions. Each has a file of its own, holds as
// fields all that it works with, and belongs to tview's goroutine.
type controllers struct {
	playback    *playback
	navigation  *navigation
	guessing    *guessing
	editing     *editing
	building    *building
	fitting     *fitting
	reversing   *reversing
	clipboard   *clipboard
	boards      *boards
	settings    *settings
	files       *files
	browsing    *browsing
	saving      *saving
	exporting   *exporting
	plotting    *plotting
	inspection  *inspection
	forecasting *forecasting
	census      *settledCensus
}

// A frameFunc returns the frame on show. Once a job has ended, that shows its result.
type frameFunc func() *runner.Frame

// makeControllers gives each controller what it needs. Each depends only on those made before it.
func (a *app) makeControllers(store kept.Store) {
	frame := func() *runner.Frame { return a.frame }
	options := a.options
	charts := &dialog.Charts{Log: options.LogScale}

	a.playback = &playback{jobs: a.jobs, frame: frame, notice: a.notice, fps: cmp.Or(options.FPS, DefaultFPS)}
	a.navigation = &navigation{jobs: a.jobs, frame: frame, board: a.board}
	a.plotting = &plotting{
		jobs: a.jobs, frame: frame, notice: a.notice, dialogs: a.dialogs,
		charts: charts, goTo: a.playback.goTo,
	}
	a.inspection = &inspection{
		jobs: a.jobs, frame: frame, notice: a.notice, dialogs: a.dialogs, board: a.board,
		engine: options.Engine,
	}
	a.forecasting = &forecasting{
		jobs: a.jobs, board: a.board,
		engine: options.Engine, stop: func() {}, stopLanes: func() {}, stopTraffic: func() {},
	}
	a.census = &settledCensus{jobs: a.jobs, frame: frame, engine: options.Engine, stop: func() {}}

	a.boards = &boards{
		jobs: a.jobs, frame: frame, notice: a.notice, dialogs: a.dialogs, board: a.board,
		engine: options.Engine, startup: options.Settings,
		soupSize: func() image.Point { return soupSize(image.Pt(a.screen.Size()), a.board.Grid, a.board.Axes) },
	}
	a.settings = &settings{
		jobs: a.jobs, frame: frame, dialogs: a.dialogs, board: a.board,
		boards: a.boards, pin: a.plotting.pinBeforeChange,
	}
	a.guessing = &guessing{jobs: a.jobs, frame: frame, notice: a.notice, board: a.board}
	a.editing = &editing{
		jobs: a.jobs, frame: frame, notice: a.notice, dialogs: a.dialogs, board: a.board,
		guessing: a.guessing, density: a.boards.density,
	}
	a.building = &building{
		jobs: a.jobs, frame: frame, notice: a.notice, dialogs: a.dialogs, board: a.board,
		engine: options.Engine, time: searchTime, goTo: a.playback.goTo, withObject: a.inspection.withObject,
	}
	a.fitting = &fitting{jobs: a.jobs, frame: frame, notice: a.notice, dialogs: a.dialogs, board: a.board, engine: options.Engine}
	a.reversing = &reversing{
		jobs: a.jobs, frame: frame, notice: a.notice, board: a.board,
		engine: options.Engine, stepBack: func() { a.playback.stepBy(-1) }, time: searchTime, found: map[int64]int{},
	}
	a.clipboard = &clipboard{
		jobs: a.jobs, frame: frame, notice: a.notice, dialogs: a.dialogs, board: a.board,
		reading: options.reading(), copyToSystem: a.screen.Copy,
		open: a.boards.open, editSelection: a.editing.editSelection,
	}

	a.files = &files{
		jobs: a.jobs, notice: a.notice, dialogs: a.dialogs,
		store: store, reading: options.reading(), open: a.boards.open, hold: a.clipboard.holdPattern,
	}
	a.browsing = &browsing{
		jobs: a.jobs, notice: a.notice, dialogs: a.dialogs,
		store: store, reading: options.reading(), read: a.files.read, open: a.boards.openAndSay, hold: a.clipboard.holdPattern,
		stopScan: func() {}, stopPreview: func() {},
	}
	a.browsing.startAt(options.Path)
	a.saving = &saving{jobs: a.jobs, frame: frame, notice: a.notice, dialogs: a.dialogs}
	a.exporting = &exporting{
		jobs: a.jobs, frame: frame, notice: a.notice, dialogs: a.dialogs, board: a.board,
		engine: options.Engine, charts: charts, appearance: a.appearance, beforeWriting: a.saving.beforeWriting,
	}
}
