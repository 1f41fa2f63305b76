package setup

import (
	"fmt"
	"image"
	"math/rand/v2"

	"lifeline/engine"
)

// DefaultDensity is the share of a soup's cells that are alive, unless set.
const DefaultDensity = 0.5

// A Soup is all that decides the cells of a random board.
type Soup struct {
	Seed    uint64
	Size    image.Point
	Density float64
}

// FreshSeed returns a random seed. It is below 2^53, so that it survives
// programs that read JSON numbers as floating point.
func FreshSeed() uint64 { return rand.Uint64N(1 << 53) }

func buildSoup(settings Settings, options engine.Options) (*Board, error) {
	soup := settings.soup()
	board := &Board{Soup: &soup}
	board.setRule(settings.Rule)
	if err := board.setTopology(settings, settings.RuleGrid, engine.EdgesDead, options); err != nil {
		return nil, err
	}
	if err := soup.checkLimits(options); err != nil {
		return nil, err
	}
	board.Cells = engine.Soup(soup.Seed, soup.Size, soup.Density)
	board.Positioned = true
	return board, nil
}

func (s Settings) soup() Soup {
	soup := Soup{Seed: FreshSeed(), Size: s.size(s.RuleGrid), Density: DefaultDensity}
	if s.Seed != nil {
		soup.Seed = *s.Seed
	}
	if s.Density != nil {
		soup.Density = *s.Density
	}
	return soup
}

// checkLimits matters most on the plane, where no grid vouches for the size.
func (s Soup) checkLimits(options engine.Options) error {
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
