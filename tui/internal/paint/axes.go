package paint

import (
	"image"
	"strconv"

	"lifeline/tui/internal/display"
	"lifeline/tui/internal/ticks"
	"lifeline/tui/internal/viewport"
)

// AxisWidth returns the columns that the labels of a view's rows need.
func AxisWidth(view viewport.Viewport) int {
	cells := view.Cells()
	return max(len(strconv.Itoa(cells.Min.Y)), len(strconv.Itoa(cells.Max.Y)), 4) + 1
}

// Axes labels a view, whose top left is at origin, in the row above it and the
// columns to its left.
func Axes(c display.Canvas, p *Palette, origin image.Point, view viewport.Viewport) {
	cells := view.Cells()
	if cells.Empty() {
		return
	}
	widest := max(len(strconv.Itoa(cells.Min.X)), len(strconv.Itoa(cells.Max.X)))
	across := ticks.Step(max(view.CellsAt(image.Pt(widest+5, 0)).Min.X-view.CellsAt(image.Point{}).Min.X, 1))
	for _, x := range ticks.Multiples(across, cells.Min.X, cells.Max.X-1) {
		label := strconv.Itoa(x)
		if at := origin.X + view.CharOf(image.Pt(x, 0)).X; at+len(label) <= c.Area.Max.X {
			c.Text(at, origin.Y-1, label, p.Muted)
		}
	}
	down := ticks.Step(max(view.CellsAt(image.Pt(0, 3)).Min.Y-view.CellsAt(image.Point{}).Min.Y, 1))
	for _, y := range ticks.Multiples(down, cells.Min.Y, cells.Max.Y-1) {
		label := strconv.Itoa(y)
		c.Text(origin.X-1-len(label), origin.Y+view.CharOf(image.Pt(0, y)).Y, label, p.Muted)
	}
}
