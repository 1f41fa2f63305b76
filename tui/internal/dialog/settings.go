package dialog

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"lifeline/engine"
	"lifeline/patterns"
	"lifeline/patterns/setup"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/widget"
	"lifeline/tui/internal/words"
)

// BoardSettings are what the settings form shows and changes.
type BoardSettings struct {
	Rule      engine.Rule
	Topology  engine.Topology
	Size      image.Point // of the grid or, on the plane, of a soup
	Seed      *uint64     // nil if the board is no soup, or the new one is to have a fresh seed
	Density   float64
	Symmetry  engine.Symmetry
	NewSoup   bool
	AtVerdict runner.AtVerdict

	Rules patterns.RuleFinder // finds the table that the Rule row names
}

// The choices of the Cells row.
const (
	keepCells = iota
	makeSoup
)

type settings struct {
	*form
	before                            BoardSettings
	size, rule, seed, density         *widget.Field
	edges, symmetry, cells, atVerdict *widget.Choice
}

// Settings changes the size, edges and rule of the board, or asks for a soup.
// It stays open after apply, which may yet fail.
func Settings(s *Stack, before BoardSettings, apply func(BoardSettings)) {
	f := &settings{form: newForm(s, "Settings", "apply"), before: before}
	seed := ""
	if before.Seed != nil {
		seed = strconv.FormatUint(*before.Seed, 10)
	}
	f.size = f.field("Size", engine.FormatSize(before.Size), "", "WxH, or N for a square. With no edges, it is the size of a soup.")
	f.edges = f.choice("Edges", namesOf(engine.EdgeKinds()), int(before.Topology.Edges), "")
	f.rule = f.field("Rule", before.Rule.String(), "B3/S23",
		"Such as B3/S23 (Conway's), highlife, /2/3 or a .rule file; Ctrl-F lists more. A suffix such as :T100+5,80 sets the grid too.")
	f.seed = f.field("Seed", seed, "a fresh one", "The same seed, size and density always give the same soup.")
	f.density = f.field("Density", fmt.Sprint(before.Density), "", "The share of a soup's cells that are alive, such as 0.35 or 35%.")
	f.symmetry = f.choice("Symmetry", namesOf(engine.Symmetries()), slices.Index(engine.Symmetries(), before.Symmetry),
		"Of a soup, by Catagolue's names. C1 is none.")
	f.cells = f.choice("Cells", []string{"keep them", "new soup"}, keepCells,
		"Go on with the cells on the board, or start a soup from the seed. Undo takes back either.")
	f.atVerdict = f.choice("At a verdict", words.AtVerdict(), int(before.AtVerdict), "What a running board does once its fate is proved.")
	f.changed = f.linkRows()
	f.submit = func() error {
		if after := f.choices(); f.firstErr == nil {
			apply(after)
		}
		return f.firstErr
	}
	f.more = func() []Binding { return []Binding{{Keys: "ctrl-f", Label: "find a rule", Do: f.findRule}} }
	f.open()
}

func namesOf[T fmt.Stringer](values []T) (names []string) {
	for _, value := range values {
		names = append(names, value.String())
	}
	return names
}

func (f *settings) findRule() {
	openRules(f.stack, func(list *browser, known engine.KnownRule) {
		f.stack.close(list)
		f.rule.Replace(known.Rule.String())
		f.moveTo(f.rule)
	})
}

func edgesHelp(edges engine.Edges) string {
	return [...]string{
		engine.EdgesNone:   "The infinite plane.",
		engine.EdgesDead:   "Beyond dead edges nothing lives.",
		engine.EdgesWrap:   "A torus: what leaves by one side comes in by the opposite one.",
		engine.EdgesKlein:  "A Klein bottle: as a torus, but what passes the top or the bottom comes in mirrored.",
		engine.EdgesCross:  "A cross-surface: what leaves by any side comes in mirrored by the opposite one.",
		engine.EdgesSphere: "The top joins the left side, and the bottom the right. The grid must be square.",
	}[edges]
}

// linkRows returns what makes one row follow another: a seed, density or symmetry is
// for a new soup, and a size for a pattern on the plane asks for a grid.
func (f *settings) linkRows() func() {
	soup := f.seed.Text() + " " + f.density.Text() + f.symmetry.Text()
	size := f.size.Text()
	return func() {
		if now := f.seed.Text() + " " + f.density.Text() + f.symmetry.Text(); now != soup {
			soup = now
			f.cells.Index = makeSoup
		}
		if now := f.size.Text(); now != size {
			size = now
			if f.edges.Index == int(engine.EdgesNone) && f.before.Seed == nil && f.cells.Index == keepCells {
				f.edges.Index = int(engine.EdgesDead)
			}
		}
		f.helps[f.edges] = edgesHelp(engine.Edges(f.edges.Index))
	}
}

func (f *settings) choices() BoardSettings {
	c := f.before
	c.Seed = nil
	c.NewSoup = f.cells.Index == makeSoup
	c.AtVerdict = runner.AtVerdict(f.atVerdict.Index)
	c.Symmetry = engine.Symmetries()[f.symmetry.Index]
	f.read(f.size, func(text string) (err error) {
		if text != engine.FormatSize(f.before.Size) { // which has a side of 0 on a strip
			c.Size, err = setup.ParseSize(text)
		}
		return err
	})
	switch edges := engine.Edges(f.edges.Index); {
	case edges == engine.EdgesNone:
		c.Topology = engine.Topology{}
	case edges != c.Topology.Edges || c.Size != c.Topology.Size: // or else it keeps its shift and twist
		c.Topology = engine.Topology{Edges: edges, Size: c.Size}
	}
	f.read(f.rule, func(text string) (err error) {
		var grid engine.Topology
		c.Rule, grid, err = f.parseRule(cmp.Or(text, "B3/S23"))
		if grid.Bounded() {
			c.Topology = grid
			c.Size = grid.Size
		}
		return err
	})
	f.read(f.seed, func(text string) (err error) {
		if text != "" {
			c.Seed = new(uint64)
			*c.Seed, err = setup.ParseSeed(text)
		}
		return err
	})
	f.read(f.density, func(text string) (err error) {
		c.Density, err = setup.ParseDensity(text)
		return err
	})
	return c
}

// parseRule knows the board's own table by its name, as that may be in no folder.
func (f *settings) parseRule(text string) (engine.Rule, engine.Topology, error) {
	own := f.before.Rule
	name, suffix, hasGrid := strings.Cut(text, ":")
	switch {
	case name != own.String():
		return f.before.Rules.Parse(text)
	case !hasGrid:
		return own, engine.Topology{}, nil
	}
	grid, err := engine.ParseTopology(":" + suffix)
	return own, grid, err
}
