package setup

import (
	"fmt"
	"image"
	"math/rand/v2"

	"lifeline/engine"
	"lifeline/patterns"
)

// DefaultDensity is the share of a soup's cells that are alive, unless set.
const DefaultDensity = 0.5

// A Soup is all that decides the cells of a random board.
type Soup struct {
	Seed     uint64
	Size     image.Point
	Density  float64
	Symmetry engine.Symmetry
}

// A CatagolueSoup is all that decides the cells of one of Catagolue's soups.
type CatagolueSoup struct {
	ID       string
	Symmetry engine.Symmetry
}

// FreshSeed returns a random seed. It is below 2^53, so that it survives
// programs that read JSON numbers as floating point.
func FreshSeed() uint64 { return rand.Uint64N(1 << 53) }

// String describes the soup but for its seed, as in "32x32 D8_4 soup of density 0.5".
func (s Soup) String() string {
	kind := "soup"
	if s.Symmetry != (engine.Symmetry{}) {
		kind = s.Symmetry.String() + " soup"
	}
	return fmt.Sprintf("%s %s of density %v", engine.FormatSize(s.Symmetry.Fit(s.Size)), kind, s.Density)
}

// Cells returns the soup's cells, all in state 1.
func (s Soup) Cells() *engine.Cells {
	return engine.SymmetricSoup(s.Seed, s.Size, s.Density, s.Symmetry)
}

// CellsUnder returns the soup's cells for a rule. A rule table's state 1 seldom does
// anything alone, so there they get states at random, each as often as the others.
func (s Soup) CellsUnder(rule engine.Rule) *engine.Cells {
	if rule.Source() == "" {
		return s.Cells()
	}
	return s.withStates(s.Cells(), 1, rule.States()-1)
}

// withStates shares some cells, which it takes over, among the states from first to last. It halves that
// range by another soup of the same symmetry. The halves have no cell in common, so they can use one seed.
func (s Soup) withStates(cells *engine.Cells, first, last int) *engine.Cells {
	if first == last {
		return cells.WithState(uint8(first))
	}
	middle := (first + last) / 2
	s.Seed = rand.NewPCG(s.Seed, 0).Uint64() // far from the seeds of a survey, which are consecutive
	s.Density = float64(middle-first+1) / float64(last-first+1)
	lower := cells.Intersect(s.Cells())
	cells.Remove(lower)
	mixed := s.withStates(lower, first, middle)
	mixed.Add(s.withStates(cells, middle+1, last))
	return mixed
}

func buildSoup(settings Settings, options engine.Options) (*Board, error) {
	soup := settings.soup()
	suffix := settings.RuleGrid
	board := &Board{Soup: &soup}
	board.setRule(settings.Rule)
	if suffix.Bounded() && !suffix.Finite() && (settings.Edges == nil || *settings.Edges == suffix.Edges) {
		settings.Size = image.Point{} // it is the soup's alone
	}
	if err := board.setTopology(settings, suffix, engine.EdgesDead, options); err != nil {
		return nil, err
	}
	if room := board.Topology.Rect().Size(); board.Topology.Bounded() {
		soup.Size = image.Pt(min(soup.Size.X, room.X), min(soup.Size.Y, room.Y))
	}
	if err := soup.checkLimits(options); err != nil {
		return nil, err
	}
	filled := soup.Symmetry.Fit(soup.Size)
	if filled != soup.Size && board.Topology.Finite() && board.Topology.Edges != engine.EdgesWrap {
		board.Warnings = append(board.Warnings, fmt.Sprintf("a %v soup cannot fill a %s grid, so the edges will break its symmetry; --size %s keeps it",
			soup.Symmetry, engine.FormatSize(soup.Size), engine.FormatSize(filled)))
	}
	board.Cells = soup.CellsUnder(board.Rule)
	board.Positioned = true
	return board, nil
}

func buildCatagolueSoup(settings Settings, options engine.Options) (*Board, error) {
	name := fmt.Sprintf("Catagolue soup %v/%s", settings.Symmetry, patterns.Printable(settings.SoupID))
	pattern := &patterns.Pattern{Name: name, Positioned: true}
	pattern.Cells = engine.CatagolueSoup(settings.SoupID, settings.Symmetry)
	id, symmetry := settings.SoupID, settings.Symmetry
	settings.SoupID = ""
	settings.Symmetry = engine.Symmetry{}
	board, err := buildPattern(pattern, settings, options)
	if err == nil {
		board.Catagolue = &CatagolueSoup{id, symmetry}
	}
	return board, err
}

func (s Settings) soup() Soup {
	soup := Soup{Seed: FreshSeed(), Size: s.size(s.RuleGrid), Density: DefaultDensity, Symmetry: s.Symmetry}
	if s.Seed != nil {
		soup.Seed = *s.Seed
	}
	if s.Density != nil {
		soup.Density = *s.Density
	}
	return soup
}

// checkLimits refuses a soup that is too small or too large. That matters most on the plane, where no grid vouches for the size.
func (s Soup) checkLimits(options engine.Options) error {
	if filled := s.Symmetry.Fit(s.Size); filled.X == 0 || filled.Y == 0 {
		return &UsageError{Flag: "size", Reason: fmt.Sprintf("%s is too small for a %v soup", engine.FormatSize(s.Size), s.Symmetry)}
	}
	if !engine.Centered(s.Size).In(engine.Topology{}.Rect()) {
		return fmt.Errorf("a %s soup reaches past the coordinate limit of ±2^40; try a smaller --size", engine.FormatSize(s.Size))
	}
	if err := engine.Check(engine.Topology{Edges: engine.EdgesDead, Size: s.Size}, options); err != nil {
		return fmt.Errorf("a %s soup: %w", engine.FormatSize(s.Size), err)
	}
	return nil
}

func checkDensity(density float64) error {
	if density >= 0 && density <= 1 { // false for NaN too
		return nil
	}
	return &UsageError{Flag: "density", Reason: fmt.Sprintf("must be between 0 and 1, such as 0.35, not %v", density)}
}
