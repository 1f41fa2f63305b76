package tui

import (
	"cmp"
	"image"

	"lifeline/engine"
	"lifeline/patterns"
	"lifeline/patterns/setup"
	"lifeline/tui/internal/board"
	"lifeline/tui/internal/dialog"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/widget"
)

// boards puts another board in place of the one on show.
type boards struct {
	jobs    *job.Queue
	frame   frameFunc
	notice  *widget.Notice
	dialogs *dialog.Stack
	board   *board.Board

	engine   engine.Options
	startup  setup.Settings     // that the simulator was started with
	soupSize func() image.Point // of a soup that fills the view

	unaskedGrid engine.Topology // that of the first soup, if no setting chose it
}

// replace shows the board that start makes, as one undo step, and closes the
// dialog that asked for it. It calls then, unless that is nil, once the board is in view.
func (b *boards) replace(step string, start func(*runner.Session) (editor.Start, error), then func()) {
	var summary board.Summary
	hadEdits := b.frame().Unsaved
	b.jobs.Try(func(s *runner.Session) error {
		next, err := start(s)
		if err == nil {
			err = s.Replace(step, next)
		}
		if err == nil {
			s.Running = s.StartsRunning()
			s.TakeScriptSpeed()
			summary = board.SummaryOf(s.Document)
		}
		return err
	}, func() {
		b.dialogs.CloseAll()
		b.board.ResetView(summary)
		if then != nil {
			then()
		}
		switch {
		case !b.frame().CanUndo:
			b.notice.Warn("The last board was too large to keep for undo within --max-memory.")
		case hadEdits && b.notice.Text == "":
			b.notice.Say("u brings back the board that you were editing.")
		}
	})
}

// open shows a pattern with its own rule and grid.
func (b *boards) open(pattern *patterns.Pattern, path string, unsaved bool) {
	b.openAndSay(pattern, path, unsaved, "")
}

// openAndSay is open with a message for when it is done, to which any warnings are added.
func (b *boards) openAndSay(pattern *patterns.Pattern, path string, unsaved bool, done string) {
	var warnings []string
	b.replace("opening", func(*runner.Session) (editor.Start, error) {
		built, err := setup.Build(pattern, setup.Settings{}, b.engine)
		if err != nil {
			return editor.Start{}, err
		}
		warnings = built.Warnings
		start := editor.StartOf(built, path)
		start.Unsaved = unsaved
		return start, nil
	}, func() { b.notice.Report(done, warnings) })
}

// noteFirst remembers the grid of the first board, if that is a soup which only had to fill the view.
func (b *boards) noteFirst(first board.Summary) {
	if first.Soup && asksForNoGrid(b.startup) {
		b.unaskedGrid = first.Topology
	}
}

func asksForNoGrid(s setup.Settings) bool {
	return s.Edges == nil && s.Size == (image.Point{}) && !s.RuleGrid.Bounded()
}

// torusFor returns the grid of a soup under a rule that is not plain, where none was asked for and a size fills
// the view. Most such soups turn into ships or wide blobs, which a screenful with dead edges loses in seconds.
func torusFor(rule engine.Rule, fill image.Point) (grid engine.Topology, needed bool) {
	if rule.Range() > 1 {
		fill = fill.Mul(2)
	}
	return engine.Topology{Edges: engine.EdgesWrap, Size: fill}, !rule.WithoutMarks().Plain()
}

func (b *boards) toggleLabels() {
	b.board.HideLabels = !b.board.HideLabels
	switch {
	case len(b.frame().About.Labels) == 0:
		b.board.HideLabels = false
		b.notice.Say("This pattern's script has no labels.")
	case b.board.HideLabels:
		b.notice.Say("The labels are hidden.")
	}
}

// newEmptyBoard keeps the rule, and any grid that was asked for. One that only
// served to hold the first soup would cramp a drawing.
func (b *boards) newEmptyBoard() {
	state := engine.State{Rule: b.frame().Rule, Topology: b.frame().Topology, Cells: new(engine.Cells)}
	if state.Topology == b.unaskedGrid {
		state.Topology = engine.Topology{}
	}
	b.replace("new board", func(*runner.Session) (editor.Start, error) { return editor.Start{State: state}, nil }, nil)
}

func (b *boards) newSoup() {
	grid := b.frame().Topology
	fill := b.soupSize()
	if torus, needed := torusFor(b.frame().Rule, fill); needed && grid.Finite() && grid == b.unaskedGrid {
		grid = torus
		b.unaskedGrid = torus
	}
	b.replace("new soup", func(s *runner.Session) (editor.Start, error) { return b.soupLike(s, grid, fill) }, nil)
}

// soupMaker returns what makes a fresh soup like the board on show. That may be
// called on the runner's goroutine.
func (b *boards) soupMaker() func(*runner.Session) (editor.Start, error) {
	fill := b.soupSize()
	return func(s *runner.Session) (editor.Start, error) { return b.soupLike(s, s.Universe().Topology(), fill) }
}

// soupLike makes a fresh soup like a session's board, on a grid. Without a soup to go by, it has the size fill.
func (b *boards) soupLike(s *runner.Session, grid engine.Topology, fill image.Point) (editor.Start, error) {
	settings := setup.Settings{Density: b.startup.Density, Symmetry: b.startup.Symmetry, DefaultSize: fill}
	if s.Soup != nil {
		settings.Size = s.Soup.Size
		settings.Density = &s.Soup.Density
		settings.Symmetry = s.Soup.Symmetry
	}
	return b.soup(s.Universe().Rule(), grid, settings)
}

// soup makes a soup that fills a finite grid, and elsewhere has the settings' size.
func (b *boards) soup(rule engine.Rule, topology engine.Topology, settings setup.Settings) (editor.Start, error) {
	settings.Rule = &rule
	settings.RuleGrid = topology
	settings.Edges = &topology.Edges
	if topology.Bounded() {
		settings.DefaultSize = cmp.Or(settings.Size, settings.DefaultSize)
		settings.Size = image.Point{}
	}
	built, err := setup.Build(nil, settings, b.engine)
	if err != nil {
		return editor.Start{}, err
	}
	return editor.StartOf(built, ""), nil
}

// density returns that of the soup on show, or else the one that was asked for.
func (b *boards) density() float64 {
	switch {
	case b.frame().About.Soup != nil:
		return b.frame().About.Soup.Density
	case b.startup.Density != nil:
		return *b.startup.Density
	}
	return setup.DefaultDensity
}
