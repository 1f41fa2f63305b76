package paint

import (
	"image"

	"lifeline/engine"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/viewport"
)

// Edge outlines a bounded grid: solid if its edges are dead, dashed if they
// join. Where the grid ends just as the view's area does, the outline is drawn
// on the frame around that. Pixels have an outline of their own, unless the grid fills the view.
func Edge(c display.Canvas, p *Palette, area image.Rectangle, view viewport.Viewport, topology engine.Topology) {
	if !topology.Bounded() {
		return
	}
	origin := area.Min
	framed := view.InPixels() && fillsView(view, topology)
	grid := view.CharsOf(topology.Rect()).Add(origin)
	if framed {
		grid = area
	}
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
	if topology.Edges != engine.EdgesDead {
		border = display.Border{Across: "╌", Down: "╎", TopLeft: "┌", TopRight: "┐", BottomLeft: "└", BottomRight: "┘"}
	}
	if !view.InPixels() || framed {
		c.Clip(area).Box(grid.Inset(-1), border, p.Edge)
	}
	if topology.Finite() && topology.Edges != engine.EdgesDead {
		markJoins(c.Clip(area), p, origin, grid.Sub(origin).Inset(-1), view, topology)
	}
}

// markJoins letters three places on the top and three on the right, and gives
// the same letters to the places that they are joined to.
func markJoins(c display.Canvas, p *Palette, origin image.Point, outline image.Rectangle,
	view viewport.Viewport, topology engine.Topology) {
	const marks, leastChars = 3, 6
	grid := topology.Rect()
	if min(outline.Dx(), outline.Dy()) < leastChars {
		return
	}
	mark := func(letter rune, cell image.Point, acrossRows bool) {
		at := view.CharOf(cell)
		switch {
		case acrossRows && cell.Y == grid.Min.Y:
			at.Y = outline.Min.Y
		case acrossRows:
			at.Y = outline.Max.Y - 1
		case cell.X == grid.Min.X:
			at.X = outline.Min.X
		default:
			at.X = outline.Max.X - 1
		}
		c.Set(origin.X+at.X, origin.Y+at.Y, string(letter), p.Accent)
	}
	turns := topology.Edges == engine.EdgesSphere // which joins a row to a column
	for i := range marks {
		along := grid.Min.Add(grid.Size().Mul(2*i + 1).Div(2 * marks))
		top := image.Pt(along.X, grid.Min.Y)
		right := image.Pt(grid.Max.X-1, along.Y)
		beyondTop, _ := topology.Across(top.Sub(image.Pt(0, 1)))
		beyondRight, _ := topology.Across(right.Add(image.Pt(1, 0)))
		mark('a'+rune(i), top, true)
		mark('a'+rune(i), beyondTop, !turns)
		mark('x'+rune(i), right, false)
		mark('x'+rune(i), beyondRight, turns)
	}
}
