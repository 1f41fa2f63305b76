// Package larger has what files and boards must know of Larger than Life to agree with Golly.
package larger

import (
	"fmt"
	"strings"

	"lifeline/engine"
)

// Is reports whether a rule is of the family. No other has commas.
func Is(rule engine.Rule) bool { return !rule.Plain() && strings.Contains(rule.String(), ",") }

// GollyHas reports whether Golly runs the family on a grid.
func GollyHas(grid engine.Topology) bool {
	simple := engine.Topology{Edges: min(grid.Edges, engine.EdgesWrap), Size: grid.Size}
	return !grid.Bounded() || grid.Finite() && grid == simple
}

// Grid returns the grid that Golly takes in place of one, with a warning if
// that is another. It raises each side to twice the range.
func Grid(rule engine.Rule, grid engine.Topology) (taken engine.Topology, warning string) {
	least := 2 * rule.Range()
	if !Is(rule) || !grid.Finite() || !GollyHas(grid) || min(grid.Size.X, grid.Size.Y) >= least {
		return grid, ""
	}
	taken = grid
	taken.Size.X = max(grid.Size.X, least)
	taken.Size.Y = max(grid.Size.Y, least)
	return taken, fmt.Sprintf("as in Golly, the %s grid was enlarged to %s: each side must be twice the rule's range",
		engine.FormatSize(grid.Size), engine.FormatSize(taken.Size))
}
