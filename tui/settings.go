package tui

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"strconv"

	"lifeline/engine"
	"lifeline/patterns"
	"lifeline/patterns/setup"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/viewport"
	"lifeline/tui/internal/widget"
)

// settingsForm changes the size, edges and rule of the board, or makes a soup.
type settingsForm struct {
	*formDialog
	size, edges, rule, seed, density, cells, atVerdict *widget.Item
}

// The choices of the Cells row.
const (
	keepCells = iota
	makeSoup
)

func (a *app) showSettings() {
	frame, seed := a.frame, ""
	size := cmp.Or(frame.Topology.Size, soupSize(image.Pt(a.screen.Size()), a.grid, a.axes))
	if soup := frame.About.Soup; soup != nil {
		size, seed = cmp.Or(frame.Topology.Size, soup.Size), strconv.FormatUint(soup.Seed, 10)
	}
	f := &settingsForm{
		size: textItem("Size", sizeText(size), "", "WxH, or N for a square. With no edges, it is the size of a soup."),
		edges: &widget.Item{
			Label: "Edges", Options: []string{"none", "dead", "wrap"}, Choice: int(frame.Topology.Edges),
			Help: "None is the infinite plane. Beyond dead edges nothing lives. Wrapped ones make a torus.",
		},
		rule:    textItem("Rule", frame.Rule.String(), "B3/S23", "Such as B3/S23 (Conway's), B36/S23 or highlife."),
		seed:    textItem("Seed", seed, "a fresh one", "The same seed, size and density always give the same soup."),
		density: textItem("Density", fmt.Sprint(a.density()), "", "The share of a soup's cells that are alive, from 0 to 1."),
		cells: &widget.Item{
			Label: "Cells", Options: []string{"keep them", "new soup"},
			Help: "Go on with the cells on the board, or start a soup from the seed. Undo takes back either.",
		},
		atVerdict: &widget.Item{
			Label: "At a verdict", Options: atVerdictNames(), Choice: int(frame.AtVerdict),
			Help: "What a running board does once its fate is proved.",
		},
	}
	f.formDialog = &formDialog{
		app: a, heading: "Settings", verb: "apply", submit: f.apply, changed: f.inferIntent(),
		form: widget.NewForm(f.size, f.edges, f.rule, f.seed, f.density, f.cells, f.atVerdict),
	}
	a.open(f.formDialog)
}

// inferIntent returns what makes one row follow another: a seed or a density is
// for a new soup, and a size for a pattern on the plane asks for a grid.
func (f *settingsForm) inferIntent() func() {
	soup, size := f.seed.Text()+" "+f.density.Text(), f.size.Text()
	return func() {
		if now := f.seed.Text() + " " + f.density.Text(); now != soup {
			soup, f.cells.Choice = now, makeSoup
		}
		if now := f.size.Text(); now != size {
			if size = now; f.edges.Choice == int(engine.EdgesNone) && f.app.frame.About.Soup == nil && f.cells.Choice == keepCells {
				f.edges.Choice = int(engine.EdgesDead)
			}
		}
	}
}

func (f *settingsForm) read() (setup.Settings, error) {
	edges := engine.Edges(f.edges.Choice)
	settings := setup.Settings{Edges: &edges, Rule: new(engine.Rule), Density: new(float64)}
	r := formReader{form: f.form}
	r.read(f.size, func(text string) (err error) {
		settings.Size, err = engine.ParseSize(text)
		return err
	})
	r.read(f.rule, func(text string) (err error) {
		var grid engine.Topology
		if *settings.Rule, grid, err = patterns.ParseRule(cmp.Or(text, "B3/S23")); grid.Bounded() {
			settings.Size, edges = grid.Size, grid.Edges
		}
		return err
	})
	r.read(f.seed, func(text string) error {
		if text == "" {
			return nil
		}
		seed, err := strconv.ParseUint(text, 10, 64)
		if settings.Seed = &seed; err != nil {
			return fmt.Errorf("%q is not a whole number from 0 up", text)
		}
		return nil
	})
	r.read(f.density, func(text string) error {
		density, err := strconv.ParseFloat(text, 64)
		if inRange := density >= 0 && density <= 1; err != nil || !inRange {
			return fmt.Errorf("%q is not a number from 0 to 1", text)
		}
		*settings.Density = density
		return nil
	})
	return settings, r.err
}

func (f *settingsForm) apply() error {
	a := f.app
	settings, err := f.read()
	if err != nil {
		return err
	}
	if f.cells.Choice == makeSoup {
		a.replaceBoard("new soup", func(*runner.Session) (editor.Start, error) { return a.soup(settings) }, f.finish)
		return nil
	}
	topology := engine.Topology{Edges: *settings.Edges}
	if topology.Bounded() {
		topology.Size = settings.Size
	}
	f.reshape(*settings.Rule, topology, false)
	return nil
}

func (f *settingsForm) reshape(rule engine.Rule, topology engine.Topology, mayCut bool) {
	a := f.app
	var cut *editor.CutError
	a.await("", func(_ *job, s *runner.Session) error {
		err := s.Reshape(rule, topology, mayCut)
		if errors.As(err, &cut) {
			return nil
		}
		return err
	}, func() {
		if cut != nil {
			a.ask("Cut off cells?", fmt.Sprintf("A %s grid would cut off %s.", sizeText(topology.Size), counted(cut.Cells, "live cell")),
				binding{keys: "y", label: "cut them off", do: func() { f.reshape(rule, topology, true) }})
			return
		}
		a.tools.Release()
		a.view.Center = viewport.Clamp(a.view.Center, topology.Rect())
		a.bringCursor()
		f.finish()
	})
}

func (f *settingsForm) finish() {
	atVerdict := runner.AtVerdict(f.atVerdict.Choice)
	f.app.close(f.formDialog)
	f.app.inspect(func(s *runner.Session) { s.AtVerdict = atVerdict }, nil)
}
