package board

import (
	"image"
	"slices"

	"lifeline/tui/internal/forecast"
	"lifeline/tui/internal/paint"
)

// addLanes adds to a scene the lanes of the piece in hand, as arrows, and as dots the
// ways of the board's ships, on which they are to be laid.
func (b *Board) addLanes(scene *paint.Scene) {
	shown := scene.View.Cells().Intersect(scene.Topology.Rect())
	every := func(steps int, lines []forecast.Line, offset image.Point, mark func(cell, way image.Point)) {
		for _, line := range lines {
			for step := 0; step <= line.Steps; step += steps {
				if cell := line.From.Add(line.Way.Mul(step)).Add(offset); cell.In(shown) {
					mark(cell, line.Way)
				}
			}
		}
	}
	dot := func(cell, _ image.Point) { scene.Guide = append(scene.Guide, cell) }
	arrow := func(cell, way image.Point) { scene.Arrows = append(scene.Arrows, paint.Arrow{At: cell, Way: way}) }
	spacing := 2 * max(scene.View.Step().Y/2, 1) // cells: at least a row of characters
	every(spacing, b.Lanes.Sides, scene.GhostAt, dot)
	every(spacing, b.Traffic, image.Point{}, dot)
	every(2*spacing, slices.Concat(b.Lanes.In, b.Lanes.Out), scene.GhostAt, arrow)
}
