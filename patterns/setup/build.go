// Package setup turns what a user asks for, a PATTERN argument and the flags
// that shape a universe, into a starting board. The simulator and the headless
// commands share it, so that the same words always give the same board.
package setup

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"

	"lifeline/engine"
	"lifeline/patterns"
	"lifeline/patterns/internal/larger"
)

// defaultSide is the side of the grid or soup when nothing gives a size.
const defaultSide = 50

// Settings are the user's choices. A zero or nil field is not set.
type Settings struct {
	Size     image.Point     // the bounded grid or, on the plane, the soup
	Edges    *engine.Edges   // see [Build] for the default
	Rule     *engine.Rule    // replaces the pattern's
	RuleGrid engine.Topology // the suffix that came with Rule; replaces the pattern's
	Seed     *uint64         // of a soup; by default a fresh one
	Density  *float64        // of a soup; by default [DefaultDensity]
	Symmetry engine.Symmetry // of a soup

	// Rules finds rule files, and RulePath is that of Rule if one named it. Build uses neither:
	// they are for whoever reads a pattern for these settings, or prints them as a command.
	Rules    patterns.RuleFinder
	RulePath string

	// SoupID names one of Catagolue's soups, in place of a Seed. The board takes
	// it as it would a pattern: on the plane, unless a grid is asked for.
	SoupID string

	// DefaultSize is used where a size is needed and nothing else gives one.
	// It is 50x50 if not set.
	DefaultSize image.Point
}

// A Board is a starting position, ready for [engine.New].
type Board struct {
	patterns.Pattern
	Soup      *Soup          // nil unless the cells are a random soup
	Catagolue *CatagolueSoup // nil unless the settings' SoupID gave them

	// Unused names the settings that were given but mean nothing for this
	// board, as their flags do: "seed", "density", "symmetry", "soup" or "size".
	Unused []string
}

// A UsageError reports a setting that is wrong whatever the pattern.
type UsageError struct {
	Flag   string // without its dashes
	Reason string
}

func (e *UsageError) Error() string { return "--" + e.Flag + " " + e.Reason }

// Build makes the board for a pattern, or for a random soup if pattern is nil.
// It checks the limits in options before it allocates a soup. It does not
// change pattern, but the board may share its cells.
//
// Unless the settings name the edges, they are dead if a size is set, else
// those of the rule's suffix, else dead for a soup and none for a pattern.
// On a strip or a tube, as on the plane, the size is that of the soup.
// On a bounded grid a pattern lies where Golly would put it.
func Build(pattern *patterns.Pattern, settings Settings, options engine.Options) (*Board, error) {
	if err := settings.check(); err != nil {
		return nil, err
	}
	switch {
	case pattern != nil:
		return buildPattern(pattern, settings, options)
	case settings.SoupID != "":
		return buildCatagolueSoup(settings, options)
	}
	return buildSoup(settings, options)
}

func buildPattern(pattern *patterns.Pattern, settings Settings, options engine.Options) (*Board, error) {
	board := &Board{Pattern: *pattern}
	board.Warnings = slices.Clone(pattern.Warnings)
	board.setRule(settings.Rule)
	if board.RuleError != nil {
		return nil, board.RuleError
	}
	suffix := cmp.Or(settings.RuleGrid, pattern.Topology)
	if err := board.setTopology(settings, suffix, engine.EdgesNone, options); err != nil {
		return nil, err
	}
	if board.Topology != pattern.Topology {
		board.EdgeContact, board.Positioned = 0, true
		if err := board.place(pattern); err != nil {
			return nil, err
		}
	}
	board.Unused = settings.unusedByPattern(board.Topology)
	return board, nil
}

func (b *Board) setRule(rule *engine.Rule) {
	if rule != nil {
		b.State = b.WithRule(*rule)
		b.RuleText = rule.String()
		b.RuleError = nil
	}
}

// setTopology decides the edges and the grid. The fallback edges apply when
// neither the settings nor the rule's suffix imply any.
func (b *Board) setTopology(settings Settings, suffix engine.Topology, fallback engine.Edges, options engine.Options) error {
	edges := fallback
	switch {
	case settings.Edges != nil:
		edges = *settings.Edges
	case settings.hasSize():
		edges = engine.EdgesDead
		if suffix.Edges > engine.EdgesDead {
			b.Warnings = append(b.Warnings, fmt.Sprintf("--size replaces the rule's %s by a grid with dead edges; add --edges %v to keep a %s",
				suffix.Kind(), suffix.Edges, engine.Topology{Edges: suffix.Edges, Size: settings.Size}.Kind()))
		}
	case suffix.Bounded():
		edges = suffix.Edges
	}
	b.Topology = settings.grid(edges, suffix)
	if grid, warning := larger.Grid(b.Rule, b.Topology); warning != "" {
		b.Topology = grid
		b.Warnings = append(b.Warnings, warning)
	}
	if size := b.Topology.Size; edges == engine.EdgesSphere && size.X != size.Y {
		return &UsageError{Flag: "size", Reason: "must be square for a sphere, whose top joins its left side, not " + engine.FormatSize(size)}
	}
	err := engine.Check(b.Topology, options)
	if _, ok := errors.AsType[*engine.MemoryError](err); ok {
		return fmt.Errorf("a %s grid: %w", engine.FormatSize(b.Topology.Size), err)
	}
	return err
}

func (s Settings) hasSize() bool { return s.Size != image.Point{} }

// grid returns the topology with such edges. It is the suffix, with any shift
// or twist, unless the settings ask for something else.
func (s Settings) grid(edges engine.Edges, suffix engine.Topology) engine.Topology {
	switch {
	case edges == engine.EdgesNone:
		return engine.Topology{}
	case edges == suffix.Edges && (!s.hasSize() || s.Size == suffix.Size):
		return suffix
	}
	size := s.size(suffix)
	if edges == engine.EdgesSphere && !s.hasSize() {
		size.X = min(size.X, size.Y)
		size.Y = size.X
	}
	return engine.Topology{Edges: edges, Size: size}
}

// size returns the one that is set, or else the suffix's, with the default for a side that has none.
func (s Settings) size(suffix engine.Topology) image.Point {
	fallback := cmp.Or(s.DefaultSize, image.Pt(defaultSide, defaultSide))
	return cmp.Or(s.Size, image.Pt(cmp.Or(suffix.Size.X, fallback.X), cmp.Or(suffix.Size.Y, fallback.Y)))
}

func (s Settings) check() error {
	if s.hasSize() && (s.Size.X < 1 || s.Size.Y < 1) {
		return &UsageError{Flag: "size", Reason: "must be at least 1x1, not " + engine.FormatSize(s.Size)}
	}
	if s.Seed != nil && s.SoupID != "" {
		return &UsageError{Flag: "soup", Reason: "and --seed each name a soup: give only one"}
	}
	if s.Density != nil {
		return checkDensity(*s.Density)
	}
	return nil
}

func (s Settings) unusedByPattern(topology engine.Topology) []string {
	var unused []string
	if s.Seed != nil {
		unused = append(unused, "seed")
	}
	if s.Density != nil {
		unused = append(unused, "density")
	}
	if s.Symmetry != (engine.Symmetry{}) {
		unused = append(unused, "symmetry")
	}
	if s.SoupID != "" {
		unused = append(unused, "soup")
	}
	if s.hasSize() && !topology.Bounded() {
		unused = append(unused, "size")
	}
	return unused
}
