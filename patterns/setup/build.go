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
)

// defaultSide is the side of the grid or soup when nothing gives a size.
const defaultSide = 50

// Settings are the user's choices. A zero or nil field is not set.
type Settings struct {
	Size     image.Point     // the bounded grid or, on the plane, the soup
	Edges    *engine.Edges   // see [Build] for the default
	Rule     *engine.Rule    // replaces the pattern's
	RuleGrid engine.Topology // the :P or :T suffix that came with Rule; replaces the pattern's
	Seed     *uint64         // of a soup; by default a fresh one
	Density  *float64        // of a soup; by default [DefaultDensity]

	// DefaultSize is used where a size is needed and nothing else gives one.
	// It is 50x50 if not set.
	DefaultSize image.Point
}

// A Board is a starting position, ready for [engine.New].
type Board struct {
	patterns.Pattern
	Soup *Soup // nil unless the cells are a random soup

	// Unused names the settings that were given but mean nothing for this
	// board, as their flags do: "seed", "density" or "size".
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
// On a bounded grid a pattern lies where Golly would put it.
func Build(pattern *patterns.Pattern, settings Settings, options engine.Options) (*Board, error) {
	if err := settings.check(); err != nil {
		return nil, err
	}
	if pattern == nil {
		return buildSoup(settings, options)
	}
	return buildPattern(pattern, settings, options)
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
		b.Rule, b.RuleText, b.RuleError = *rule, rule.String(), nil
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
		if suffix.Edges == engine.EdgesWrap {
			b.Warnings = append(b.Warnings, "--size replaces the rule's torus by a grid with dead edges; add --edges wrap to keep a torus")
		}
	case suffix.Bounded():
		edges = suffix.Edges
	}
	b.Topology = engine.Topology{Edges: edges}
	if edges != engine.EdgesNone {
		b.Topology.Size = settings.size(suffix)
	}
	err := engine.Check(b.Topology, options)
	if _, ok := errors.AsType[*engine.MemoryError](err); ok {
		return fmt.Errorf("a %s grid: %w", engine.FormatSize(b.Topology.Size), err)
	}
	return err
}

func (s Settings) hasSize() bool { return s.Size != image.Point{} }

func (s Settings) size(suffix engine.Topology) image.Point {
	return cmp.Or(s.Size, suffix.Size, s.DefaultSize, image.Pt(defaultSide, defaultSide))
}

func (s Settings) check() error {
	if s.hasSize() && (s.Size.X < 1 || s.Size.Y < 1) {
		return &UsageError{Flag: "size", Reason: "must be at least 1x1, not " + engine.FormatSize(s.Size)}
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
	if s.hasSize() && !topology.Bounded() {
		unused = append(unused, "size")
	}
	return unused
}
