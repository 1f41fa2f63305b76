package paint

import (
	"image"
	"strconv"

	"lifeline/engine"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/ticks"
	"lifeline/tui/internal/viewport"
)

// Edge outlines a bounded grid: solid if its edges are dead, dashed if they
// wrap. Where the grid ends just as the view's area does, the outline is drawn
// on the frame around that.
func Edge(c display.Canvas, p *Palette, area image.Rectangle, view viewport.Viewport, topology engine.Topology) {
	if !topology.Bounded() {
		return
	}
	grid := view.CharsOf(topology.Rect()).Add(area.Min)
	if grid.Min.X == area.Min.X {
		area.Min.X--
	}
	if grid.Min.Y == area.Min.Y {
		area.Min.Y--
	}
	if grid.Max.X == area.Max.X {
		area.Max.X++
	}
	if grid.Max.Y == area.Max.Y {
		area.Max.Y++
	}
	border := display.Border{Across: "━", Down: "┃", TopLeft: "┏", TopRight: "┓", BottomLeft: "┗", BottomRight: "┛"}
	if topology.Edges == engine.EdgesWrap {
		border = display.Border{Across: "╌", Down: "╎", TopLeft: "┌", TopRight: "┐", BottomLeft: "└", BottomRight: "┘"}
	}
	c.Clip(area).Box(grid.Inset(-1), border, p.Edge)
}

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
	across := ticks.Step(view.CellsAt(image.Pt(widest+5, 0)).Min.X - cells.Min.X)
	for _, x := range ticks.Multiples(across, cells.Min.X, cells.Max.X-1) {
		label := strconv.Itoa(x)
		if at := origin.X + view.CharOf(image.Pt(x, 0)).X; at+len(label) <= c.Area.Max.X {
			c.Text(at, origin.Y-1, label, p.Muted)
		}
	}
	for _, y := range ticks.Multiples(ticks.Step(3*view.CellsPerGlyph().Y), cells.Min.Y, cells.Max.Y-1) {
		label := strconv.Itoa(y)
		c.Text(origin.X-1-len(label), origin.Y+view.CharOf(image.Pt(0, y)).Y, label, p.Muted)
	}
}
