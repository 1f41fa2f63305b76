package tui

import (
	"cmp"
	"image"

	"lifeline/engine"
	"lifeline/patterns"
	"lifeline/patterns/setup"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/runner"
)

// replaceBoard shows the board that start makes, as one undo step. It calls
// then, unless that is nil, once the board is in view.
func (a *app) replaceBoard(step string, start func(*runner.Session) (editor.Start, error), then func()) {
	var board outline
	hadEdits := a.frame.Unsaved
	a.await("", func(_ *job, s *runner.Session) error {
		next, err := start(s)
		if err == nil {
			err = s.Replace(step, next)
		}
		if err == nil {
			s.Running, board = next.Soup != nil, outlineOf(s.Document)
		}
		return err
	}, func() {
		a.frameBoard(board)
		if then != nil {
			then()
		}
		switch {
		case !a.frame.CanUndo:
			a.warn("The last board was too large to keep for undo within --max-memory.")
		case hadEdits && a.notice.text == "":
			a.say("u brings back the board that you were editing.")
		}
	})
}

// openPattern shows a pattern with its own rule and grid, and closes the dialog that chose it.
func (a *app) openPattern(from dialog, pattern *patterns.Pattern, path string, unsaved bool) {
	var warnings []string
	a.replaceBoard("opening", func(*runner.Session) (editor.Start, error) {
		board, err := setup.Build(pattern, setup.Settings{}, a.options.Engine)
		if err != nil {
			return editor.Start{}, err
		}
		warnings = board.Warnings
		start := editor.StartOf(board, path)
		start.Unsaved = unsaved
		return start, nil
	}, func() {
		a.close(from)
		a.report("", warnings)
	})
}

// newEmptyBoard keeps the rule, and any grid that was asked for. One that only
// served to hold the first soup would cramp a drawing.
func (a *app) newEmptyBoard() {
	state := engine.State{Rule: a.frame.Rule, Topology: a.frame.Topology, Cells: new(engine.Cells)}
	if state.Topology == a.unaskedGrid {
		state.Topology = engine.Topology{}
	}
	a.replaceBoard("new board", func(*runner.Session) (editor.Start, error) { return editor.Start{State: state}, nil }, nil)
}

func (a *app) newSoup() { a.replaceBoard("new soup", a.soupMaker(), nil) }

// soupMaker returns what makes a fresh soup like the board on show. That may be
// called on the runner's goroutine.
func (a *app) soupMaker() func(*runner.Session) (editor.Start, error) {
	fill := soupSize(image.Pt(a.screen.Size()), a.grid, a.axes)
	return func(s *runner.Session) (editor.Start, error) {
		rule, topology := s.Universe().Rule(), s.Universe().Topology()
		settings := setup.Settings{Size: topology.Size, Edges: &topology.Edges, Rule: &rule, Density: a.options.Settings.Density, DefaultSize: fill}
		if s.Soup != nil {
			settings.Size, settings.Density = cmp.Or(topology.Size, s.Soup.Size), &s.Soup.Density
		}
		return a.soup(settings)
	}
}

func (a *app) soup(settings setup.Settings) (editor.Start, error) {
	board, err := setup.Build(nil, settings, a.options.Engine)
	if err != nil {
		return editor.Start{}, err
	}
	return editor.StartOf(board, ""), nil
}

// density returns that of the soup on show, or else the one that was asked for.
func (a *app) density() float64 {
	switch {
	case a.frame.About.Soup != nil:
		return a.frame.About.Soup.Density
	case a.options.Settings.Density != nil:
		return *a.options.Settings.Density
	}
	return setup.DefaultDensity
}
