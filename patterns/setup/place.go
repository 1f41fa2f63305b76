package setup

import (
	"fmt"
	"image"
	"slices"

	"lifeline/engine"
	"lifeline/patterns"
)

// place puts the pattern's cells on the board's grid, which is not the one
// that they came with.
func (b *Board) place(pattern *patterns.Pattern) error {
	if b.Cells.Empty() {
		return nil
	}
	bounds := b.Cells.Bounds()
	grid := b.Topology.Rect()
	if bounds.Dx() > grid.Dx() || bounds.Dy() > grid.Dy() {
		return fmt.Errorf("the pattern is %s and does not fit the %s; try a larger --size, or --edges none",
			engine.FormatSize(bounds.Size()), gridName(b.Topology))
	}
	var shift image.Point
	if b.Topology.Bounded() {
		shift = gollyShift(pattern)
	}
	if !bounds.Add(shift).In(grid) {
		shift = centering(bounds)
		if pattern.Positioned {
			b.Warnings = append(b.Warnings, fmt.Sprintf("the pattern at %d,%d lies outside the %s, so it was moved to the centre",
				bounds.Min.X, bounds.Min.Y, gridName(b.Topology)))
		}
	}
	// Which way a triangle points is counted from the top left of its grid.
	if moved := shift.Add(pattern.Topology.Rect().Min).Sub(grid.Min); b.Rule.Triangular() && (moved.X+moved.Y)%2 != 0 {
		steps := []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}
		i := slices.IndexFunc(steps, func(step image.Point) bool { return bounds.Add(shift).Add(step).In(grid) })
		if i < 0 {
			return fmt.Errorf("the %s has no room for the pattern's triangles to point as they did; try a larger --size", gridName(b.Topology))
		}
		shift = shift.Add(steps[i])
	}
	if shift != (image.Point{}) {
		b.Cells = b.Cells.Translate(shift)
		b.Script.Origin = b.Script.Origin.Add(shift)
	}
	return nil
}

func gridName(topology engine.Topology) string {
	if !topology.Finite() {
		return topology.Name()
	}
	return engine.FormatSize(topology.Size) + " grid"
}

// gollyShift is how far Golly would move the cells, had their file named a grid.
func gollyShift(pattern *patterns.Pattern) image.Point {
	if pattern.Positioned || pattern.Topology.Bounded() {
		return image.Point{}
	}
	box := image.Rectangle{Max: pattern.Size} // dead margins count
	if bounds := pattern.Cells.Bounds(); !bounds.In(box) {
		box = bounds
	}
	return centering(box)
}

// centering returns the shift that puts a box in the middle of a grid.
func centering(box image.Rectangle) image.Point {
	return engine.Centered(box.Size()).Min.Sub(box.Min)
}
